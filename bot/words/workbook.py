"""An Excel workbook into rows, at a cost that is bounded whatever size the file declares."""

import re
import warnings
from collections.abc import Iterator
from datetime import datetime
from io import BytesIO
from itertools import chain, count, islice
from typing import Any, NamedTuple

from bot.words.cells.traits import size
from bot.words.cells.vocabulary import any_of, given_name
from bot.words.export import fingerprint
from bot.words.formats import office
from bot.words.layout import headers
from bot.words.parts import Fact, Part, Record, Table, Text, filled
from bot.words.rows import MAX_COLUMNS, SAMPLE, UnreadableList, faulty

MAX_ROWS = 1_100_000
"""In all sheets together. Excel's own last row fits, since a stray format often lands on it."""
_MOST_LINES = 6000
"""A longer column is read cell by cell, so that too large an upload is still refused early."""
_MAX_SHEETS = 500
_MAX_STYLES = 70_000
"""Excel itself allows 65,490 styles."""
_BLANK = (None,) * MAX_COLUMNS
_STRICT = b"purl.oclc.org/ooxml/spreadsheetml"
_MERGED = re.compile(r'mergeCell ref="([A-Z]{1,2}[1-9]\d{0,6}):[A-Z]{1,3}(\d{1,7})"')
_SAVED_VALUE = re.compile(rb"f>\s*<(?:\w+:)?v>[^<]")
_NOTES = re.compile(any_of("notes"), re.IGNORECASE)


class _Sheet(NamedTuple):
    table: Table
    rank: tuple[bool, bool]
    """How much it looks like a list."""
    is_column: bool
    """Whether its first rows have one cell each."""


def parts(data: bytes, megabytes: int) -> Iterator[Part | Text]:
    yield Fact("sheet")
    with office.refusing_damage("reading-damaged-workbook"):
        yield from _sheets(_open(data, megabytes))


def _open(data: bytes, megabytes: int) -> Any:
    from openpyxl import load_workbook  # It is large, and most bots never meet a workbook.

    has_values = _inspect(data, megabytes)
    warnings.filterwarnings("ignore", module="openpyxl")
    return load_workbook(BytesIO(data), read_only=True, data_only=has_values, keep_links=False)


def _inspect(data: bytes, megabytes: int) -> bool:
    """Refuses what would keep openpyxl busy for long. Returns whether formulas have their values
    saved. Programs other than spreadsheets save none, and then a formula gives its text."""
    has_values = False
    for _, part in office.members(data, megabytes, "reading-workbook-too-big"):
        if _STRICT in part[:2000]:
            raise UnreadableList("reading-strict-workbook")
        if part.count(b"<sheet ") > _MAX_SHEETS:
            raise UnreadableList("reading-too-many-sheets", most=_MAX_SHEETS)
        if part.count(b"<xf") > _MAX_STYLES:
            raise UnreadableList("reading-too-many-styles", most=_MAX_STYLES)
        has_values |= bool(_SAVED_VALUE.search(part))
    return has_values


def _sheets(book: Any) -> Iterator[Part | Text]:
    """Where some sheets have a header, the others are notes. A sheet's name is a category."""
    sheets = list(_ranked(book))
    best = max((each.rank for each in sheets), default=None)
    for name in (each.table.sheet for each in sheets if each.rank != best):
        yield faulty(1, name, "reading-sheet-skipped")._replace(sheet=name)
    tables = [each.table for each in sheets if each.rank == best]
    if len(tables) > 1:
        tables = [table._replace(category=given_name(table.sheet)) for table in tables]
    if all(each.is_column for each in sheets if each.rank == best):
        yield from (_as_lines(table, book) for table in tables)
    elif len(tables) == 1:
        yield from _only_sheet(tables[0], book.properties.identifier)
    else:
        yield from tables


def _only_sheet(sheet: Table, identifier: str | None) -> Iterator[Part]:
    """A workbook that the bot wrote, and that nobody has changed, is taken at its word."""
    if identifier:
        sheet = sheet._replace(records=list(sheet.records))
        if identifier == fingerprint(cells for _, cells in sheet.records):
            yield Fact("exact")
    yield sheet


def _ranked(book: Any) -> Iterator[_Sheet]:
    rows_seen = count()
    for sheet in book.worksheets:
        records = filled(_unmerged(_records(sheet, rows_seen), sheet))
        if sample := list(islice(records, SAMPLE // 10)):
            is_list = sheet.sheet_state == "visible" and not _NOTES.fullmatch(sheet.title)
            rank = headers.find(sample) is not None, is_list
            is_column = len(sample) > 1 and not any(any(cells[:-1]) for _, cells in sample)
            yield _Sheet(Table(chain(sample, records), sheet=sheet.title), rank, is_column)


def _as_lines(sheet: Table, book: Any) -> Table | Text:
    """A single column is read like a text, since lines such as `Hund - dog` get pasted into one."""
    top: list[Record] = []
    for number, cells in (records := iter(sheet.records)):
        top.append((number, cells))
        if any(cells[:-1]) or "\n" in cells[-1] or len(top) == _MOST_LINES:
            return sheet._replace(records=chain(top, records))
    lines = {number: cells[-1] for number, cells in top}
    text = "\n".join(lines.get(number + 1, "") for number in range(max(lines)))
    header = _header(lines[min(lines)], book[sheet.sheet])
    return Text(text, "cells", sheet.category, sheet.sheet, header)


def _header(first: str, sheet: Any) -> str:
    """The top cell of a column, if it is the only one in bold or a name such as `Word`."""
    rows = sheet.iter_rows(max_row=SAMPLE, max_col=MAX_COLUMNS)
    bold = [cell.font.b for row in rows for cell in row if cell.value]
    is_name = headers.name_of(first).kind == "word" and first[0].isupper() and size(first) < 3
    if len(bold) > 1 and (is_name or (bold[0] and not any(bold[1:]))):
        return first
    return ""


def _records(sheet: Any, rows_seen: Iterator[int]) -> Iterator[Record]:
    with office.refusing_damage("reading-damaged-workbook"):
        sheet.reset_dimensions()
        for number, row in enumerate(sheet.iter_rows(max_col=MAX_COLUMNS, values_only=True), 1):
            if next(rows_seen) > MAX_ROWS:
                raise UnreadableList("reading-too-many-rows")
            if row != _BLANK:
                yield number, _cells(row)


def _unmerged(records: Iterator[Record], sheet: Any) -> Iterator[Record]:
    """A cell that is merged with the one above it has that cell's text."""
    last_rows = _last_rows_of_merged(sheet)
    above: dict[int, tuple[int, str]] = {}
    for number, cells in records:
        for place in [place for place, (last, _) in above.items() if last >= number]:
            cells += [""] * (place + 1 - len(cells))
            cells[place] = above[place][1]
        tops = (place for place in range(len(cells)) if (number, place + 1) in last_rows)
        above |= {place: (last_rows[number, place + 1], cells[place]) for place in tops}
        yield number, cells


def _last_rows_of_merged(sheet: Any) -> dict[tuple[int, int], int]:
    """By their first row and column. openpyxl gives them only if it loads a workbook whole."""
    from openpyxl.utils import coordinate_to_tuple

    with sheet._get_source() as source:
        found = _MERGED.findall(source.read().decode(errors="ignore"))
    return {coordinate_to_tuple(top): int(last) for top, last in found}


def _cells(row: tuple[object, ...]) -> list[str]:
    cells = list(map(_text, row))
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _text(saved: object) -> str:
    if isinstance(saved, datetime):
        return str(saved).removesuffix(" 00:00:00")
    if saved is not None:
        return re.sub("(?<!_x005F)_x000D_", "", str(saved)).replace("_x005F_", "_")
    return ""
