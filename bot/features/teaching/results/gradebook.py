"""The workbook of a term: pupils by homework, and then a sheet for each homework."""

from collections.abc import Iterator, Sequence
from statistics import fmean
from zoneinfo import ZoneInfo

from bot.features.teaching.homework.queries import Homework
from bot.features.teaching.results import cells, homework_sheet, marks
from bot.features.teaching.results.cells import BLUE, GREY, ORANGE, RED, YELLOW
from bot.features.teaching.results.marks import Mark, Standing, Term
from bot.features.teaching.results.service import Book
from bot.view.markup import width
from bot.view.spreadsheet import Cell, Sheet, to_xlsx
from bot.view.standings import label
from bot.view.texts import Texts

_COLUMN = 21
_MOST_CELLS = 1_500_000
"""About as many as a worker writes in half its time. It is 75 assignments at their largest."""


def of_homework(texts: Texts, zone: ZoneInfo, book: Book) -> bytes:
    return to_xlsx([homework_sheet.sheet(texts, zone, book, 0, texts("button-results"))])


def of_term(texts: Texts, zone: ZoneInfo, title: str, book: Book) -> bytes:
    works = book.term.works
    first = _first_with_a_sheet(book.term)
    widths = [cells.name_width(book.term.pupils), 12, 13, 12, 12, *[_COLUMN] * len(works)]
    rows = [*_head(texts, zone, title, works), *_body(texts, book.term), [], *_legend(texts)]
    if first:
        rows.append([Cell(), cells.text(texts("gradebook-too-large", count=len(works) - first))])
    sheets = [
        homework_sheet.sheet(
            texts, zone, book, place, f"{place + 1} {label(works[place].name, 26)}"
        )
        for place in range(first, len(works))
    ]
    return to_xlsx(
        [Sheet(texts("button-gradebook"), widths, rows, "C5", _lines_for(works)), *sheets]
    )


def _lines_for(works: Sequence[Homework]) -> int:
    """Those that the longest name takes when it is wrapped."""
    return max([3, *(width(work.name) // (_COLUMN - 5) + 1 for work in works)])


def _first_with_a_sheet(term: Term) -> int:
    used = 0
    for place in reversed(range(len(term.works))):
        used += term.works[place].size * len(term.pupils)
        if used > _MOST_CELLS:
            return place + 1
    return 0


def _head(texts: Texts, zone: ZoneInfo, title: str, works: Sequence[Homework]) -> list[list[Cell]]:
    columns = [title, *texts("gradebook-totals").split(", ")]
    columns += [f"{number}. {work.name}" for number, work in enumerate(works, start=1)]
    facts = [
        [cells.text(texts("homework-form", form=work.form), GREY, "center") for work in works],
        [cells.moment(texts, work.made_at, zone, GREY) for work in works],
        [cells.moment(texts, work.ends_at, zone, GREY) for work in works],
    ]
    names = texts("gradebook-facts").split(", ")
    return [
        list(map(cells.heading, columns)),
        *(
            [cells.text(name, GREY, "right"), *[cells.text("", GREY)] * 4, *row]
            for name, row in zip(names, facts, strict=True)
        ),
    ]


def _body(texts: Texts, term: Term) -> Iterator[list[Cell]]:
    standings = term.standings()
    done = [marks.average(mark for mark in row if mark.is_done) for row in term.marks]
    for standing, of_done, row in zip(standings, done, term.marks, strict=True):
        yield [*_totals(standing, of_done), *(_mark(texts, mark) for mark in row)]
    averages = [_mean([each.average for each in standings]), _mean(done)]
    by_work = [marks.average(term.column(place)) for place in range(len(term.works))]
    yield [
        cells.text(texts("gradebook-class-average"), GREY, is_bold=True),
        *map(cells.total, averages),
        *[cells.text("", GREY)] * 2,
        *map(cells.total, by_work),
    ]


def _mean(shares: Sequence[float | None]) -> float | None:
    if known := [share for share in shares if share is not None]:
        return fmean(known)
    return None


def _totals(standing: Standing, of_done: float | None) -> list[Cell]:
    return [
        cells.text(standing.pupil.name),
        cells.share(standing.average, is_bold=True),
        cells.share(of_done),
        Cell(standing.missing),
        Cell(standing.late),
    ]


def _mark(texts: Texts, mark: Mark) -> Cell:
    if not mark.is_set:
        return cells.text("–", align="center")
    if mark.is_excused:
        return _excused(texts)
    if not mark.tries and mark.is_missing:
        return cells.text(texts("homework-missing"), RED, "center")
    if not mark.tries:
        return Cell()
    remarks = []
    fill = ""
    if len(mark.tries) > 1:
        remarks.append(texts("homework-try", number=len(mark.tries)))
        fill = BLUE
    if not mark.is_done:
        remarks.append(texts("homework-unfinished"))
        fill = _fill_of_unfinished(mark)
    elif mark.is_late:
        remarks.append(texts("homework-late"))
        fill = ORANGE
    return cells.share(mark.share, fill, ", ".join(remarks))


def _excused(texts: Texts) -> Cell:
    return cells.text(texts("homework-excused"), GREY, "center")


def _fill_of_unfinished(mark: Mark) -> str:
    if mark.is_missing:
        return RED
    return YELLOW


def _legend(texts: Texts) -> list[list[Cell]]:
    unfinished = texts("homework-unfinished")
    samples = {
        "legend-score": cells.share(0.8),
        "legend-late": cells.share(0.8, ORANGE, texts("homework-late")),
        "legend-try": cells.share(0.8, BLUE, texts("homework-try", number=2)),
        "legend-missing": cells.text(texts("homework-missing"), RED, "center"),
        "legend-unfinished": cells.share(0.4, RED, unfinished),
        "legend-in-time": cells.share(0.4, YELLOW, unfinished),
        "legend-excused": _excused(texts),
        "legend-not-set": cells.text("–", align="center"),
        "legend-average": cells.text(texts("gradebook-totals").split(", ")[0], align="center"),
    }
    rows = [[sample, cells.text(texts(key))] for key, sample in samples.items()]
    return [[cells.text(texts("legend"), is_bold=True)], *rows]
