"""A workbook into bytes, with nothing on disk that a killed process could leave behind.

Left alone, openpyxl writes each sheet to a temporary file first.
"""

from collections.abc import Callable
from io import BytesIO
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook
from openpyxl.worksheet._writer import WorksheetWriter
from openpyxl.writer.excel import ExcelWriter

Finish = Callable[[Any, bytes], bytes]
"""Takes a sheet and its XML, and gives the XML to save."""


class _InMemory(ExcelWriter):
    _archive: ZipFile

    def __init__(self, book: Workbook, archive: ZipFile, finish: Finish) -> None:
        super().__init__(book, archive)
        self._finish = finish

    def write_worksheet(self, ws: Any) -> None:
        writer = WorksheetWriter(ws, xml := BytesIO())
        writer.write()
        self._archive.writestr(ws.path[1:], self._finish(ws, xml.getvalue()))
        self.manifest.append(ws)


def new_book(title: str) -> tuple[Workbook, Any]:
    """With its one sheet. It is not `write_only`, which would stream the rows to a file."""
    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title = title
    return book, sheet


def to_bytes(book: Workbook, finish: Finish = lambda sheet, xml: xml) -> bytes:
    """For sheets of plain cells: pictures, charts and links are not written."""
    _InMemory(book, ZipFile(saved := BytesIO(), "w", ZIP_DEFLATED, compresslevel=3), finish).save()
    return saved.getvalue()
