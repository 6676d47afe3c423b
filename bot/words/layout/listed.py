"""Lines that mark their own word and clue, seen as a table of word, clue and category."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain

from bot.words.layout import spaced, table_body
from bot.words.layout.contents import explains, is_longer
from bot.words.layout.opening import first_rows
from bot.words.layout.plan import padded
from bot.words.parts import COLUMNS_DOUBT, ROLES, SHOWN, SPACES_DOUBT, Finding, Layout, doubt, label
from bot.words.rows import SAMPLE, Columns, Row


def recast(findings: Iterator[Finding], chosen: tuple[str, ...], sheet: bool) -> Iterator[Finding]:
    remarks, sample = first_rows(findings, SAMPLE)
    good = [row for row in sample if not row.fault]
    rest = chain(sample, findings)
    if not sheet and spaced.matches(good):
        return chain(remarks, _at_spaces(good, rest, chosen))
    layout = _layout(good)
    if chosen:
        layout = replace(layout, columns=padded(chosen, len(layout.columns)))
    elif _may_be_reversed(good):
        remarks.append(doubt(COLUMNS_DOUBT, layout.samples[layout.columns.index("word")]))
    if not chosen and layout.columns[0] == "word":
        return chain(remarks, [layout], rest)
    roles = layout.columns
    if not chosen:
        # The sample may have had no clue or no category, although later lines do.
        roles += ROLES[len(roles) :]
    rows = (_with_roles(finding, roles) for finding in rest)
    return chain(remarks, [layout], chain.from_iterable(rows))


def _at_spaces(
    sample: list[Row], findings: Iterator[Finding], roles: tuple[str, ...]
) -> Iterator[Finding]:
    lines = [row.word for row in sample if len(row.word.split()) > 1][:SHOWN]
    if not roles:
        roles = spaced.best_reading(sample)
        yield doubt(SPACES_DOUBT, lines[0])
    cells = tuple(zip(*(map(label, spaced.halves(text)) for text in lines), strict=True))
    yield Layout(roles, cells, spaced=True)
    for finding in findings:
        yield from spaced.split(finding, roles)


def _layout(rows: list[Row]) -> Layout:
    words = [row.word for row in rows]
    clues = [row.clue for row in rows if row.clue]
    categories = [row.category for row in rows if row.category]
    cells = [tuple(map(label, each[:SHOWN])) for each in (words, clues, categories)]
    while len(cells) > 1 and not cells[-1]:
        cells.pop()
    roles = ROLES[: len(cells)]
    if _may_be_reversed(rows) and explains(words, clues):
        roles = ("clue", "word", *roles[2:])
    return Layout(roles, tuple(cells))


def _may_be_reversed(rows: list[Row]) -> bool:
    words = [row.word for row in rows if row.clue]
    clues = [row.clue for row in rows if row.clue]
    if len(clues) < 2 or len(clues) < 0.8 * len(rows):
        return False
    return explains(words, clues) or is_longer(words, clues)


def _with_roles(finding: Finding, roles: tuple[str, ...]) -> Iterable[Finding]:
    if not isinstance(finding, Row) or finding.fault:
        return [finding]
    if "word" not in roles:
        return []
    record = (finding.line, [finding.word, finding.clue, finding.category])
    return (row._replace(columns=None) for row in table_body.rows([record], Columns(roles, ""), []))
