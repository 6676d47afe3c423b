"""The sheet of one homework: pupils by words, with a row for each try."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from zoneinfo import ZoneInfo

from bot.features.teaching.homework.queries import TEST, Homework, Try
from bot.features.teaching.results import cells, marks
from bot.features.teaching.results.cells import GREEN, GREY, RED, YELLOW
from bot.features.teaching.results.marks import ALMOST, Mark
from bot.features.teaching.results.service import Book
from bot.game.standings import UNPLAYED, score_of
from bot.game.word import Entry
from bot.view.markup import width
from bot.view.spreadsheet import Cell, Sheet, Style
from bot.view.texts import Texts

_BEFORE_WORDS = (10, 10, 11, 28, 23)
"""The widths of the columns between the name and the first word."""


def sheet(texts: Texts, zone: ZoneInfo, book: Book, place: int, title: str) -> Sheet:
    work = book.term.works[place]
    words = book.words[work.token]
    found = [mark for mark in book.term.column(place) if mark.is_set]
    widths = [cells.name_width(book.term.pupils), *_BEFORE_WORDS]
    widths += [min(30, max(6, width(entry.spelling)) + 5) for entry in words]
    return Sheet(title, widths, _rows(texts, zone, work, words, found), "C2")


def _rows(
    texts: Texts, zone: ZoneInfo, work: Homework, words: Sequence[Entry], found: Sequence[Mark]
) -> Iterator[list[Cell]]:
    columns = [*texts("gradebook-columns").split(", "), *(entry.spelling for entry in words)]
    yield list(map(cells.heading, columns))
    for mark in found:
        if not mark.tries:
            yield [cells.text(mark.pupil.name), Cell(), Cell(), Cell(), _not_begun(texts, mark)]
        for number, one in enumerate(mark.tries, start=1):
            yield [*_of_try(texts, zone, mark, one, number), *_of_words(work, one)]
    blanks = [cells.text("", GREY)] * len(_BEFORE_WORDS)
    missed = [cells.total(_share_missed(results)) for results in marks.by_word(found)]
    yield [cells.text(texts("gradebook-missed-by"), GREY, is_bold=True), *blanks, *missed]
    yield []
    yield [cells.text(texts("homework-title", form=work.form, name=work.name), is_bold=True)]
    yield [cells.text(texts("gradebook-cells", form=work.form))]


def _share_missed(results: Sequence[str]) -> float | None:
    score = score_of(results)
    if not score.played:
        return None
    return 1 - score.solved / score.played


def _not_begun(texts: Texts, mark: Mark) -> Cell:
    if mark.is_excused:
        return cells.text(texts("homework-excused"), GREY)
    status = texts("homework-not-begun")
    if not mark.pupil.has_joined:
        status = texts("pupil-not-joined")
    if mark.is_missing:
        return cells.text(f"{texts('homework-missing')}, {status}", RED)
    return cells.text(status)


def _of_try(texts: Texts, zone: ZoneInfo, mark: Mark, one: Try, number: int) -> list[Cell]:
    score = score_of(one.results)
    status = [texts("homework-unfinished")]
    if score.is_complete:
        status = [texts("gradebook-finished")]
    if one is mark.counted and mark.is_late:
        status.append(texts("homework-late"))
    fill = ""
    if mark.is_excused:
        status = [texts("homework-excused")]
        fill = GREY
    elif one is not mark.counted:
        status = [texts("gradebook-not-counted")]
        fill = GREY
    if len(mark.tries) > 1:
        status.insert(0, texts("homework-try", number=number))
    return [
        cells.text(mark.pupil.name, fill),
        cells.share(marks.share_of(one), fill, is_bold=not fill),
        Cell(score.solved, Style(fill=fill)),
        Cell(score.mistakes + one.results.count(ALMOST), Style(fill=fill)),
        cells.text(", ".join(status), fill),
        cells.moment(texts, one.played_at, zone, fill),
    ]


def _of_words(work: Homework, one: Try) -> Iterator[Cell]:
    if work.form == TEST:
        return map(_typed, one.results, work.answers_in(one.answers))
    return map(_played, one.results)


@lru_cache(maxsize=4096)
def _typed(result: str, answer: str) -> Cell:
    """The sign is in the cell's format, so its text is just what was typed."""
    if result == UNPLAYED:
        return Cell()
    if result.islower():
        return cells.text(answer, GREEN, "center")
    if not answer:
        return cells.text("✗", RED, "center")
    if result == ALMOST:
        return Cell(answer, Style('"≈ "@', YELLOW))
    return Cell(answer, Style('"✗ "@', RED))


@lru_cache(maxsize=64)
def _played(result: str) -> Cell:
    if result == UNPLAYED:
        return Cell()
    if result.isupper():
        return cells.text("✗", RED, "center")
    if mistakes := score_of(result).mistakes:
        return Cell(mistakes, Style(fill=YELLOW))
    return Cell(0, Style(fill=GREEN))
