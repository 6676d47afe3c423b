"""Delimited text into cells, and the roles that a header names."""

import csv
from collections.abc import Iterator, Sequence

from bot.words.layout import headers
from bot.words.parts import ROLES, Record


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


def roles_named(cells: list[str]) -> tuple[str, ...]:
    """Each role goes to the first column that has a name for it."""
    kinds = [name.kind for name in headers.names_of(cells)]
    first = {kinds.index(role): role for role in ROLES if role in kinds}
    return tuple(first.get(index, "") for index in range(len(kinds)))
