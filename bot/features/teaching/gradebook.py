"""A class's results as rows of cells: pupils by words."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.game.standings import UNPLAYED, score_of
from bot.view.texts import Texts

Cell = str | int | None


class Pupil(NamedTuple):
    label: str
    results: str
    is_late: bool


def rows(texts: Texts, words: Sequence[str], pupils: Sequence[Pupil]) -> list[list[Cell]]:
    """A word's cell has its mistakes if it was solved, a cross if not, and nothing if unplayed."""
    header: list[Cell] = [*texts("gradebook-columns").split(", "), *words]
    return [header, *(_row(texts, pupil) for pupil in sorted(pupils, key=_by_name))]


def _by_name(pupil: Pupil) -> str:
    return pupil.label.casefold()


def _row(texts: Texts, pupil: Pupil) -> list[Cell]:
    score = score_of(pupil.results)
    late = None
    if pupil.is_late:
        late = texts("homework-late")
    return [
        pupil.label,
        score.solved,
        score.played,
        score.mistakes,
        late,
        *map(_cell, pupil.results),
    ]


def _cell(result: str) -> Cell:
    if result == UNPLAYED:
        return None
    if result.isupper():
        return "✗"
    return ord(result) - ord("a")
