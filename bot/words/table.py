"""Delimited text into cells, and the short way from cells to rows."""

import csv
from collections.abc import Iterable, Iterator, Sequence

from bot.words import parts
from bot.words.cells.vocabulary import NAMES
from bot.words.layout import headers, table_body
from bot.words.layout.judge import judged
from bot.words.parts import Table
from bot.words.rows import Columns, Item, Row

Record = tuple[int, list[str]]
"""A line number and its cells."""

ROLES = {name: each.kind for name, each in NAMES.items() if each.kind in parts.ROLES}
ROLES |= {name: "" for name in NAMES if name not in ROLES}


def split(lines: Sequence[str], delimiter: str) -> Iterator[Record]:
    """CSV records. A stray quote is text, and does not swallow the lines after it."""
    ended = (f"{line}\n" for line in lines)
    reader = csv.reader(ended, delimiter=delimiter, skipinitialspace=True, strict=True)
    while (start := reader.line_num) < len(lines):
        try:
            yield start + 1, next(reader)
        except csv.Error:
            yield from ((n + 1, _alone(lines[n], delimiter)) for n in range(start, reader.line_num))


def _alone(line: str, delimiter: str) -> list[str]:
    try:
        return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error:
        return line.split(delimiter)


def filled(records: Iterable[Record]) -> Iterator[Record]:
    return parts.filled(records)


def roles_named(cells: list[str]) -> tuple[str, ...]:
    """Each role goes to the first column that has a name for it."""
    kinds = [name.kind for name in headers.names_of(cells)]
    first = {kinds.index(role): role for role in parts.ROLES if role in kinds}
    return tuple(first.get(index, "") for index in range(len(kinds)))


def header_index(sample: Sequence[Record]) -> int | None:
    return headers.find(sample)


def read(records: Iterable[Record], delimiter: str, *, loose: bool = False) -> Iterator[Item]:
    """`loose` is for typed commas, which may part words as well as columns."""
    return judged([Table(records, delimiter, loose)])


def body(records: Iterable[Record], columns: Columns, header: list[str]) -> Iterator[Row]:
    return table_body.rows(records, columns, header)
