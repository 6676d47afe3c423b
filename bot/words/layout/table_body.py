"""Turns the cells under a header into rows, once every column has its role."""

from collections.abc import Iterable, Iterator, Sequence

from bot.words.cells.traits import is_lower
from bot.words.layout.headers import name_of, width
from bot.words.layout.outline import is_block_name, section_name
from bot.words.parts import ROLES, Record
from bot.words.rows import Columns, Row, faulty

_ROLE_NAMES = ("word", "clue", "language")
_Group = dict[str, list[int]]
"""One word's column with those of its hints. Tables side by side make several."""


def rows(records: Iterable[Record], columns: Columns, header: Sequence[str]) -> Iterator[Row]:
    roles = columns.roles
    if roles.count("word") > 1 and set(roles) <= {"word", ""}:
        return _every_cell(records, roles, header)
    groups = _groups(roles)
    body = (record for record in records if record[1] != header)
    if len(groups) == 1:
        return (_row(line, cells, groups[0], columns, not header) for line, cells in body)
    each = ((line, cells, group) for line, cells in body for group in groups)
    used = ((at, cells, g) for at, cells, g in each if _text(cells, g["word"] + g["clue"]))
    return (_row(line, cells, group, Columns(roles, ""), False) for line, cells, group in used)


def _every_cell(
    records: Iterable[Record], roles: Sequence[str], header: Sequence[str]
) -> Iterator[Row]:
    """A header over columns of words gives their categories."""
    skipped = {place for place, role in enumerate(roles) if not role}
    names = {at: n for at, n in enumerate(header) if name_of(n, False).kind not in _ROLE_NAMES}
    for line, cells in records:
        words = ((place, cell) for place, cell in enumerate(cells) if cell and place not in skipped)
        yield from (Row(line, cell.rstrip("."), names.get(place, "")) for place, cell in words)


def _groups(roles: Sequence[str]) -> list[_Group]:
    """The second word goes with the second clue. A lone category serves every word."""
    words, clues, categories = ([at for at, each in enumerate(roles) if each == r] for r in ROLES)
    if len(words) == 1:
        return [{"word": words, "clue": clues, "category": categories}]
    if len(categories) == 1:
        categories *= len(words)
    return [
        {"word": [word], "clue": clues[at : at + 1], "category": categories[at : at + 1]}
        for at, word in enumerate(words)
    ]


def _row(line: int, cells: list[str], group: _Group, columns: Columns, bare: bool) -> Row:
    word = _text(cells, group["word"])
    clue = _text(cells, group["clue"])
    if not word:
        row = faulty(line, next(filter(None, [clue, *cells]), ""), "reading-no-word")
        return row._replace(bare=width(cells) == 1)
    extra = list(filter(None, cells[len(columns.roles) :]))
    if extra and columns.delimiter and (clue or not (section_name(word) or is_block_name(word))):
        if columns.roles[-1] != "clue" or not clue:
            return faulty(line, word, "reading-extra-cells")
        clue = f"{columns.delimiter} ".join([clue, *extra])
    category = _text(cells, group["category"])
    # A section's row may have a number or a remark in a column that is not read.
    lone = width(cells) == 1 or (bool(group["clue"]) and not clue and not is_lower(word))
    return Row(line, word, category, clue, bare or lone, columns=columns)


def _text(cells: list[str], places: list[int]) -> str:
    if len(places) == 1 and places[0] < len(cells):
        return cells[places[0]]
    return "; ".join(cells[place] for place in places if place < len(cells) and cells[place])
