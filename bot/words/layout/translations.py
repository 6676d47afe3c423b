"""Tables of translations whose cells are put in order before their columns are judged."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from bot.words.cells.vocabulary import ARTICLES, LANGUAGES, key
from bot.words.parts import Record, Table
from bot.words.rows import SAMPLE


def aligned(table: Table) -> Table:
    """Saved translations name two languages, and then give a text in each. The rows that were
    looked up the other way round are turned like the rest."""
    records = iter(table.records)
    sample = list(islice(records, SAMPLE))
    table = table._replace(records=chain(sample, records))
    rows = [cells for _, cells in sample]
    pairs = Counter((cells[0], cells[1]) for cells in rows if _is_translation(cells))
    if table.kinds or table.headed or pairs.total() <= 0.7 * len(rows):
        return table
    source, target = max(pairs, key=pairs.__getitem__)
    kinds = ("skip", "skip", *(f"language:{LANGUAGES[key(name)]}" for name in (source, target)))
    headed = not _is_translation(rows[0]) and rows[0][0] not in (source, target)
    turned = _turned(table.records, [target, source])
    return table._replace(records=turned, kinds=kinds, headed=headed)


def _is_translation(cells: list[str]) -> bool:
    if len(cells) < 4 or key(cells[0]) not in LANGUAGES:
        return False
    return key(cells[1]) in LANGUAGES and not all(key(cell) in LANGUAGES for cell in cells[2:4])


def _turned(records: Iterable[Record], backwards: list[str]) -> Iterator[Record]:
    for line, cells in records:
        if cells[:2] == backwards and len(cells) > 3:
            cells = [cells[1], cells[0], cells[3], cells[2], *cells[4:]]
        yield line, cells


def with_articles(table: Table) -> Table:
    """A column of nothing but articles goes with the next one."""
    records = iter(table.records)
    sample = list(islice(records, SAMPLE))
    rows: Iterable[Record] = chain(sample, records)
    columns = list(zip(*(cells for _, cells in sample), strict=False))
    for at, column in enumerate(columns[:-1]):
        if len(column) > 2 and not table.kinds and ARTICLES.issuperset(column):
            rows = _joined(rows, at)
            break
    return table._replace(records=rows)


def _joined(records: Iterable[Record], at: int) -> Iterator[Record]:
    for line, cells in records:
        yield line, [*cells[:at], " ".join(cells[at : at + 2]), *cells[at + 2 :]]
