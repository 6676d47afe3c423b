"""Text into rows: delimited columns, or Markdown, of which bare lines are the simplest kind."""

import re
from collections import Counter, deque
from collections.abc import Iterable, Iterator
from itertools import islice, takewhile

from bot.game.word import MAX_CATEGORY
from bot.words import line, table
from bot.words.rows import SAMPLE, UNSEEN, Columns, Item, Row, Title, clean, faulty, is_phrase

HEADING = re.compile(r" {0,3}(#(?=\s|$)|#{2,6}+)(.*)")
_SKIPPED = re.compile(
    r"\A---\n(?:title|tags|date|created|aliases|author):(?:.*+\n){1,30}?---$"
    r"|\A\"?sep=.\"?$|^ *+(?:```|~~~)\w*+ *+$",
    re.MULTILINE,
)
# A comment that is never closed matches to the end, or each opening would be searched from anew.
_COMMENT = re.compile(r"^[ \t]*+<!--(?s:.*?)(-->|\Z)|<!--.*?(-->|$)", re.MULTILINE)
_RULE = re.compile(r"\s*+(?:[-*_=] *+){3,}+")
TABLE_RULE = re.compile(r"(?=.*\|)[ |:]*+-[ |:-]*+")
_MARKED = re.compile(r"^ *+(?:[-*+•] |\d{1,7}[.)] |\|)", re.MULTILINE)
_ASIDE = re.compile(r"[>* ]*+(Note|Tip|Homework|Примечание|Задание|참고|숙제)\**:")
_SENTENCES = re.compile(r"[^a-zа-яё].*[.!?:…]")
_FIRST_MARK = re.compile(rf"[\t,;]|{line.CLUE_MARK.pattern}")


def read(text: str, *, sheet: bool) -> Iterator[Item]:
    """`sheet` says that a spreadsheet saved the text, so that its commas part columns."""
    text = "\n".join(UNSEEN.sub("", text).splitlines())
    text = _SKIPPED.sub(_blank, text)
    if not sheet:
        text = _COMMENT.sub(_uncomment, text)
    lines = text.split("\n")
    sample = list(islice(filter(str.strip, lines), SAMPLE))
    if delimiter := _delimiter(sample, sheet):
        return _delimited(lines, delimiter, _Outline(text), loose=not sheet and delimiter in ",;")
    if len(sample) == 1 and re.fullmatch(r"(?:\w[\w'’-]*+ ++){2,}+[\w'’-]++", sample[0].strip()):
        return (Row(lines.index(sample[0]) + 1, word) for word in sample[0].split())
    return _Markdown(text, lines, sample).read()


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
        records = list(table.filled(table.split(sample[:20], delimiter)))
        if table.header_index(records) is not None:
            return delimiter
    votes = Counter(_vote(text.strip(" "), sheet) for text in plain)
    delimiter = max("\t;,|", key=votes.__getitem__)
    if sheet and votes[delimiter] > len(plain) - votes[delimiter] - votes["none"]:
        return delimiter
    if votes[delimiter] > len(plain) / 2 and (len(plain) > 1 or delimiter in "\t|"):
        return delimiter
    return ""


def _vote(text: str, sheet: bool) -> str:
    mark = _FIRST_MARK.search(text)
    if not mark:
        return "none"
    word, clue = line.word_and_clue(text)
    if not sheet and mark[0] in ",;" and clue and not is_phrase(word.split(mark[0])[-1].strip(), 3):
        return "clue"
    return mark[0]


def _delimited(
    lines: list[str], delimiter: str, outline: "_Outline", loose: bool
) -> Iterator[Item]:
    headings: deque[int] = deque()
    for item in table.read(_records(lines, delimiter, headings), delimiter, loose=loose):
        while headings and isinstance(item, Row) and headings[0] < item.line:
            number = headings.popleft()
            yield from outline.heading(number, lines[number - 1].rstrip(delimiter))
        yield outline.placed(item)


def _records(lines: list[str], delimiter: str, headings: deque[int]) -> Iterator[table.Record]:
    """Sets aside the headings between the rows. A `#` alone names a column of numbers."""
    for number, cells in table.split(lines, delimiter):
        if re.match(r"#++ ++[^\s,;|]", lines[number - 1]):
            headings.append(number)
            continue
        yield number, cells


class _Outline:
    """The category in force. A list's only top-level heading is its title, if it comes first."""

    def __init__(self, text: str) -> None:
        self.category = ""
        self.awaits_title = len(re.findall(r"^(?: {0,3}# |===)", text, re.MULTILINE)) == 1

    def heading(self, number: int, text: str) -> list[Item]:
        level, name = re.findall(HEADING, text)[0]
        name = clean(name).removesuffix(f" {level}").strip("*_: ")
        is_title = self.awaits_title and level == "#"
        self.category, self.awaits_title = "", False
        if is_title:
            return [Title(name)]
        if len(name) > MAX_CATEGORY:
            return [faulty(number, name, "reading-category-too-long", most=MAX_CATEGORY)]
        self.category = name
        return []

    def placed(self, item: Item) -> Item:
        if isinstance(item, Title):
            return item
        self.awaits_title = False
        return item._replace(category=item.category or self.category)


class _Markdown:
    """Each kind of block takes the lines that belong to it, and moves `at` past them."""

    def __init__(self, text: str, lines: list[str], sample: list[str]) -> None:
        self.lines = [*lines, "", ""]
        self.at = 0
        self.marked = bool(_MARKED.search(text)) or any(map(TABLE_RULE.fullmatch, sample))
        self.headed = any(map(HEADING.match, sample))
        self.many = sum(map(line.has_many_clues, sample)) > len(sample) / 2 and not self.marked
        self.outline = _Outline(text)

    def read(self) -> Iterator[Item]:
        while self.at < len(self.lines):
            text = self.lines[self.at]
            self.at += 1
            if text.strip() and not _RULE.fullmatch(text):
                yield from self._block(text)

    def _block(self, text: str) -> Iterable[Item]:
        if line.BULLET.match(text):
            return self._words(self.at, self._unwrapped(text), bare=False)
        if text.lstrip().startswith("|") or ("|" in text and self._is_ruled()):
            return map(self.outline.placed, self._table())
        if HEADING.match(text):
            return self.outline.heading(self.at, text)
        if self._skip_prose():
            return []
        if heading := self._as_heading(text.strip()):
            return self.outline.heading(self.at, heading)
        return self._words(self.at, text.strip(), bare=True)

    def _words(self, number: int, text: str, bare: bool) -> Iterable[Row]:
        if not text:
            return []
        self.outline.awaits_title = False
        return line.rows(number, text, self.outline.category, bare=bare, many=self.many)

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

    def _as_heading(self, text: str) -> str:
        """`Animals:`, an underlined line, and a capitalised line that opens a run of bullets."""
        above, below = self.lines[self.at - 2], self.lines[self.at]
        word, clue = line.word_and_clue(text)
        if clue:
            return ""
        if text.rstrip("*").endswith(":") and not (text.islower() and ": " in above):
            return f"## {word}"
        if above.strip():
            return ""
        if below.startswith("==="):
            return f"# {text}"
        opens = line.BULLET.match(below or self.lines[self.at + 1]) and not self.headed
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

    def _table(self) -> Iterator[Item]:
        records = self._cells()
        if not self._is_ruled():
            return table.read(records, "|")
        roles = table.roles_named(next(records, (0, []))[1])
        if "word" not in roles or roles.count("") + 1 == len(roles) > 1:
            return table.read(records, "|")
        return table.body(table.filled(records), Columns(roles, "|"), [""])

    def _cells(self) -> Iterator[table.Record]:
        self.at -= 1
        while "|" in (text := self.lines[self.at].strip()):
            self.at += 1
            if not TABLE_RULE.fullmatch(text):
                yield self.at, [cell.replace("\\|", "|") for cell in re.split(r"(?<!\\)\|", text)]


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
