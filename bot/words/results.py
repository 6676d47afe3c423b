"""A class's results as a spreadsheet."""

from collections.abc import Sequence

from bot.util.plain_text import printable
from bot.words.export import text_cell

Cell = str | int | None


def to_xlsx(title: str, rows: Sequence[Sequence[Cell]]) -> bytes:
    """Numbers stay numbers, and no text becomes a formula."""
    from bot.words import saving

    book, sheet = saving.new_book(title)
    sheet.column_dimensions["A"].width = 28
    sheet.freeze_panes = "B2"
    for row in rows:
        sheet.append([_cell(sheet, value) for value in row])
    return saving.to_bytes(book)


def _cell(sheet: object, value: Cell) -> object:
    if isinstance(value, str):
        return text_cell(sheet, printable(value))
    return value
