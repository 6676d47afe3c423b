"""What passes between the stages of reading, besides rows."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.util.plain_text import one_line
from bot.words.rows import Row, Title

Record = tuple[int, list[str]]
"""A line number and its cells."""

ROLES = ("word", "clue", "category")
SHOWN = 4
"""So many cells of a column are enough to know it by."""

ENCODING_DOUBT = "reading-doubt-encoding"
COLUMNS_DOUBT = "reading-doubt-columns"
ALTERNATE_DOUBT = "reading-doubt-alternate"
SPACES_DOUBT = "reading-doubt-spaces"
HEADER_DOUBTS = ("reading-doubt-header", "reading-doubt-first-row")
ALPHABET_DOUBTS = ("reading-doubt-language", "reading-doubt-alphabet")


@dataclass(frozen=True)
class Choices:
    """Where a person overrules the reader. Whatever is left empty, the reader judges."""

    columns: tuple[str, ...] = ()
    """For each column "word", "clue", "category" or ""."""
    first_row: str = ""
    """Either "drop" or "keep"."""
    alphabet: str = ""


@dataclass(frozen=True)
class Doubt:
    """A guess that may be wrong. `reason` is the id of a message, `details` its arguments."""

    reason: str
    details: dict[str, str | int] = field(default_factory=dict)


@dataclass(frozen=True)
class Layout:
    """How the list was read. Of several tables, it describes the first."""

    columns: tuple[str, ...] = ()
    cells: tuple[tuple[str, ...], ...] = ()
    """The top cells of each column, with its header."""
    first_row_dropped: bool = False
    tabular: bool = False
    """False for lines that mark their own word and clue."""
    spaced: bool = False
    """Only spaces part its lines, so the cells are those that pairs would give."""

    @property
    def samples(self) -> list[str]:
        """Each column's header, or else its first cell."""
        return [next(filter(None, column), "") for column in self.cells]


class Table(NamedTuple):
    """Rows of cells, with what their format knows about them."""

    records: Iterable[Record]
    delimiter: str = ""
    loose: bool = False
    """Its commas were typed, and may part words as well as columns."""
    headed: bool | None = None
    """Whether the first row names the columns, if the format says."""
    kinds: tuple[str, ...] = ()
    """What the format says that each column holds, as `kind` or `language:code`."""
    category: str = ""
    sheet: str = ""
    sections: Sequence[tuple[int, str]] = ()
    """The headings between its rows, each with its line."""
    exact: bool = False
    """Every row under the header is an entry, however it looks."""


class Fact(NamedTuple):
    """Something learned about the whole list.

    `alphabet`: the file states it. `language`: the header names it. `header`: the header is written
    in it, or names it. `dropped`: the first row was left out. `sheet`: a spreadsheet saved the
    file. `pasted`: it came as a message, which has lost its tabs. `exact`: the bot wrote the file,
    so there is nothing to guess or to clean.
    """

    name: str
    value: str = ""


_Remark = Title | Fact | Doubt | Layout
Part = Row | Table | _Remark
"""What the reader of a format gives."""
Finding = Row | _Remark
"""What the judge makes of it."""


def filled(records: Iterable[Record]) -> Iterator[Record]:
    for line, cells in records:
        if "".join(cells).strip():
            yield line, [cell.strip() for cell in cells]


def doubt(reason: str, text: str) -> Doubt:
    """One that quotes the place where it arose."""
    return Doubt(reason, {"text": label(text)})


def label(text: str) -> str:
    """Short and printable, for a message or a button."""
    return one_line(text[:400])[:40]
