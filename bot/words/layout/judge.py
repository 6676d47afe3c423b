"""The judge: turns what any format gave into rows, and says what it assumed."""

from collections.abc import Iterable, Iterator
from itertools import chain, groupby, islice

from bot.words.layout import listed, opening, outline
from bot.words.layout.plan import Plan, planned
from bot.words.parts import (
    ALTERNATE_DOUBT,
    COLUMNS_DOUBT,
    Choices,
    Doubt,
    Fact,
    Finding,
    Part,
    Table,
)
from bot.words.rows import SAMPLE, Row

_TABLES_COMPARED = 20
"""More would delay the refusal of a file that is too large."""


def judged(parts: Iterator[Part], choices: Choices) -> Iterator[Finding]:
    head = list(islice(parts, SAMPLE))
    facts = {part.name for part in head if isinstance(part, Fact)}
    if choices.columns:
        head = [part for part in head if not _doubts_columns(part)]
    judge = _Judge(head, facts, choices)
    findings = judge.read(map(judge.prepared, chain(judge.head, parts)))
    if choices.first_row == "keep" or "exact" in facts:
        return findings
    findings = opening.opening(findings, "sheet" in facts)
    if choices.first_row == "drop" and not judge.main:
        return _without_first_row(findings)
    return findings


class _Judge:
    """A person's choices apply to the list's main table, and to every table laid out like it. That
    is the first one in doubt, or else the first. A list of lines has no main table."""

    def __init__(self, head: list[Part], facts: set[str], choices: Choices) -> None:
        self.facts = facts
        self.choices = choices
        self.guessing = choices.first_row != "keep"
        self.head: list[Part | Plan] = list(head)
        tables = [place for place, part in enumerate(head) if isinstance(part, Table)]
        for place in tables[:_TABLES_COMPARED]:
            self.head[place] = self.prepared(head[place])
        self.main: Plan | None = None
        if sum(isinstance(part, Row) and not part.fault for part in head) <= 3:
            plans = [part for part in self.head if isinstance(part, Plan) and part.sample]
            self.main = min(plans, key=lambda plan: plan.is_sure, default=None)

    def prepared(self, part: Part | Plan) -> Plan | Finding:
        if isinstance(part, Table):
            return planned(part, "exact" in self.facts)
        return part

    def read(self, parts: Iterable[Plan | Finding]) -> Iterator[Finding]:
        for is_table, run in groupby(parts, key=lambda part: isinstance(part, Plan)):
            if is_table:
                yield from chain.from_iterable(self._table(p) for p in run if isinstance(p, Plan))
            else:
                yield from self._lines(part for part in run if not isinstance(part, Plan))

    def _lines(self, run: Iterator[Finding]) -> Iterator[Finding]:
        remarks: list[Finding] = []
        rows = _rows_among(run, remarks)
        sample = list(islice(rows, SAMPLE))
        yield from remarks
        remarks.clear()
        findings = outline.sections(chain(sample, rows), headed=False, guessing=self.guessing)
        if sample and not self.main:
            findings = listed.recast(findings, self.choices.columns, self.facts)
        yield from findings
        yield from remarks

    def _table(self, plan: Plan) -> Iterator[Finding]:
        yield from plan.stated
        if not plan.sample:
            return
        if self.main and (plan.roles, plan.is_sure) == (self.main.roles, self.main.is_sure):
            plan = plan.overruled(self.choices)
            yield plan.layout()
        yield from plan.read(self.guessing)


def _doubts_columns(part: Part) -> bool:
    return isinstance(part, Doubt) and part.reason in (COLUMNS_DOUBT, ALTERNATE_DOUBT)


def _rows_among(run: Iterable[Finding], remarks: list[Finding]) -> Iterator[Row]:
    for part in run:
        if isinstance(part, Row):
            yield part
        else:
            remarks.append(part)


def _without_first_row(findings: Iterator[Finding]) -> Iterator[Finding]:
    remarks, rows = opening.first_rows(findings, 1)
    if Fact("dropped") in remarks:
        return chain(remarks, (row for row in rows if not row.fault), findings)
    return chain(remarks, [Fact("dropped")], findings)
