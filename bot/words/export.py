"""A list as a spreadsheet that reads back the same."""

import hashlib
import json
import re
from collections.abc import Iterable, Sequence
from typing import Any

from bot.game.word import OR, Entry
from bot.util.plain_text import for_a_cell
from bot.words.stated import TITLE_LABEL

_HEADER = ["Word", "Category", "Clue"]
_WIDTHS = {"A": 28, "B": 22, "C": 70}
_NOT_IN_XML = re.compile("[\0-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")


def to_xlsx(title: str, entries: Sequence[Entry], alphabet: str) -> bytes:
    from bot.util import workbooks

    stated = [[TITLE_LABEL, title.strip()], ["Alphabet:", alphabet]]
    words = ([OR.join(entry.all_forms), entry.category, entry.clue] for entry in entries)
    written = [*(row for row in stated if row[1]), _HEADER, *words]
    rows = [[_NOT_IN_XML.sub("", cell).strip() for cell in row] for row in written]
    book, sheet = workbooks.new_book("Words")
    book.properties.identifier = fingerprint(rows)
    for column, width in _WIDTHS.items():
        sheet.column_dimensions[column].width = width
    for number, row in enumerate(rows, 1):
        _write_as_text(sheet, number, row)
    return workbooks.to_bytes(book)


def fingerprint(rows: Iterable[Sequence[str]]) -> str:
    """Tells the reader that nobody has changed the rows since they were written."""
    cells = [list(filter(None, row)) for row in rows]
    return hashlib.sha256(json.dumps(cells).encode()).hexdigest()


def _write_as_text(sheet: Any, number: int, row: Sequence[str]) -> None:
    """Left alone, `=1+1` would be saved as a formula, or become one when the cell is edited."""
    for place, text in enumerate(row, 1):
        if text:
            cell = sheet.cell(number, place, for_a_cell(text))
            cell.data_type = "s"
            cell.number_format = "@"
