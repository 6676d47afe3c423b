"""Delimited text into cells."""

import csv
from collections.abc import Iterator, Sequence

from bot.words.parts import Record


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
