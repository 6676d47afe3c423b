"""What passes between the stages of reading, besides rows."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from bot.util.plain_text import cut, one_line
from bot.words.rows import Row

Record = tuple[int, list[str]]
"""A line number and its cells."""
_T = TypeVar("_T")

ROLES = ("word", "clue", "category")

ENCODING_DOUBT = "reading-doubt-encoding"
COLUMNS_DOUBT = "reading-doubt-columns"
ALTERNATE_DOUBT = "reading-doubt-alternate"
SPACES_DOUBT = "reading-doubt-spaces"
DASHES_DOUBT = "reading-doubt-dashes"
JOINT_DOUBT = "reading-doubt-joint"
GROUP_DOUBT = "reading-doubt-group"
ODD_DOUBT = "reading-doubt-odd"
MARK_DOUBT = "reading-doubt-mark"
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
    lines: str = ""
    """One of the `WAYS` to read lines whatever their marks."""
    drops_odd: bool = False


class Doubt(NamedTuple):
    """A guess that may be wrong. `reason` is the id of a message, `details` its arguments."""

    reason: str
    details: Mapping[str, str | int] = {}


class Layout(NamedTuple):
    """How the list was read. Of several tables, it describes the first."""

    columns: tuple[str, ...] = ()
    cells: tuple[tuple[str, ...], ...] = ()
    """The top cells of each column, with its header."""
    first_row_dropped: bool = False
    tabular: bool = False
    """False for lines that mark their own word and clue."""
    height: int = 0

    def showing(self, columns: Iterable[Sequence[str]]) -> "Layout":
        return self._replace(cells=tuple(tuple(map(label, cells[:4])) for cells in columns))

    @property
    def is_wide(self) -> bool:
        """It has more columns than rows, so its words may run along a row."""
        return 1 < self.height < len(self.cells)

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


class Text(NamedTuple):
    """A list in any form of text, before that form is known."""

    text: str
    origin: str = "file"
    """Or `sheet`, whose commas part columns, `pasted`, which has lost its tabs, `json`, `docx`,
    or `cells`, which were the only column of a sheet."""
    category: str = ""
    sheet: str = ""
    header: str = ""


class Fact(NamedTuple):
    """Something learned about the whole list.

    `title`, `alphabet`: the file states it. `language`: the header names it. `header`: the header
    is written in it, or names it. `dropped`: the first row was left out. `sheet`: a spreadsheet
    saved the file. `lines`: its first lines. `exact`: the bot wrote it, so nothing is guessed.
    """

    name: str
    value: str = ""


Finding = Row | Fact | Doubt | Layout
"""What the judge makes of the parts that the reader of a format gives."""
Part = Finding | Table


def filled(records: Iterable[Record]) -> Iterator[Record]:
    for line, cells in records:
        if "".join(cells).strip():
            yield line, [cell.strip() for cell in cells]


def first_rows(findings: Iterator[Finding], count: int) -> tuple[list[Finding], list[Row]]:
    """Takes so many rows, and the remarks that come with them."""
    remarks: list[Finding] = []
    rows: list[Row] = []
    for finding in findings:
        if isinstance(finding, Row):
            rows.append(finding)
        else:
            remarks.append(finding)
        if len(rows) == count:
            break
    return remarks, rows


def ends(items: Sequence[_T], most: int) -> list[_T]:
    """The first ones and the last, since a stray line is most often at either end."""
    return [*items[: most - 1], *items[most - 1 :][-1:]]


def doubt(reason: str, text: str) -> Doubt:
    """One that quotes the place where it arose."""
    return Doubt(reason, {"text": label(text)})


def label(text: str) -> str:
    """Short and printable, for a message or a button."""
    return cut(one_line(text[:400]), 40)
