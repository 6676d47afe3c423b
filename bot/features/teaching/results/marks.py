"""How a pupil stands with one homework, and with a term of them. There is no input or output."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean
from string import ascii_lowercase, ascii_uppercase
from typing import NamedTuple, Self

from bot.features.teaching.classes.queries import Pupil
from bot.features.teaching.homework.queries import LEARN, Homework, Try
from bot.game.standings import UNPLAYED, score_of
from bot.game.word import Entry
from bot.util.days import DAY

LOW_AVERAGE = 0.6
_TIME_WITHOUT_A_DEADLINE = 7 * DAY
ALMOST = "A"
"""The result of a test's answer that was not right, but nearly: a loss without a mistake."""
# A word to learn is always recalled in the end, so it counts as missed if it ever was.
_AS_MISSED = str.maketrans(ascii_lowercase[1:], ascii_uppercase[1:])


@dataclass(frozen=True, slots=True)
class Mark:
    work: Homework
    pupil: Pupil
    tries: Sequence[Try]
    now: float
    has_erased_try: bool = False
    """Whether they began it before `/forget`. Only the marks of one homework say so."""

    @property
    def counted(self) -> Try:
        """The latest of the tries that got furthest, so a new one counts once it is finished."""
        if not self.tries:
            return Try(UNPLAYED * self.work.size)
        if len(self.tries) == 1:
            return self.tries[0]
        return min(reversed(self.tries), key=lambda each: each.results.count(UNPLAYED))

    @property
    def is_set(self) -> bool:
        """Nobody owes what was due before their name was in the class."""
        return bool(self.tries) or not self.work.was_due(self.pupil.added_at)

    @property
    def is_excused(self) -> bool:
        return self.work.token in self.pupil.excused.split()

    @property
    def is_owed(self) -> bool:
        return self.is_set and not self.is_excused

    @property
    def is_done(self) -> bool:
        return any(UNPLAYED not in each.results for each in self.tries)

    @property
    def is_under_way(self) -> bool:
        return bool(self.tries) and UNPLAYED in self.tries[-1].results

    @property
    def has_work_left(self) -> bool:
        """Also someone who is done, but was given another try."""
        return self.is_owed and (self.is_under_way or not self.tries)

    @property
    def can_be_reminded(self) -> bool:
        return self.has_work_left and self.pupil.has_joined and not self.has_erased_try

    @property
    def is_missing(self) -> bool:
        return not self.is_done and self.is_owed and self.work.is_due(self.now)

    @property
    def is_neglected(self) -> bool:
        """It has no deadline to miss, but the pupil has had a week for it."""
        if self.work.ends_at or self.work.is_closed or self.is_done or not self.is_owed:
            return False
        since = max(self.work.made_at, self.pupil.added_at)
        return self.work.judged_at(self.now) - since >= _TIME_WITHOUT_A_DEADLINE

    @property
    def is_late(self) -> bool:
        """Another try does not make work late that was finished in time."""
        finished = (each for each in self.tries if UNPLAYED not in each.results)
        return bool(next(finished, self.counted).is_late)

    @property
    def share(self) -> float:
        return share_of(self.counted)

    @property
    def counts(self) -> bool:
        """Whether it is in an average."""
        return not self.is_excused and (self.is_done or self.is_missing)


def share_of(one: Try) -> float:
    return sum(map(str.islower, one.results)) / len(one.results)


def average(marks: Iterable[Mark]) -> float | None:
    if shares := [mark.share for mark in marks if mark.counts]:
        return fmean(shares)
    return None


class Standing(NamedTuple):
    """One pupil's term."""

    pupil: Pupil
    average: float | None
    missing: int
    late: int
    undone: int
    """See `Mark.is_neglected`."""

    @classmethod
    def of(cls, pupil: Pupil, marks: Sequence[Mark]) -> Self:
        missing = sum(each.is_missing for each in marks)
        undone = sum(each.is_neglected for each in marks)
        late = sum(each.is_done and each.is_late and not each.is_excused for each in marks)
        return cls(pupil, average(marks), missing, late, undone)

    @property
    def is_behind(self) -> bool:
        is_low = self.average is not None and round(self.average, 2) < LOW_AVERAGE
        return bool(self.missing or self.undone or is_low or not self.pupil.has_joined)


class Term(NamedTuple):
    works: Sequence[Homework]
    """The oldest first."""
    pupils: Sequence[Pupil]
    marks: Sequence[Sequence[Mark]]
    """For each pupil, one for each homework."""

    def column(self, place: int) -> list[Mark]:
        return [row[place] for row in self.marks]

    def standings(self) -> list[Standing]:
        return list(map(Standing.of, self.pupils, self.marks))

    def behind(self) -> list[Standing]:
        """The furthest behind first."""
        found = [each for each in self.standings() if each.is_behind]
        return sorted(found, key=lambda each: (-each.missing, -each.undone, each.average or 0))


class Trouble(NamedTuple):
    entry: Entry
    token: str
    """With the next, where the word was last set."""
    place: int
    missed: int
    tried: int
    mistakes: int

    @property
    def share(self) -> float:
        return self.missed / self.tried


def by_word(marks: Sequence[Mark]) -> list[tuple[str, ...]]:
    """For each word of one homework, each pupil's result."""
    rows = [mark.counted.results for mark in marks]
    if marks and marks[0].work.form == LEARN:
        rows = [row.translate(_AS_MISSED) for row in rows]
    return list(zip(*rows, strict=True))


def hardest(term: Term, words: Mapping[str, Sequence[Entry]]) -> list[Trouble]:
    """By the share of those who tried a word and missed it, then by their mistakes. Only a pupil's
    latest result at a word counts, so a word that has since been learned drops out."""
    latest: dict[str, tuple[Entry, str, int, Sequence[str]]] = {}
    for number, work in enumerate(term.works):
        for place, results in enumerate(by_word(term.column(number))):
            entry = words[work.token][place]
            if earlier := latest.pop(entry.text, None):
                results = tuple(map(_newer, earlier[-1], results))
            latest[entry.text] = (entry, work.token, place, results)
    found = [_trouble(*each) for each in reversed(latest.values())]
    found = [each for each in found if each.missed or each.mistakes]
    return sorted(found, key=lambda each: (-each.share, -each.mistakes / each.tried, -each.tried))


def _newer(old: str, new: str) -> str:
    if new == UNPLAYED:
        return old
    return new


def _trouble(entry: Entry, token: str, place: int, results: Sequence[str]) -> Trouble:
    score = score_of(results)
    return Trouble(entry, token, place, score.played - score.solved, score.played, score.mistakes)
