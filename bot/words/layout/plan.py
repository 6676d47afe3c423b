"""How one table is read: which row is its header, and which role each column has."""

from collections import deque
from collections.abc import Iterator, Sequence
from itertools import chain, islice

from bot.words import stated
from bot.words.cells.vocabulary import Name
from bot.words.layout import headers, outline, reshaping, table_body
from bot.words.layout.columns import Casting
from bot.words.layout.contents import Grid
from bot.words.parts import (
    COLUMNS_DOUBT,
    SHOWN,
    Choices,
    Doubt,
    Fact,
    Finding,
    Layout,
    Record,
    Table,
    doubt,
    label,
)
from bot.words.rows import SAMPLE, Columns, Row, Title, faulty


def planned(table: Table, exact: bool) -> "Plan":
    top, table = stated.in_table(table)
    records = iter(table.records)
    sample = list(islice(records, SAMPLE))
    table = table._replace(records=records)
    if exact:
        table = table._replace(headed=True, exact=True)
    elif sample:
        table, sample = reshaping.reshaped(table, sample)
    return Plan(table, sample, top)


class Plan:
    def __init__(
        self, table: Table, sample: list[Record], stated: list[Finding], first_row: str = ""
    ) -> None:
        """The table's own records are those after the sample."""
        self.table = table
        self.sample = sample
        self.stated = stated
        self.first_row = first_row
        self.chosen = False
        self.doubts: list[Doubt] = []
        self.top = self._find_header(first_row)
        self.header: list[str] = []
        self.above: list[Record] = []
        self.below = sample
        if self.top is not None:
            self.above = sample[: self.top]
            self.below = sample[self.top + 1 :]
            self.header = sample[self.top][1]
        self.names = self._names()
        self.casting = Casting(Grid(self._data()), self.names, self.header, self._is_loose())
        self.roles = tuple(self.casting.roles)
        if first_row == "keep" and self.top is not None:
            self.below = sample[self.top :]
            self.header = []
            self.doubts = []

    def _find_header(self, first_row: str) -> int | None:
        if not self.sample:
            return None
        if self.table.headed:
            return 0
        top = headers.first_wide(self.sample)
        if self.table.headed is None and (found := headers.find(self.sample)) is not None:
            return found
        if first_row == "drop":
            return top
        cells = self.sample[top][1]
        below = Grid(self.sample[top + 1 :])
        if self.table.headed is False or first_row or not headers.stands_out(cells, below.columns):
            return None
        kinds = [headers.name_of(cell).kind for cell in cells if not cell.islower()]
        if "word" not in kinds and kinds.count("clue") != 1:
            self.doubts.append(doubt("reading-doubt-header", ", ".join(filter(None, cells))))
        return top

    def _names(self) -> list[Name]:
        if not self.table.kinds:
            return headers.names_of(self.header)
        return [Name(*kind.split(":")) for kind in self.table.kinds]

    def _data(self) -> list[Record]:
        """In delimited text, cells past the last known name come from unquoted delimiters."""
        data = [record for record in self.below if record[1] != self.header]
        if self.header and self.table.delimiter and self.names[-1].kind:
            return [(line, cells[: len(self.header)]) for line, cells in data]
        return data

    def _is_loose(self) -> bool:
        return self.table.loose and not self.header

    @property
    def is_sure(self) -> bool:
        return self.casting.sure and not self.doubts

    def overruled(self, choices: Choices) -> "Plan":
        plan = Plan(self.table, self.sample, self.stated, choices.first_row)
        if choices.columns:
            plan.chosen = True
            plan.roles = choices.columns
            # A clue that ends its row goes on over any further cells.
            if plan.roles[: len(plan.casting.roles)] != tuple(plan.casting.roles):
                plan.roles = padded(choices.columns, len(plan.casting.cells))
        return plan

    def layout(self) -> Layout:
        roles = padded(self.roles, len(self.casting.roles))
        cells = tuple(self._top_of(place) for place in range(len(roles)))
        return Layout(roles, cells, bool(self.header), tabular=True)

    def _top_of(self, place: int) -> tuple[str, ...]:
        name = self.header[place : place + 1]
        if self.header and not name:
            name = [""]
        below = chain.from_iterable(self.casting.cells[place : place + 1])
        return tuple(map(label, islice(chain(name, below), SHOWN)))

    def read(self, guessing: bool) -> Iterator[Finding]:
        return _placed(self._findings(iter(self.table.records), guessing), self.table)

    def _findings(self, rest: Iterator[Record], guessing: bool) -> Iterator[Finding]:
        yield from chain.from_iterable(_preamble(record, self.header) for record in self.above)
        yield from self._guesses()
        if "word" not in self.roles:
            # The rows are still read through, so that they can be kept for another try.
            deque(rest, maxlen=0)
            return
        columns = Columns(self.roles, self.table.delimiter)
        if self.table.exact:
            yield from table_body.rows(chain(self.below, rest), columns, [])
            return
        rows = table_body.rows(chain(self.below, rest), columns, self.header)
        guessing = guessing and not (self.header and "category" in self.roles)
        yield from outline.sections(rows, headed=bool(self.header), guessing=guessing)

    def _guesses(self) -> Iterator[Finding]:
        for name, role in zip(self.names, self.roles, strict=False):
            if role == "word":
                yield from (Fact("language", name.language), Fact("header", name.suggests))
        if self.chosen:
            return
        if not self.casting.sure:
            yield doubt(COLUMNS_DOUBT, self.layout().samples[self.roles.index("word")])
        if self.roles.count("word") < 2 or not self.casting.sure:
            yield from self.doubts
        if not (self.header or self.first_row) and self._may_have_header():
            yield doubt("reading-doubt-first-row", ", ".join(filter(None, self.below[0][1])))

    def _may_have_header(self) -> bool:
        if self.table.headed is False or self.top is not None or len(self.below) < 3:
            return False
        return headers.is_suspect(self.below[0][1], Grid(self.below[1:]).columns)


def padded(texts: Sequence[str], width: int) -> tuple[str, ...]:
    return (*texts, *[""] * (width - len(texts)))


def _preamble(record: Record, header: list[str]) -> list[Finding]:
    """Titles and export details are narrower than the table. Anything else may be a word."""
    first, *others = filter(None, record[1])
    if first.islower() or len(others) + 1 >= headers.width(header) > 0:
        return [faulty(record[0], first, "reading-above-header")]
    if others:
        return []
    return [Title(first)]


def _placed(findings: Iterator[Finding], table: Table) -> Iterator[Finding]:
    if not (table.category or table.sheet or table.sections):
        return findings
    return _under_headings(findings, table)


def _under_headings(findings: Iterator[Finding], table: Table) -> Iterator[Finding]:
    category = table.category
    coming = list(reversed(table.sections))
    for finding in findings:
        if isinstance(finding, Row):
            while coming and coming[-1][0] < finding.line:
                category = coming.pop()[1]
            if not finding.category:
                finding = finding._replace(category=category)
            finding = finding._replace(sheet=table.sheet)
        yield finding
