"""The judge: turns what any format gave into rows, and says what it assumed."""

from collections.abc import Iterable, Iterator
from itertools import chain, groupby, islice

from bot.words import stated
from bot.words.formats.ways import ACROSS
from bot.words.layout import listed, opening, outline, reshaping
from bot.words.layout.plan import Plan, planned
from bot.words.parts import ROLES, Choices, Fact, Finding, Part, Table, first_rows, label
from bot.words.rows import SAMPLE, Row, UnreadableList

_TABLES_COMPARED = 20
"""More would delay the refusal of a file that is too large."""


def judged(parts: Iterator[Part], choices: Choices) -> Iterator[Finding]:
    _check(choices)
    parts = chain.from_iterable(map(stated.in_table, parts))
    if choices.lines == ACROSS:
        parts = map(reshaping.turned, parts)
    head = list(islice(parts, SAMPLE))
    facts = {part.name for part in head if isinstance(part, Fact)}
    if "pasted" in facts:
        opening.mark_talk(head)
    tables = [place for place, part in enumerate(head) if isinstance(part, Table)]
    prepared = (planned(part, "exact" in facts) for part in chain(head, parts))
    top = list(islice(prepared, max(tables[:_TABLES_COMPARED], default=0) + 1))
    main = None
    if sum(isinstance(part, Row) and not part.fault for part in head) <= 3:
        plans = [part for part in top if isinstance(part, Plan) and part.sample]
        main = min(plans, key=lambda plan: plan.is_sure, default=None)
    findings = _read(chain(top, prepared), main, choices)
    if choices.first_row == "keep" or "exact" in facts:
        return findings
    findings = opening.opening(findings, "sheet" in facts)
    if choices.first_row == "drop" and not main:
        return _without_first_row(findings)
    return findings


def _check(choices: Choices) -> None:
    if choices.alphabet and not stated.code_of(choices.alphabet):
        raise UnreadableList("reading-unknown-alphabet", text=label(choices.alphabet))
    if set(choices.columns) - {*ROLES, ""}:
        raise UnreadableList("reading-bad-columns")
    if choices.columns and "word" not in choices.columns:
        raise UnreadableList("reading-no-word-column")


def _read(
    parts: Iterable[Plan | Finding], main: Plan | None, choices: Choices
) -> Iterator[Finding]:
    """A person's choices apply to the list's main table, and to every table laid out like it. That
    is the first one in doubt, or else the first. A list of lines has no main table."""
    for is_table, run in groupby(parts, key=lambda part: isinstance(part, Plan)):
        if is_table:
            plans = (part for part in run if isinstance(part, Plan))
            yield from chain.from_iterable(_table(plan, main, choices) for plan in plans)
            continue
        lines = (part for part in run if not isinstance(part, Plan))
        findings = outline.sections(lines, headed=False, guessing=choices.first_row != "keep")
        if not main:
            findings = listed.recast(findings, choices.columns)
        yield from findings


def _table(plan: Plan, main: Plan | None, choices: Choices) -> Iterator[Finding]:
    if not plan.sample:
        return
    if main and (plan.casting.roles, plan.is_sure) == (main.casting.roles, main.is_sure):
        plan = plan.overruled(choices)
        yield plan.layout()
    yield from plan.read(choices.first_row != "keep")


def _without_first_row(findings: Iterator[Finding]) -> Iterator[Finding]:
    remarks, rows = first_rows(findings, 1)
    if Fact("dropped") in remarks:
        return chain(remarks, (row for row in rows if not row.fault), findings)
    return chain(remarks, [Fact("dropped")], findings)
