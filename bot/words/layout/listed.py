"""Lines that mark their own word and clue, seen as a table of word, clue and category."""

from collections.abc import Iterable, Iterator
from itertools import chain

from bot.words.layout import table_body
from bot.words.layout.contents import explains, is_longer
from bot.words.layout.plan import padded
from bot.words.parts import COLUMNS_DOUBT, ROLES, Finding, Layout, doubt, first_rows
from bot.words.rows import SAMPLE, Columns, Row


def recast(findings: Iterator[Finding], chosen: tuple[str, ...]) -> Iterator[Finding]:
    remarks, top = first_rows(findings, SAMPLE)
    findings = chain(top, findings)
    sample = [row for row in top if not row.fault]
    roles = chosen
    if not chosen:
        roles, doubts = _judged(sample)
        remarks += doubts
    if top:
        remarks.append(_layout(sample, roles))
    if roles != ROLES:
        findings = chain.from_iterable(_with_roles(each, roles) for each in findings)
    return chain(remarks, findings)


def _judged(rows: list[Row]) -> tuple[tuple[str, ...], list[Finding]]:
    """The word comes first, unless that side plainly explains the other."""
    words = [row.word for row in rows if row.clue]
    clues = [row.clue for row in rows if row.clue]
    are_pairs = len(clues) >= max(2, 0.8 * len(rows))
    if are_pairs and explains(words, clues):
        return ("clue", "word", "category"), [doubt(COLUMNS_DOUBT, clues[0])]
    if are_pairs and is_longer([word.partition(",")[0] for word in words], clues):
        return ROLES, [doubt(COLUMNS_DOUBT, words[0])]
    return ROLES, []


def _layout(rows: list[Row], roles: tuple[str, ...]) -> Layout:
    columns = [[text for row in rows if (text := getattr(row, name))] for name in ROLES]
    while len(columns) > 1 and not columns[-1]:
        columns.pop()
    return Layout(padded(roles[: len(columns)], len(columns))).showing(columns)


def _with_roles(finding: Finding, roles: tuple[str, ...]) -> Iterable[Finding]:
    if not isinstance(finding, Row) or finding.fault:
        return [finding]
    record = (finding.line, [finding.word, finding.clue, finding.category])
    return (row._replace(columns=None) for row in table_body.rows([record], Columns(roles, ""), []))
