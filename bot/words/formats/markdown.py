"""Headings, bullets, tables and prose. Bare lines are read as the simplest kind of Markdown."""

import re
from collections.abc import Iterable, Iterator
from itertools import takewhile

from bot.game.word import MAX_CATEGORY
from bot.words import line
from bot.words.cells.traits import share
from bot.words.cells.vocabulary import any_of
from bot.words.formats import dashes, docx, nesting
from bot.words.layout.outline import section_name
from bot.words.parts import JOINT_DOUBT, Fact, Finding, Part, Record, Table, doubt
from bot.words.rows import SAMPLE, Row, clean, faulty, is_phrase, sample_of

HEADING = re.compile(r" {0,3}(#(?=\s|$)|#{2,6}+)(.*)")
_RULE = re.compile(r"\s*+(?:[-*_=] *+){3,}+")
TABLE_RULE = re.compile(r"(?=.*\|)[ |:]*+-[ |:-]*+")
_MARKED = re.compile(r"^ *+(?:[-*+•] |\d{1,7}[.)] |\|)", re.MULTILINE)
_ASIDE = re.compile(rf"[>* ]*+{any_of('asides')}\**:")
_SENTENCES = re.compile(r"[^a-zß-ÿа-џґ].*[.!?:…]")
_TWO_CELLS = re.compile(r"[\w' ]++[,;][\w' ]++$")


class Outline:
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


class Markdown:
    """Each kind of block takes the lines that belong to it, and moves `at` past them."""

    def __init__(self, lines: list[str]) -> None:
        text = "\n".join(lines)
        sample = sample_of(lines)
        self.nesting = nesting.Nesting(sample)
        self.lines = [*lines, "", ""]
        self.at = 0
        self.labels = f"{text}\n".count(":\n")
        self.by_colons = share(lambda each: ":" in each, sample) >= 0.7
        self.marked = bool(_MARKED.search(text)) or any(map(TABLE_RULE.fullmatch, sample))
        self.headed = any(map(HEADING.match, sample))
        self.many = sum(map(line.has_many_clues, sample)) > len(sample) / 2 and not self.marked
        clued = sum(bool(line.word_and_clue(line.unbulleted(each))[1]) for each in sample)
        self.paired = clued > max(1, len(sample) / 2)
        self.bulleted = share(line.BULLET.match, sample) > 0.5
        self.sayings = share(_is_saying, sample) > 0.6
        self.outline = Outline(text)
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
        if is_odd or self.bulleted or (_ASIDE.match(text) and not self.by_colons):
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
        """The only line that ends in a colon, in the midst of bare words written like it."""
        above = self.lines[self.at - 2].strip()
        if not (self.labels == 1 and text.endswith(":") and above) or self.marked or self.paired:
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
        if self.labels == 1 and text.endswith(":") and re.search(r"[!.,] ", text):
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
