"""Tables whose cells are put in order before their columns are judged."""

import re
from collections import Counter
from collections.abc import Callable
from itertools import islice, zip_longest

from bot.util.languages import ARTICLES
from bot.words import shipped
from bot.words.cells.traits import main_script
from bot.words.cells.vocabulary import LANGUAGES, key
from bot.words.layout.headers import first_wide
from bot.words.parts import Part, Record, Table, filled
from bot.words.rows import MAX_COLUMNS, UnreadableList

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


def turned(part: Part) -> Part:
    """Each column of a table as a row, under any titles. Columns then count as lines."""
    if not isinstance(part, Table):
        return part
    top = first_wide(records := list(islice(part.records, MAX_COLUMNS)))
    if max([len(records), *(len(cells) for _, cells in records)]) >= MAX_COLUMNS:
        raise UnreadableList("reading-too-wide", most=MAX_COLUMNS - 1)
    columns = map(list, zip_longest(*(cells for _, cells in records[top:]), fillvalue=""))
    return part._replace(records=[*records[:top], *filled(enumerate(columns, 1))], headed=None)


def _aligned(table: Table, rows: _Rows) -> tuple[Table, _Change | None]:
    """Saved translations name two languages, and then give a text in each. The rows that were
    looked up the other way round are turned like the rest."""
    pairs = Counter((cells[0], cells[1]) for cells in rows if _is_translation(cells))
    if table.headed or pairs.total() <= 0.7 * len(rows):
        return table, None
    source, target = max(pairs, key=pairs.__getitem__)
    kinds = ("skip", "skip", *(f"language:{LANGUAGES[key(name)]}" for name in (source, target)))
    headed = not _is_translation(rows[0]) and rows[0][0] not in (source, target)

    def one_way(cells: list[str]) -> list[str]:
        if cells[:2] == [target, source] and len(cells) > 3:
            return [source, target, cells[3], cells[2], *cells[4:]]
        return cells

    return table._replace(kinds=kinds, headed=headed), one_way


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
    # The first cell may be the column's name.
    found = [at for at, cells in enumerate(columns) if cells[2:] and ARTICLES >= {*cells[1:]}]
    if not found:
        return None
    at, name = found[0], {columns[found[0]][0]} - ARTICLES
    latin = {place: cells for place, cells in enumerate(columns) if main_script(cells) == "latin"}
    foreign = [place for place, cells in latin.items() if shipped.known(cells) < 0.6]
    noun = next((place for place in (at + 1, at - 1) if place in foreign), at + 1)

    def joined(cells: list[str]) -> list[str]:
        if len(cells) <= max(at, noun):
            return cells
        cells = list(cells)
        if cells[at] not in name or not cells[noun]:
            cells[noun] = f"{cells[at]} {cells[noun]}".replace("' ", "'").strip()
        return cells[:at] + cells[at + 1 :]

    return joined
