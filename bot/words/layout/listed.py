"""Lines that mark their own word and clue, seen as a table of word, clue and category."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain
from statistics import median_low

from bot.words.cells.traits import bare
from bot.words.layout import spaced, table_body
from bot.words.layout.contents import explains, is_longer
from bot.words.layout.opening import first_rows
from bot.words.layout.plan import padded
from bot.words.parts import COLUMNS_DOUBT, ROLES, SHOWN, Finding, Layout, doubt, label
from bot.words.rows import SAMPLE, Columns, Row

_DASH = re.compile(" [-–—] ")


def recast(
    findings: Iterator[Finding], chosen: tuple[str, ...], facts: set[str]
) -> Iterator[Finding]:
    remarks, sample = first_rows(findings, SAMPLE)
    good = [row for row in sample if not row.fault]
    rest: Iterator[Finding] = chain(sample, findings)
    if "sheet" not in facts and spaced.matches(good):
        return chain(remarks, spaced.read(good, rest, chosen, "pasted" in facts))
    if {*chosen[:2]} == {"word", "clue"} and not any(row.clue for row in good):
        good = [row for row in _paired(iter(good)) if isinstance(row, Row)]
        rest = _paired(rest)
    return chain(remarks, _as_table(good, rest, chosen))


def _as_table(
    sample: list[Row], findings: Iterator[Finding], chosen: tuple[str, ...]
) -> Iterator[Finding]:
    fields = _fields(sample)
    layout = _layout(sample, fields)
    # The sample may have had no clue or no category, although later lines do.
    roles = layout.columns + ROLES[len(layout.columns) :]
    if chosen:
        roles = padded(chosen, len(layout.columns))
        layout = replace(layout, columns=roles)
    elif fields > 1 or _may_be_reversed(sample):
        yield doubt(COLUMNS_DOUBT, layout.samples[layout.columns.index("word")])
    yield layout
    if chosen or roles[0] != "word":
        findings = chain.from_iterable(_with_roles(each, roles, fields) for each in findings)
    yield from findings


def _paired(findings: Iterator[Finding]) -> Iterator[Finding]:
    """Every second line is the clue to the one above it."""
    held: list[Row] = []
    for finding in findings:
        if not isinstance(finding, Row):
            yield finding
        elif held:
            yield held.pop()._replace(clue=finding.word)
        else:
            held.append(finding)
    yield from held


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
    return Layout(roles[: len(columns)], tuple(tuple(map(label, each[:SHOWN])) for each in columns))


def _may_be_reversed(rows: list[Row]) -> bool:
    words = [row.word for row in rows if row.clue]
    clues = [row.clue for row in rows if row.clue]
    if len(clues) < 2 or len(clues) < 0.8 * len(rows):
        return False
    return explains(words, clues) or is_longer(words, clues)


def _with_roles(finding: Finding, roles: tuple[str, ...], fields: int) -> Iterable[Finding]:
    if not isinstance(finding, Row) or finding.fault:
        return [finding]
    if "word" not in roles:
        return []
    record = (finding.line, _cells(finding, fields))
    return (row._replace(columns=None) for row in table_body.rows([record], Columns(roles, ""), []))
