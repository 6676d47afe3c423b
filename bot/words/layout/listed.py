"""Lines that mark their own word and clue, seen as a table of word, clue and category."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain
from statistics import median_low

from bot.words.cells.traits import bare
from bot.words.layout import table_body
from bot.words.layout.contents import explains, is_longer
from bot.words.layout.plan import padded
from bot.words.parts import COLUMNS_DOUBT, ROLES, Finding, Layout, doubt, first_rows
from bot.words.rows import SAMPLE, Columns, Row

_DASH = re.compile(" [-–—] ")


def recast(findings: Iterator[Finding], chosen: tuple[str, ...]) -> Iterator[Finding]:
    remarks, top = first_rows(findings, SAMPLE)
    yield from remarks
    if not top:
        return
    findings = chain(top, findings)
    sample = [row for row in top if not row.fault]
    fields = _fields(sample)
    layout = _layout(sample, fields)
    # The sample may have had no clue or no category, although later lines do.
    roles = layout.columns + ROLES[len(layout.columns) :]
    if chosen:
        roles = padded(chosen, len(layout.columns))
        layout = layout._replace(columns=roles)
    elif fields > 1 or _may_be_reversed(sample):
        yield doubt(COLUMNS_DOUBT, layout.samples[layout.columns.index("word")])
    yield layout
    if chosen or roles[0] != "word":
        findings = chain.from_iterable(_with_roles(each, roles, fields) for each in findings)
    yield from findings


def _fields(rows: list[Row]) -> int:
    """How many parts most clues have between dashes, as in `drank - drunk - beber`."""
    return median_low([len(_DASH.split(bare(row.clue))) for row in rows] or [1])


def _cells(row: Row, fields: int) -> list[str]:
    parts = [row.clue]
    if fields > 1:
        parts = _DASH.split(row.clue, maxsplit=fields - 1)
    return [row.word, *padded(parts, fields), row.category]


def _layout(rows: list[Row], fields: int) -> Layout:
    table = [_cells(row, fields) for row in rows]
    columns = [[cells[at] for cells in table if cells[at]] for at in range(fields + 2)]
    roles = ("word", *["clue"] * fields, "category")
    if fields == 1 and _may_be_reversed(rows) and explains(columns[0], columns[1]):
        roles = ("clue", "word", "category")
    while len(columns) > 1 and not columns[-1]:
        columns.pop()
    return Layout(roles[: len(columns)]).showing(columns)


def _may_be_reversed(rows: list[Row]) -> bool:
    words = [row.word for row in rows if row.clue]
    clues = [row.clue for row in rows if row.clue]
    if len(clues) < 2 or len(clues) < 0.8 * len(rows):
        return False
    return explains(words, clues) or is_longer([word.partition(",")[0] for word in words], clues)


def _with_roles(finding: Finding, roles: tuple[str, ...], fields: int) -> Iterable[Finding]:
    if not isinstance(finding, Row) or finding.fault:
        return [finding]
    record = (finding.line, _cells(finding, fields))
    return (row._replace(columns=None) for row in table_body.rows([record], Columns(roles, ""), []))
