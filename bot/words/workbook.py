"""An Excel workbook into rows, at a cost that is bounded whatever size the file declares."""

import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from io import BytesIO
from itertools import chain, count, islice
from typing import Any
from zipfile import ZipFile

from bot.words.cells.vocabulary import given_name
from bot.words.export import fingerprint
from bot.words.layout import headers
from bot.words.parts import Fact, Part, Record, Table, filled
from bot.words.rows import SAMPLE, UnreadableList, faulty

MAX_COLUMNS = 64
MAX_ROWS = 1_100_000
"""In all sheets together. Excel's own last row fits, since a stray format often lands on it."""
_MAX_SHEETS = 500
_MAX_STYLES = 70_000
"""Excel itself allows 65,490 styles."""
_BLANK = (None,) * MAX_COLUMNS
_STRICT = b"purl.oclc.org/ooxml/spreadsheetml"
_MERGED = re.compile(r'mergeCell ref="([A-Z]{1,2}[1-9]\d{0,6}):[A-Z]{1,3}(\d{1,7})"')
_NOTES = re.compile("notes?|read ?me|about|info|instructions|заметки|메모", re.IGNORECASE)

_Sheet = tuple[str, tuple[bool, bool], Iterator[Record]]
"""Its name, how much it looks like a list, and its rows."""


def parts(data: bytes, megabytes: int) -> Iterator[Part]:
    yield Fact("sheet")
    with _refusing_damage():
        yield from _sheets(*_open(data, megabytes))


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    except (UnreadableList, MemoryError):
        raise
    except Exception as error:  # openpyxl lets through whatever zip, XML and its own code raise.
        raise UnreadableList("reading-damaged-workbook") from error


def _open(data: bytes, megabytes: int) -> list[Any]:
    """The saved values, then, if there are any formulas, the formulas for values never saved."""
    from openpyxl import load_workbook  # It is large, and most bots never meet a workbook.

    with ZipFile(BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > megabytes << 20:
            raise UnreadableList("reading-workbook-too-big", most=megabytes)
        has_formulas = _inspect(archive)
    warnings.filterwarnings("ignore", module="openpyxl")
    books = [load_workbook(BytesIO(data), read_only=True, data_only=True, keep_links=False)]
    if has_formulas:
        books.append(load_workbook(BytesIO(data), read_only=True, keep_links=False))
    return books


def _inspect(archive: ZipFile) -> bool:
    """Refuses what would keep openpyxl busy for long. Returns whether there are formulas."""
    has_formulas = False
    for info in archive.infolist():
        # Asking for the declared size keeps a part that lies about it from being inflated whole.
        part = archive.open(info).read(info.file_size + 1)
        if _STRICT in part[:2000]:
            raise UnreadableList("reading-strict-workbook")
        if part.count(b"<sheet ") > _MAX_SHEETS:
            raise UnreadableList("reading-too-many-sheets", most=_MAX_SHEETS)
        if part.count(b"<xf") > _MAX_STYLES:
            raise UnreadableList("reading-too-many-styles", most=_MAX_STYLES)
        if b"</f>" in part:
            has_formulas = True
    return has_formulas


def _sheets(*books: Any) -> Iterator[Part]:
    """Where some sheets have a header, the others are notes. A sheet's name is a category."""
    sheets = list(_ranked(books))
    best = max((rank for _, rank, _ in sheets), default=None)
    for name in (name for name, rank, _ in sheets if rank != best):
        yield faulty(1, name, "reading-sheet-skipped")._replace(sheet=name)
    chosen = [Table(records, sheet=name) for name, rank, records in sheets if rank == best]
    if len(chosen) == 1:
        yield from _only_sheet(chosen[0], books[0].properties.identifier)
        return
    for sheet in chosen:
        yield sheet._replace(category=given_name(sheet.sheet))


def _ranked(books: tuple[Any, ...]) -> Iterator[_Sheet]:
    rows_seen = count()
    for twins in zip(*(book.worksheets for book in books), strict=True):
        records = filled(_records(twins, rows_seen))
        if sample := list(islice(records, SAMPLE // 10)):
            is_list = twins[0].sheet_state == "visible" and not _NOTES.fullmatch(twins[0].title)
            rank = (headers.find(sample) is not None, is_list)
            yield twins[0].title, rank, chain(sample, records)


def _only_sheet(sheet: Table, identifier: str | None) -> Iterator[Part]:
    """A workbook that the bot wrote, and that nobody has changed, is taken at its word."""
    if identifier:
        sheet = sheet._replace(records=list(sheet.records))
        if identifier == fingerprint(cells for _, cells in sheet.records):
            yield Fact("exact")
    yield sheet


def _records(twins: tuple[Any, ...], rows_seen: Iterator[int]) -> Iterator[Record]:
    with _refusing_damage():
        for sheet in twins:
            sheet.reset_dimensions()
        streams = (sheet.iter_rows(max_col=MAX_COLUMNS, values_only=True) for sheet in twins)
        yield from _unmerged(_filled_rows(zip(*streams, strict=True), rows_seen), twins[0])


def _unmerged(records: Iterator[Record], sheet: Any) -> Iterator[Record]:
    """A cell that is merged with the one above it has that cell's text."""
    last_rows = _last_rows_of_merged(sheet)
    above: dict[int, tuple[int, str]] = {}
    for number, cells in records:
        above = {place: each for place, each in above.items() if each[0] >= number}
        cells += [""] * (max(above, default=0) + 1 - len(cells))
        for place, (_, text) in above.items():
            cells[place] = text
        tops = (place for place in range(len(cells)) if (number, place + 1) in last_rows)
        above |= {place: (last_rows[number, place + 1], cells[place]) for place in tops}
        yield number, cells


def _last_rows_of_merged(sheet: Any) -> dict[tuple[int, int], int]:
    """By their first row and column. openpyxl gives them only if it loads a workbook whole."""
    from openpyxl.utils import coordinate_to_tuple

    with sheet._get_source() as source:
        found = _MERGED.findall(source.read().decode(errors="ignore"))
    return {coordinate_to_tuple(top): int(last) for top, last in found}


def _filled_rows(streams: Iterator[Any], rows_seen: Iterator[int]) -> Iterator[Record]:
    for number, rows in enumerate(streams, 1):
        if next(rows_seen) > MAX_ROWS:
            raise UnreadableList("reading-too-many-rows")
        if rows[-1] != _BLANK:
            yield number, _cells(rows[0], rows[-1])


def _cells(saved: tuple[object, ...], typed: tuple[object, ...]) -> list[str]:
    cells = [_text(*values) for values in zip(saved, typed, strict=True)]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _text(saved: object, typed: object) -> str:
    if isinstance(saved, datetime):
        return str(saved).removesuffix(" 00:00:00")
    if saved is not None:
        return re.sub("(?<!_x005F)_x000D_", "", str(saved)).replace("_x005F_", "_")
    if isinstance(typed, str):
        return typed
    return ""
