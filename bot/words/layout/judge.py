"""The judge: turns what any format gave into rows, and says what it assumed."""

from collections.abc import Iterable, Iterator
from itertools import chain, groupby, islice

from bot.words import stated
from bot.words.layout import listed, opening, outline, translations
from bot.words.layout.plan import Plan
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
from bot.words.rows import SAMPLE, Item, Row, Title

_EXACT = Fact("exact")


def items_among(findings: Iterable[Finding]) -> Iterator[Item]:
    return (finding for finding in findings if isinstance(finding, Row | Title))


class Judge:
    """A person's choices apply to the list's main part, and to every part laid out like it."""

    def __init__(self, choices: Choices) -> None:
        self.choices = choices
        self.tabular = self.exact = self.sheet = False
        self.main: tuple[str, ...] | None = None
        """The roles that the main part would have had without the choices."""

    def read(self, parts: Iterator[Part]) -> Iterator[Finding]:
        head = list(islice(parts, SAMPLE))
        tables = [part for part in head if isinstance(part, Table)]
        self.tabular = bool(tables) and sum(_is_word(part) for part in head) <= 3
        self.exact = _EXACT in head
        self.sheet = Fact("sheet") in head
        if self.choices.columns:
            head = [part for part in head if not _doubts_columns(part)]
        findings = self.parts(chain(head, parts))
        if self.choices.first_row == "keep" or self.exact:
            return findings
        findings = opening.opening(findings, self.sheet)
        if self.choices.first_row == "drop" and not self.tabular:
            return _without_first_row(findings)
        return findings

    def parts(self, parts: Iterable[Part]) -> Iterator[Finding]:
        for is_table, run in groupby(parts, key=lambda part: isinstance(part, Table)):
            if is_table:
                yield from chain.from_iterable(self._table(t) for t in run if isinstance(t, Table))
            else:
                yield from self._lines(run)

    def _lines(self, run: Iterable[Part]) -> Iterator[Finding]:
        remarks: list[Finding] = []
        rows = _rows_among(run, remarks)
        sample = list(islice(rows, SAMPLE))
        yield from remarks
        remarks.clear()
        findings = outline.sections(chain(sample, rows), headed=False, guessing=self._guesses)
        if sample and not self.tabular:
            findings = listed.recast(findings, self.choices.columns, self.sheet)
        yield from findings
        yield from remarks

    @property
    def _guesses(self) -> bool:
        return self.choices.first_row != "keep"

    def _table(self, table: Table) -> Iterator[Finding]:
        facts, table = stated.in_table(table)
        table = self._prepared(table)
        records = iter(table.records)
        sample = list(islice(records, SAMPLE))
        yield from facts
        if not sample:
            return
        plan = Plan(table, sample, "")
        if self._is_main(plan):
            plan = self._overruled(plan)
            yield plan.layout()
        yield from plan.read(records, self._guesses)

    def _prepared(self, table: Table) -> Table:
        if self.exact:
            return table._replace(headed=True, exact=True)
        return translations.with_articles(translations.aligned(table))

    def _is_main(self, plan: Plan) -> bool:
        if self.main is None:
            self.main = plan.roles
        return self.tabular and plan.roles == self.main

    def _overruled(self, plan: Plan) -> Plan:
        if self.choices.first_row:
            plan = Plan(plan.table, plan.sample, self.choices.first_row)
        if self.choices.columns:
            plan.choose(self.choices.columns)
        return plan


def _doubts_columns(part: Part) -> bool:
    return isinstance(part, Doubt) and part.reason in (COLUMNS_DOUBT, ALTERNATE_DOUBT)


def _is_word(part: Part) -> bool:
    return isinstance(part, Row) and not part.fault


def _rows_among(run: Iterable[Part], remarks: list[Finding]) -> Iterator[Row]:
    for part in run:
        if isinstance(part, Row):
            yield part
        elif not isinstance(part, Table):
            remarks.append(part)


def _without_first_row(findings: Iterator[Finding]) -> Iterator[Finding]:
    remarks, rows = opening.first_rows(findings, 1)
    if Fact("dropped") in remarks:
        return chain(remarks, (row for row in rows if not row.fault), findings)
    return chain(remarks, [Fact("dropped")], findings)
