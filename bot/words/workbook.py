"""An Excel workbook into rows, at a cost that is bounded whatever size the file declares."""

import re
import warnings
from collections.abc import Iterator
from io import BytesIO
from itertools import chain, count, islice
from typing import Any
from zipfile import ZipFile

from bot.words import table
from bot.words.rows import SAMPLE, Item, Row, UnreadableList, faulty

MAX_COLUMNS = 64
MAX_ROWS = 1_100_000
"""In all sheets together. Excel's own last row fits, since a stray format often lands on it."""
_BLANK = (None,) * MAX_COLUMNS
_UNNAMED = re.compile(r"(sheet|лист|시트) ?\d*", re.IGNORECASE)
_NOTES = re.compile("notes?|read ?me|about|info|instructions|заметки|메모", re.IGNORECASE)


def read(data: bytes, megabytes: int) -> Iterator[Item]:
    try:
        yield from _sheets(*_open(data, megabytes))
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
        # Asking for the declared size keeps a part that lies about it from being inflated whole.
        parts = (archive.open(part).read(part.file_size + 1) for part in archive.infolist())
        # Every part is read, even after the first formula, so that each is checked.
        has_formulas = sum(b"</f>" in part for part in parts) > 0
    warnings.filterwarnings("ignore", module="openpyxl")
    books = [load_workbook(BytesIO(data), read_only=True, data_only=True, keep_links=False)]
    if has_formulas:
        books.append(load_workbook(BytesIO(data), read_only=True, keep_links=False))
    return books


def _sheets(*books: Any) -> Iterator[Item]:
    """Where some sheets have a header, the others are notes. A sheet's name is a category."""
    rows_seen = count()
    sheets = []
    for twins in zip(*(book.worksheets for book in books), strict=True):
        records = table.filled(_records(twins, rows_seen))
        if sample := list(islice(records, SAMPLE // 10)):
            is_list = twins[0].sheet_state == "visible" and not _NOTES.fullmatch(twins[0].title)
            rank = (table.header_index(sample) is not None, is_list)
            sheets.append((twins[0].title, rank, chain(sample, records)))
    best = max((rank for _, rank, _ in sheets), default=None)
    yield from (faulty(1, name, "reading-sheet-skipped") for name, r, _ in sheets if r != best)
    chosen = [(name, rest) for name, rank, rest in sheets if rank == best]
    for name, rest in chosen:
        yield from _sheet(rest, name, named=len(chosen) > 1 and not _UNNAMED.fullmatch(name))


def _sheet(records: Iterator[table.Record], name: str, named: bool) -> Iterator[Item]:
    for item in table.read(records, ""):
        if named and isinstance(item, Row) and not item.category:
            item = item._replace(category=name)
        yield item


def _records(twins: tuple[Any, ...], rows_seen: Iterator[int]) -> Iterator[table.Record]:
    for sheet in twins:
        sheet.reset_dimensions()
    streams = (sheet.iter_rows(max_col=MAX_COLUMNS, values_only=True) for sheet in twins)
    for number, rows in enumerate(zip(*streams, strict=True), 1):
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
    if saved is not None:
        return str(saved).replace("_x000D_", "")
    if isinstance(typed, str):
        return typed
    return ""
