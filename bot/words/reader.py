"""The one reader of word lists: files, uploads and pasted text. See docs/word-lists.md."""

import re
import stat
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path, PurePath

from bot.game.errors import Refusal
from bot.game.word import MAX_CATEGORY, MAX_CLUE, Entry, Word, make_entry, spelling_of
from bot.words import document, table, workbook
from bot.words.decoding import encoding_of
from bot.words.rows import Item, Row, Title, UnreadableList, clean, faulty

__all__ = [
    "Problem",
    "Reading",
    "UnreadableList",
    "check_upload",
    "read_bytes",
    "read_file",
    "read_text",
]

MAX_FILE_MB = 20
MAX_UPLOAD_MB = 1
MAX_UNPACKED_UPLOAD_MB = 5
MAX_QUOTED = 40
UPLOAD_KINDS = (".txt", ".md", ".csv", ".xlsx")
_WRAPPING = ' *_`"«»“”'
_TITLE = re.compile(
    r"\b(list|words|vocabulary|spelling|week|unit|lesson|список|слова|словарь|урок)\b|단어|낱말|목록",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Problem:
    """A line that was skipped. `reason` is the id of a message, `details` its arguments."""

    line: int
    text: str
    reason: str
    details: dict[str, str | int]


@dataclass(frozen=True)
class Reading:
    entries: tuple[Entry, ...]
    problems: tuple[Problem, ...]
    title: str


def read_file(path: Path) -> Reading:
    return collect(items_of(load(path), path.name, MAX_FILE_MB))


def read_bytes(data: bytes, name: str, *, most: int | None = None) -> Reading:
    """An upload. It gives up as soon as there are more than `most` words, or bad lines."""
    check_upload(name, len(data))
    return collect(items_of(data, name, MAX_UNPACKED_UPLOAD_MB), most)


def read_text(text: str, *, most: int | None = None) -> Reading:
    return collect(_opening(document.read(text, sheet=False), sheet=False), most)


def check_upload(name: str, size: int) -> None:
    """What can be refused before the download."""
    if not name.lower().endswith(UPLOAD_KINDS):
        raise UnreadableList("reading-wrong-kind")
    if size > MAX_UPLOAD_MB << 20:
        raise UnreadableList("reading-too-big", most=MAX_UPLOAD_MB)


def load(path: Path) -> bytes:
    try:
        status = path.stat()
        # A pipe or a device could keep the reader waiting for ever.
        if not stat.S_ISREG(status.st_mode):
            raise UnreadableList("reading-not-a-file", path=clean(str(path)))
        if status.st_size > MAX_FILE_MB << 20:
            raise UnreadableList("reading-too-big", most=MAX_FILE_MB)
        return path.read_bytes()
    except (FileNotFoundError, NotADirectoryError):
        raise UnreadableList("reading-missing", path=clean(str(path))) from None
    except OSError as error:
        raise UnreadableList("reading-no-access", path=clean(str(path))) from error


def is_sheet(name: str) -> bool:
    return PurePath(name).suffix.lower() in (".csv", ".tsv")


def is_workbook(data: bytes, name: str) -> bool:
    return data.startswith(b"PK\x03\x04") or name.lower().endswith(".xlsx")


def items_of(data: bytes, name: str, unpacked_mb: int = MAX_FILE_MB) -> Iterator[Item]:
    if is_workbook(data, name):
        return _opening(workbook.read(data, unpacked_mb), sheet=True)
    sheet = is_sheet(name)
    return _opening(document.read(data.decode(encoding_of(data)), sheet=sheet), sheet)


def _opening(items: Iterator[Item], sheet: bool) -> Iterator[Item]:
    """Sets apart an unmarked title and a lone column name, which both look like words."""
    head = list(islice(items, 3))
    above: list[Item] = [item for item in head if isinstance(item, Title)]
    rows = [item for item in head if isinstance(item, Row)]
    if len(rows) > 1 and (title := _as_title(*rows[:2])):
        above, rows = [*above, title], rows[1:]
    if len(rows) > 1 and rows[0].bare and table.roles_named([rows[0].word]) == ("word",):
        rows[:1] = _word_or_header(rows[0], rows[1], sheet)
    return chain(above, rows, items)


def _as_title(first: Row, second: Row) -> Item | None:
    if not first.bare or first.clue or first.category or " " not in first.word:
        return None
    gap = second.line > first.line + 1
    if _TITLE.search(first.word) and (gap or second.clue or _stands_out(first, second)):
        return Title(first.word)
    if gap and _stands_out(first, second):
        return faulty(first.line, first.word, "reading-word-or-header")
    return None


def _stands_out(first: Row, second: Row) -> bool:
    return first.word[:1].isupper() and second.word[:1].isalpha() and not second.word[0].isupper()


def _word_or_header(first: Row, second: Row, sheet: bool) -> list[Row]:
    """A first line such as "Word" is a column name in a sheet, and a word in a typed list. Where
    its capitals suggest the opposite, it is reported as a doubt."""
    if " " in first.clue or (first.clue and not first.columns):
        return [first]
    if sheet and not first.word.islower():
        return []
    if sheet or _stands_out(first, second):
        return [faulty(first.line, first.word, "reading-word-or-header")]
    return [first]


def entry_of(row: Row) -> tuple[str, Entry]:
    """The word's plain letters and its entry. Raises `Refusal` if it is unfit for a list."""
    if row.fault:
        raise row.fault
    if "\n" in row.word:
        raise Refusal("reading-line-break")
    word = Word.parse(written := clean(row.word).strip(_WRAPPING))
    category, clue = clean(row.category), clean(row.clue)
    if len(category) > MAX_CATEGORY:
        raise Refusal("reading-category-too-long", most=MAX_CATEGORY)
    if len(clue) > MAX_CLUE:
        raise Refusal("reading-clue-too-long", most=MAX_CLUE)
    return word.plain, make_entry(word.text, category, clue, spelling_of(written))


def collect(items: Iterable[Item], most: int | None = None) -> Reading:
    found = _Found()
    for item in items:
        found.take(item)
        if most is not None and len(found.entries) > most:
            raise UnreadableList("reading-too-many-words", most=most)
        if most is not None and len(found.problems) > most:
            raise UnreadableList("reading-too-many-problems", most=most)
    return Reading(_without_shouting(found.entries), tuple(found.problems), found.title)


def _without_shouting(entries: list[Entry]) -> tuple[Entry, ...]:
    """In a list that is written in capitals throughout, they say nothing about any one word."""
    if not all(entry.spelling.isupper() for entry in entries):
        return tuple(entries)
    return tuple(make_entry(*entry, alphabet=entry.alphabet) for entry in entries)


class _Found:
    def __init__(self) -> None:
        self.entries: list[Entry] = []
        self.problems: list[Problem] = []
        self.title = ""
        self._lines: dict[str, int] = {}
        self._categories: dict[str, str] = {}

    def take(self, item: Item) -> None:
        if isinstance(item, Title):
            self.title = self.title or clean(item.text)[:MAX_CLUE]
            return
        try:
            self._add(item.line, *entry_of(item))
        except Refusal as refusal:
            text = "".join(filter(str.isprintable, clean(item.word[: MAX_QUOTED * 10])))
            self.problems.append(
                Problem(item.line, text[:MAX_QUOTED], refusal.reason, refusal.details)
            )

    def _add(self, line: int, plain: str, entry: Entry) -> None:
        if plain in self._lines:
            # As text, or Fluent would print line 1,234.
            raise Refusal("reading-duplicate", line=str(self._lines[plain]))
        self._lines[plain] = line
        # "Food" and "food" are one category to a player.
        category = self._categories.setdefault(entry.category.lower(), entry.category)
        self.entries.append(make_entry(entry.text, category, entry.clue, *entry.details))
