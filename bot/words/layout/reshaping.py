"""Tables whose cells are put in order before their columns are judged."""

import re
from collections import Counter
from collections.abc import Callable
from itertools import zip_longest

from bot.util.languages import ARTICLES
from bot.words import shipped
from bot.words.cells.traits import main_script
from bot.words.cells.vocabulary import LANGUAGES, key
from bot.words.parts import Record, Table

_Rows = list[list[str]]
_Change = Callable[[list[str]], list[str]]


def reshaped(table: Table, sample: list[Record]) -> tuple[Table, list[Record]]:
    rows = [cells for _, cells in sample]
    if table.kinds:
        return table, sample
    table, change = _aligned(table, rows)
    change = change or _with_right_answers(rows) or _with_articles(rows)
    if not change:
        return table, sample
    rest = ((line, change(cells)) for line, cells in table.records)
    return table._replace(records=rest), [(line, change(cells)) for line, cells in sample]


def _aligned(table: Table, rows: _Rows) -> tuple[Table, _Change | None]:
    """Saved translations name two languages, and then give a text in each. The rows that were
    looked up the other way round are turned like the rest."""
    pairs = Counter((cells[0], cells[1]) for cells in rows if _is_translation(cells))
    if table.headed or pairs.total() <= 0.7 * len(rows):
        return table, None
    source, target = max(pairs, key=pairs.__getitem__)
    kinds = ("skip", "skip", *(f"language:{LANGUAGES[key(name)]}" for name in (source, target)))
    headed = not _is_translation(rows[0]) and rows[0][0] not in (source, target)

    def turned(cells: list[str]) -> list[str]:
        if cells[:2] == [target, source] and len(cells) > 3:
            return [source, target, cells[3], cells[2], *cells[4:]]
        return cells

    return table._replace(kinds=kinds, headed=headed), turned


def _is_translation(cells: list[str]) -> bool:
    if len(cells) < 4 or key(cells[0]) not in LANGUAGES:
        return False
    return key(cells[1]) in LANGUAGES and not all(key(cell) in LANGUAGES for cell in cells[2:4])


def _with_right_answers(rows: _Rows) -> _Change | None:
    """A quiz has columns such as `Answer 1` or `A`, and its last says which one is right."""
    header = max(rows[:12], key=len)
    labels = (re.match(r"(?:\w+ )?(\w)(?:$| -)", cell.lower()) for cell in header)
    places = {label[1]: place for place, label in enumerate(labels) if label}
    picks = {cells[-1].lower() for cells in rows[rows.index(header) + 1 :] if len(cells) > 2}
    if len(places) < 2 or not picks or not picks <= places.keys():
        return None

    def answered(cells: list[str]) -> list[str]:
        options = {label: cells[place] for label, place in places.items() if place < len(cells)}
        return [*cells[:-1], options.get(cells[-1].lower(), cells[-1])]

    return answered


def _with_articles(rows: _Rows) -> _Change | None:
    """A column of articles goes with the next one, unless only the one before has foreign words."""
    columns = [list(filter(None, each)) for each in zip_longest(*rows, fillvalue="")]
    at = next((place for place, cells in enumerate(columns) if _are_articles(cells)), None)
    if at is None:
        return None
    noun = at + 1
    if at and _holds_nouns(columns, at - 1, at) and not _holds_nouns(columns, noun, at):
        noun = at - 1
    name = {columns[at][0]} - ARTICLES

    def joined(cells: list[str]) -> list[str]:
        if len(cells) <= max(at, noun):
            return cells
        cells = list(cells)
        if cells[at] not in name or not cells[noun]:
            cells[noun] = f"{cells[at]} {cells[noun]}".replace("' ", "'").strip()
        return cells[:at] + cells[at + 1 :]

    return joined


def _are_articles(cells: list[str]) -> bool:
    """The first may be the column's name."""
    return len(cells) > 2 and ARTICLES.issuperset(cells[1:])


def _holds_nouns(columns: _Rows, place: int, articles: int) -> bool:
    if place >= len(columns) or main_script(columns[place]) != main_script(columns[articles]):
        return False
    return shipped.known(columns[place]) < 0.6
