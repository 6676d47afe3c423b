"""How one table is read: which row is its header, and which role each column has."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import chain, islice

from bot.words.cells.vocabulary import Name
from bot.words.layout import headers, outline, reshaping, table_body
from bot.words.layout.columns import Casting
from bot.words.layout.contents import Grid
from bot.words.parts import COLUMNS_DOUBT, Choices, Fact, Finding, Layout, Record, Table, doubt
from bot.words.rows import SAMPLE, Columns, Row, faulty


def planned(part: Finding | Table, exact: bool) -> "Plan | Finding":
    if not isinstance(part, Table):
        return part
    table = part._replace(records=iter(part.records))
    sample = list(islice(table.records, SAMPLE))
    if exact:
        table = table._replace(headed=True, exact=True)
    elif sample:
        table, sample = reshaping.reshaped(table, sample)
    return Plan(table, sample)


class Plan:
    def __init__(self, table: Table, sample: list[Record], first_row: str = "") -> None:
        """The table's own records are those after the sample."""
        self.table = table
        self.sample = sample
        self.doubts: list[Finding] = []
        self.top = self._find_header(first_row)
        self.header: list[str] = []
        self.above: list[Record] = []
        self.below = sample
        if self.top is not None:
            self.above = sample[: self.top]
            self.below = sample[self.top + 1 :]
            self.header = sample[self.top][1]
        self.names = self._names()
        is_loose = table.loose and not self.header
        self.casting = Casting(
            Grid(self._data(), len(self.names)), self.names, self.header, is_loose
        )
        self.roles = tuple(self.casting.roles)
        if first_row == "keep" and self.top is not None:
            self.below = sample[self.top :]
            self.header = []
        self._doubt_columns()
        self.is_sure = not self.doubts

    def _doubt_columns(self) -> None:
        if not self.casting.sure:
            word = self.layout().samples[self.roles.index("word")]
            self.doubts.insert(0, doubt(COLUMNS_DOUBT, word))
        elif self.roles.count("word") > 1:
            # Well-known names of groups leave no doubt that they are a header.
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
        if self.table.headed is False or first_row:
            return None
        text = ", ".join(filter(None, cells))
        if not headers.stands_out(cells, below.columns):
            if len(below.rows) > 1 and headers.is_suspect(cells, below.columns):
                self.doubts.append(doubt("reading-doubt-first-row", text))
            return None
        kinds = [headers.name_of(cell).kind for cell in cells if not cell.islower()]
        if "word" not in kinds and kinds.count("clue") != 1:
            self.doubts.append(doubt("reading-doubt-header", text))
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

    def overruled(self, choices: Choices) -> "Plan":
        plan = self
        if choices.first_row:
            plan = Plan(self.table, self.sample, choices.first_row)
        if choices.columns:
            plan.doubts = []
            plan.roles = choices.columns
            # A clue that ends its row goes on over any further cells.
            if plan.roles[: len(plan.casting.roles)] != tuple(plan.casting.roles):
                plan.roles = padded(choices.columns, len(plan.casting.cells))
        return plan

    def layout(self) -> Layout:
        roles = padded(self.roles, len(self.casting.roles))
        columns = self.casting.cells[: len(roles)]
        if self.header:
            names = padded(self.header, len(columns))
            columns = [[name, *cells] for name, cells in zip(names, columns, strict=False)]
        layout = Layout(roles, tabular=True, height=len(self.sample)).showing(columns)
        return layout._replace(first_row_dropped=bool(self.header))

    def read(self, guessing: bool) -> Iterator[Finding]:
        yield from chain.from_iterable(_preamble(record, self.header) for record in self.above)
        for name, role in zip(self.names, self.roles, strict=False):
            if role == "word":
                yield from (Fact("language", name.language), Fact("header", name.suggests))
        yield from self.doubts
        yield from _under_headings(self._body(guessing), self.table)

    def _body(self, guessing: bool) -> Iterator[Finding]:
        columns = Columns(self.roles, self.table.delimiter)
        records = chain(self.below, self.table.records)
        if self.table.exact:
            return table_body.rows(records, columns, [])
        rows = table_body.rows(records, columns, self.header)
        guessing = guessing and not (self.header and "category" in self.roles)
        return outline.sections(rows, headed=bool(self.header), guessing=guessing)


def padded(texts: Sequence[str], width: int) -> tuple[str, ...]:
    return (*texts, *[""] * (width - len(texts)))


def _preamble(record: Record, header: list[str]) -> list[Finding]:
    """Titles and export details are narrower than the table. Anything else may be a word."""
    first, *others = filter(None, record[1])
    if first.islower() or len(others) + 1 >= headers.width(header) > 0:
        return [faulty(record[0], first, "reading-above-header")]
    if others:
        return []
    return [Fact("title", first)]


def _under_headings(findings: Iterator[Finding], table: Table) -> Iterator[Finding]:
    lines, names = zip((-1, table.category), *table.sections, strict=True)
    for finding in findings:
        if isinstance(finding, Row) and (table.category or table.sheet or table.sections):
            category = finding.category or names[bisect_left(lines, finding.line) - 1]
            finding = finding._replace(category=category, sheet=table.sheet)
        yield finding
