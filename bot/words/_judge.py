"""The judge: turns what any format gave into rows, and says what it assumed."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, groupby, islice

from bot.words import _body, _outline, _stated, _translations
from bot.words._contents import explains, is_longer
from bot.words._parts import (
    ROLES,
    Choices,
    Doubt,
    Fact,
    Finding,
    Layout,
    Part,
    Table,
    doubt,
    label,
)
from bot.words._plan import Plan, padded
from bot.words._traits import is_wordlike, share, size
from bot.words.rows import SAMPLE, Columns, Item, Row, Title, UnreadableList

_EXACT = Fact("exact")
_GUESSED = {
    "reading-needs-header": "reading-doubt-columns",
    "reading-ambiguous-pairs": "reading-doubt-pairs",
}


def judged(parts: Iterable[Part]) -> Iterator[Item]:
    """The rows and titles alone, with nothing overruled."""
    return items_among(Judge(Choices(), lenient=False).parts(parts))


def items_among(findings: Iterable[Finding]) -> Iterator[Item]:
    return (finding for finding in findings if isinstance(finding, Row | Title))


class Judge:
    """A person's choices apply to the list's main part, and to every part laid out like it."""

    def __init__(self, choices: Choices, lenient: bool) -> None:
        self.choices = choices
        self.lenient = lenient
        self.tabular = self.exact = False
        self.main: tuple[str, ...] | None = None
        """The roles that the main part would have had without the choices."""

    def read(self, parts: Iterator[Part]) -> Iterator[Finding]:
        head = list(islice(parts, SAMPLE))
        tables = [part for part in head if isinstance(part, Table)]
        self.tabular = bool(tables) and sum(_is_word(part) for part in head) <= 3
        self.exact = _EXACT in head
        findings = self.parts(chain(head, parts))
        if self.choices.first_row == "keep" or self.exact:
            return findings
        findings = _outline.opening(findings, sheet=Fact("sheet") in head)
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
        """Lines that mark their own word and clue are a table of word, clue and category."""
        remarks: list[Finding] = []
        rows = _rows_among(run, remarks)
        sample = list(islice(rows, SAMPLE))
        yield from remarks
        remarks.clear()
        findings = _outline.sections(chain(sample, rows), headed=False, guessing=self._guesses)
        if sample and not self.tabular:
            findings = self._recast(findings)
        yield from findings
        yield from remarks

    @property
    def _guesses(self) -> bool:
        return self.choices.first_row != "keep"

    def _recast(self, findings: Iterator[Finding]) -> Iterator[Finding]:
        remarks, sample = _outline.first_rows(findings, SAMPLE)
        layout = _layout_of_lines([row for row in sample if not row.fault])
        if self.choices.columns:
            layout = replace(layout, columns=padded(self.choices.columns, len(layout.columns)))
        elif _may_be_reversed(sample):
            remarks.append(
                doubt("reading-doubt-word", layout.samples[layout.columns.index("word")])
            )
        yield from (*remarks, layout)
        if layout.columns == ROLES[: len(layout.columns)] and not self.choices.columns:
            yield from chain(sample, findings)
            return
        for finding in chain(sample, findings):
            yield from _with_roles(finding, layout.columns)

    def _table(self, table: Table) -> Iterator[Finding]:
        facts, table = _stated.in_table(table)
        if self.exact:
            table = table._replace(headed=True, exact=True)
        table = _translations.aligned(table)
        records = iter(table.records)
        sample = list(islice(records, SAMPLE))
        yield from facts
        if not sample:
            return
        plan = Plan(table, sample, "")
        if self._is_main(plan):
            plan = self._overruled(plan)
            yield plan.layout()
        if plan.casting.refusal and not plan.chosen:
            yield self._refuse_or_doubt(plan.casting.refusal)
        yield from plan.read(records, self._guesses)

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

    def _refuse_or_doubt(self, reason: str) -> Doubt:
        if not self.lenient:
            raise UnreadableList(reason)
        return Doubt(_GUESSED[reason])


def _is_word(part: Part) -> bool:
    return isinstance(part, Row) and not part.fault


def _rows_among(run: Iterable[Part], remarks: list[Finding]) -> Iterator[Row]:
    for part in run:
        if isinstance(part, Row):
            yield part
        elif not isinstance(part, Table):
            remarks.append(part)


def _layout_of_lines(rows: list[Row]) -> Layout:
    words = [row.word for row in rows]
    clues = [row.clue for row in rows if row.clue]
    categories = [row.category for row in rows if row.category]
    samples = [label("".join(cells[:1])) for cells in (words, clues, categories)]
    while len(samples) > 1 and not samples[-1]:
        samples.pop()
    roles = ROLES[: len(samples)]
    if _may_be_reversed(rows) and _is_reversed(words, clues):
        roles = ("clue", "word", *roles[2:])
    return Layout(roles, tuple(samples))


def _may_be_reversed(rows: list[Row]) -> bool:
    words, clues = [row.word for row in rows if row.clue], [row.clue for row in rows if row.clue]
    if len(clues) < 2 or len(clues) < 0.8 * len(rows):
        return False
    return explains(words, clues) or is_longer(words, clues)


def _is_reversed(words: list[str], clues: list[str]) -> bool:
    """Lines put the word first so often that idioms with short meanings get the benefit."""
    if not explains(words, clues):
        return False
    if share(is_wordlike, words) < 0.6:
        return True
    return is_longer(words, clues) and share(lambda clue: size(clue) == 1, clues) >= 0.9


def _with_roles(finding: Finding, roles: tuple[str, ...]) -> Iterable[Finding]:
    if not isinstance(finding, Row) or finding.fault:
        return [finding]
    if "word" not in roles:
        return []
    record = (finding.line, [finding.word, finding.clue, finding.category])
    return (row._replace(columns=None) for row in _body.rows([record], Columns(roles, ""), []))


def _without_first_row(findings: Iterator[Finding]) -> Iterator[Finding]:
    remarks, rows = _outline.first_rows(findings, 1)
    if Fact("dropped") in remarks:
        return chain(remarks, (row for row in rows if not row.fault), findings)
    return chain(remarks, [Fact("dropped")], findings)
