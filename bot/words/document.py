"""Text into rows and tables. Bare lines are read as the simplest kind of Markdown."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice, takewhile

from bot.game.sounds import IPA
from bot.game.word import MAX_CATEGORY
from bot.words import line, stated, table
from bot.words.cells.traits import bare, masked, share
from bot.words.cells.vocabulary import any_of
from bot.words.formats import anki, dashes, docx, json_list, nesting, typed, ways
from bot.words.layout import headers
from bot.words.layout.outline import section_name
from bot.words.parts import JOINT_DOUBT, Fact, Finding, Part, Record, Table, Text, doubt, filled
from bot.words.rows import SAMPLE, UNSEEN, Row, clean, faulty, is_phrase

HEADING = re.compile(r" {0,3}(#(?=\s|$)|#{2,6}+)(.*)")
_SKIPPED = re.compile(
    r"\A---\n(?:title|tags|date|created|aliases|author):(?:.*+\n){1,30}?---$"
    r"|\A(?:# [^\W\d][^\d:\n]{0,30}+: .*+\n){2,}+"
    r"|\A\"?sep=.\"?$|^ *+(?:```|~~~)\w*+ *+$",
    re.MULTILINE,
)
# A comment that is never closed matches to the end, or each opening would be searched from anew.
_COMMENT = re.compile(r"^[ \t]*+<!--(?s:.*?)(-->|\Z)|<!--.*?(-->|$)", re.MULTILINE)
_RULE = re.compile(r"\s*+(?:[-*_=] *+){3,}+")
TABLE_RULE = re.compile(r"(?=.*\|)[ |:]*+-[ |:-]*+")
_MARKED = re.compile(r"^ *+(?:[-*+•] |\d{1,7}[.)] |\|)", re.MULTILINE)
_ASIDE = re.compile(rf"[>* ]*+{any_of('asides')}\**:")
_SENTENCES = re.compile(r"[^a-zß-ÿа-џґ].*[.!?:…]")
_FIRST_MARK = re.compile(rf"[\t,;]|{line.CLUE_MARK.pattern}")
_QUOTED = re.compile(r'^"[^"]*+"(?=[\t,;|])')
_BETWEEN_ROWS = re.compile(r"#{1,6} ++[^\s,;|]")
_LOOSE = re.compile(rf"(?!{line.BULLET.pattern})[^|# ]")
_TWO_CELLS = re.compile(r"[\w' ]++[,;][\w' ]++$")
_LINES_SHOWN = 30


def parts(source: Text, way: str = "") -> Iterator[Part]:
    """`way` is how a person has chosen to read the lines."""
    text = source.text.lstrip("\ufeff")
    if source.origin == "json" or json_list.matches(text):
        yield from json_list.parts(text)
        return
    has_tables = source.origin == "docx" and "\n|" in f"\n{text}"
    if not has_tables:
        text = "\n".join(text.splitlines())
    facts, text = stated.in_text(UNSEEN.sub("", text))
    yield from (*facts, Fact(source.origin))
    if has_tables:
        yield from _beside_tables(dashes.dashed(text.split("\n")))
    else:
        yield from _in_its_form(_SKIPPED.sub(_blank, text), source.origin, way)


def _in_its_form(text: str, origin: str, way: str) -> Iterable[Part]:
    if anki.matches(lines := text.split("\n")):
        return anki.parts(lines)
    if origin != "sheet":
        lines = _COMMENT.sub(_uncomment, text).split("\n")
    lines = dashes.undecorated(lines)
    sample = list(map(str.strip, _sample(lines)))
    if not way and (found := typed.parts(lines, sample, origin == "pasted")):
        return found
    return _by_lines(lines, origin, way)


def _by_lines(lines: list[str], origin: str, way: str) -> Iterator[Part]:
    top = list(islice(_whole_lines(lines, []), SAMPLE))
    yield Fact("lines", "\n".join(row.word[:200] for row in top[:_LINES_SHOWN]))
    if not way:
        way, doubts = ways.guessed(top, origin)
        yield from doubts
    if way and (way != ways.ACROSS or ways.are_spaced([row.word for row in top])):
        remarks: list[Part] = []
        rows = list(_whole_lines(lines, remarks))
        yield from remarks
        yield from ways.read(rows, way)
        return
    lines = dashes.dashed(lines)
    if delimiter := _delimiter(_sample(lines), origin == "sheet"):
        yield from _delimited(lines, delimiter, loose=origin != "sheet" and delimiter in ",;")
    else:
        yield from _Markdown(lines).read()


def _whole_lines(lines: list[str], remarks: list[Part]) -> Iterator[Row]:
    """Each line but a rule or a transcription as one row, under its heading. What else the headings
    say goes into `remarks`."""
    outline = _Outline("\n".join(lines))
    for number, text in enumerate(map(str.strip, lines), 1):
        body = line.unbulleted(text)
        if HEADING.match(text):
            remarks += outline.heading(number, text)
        elif name := section_name(text):
            outline.category = name
        elif any(map(str.isalnum, body)) and (bare(text) or not IPA.search(text)):
            outline.awaits_title = False
            yield Row(number, body, outline.category, bare=body == text)


def _beside_tables(lines: list[str]) -> Iterator[Part]:
    """Where tables hold the words, a loose paragraph is more likely an instruction."""
    loose = {number for number, text in enumerate(lines, 1) if _LOOSE.match(text)}
    is_tabular = len(loose) <= 2 * sum(text.startswith("|") for text in lines)
    for part in _Markdown(lines).read():
        if not (isinstance(part, Row) and part.line in loose) or part.fault:
            yield part
        elif not is_tabular or _is_entry(part, lines[part.line - 1]):
            yield part._replace(odd=True)
        else:
            yield faulty(part.line, part.word, "reading-outside-table")


def _is_entry(row: Row, text: str) -> bool:
    """`ash — a tree`, unlike `Homework: page 5`."""
    return bool(row.clue) and not is_phrase(row.word) and f"{row.word}:" not in text


def _sample(lines: list[str]) -> list[str]:
    return list(islice(filter(str.strip, lines), SAMPLE))


def _blank(found: re.Match[str]) -> str:
    return "\n" * found[0].count("\n")


def _uncomment(found: re.Match[str]) -> str:
    if found[1] or found[2]:
        return _blank(found)
    return found[0]


def _delimiter(sample: list[str], sheet: bool) -> str:
    """The one that makes a header, or else the one that follows the first word of most lines."""
    plain = [text for text in sample if not (line.BULLET.match(text) or HEADING.match(text))]
    if len(plain) <= len(sample) / 2 or any(map(TABLE_RULE.fullmatch, sample)):
        return ""
    for delimiter in "\t;,|":
        records = list(filled(table.split(sample[:20], delimiter)))
        if headers.find(records) is not None:
            return delimiter
    return _most_voted(plain, sheet)


def _most_voted(plain: list[str], sheet: bool) -> str:
    votes = Counter(_vote(text.strip(" "), sheet) for text in plain)
    delimiter = max("\t;,|", key=votes.__getitem__)
    # Lines without a tab may be sections, or the rest of a clue.
    if delimiter == "\t" and "\t" in plain[0].strip() and votes["\t"] > max(1, len(plain) / 4):
        return delimiter
    if sheet and votes[delimiter] > len(plain) - votes[delimiter] - votes["none"]:
        return delimiter
    if votes[delimiter] > len(plain) / 2 and (len(plain) > 1 or delimiter in "\t|"):
        return delimiter
    return ""


def _vote(text: str, sheet: bool) -> str:
    if "\t" in text.strip() and '"' not in text and not (sheet and re.search(r"[,;]\S", text)):
        return "\t"
    mark = _FIRST_MARK.search(masked(_QUOTED.sub("x", text)))
    if not mark:
        return "none"
    word, clue = line.word_and_clue(text)
    if not sheet and mark[0] in ",;" and clue and not is_phrase(word.split(mark[0])[-1].strip(), 3):
        return "clue"
    return mark[0]


def _delimited(lines: list[str], delimiter: str, loose: bool) -> Iterator[Part]:
    """Sets aside the headings between the rows. A `#` alone names a column of numbers."""
    records: Iterable[Record] = table.split(lines, delimiter)
    sections = []
    if any(map(_BETWEEN_ROWS.match, lines)):
        outline = _Outline("\n".join(lines))
        records = list(records)
        for number, _ in filled(records):
            if _BETWEEN_ROWS.match(lines[number - 1]):
                yield from outline.heading(number, lines[number - 1].rstrip(delimiter))
                sections.append((number, outline.category))
            outline.awaits_title = False
        records = [each for each in records if not _BETWEEN_ROWS.match(lines[each[0] - 1])]
    yield Table(records, delimiter, loose, sections=sections)


class _Outline:
    """The category in force. A list's only top-level heading is its title, if it comes first."""

    def __init__(self, text: str) -> None:
        self.category = ""
        self.awaits_title = len(re.findall(r"^(?: {0,3}# |===)", text, re.MULTILINE)) == 1

    def heading(self, number: int, text: str) -> list[Finding]:
        level, name = re.findall(HEADING, text)[0]
        name = clean(name).removesuffix(f" {level}").strip("*_: ")
        is_title = self.awaits_title and level == "#"
        self.category = ""
        self.awaits_title = False
        if is_title:
            return [Fact("title", name)]
        if len(name) > MAX_CATEGORY:
            return [faulty(number, name, "reading-category-too-long", most=MAX_CATEGORY)]
        self.category = name
        return []


class _Markdown:
    """Each kind of block takes the lines that belong to it, and moves `at` past them."""

    def __init__(self, lines: list[str]) -> None:
        text = "\n".join(lines)
        sample = _sample(lines)
        self.nesting = nesting.Nesting(sample)
        self.lines = [*lines, "", ""]
        self.at = 0
        self.colons = text.count(":")
        self.size = sum(map(bool, lines))
        self.marked = bool(_MARKED.search(text)) or any(map(TABLE_RULE.fullmatch, sample))
        self.headed = any(map(HEADING.match, sample))
        self.many = sum(map(line.has_many_clues, sample)) > len(sample) / 2 and not self.marked
        clued = sum(bool(line.word_and_clue(line.unbulleted(each))[1]) for each in sample)
        self.paired = clued > max(1, len(sample) / 2)
        self.bulleted = share(line.BULLET.match, sample) > 0.5
        self.sayings = share(_is_saying, sample) > 0.6
        self.outline = _Outline(text)
        self.bracketed = line.has_bracketed_clues(sample)
        self.doubts = self.nesting.doubts
        if self.sayings:
            self.doubts += line.stray_marks(sample, ":")
        elif not self.marked:
            self.doubts += line.stray_marks(sample, ",:")
        if self.paired:
            lost = [text for text in sample if _TWO_CELLS.match(text)]
            lost += [pair for text in sample if not self.many for pair in line.pairs_in(text)[1:]]
            self.doubts += [doubt(JOINT_DOUBT, text) for text in lost]

    def read(self) -> Iterator[Part]:
        yield from self.doubts
        while self.at < len(self.lines):
            text = self.lines[self.at]
            self.at += 1
            if text.strip() and not _RULE.fullmatch(text):
                yield from self._block(text)

    def _block(self, text: str) -> Iterable[Part]:
        if line.BULLET.match(text):
            return self._item(text)
        if text.lstrip().startswith("|") or ("|" in text and self._is_ruled()):
            return [self._table()]
        if HEADING.match(text):
            return self.outline.heading(self.at, text)
        if self._skip_prose():
            return []
        is_odd = self._has_stray_colon(text)
        if not is_odd and (heading := self._as_heading(text.strip())):
            return self.outline.heading(self.at, heading)
        rows = self._words(self.at, text.strip(), bare=True)
        if is_odd or self.bulleted or (self.colons < 0.7 * self.size and _ASIDE.match(text)):
            return (row._replace(odd=True) for row in rows)
        return rows

    def _item(self, text: str) -> Iterable[Part]:
        """A bullet, with whatever the bullets under it say about it."""
        rows = self._words(self.at, self._unwrapped(text), bare=False)
        if not self.nesting.any or nesting.depth(text) > self.nesting.top:
            return rows
        ahead = (self.lines[at] for at in range(self.at, len(self.lines)))
        under = list(takewhile(self.nesting.is_under, ahead))
        found, taken = self.nesting.read(list(rows), under)
        self.at += taken
        if self.nesting.grouped and under and not taken and len(found) == 1 and not found[0].clue:
            return self.outline.heading(self.at, f"## {found[0].word}")
        return found

    def _words(self, number: int, text: str, bare: bool) -> Iterable[Row]:
        if not text:
            return []
        self.outline.awaits_title = False
        if "," in text and (self.sayings or (self.paired and line.has_forms(text))):
            word, clue = line.word_and_clue(text)
            return [Row(number, word, self.outline.category, clue, bare)]
        rows = line.rows(number, text, self.outline.category, bare=bare, many=self.many)
        if self.bracketed:
            return map(line.with_bracketed_clue, rows)
        return rows

    def _unwrapped(self, text: str) -> str:
        """An indented line under a bullet goes on with its clue."""
        parts = [line.unbulleted(text)]
        indent = " " * (len(text) - len(text.lstrip()) + 2)
        while (more := self.lines[self.at]).startswith(indent) and more.strip():
            if line.BULLET.match(more) or not line.CLUE_MARK.search(parts[0][:SAMPLE]):
                break
            parts.append(more.strip())
            self.at += 1
        return " ".join(parts)

    def _has_stray_colon(self, text: str) -> bool:
        """The only line with a colon, in the midst of bare words that are written like it."""
        above = self.lines[self.at - 2].strip()
        if not (self.colons == 1 and text.endswith(":") and above) or self.marked or self.paired:
            return False
        return above[0].islower() == text[0].islower()

    def _as_heading(self, text: str) -> str:
        """`Animals:`, an underlined line, and a capitalised line that opens a run of bullets."""
        above = self.lines[self.at - 2]
        below = self.lines[self.at]
        if (self.bulleted or text.startswith("==")) and (name := section_name(text)):
            return f"## {name}"
        word, clue = line.word_and_clue(text)
        if clue:
            return ""
        if self.colons == 1 and text.endswith(":") and re.search(r"[!.,] ", text):
            return "##"  # A greeting, which introduces the words and names no category.
        if text.rstrip("*").endswith(":") and not (text.islower() and ": " in above):
            return f"## {word}"
        if above.strip():
            return ""
        if below.startswith("==="):
            return f"# {text}"
        following = below
        if not below:
            following = self.lines[self.at + 1]
        opens = line.BULLET.match(following) and not self.headed
        if below.startswith("---") or (opens and not text.islower()):
            return f"## {text}"
        return ""

    def _skip_prose(self) -> bool:
        """Only where bullets or a table mark the words, and only a paragraph of whole sentences."""
        first = self.at - 1
        above = self.lines[first - 1]
        if not self.marked or (above.strip() and not HEADING.match(above)):
            return False
        paragraph = list(takewhile(_is_prose, self.lines[first : first + 20]))
        if not paragraph or not _SENTENCES.fullmatch(" ".join(paragraph).strip(" >*_()\"'«»“”")):
            return False
        self.at = first + len(paragraph)
        return True

    def _is_ruled(self) -> bool:
        return bool(TABLE_RULE.fullmatch(self.lines[self.at]))

    def _table(self) -> Table:
        """A rule under the first row makes that the header."""
        self.outline.awaits_title = False
        found = Table([], "|", category=self.outline.category)
        if self._is_ruled():
            found = found._replace(headed=True)
        return found._replace(records=list(self._cells()))

    def _cells(self) -> Iterator[Record]:
        self.at -= 1
        while "|" in (text := self.lines[self.at].strip()):
            self.at += 1
            if not TABLE_RULE.fullmatch(text):
                text = re.sub(r"^\||(?<!\\)\|$", "", text.replace(docx.BREAK, "\n"))
                yield self.at, [cell.replace("\\|", "|") for cell in re.split(r"(?<!\\)\|", text)]


def _is_saying(text: str) -> bool:
    return " " in text.strip() and not dashes.ANY_MARK.search(text) and not line.BULLET.match(text)


def _is_prose(text: str) -> bool:
    """Not a bullet, a heading, a table, a word with its clue, one word or a run of words."""
    word, clue = line.word_and_clue(text.strip())
    if line.BULLET.match(text) or text.startswith(("#", "|")):
        return False
    if clue and not (is_phrase(word) or _ASIDE.match(text)):
        return False
    if "," in text:
        return any(is_phrase(part.strip(), 3) for part in text.split(","))
    return " " in text.strip()
