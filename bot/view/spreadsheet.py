"""A class's results as a workbook. Numbers and dates stay such, and no text becomes a formula.

openpyxl writes all but the rows. A term can have a million cells, and with an object for each it
would take a minute and more memory than a worker has.
"""

import math
import re
from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from functools import cache
from typing import Any, NamedTuple
from xml.sax.saxutils import escape

from bot.util.plain_text import for_a_cell, printable

_DAY_ZERO = datetime(1899, 12, 30)
_LONGEST_TITLE = 31
_WIDTH_OF_A_PAGE = 200
_POINTS_A_LINE = 16
_NOT_IN_A_TITLE = re.compile(r"[][\\/*?:']")
_ROWS = re.compile(rb"<sheetData ?/>|<sheetData></sheetData>")
_DIMENSION = re.compile(rb'<dimension ref="[^"]*"')


class Style(NamedTuple):
    number_format: str = "General"
    fill: str = ""
    """A colour, as RRGGBB."""
    align: str = "center"
    is_bold: bool = False
    wraps: bool = False
    shrinks: bool = False
    """Without it, a number that is too wide for its column shows as ###."""


class Cell(NamedTuple):
    value: str | float | datetime | None = None
    style: Style = Style()


class Sheet(NamedTuple):
    title: str
    widths: Sequence[float]
    """One for each column."""
    rows: Iterable[Sequence[Cell]]
    frozen_at: str
    """The first cell that scrolls."""
    lines_in_first_row: int = 1


def to_xlsx(sheets: Sequence[Sheet]) -> bytes:
    """The titles must differ in their first few characters."""
    from bot.util import workbooks

    book, first = workbooks.new_book("first")
    book.remove(first)
    by_title = {_add(book, sheet): sheet for sheet in sheets}
    return workbooks.to_bytes(book, lambda page, xml: _with_rows(page, xml, by_title[page.title]))


def _add(book: Any, sheet: Sheet) -> str:
    from openpyxl.utils import get_column_letter

    title = " ".join(_NOT_IN_A_TITLE.sub(" ", printable(sheet.title)).split())
    # Excel counts an emoji as two characters.
    title = title.encode("utf-16-le")[: 2 * _LONGEST_TITLE].decode("utf-16-le", "ignore")
    page = book.create_sheet(title.strip())
    for number, width in enumerate(sheet.widths, start=1):
        page.column_dimensions[get_column_letter(number)].width = width
    page.freeze_panes = sheet.frozen_at
    page.page_setup.orientation = "landscape"
    page.page_margins.left = page.page_margins.right = 0.4
    page.page_setup.fitToHeight = 0
    page.page_setup.fitToWidth = math.ceil(sum(sheet.widths) / _WIDTH_OF_A_PAGE)
    page.sheet_properties.pageSetUpPr.fitToPage = True
    page.print_title_cols = "A:A"
    page.print_title_rows = "1:1"
    page.print_options.gridLines = True
    return str(page.title)


def _with_rows(page: Any, xml: bytes, sheet: Sheet) -> bytes:
    from openpyxl.utils import get_column_letter

    letters = [get_column_letter(number + 1) for number in range(len(sheet.widths))]
    style_id = cache(lambda style: _register(page, style))
    rest_of = cache(lambda cell: _xml(cell.value, style_id(cell.style)))
    rows = []
    for number, row in enumerate(sheet.rows, start=1):
        cells = [
            f'<c r="{letter}{number}"{rest_of(cell)}'
            for letter, cell in zip(letters, row, strict=False)
        ]
        rows.append(f'<row r="{number}">{"".join(cells)}</row>')
    height = _POINTS_A_LINE * sheet.lines_in_first_row
    rows[0] = rows[0].replace(">", f' ht="{height}" customHeight="1">', 1)
    before, after = _ROWS.split(xml)
    before = _DIMENSION.sub(f'<dimension ref="A1:{letters[-1]}{len(rows)}"'.encode(), before)
    return b"".join([before, b"<sheetData>", "".join(rows).encode(), b"</sheetData>", after])


def _register(page: Any, style: Style) -> int:
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Alignment, Font, PatternFill

    sample = WriteOnlyCell(page)
    sample.number_format = style.number_format
    sample.font = Font(name="Calibri", size=11, bold=style.is_bold)
    sample.alignment = Alignment(
        style.align, "center", wrap_text=style.wraps, shrink_to_fit=style.shrinks
    )
    if style.fill:
        sample.fill = PatternFill("solid", style.fill)
    return sample.style_id


def _xml(value: str | float | datetime | None, style_id: int) -> str:
    """What follows a cell's address."""
    if value is None or value == "":
        return f' s="{style_id}"/>'
    if isinstance(value, str):
        text = escape(for_a_cell(printable(value)))
        return f' s="{style_id}" t="inlineStr"><is><t xml:space="preserve">{text}</t></is></c>'
    if isinstance(value, datetime):
        value = (value.replace(tzinfo=None) - _DAY_ZERO) / timedelta(days=1)
    return f' s="{style_id}"><v>{value}</v></c>'
