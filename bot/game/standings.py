"""How people did at the same words, and their order.

A person's results are one character for each word: `.` if unplayed, a small letter for a win and a
capital for a loss, where `a` is no mistake, `b` one, and so on.
"""

from collections import Counter
from collections.abc import Sequence
from string import ascii_lowercase
from typing import Any, NamedTuple

from bot.game.session import CATEGORY, CLUE, GIVE_UP, Session

UNPLAYED = "."
_SQUARES = {CATEGORY: "🟨", CLUE: "🟨", GIVE_UP: "⬛"}


class Score(NamedTuple):
    solved: int
    mistakes: int
    played: int
    size: int
    mistakes_in_solved: int

    @property
    def is_complete(self) -> bool:
        return self.played == self.size


def mark_of(session: Session) -> str:
    """Giving up costs all the lives, or it would be better than trying."""
    if session.won:
        return mark(won=True, mistakes=session.mistakes)
    return mark(won=False, mistakes=session.lives)


def mark(*, won: bool, mistakes: int) -> str:
    letter = ascii_lowercase[min(mistakes, len(ascii_lowercase) - 1)]
    if won:
        return letter
    return letter.upper()


def squares_of(session: Session) -> str:
    """How a game went, without a letter of it."""
    return "".join(_square(session, move) for move in session.moves)


def _square(session: Session, move: str) -> str:
    if move in _SQUARES:
        return _SQUARES[move]
    if session.hits(move):
        return "🟩"
    return "🟥"


def score_of(marks: Sequence[str]) -> Score:
    """Of one person's words, or of everyone's tries at one word."""
    counts = Counter(marks)
    counts.pop(UNPLAYED, None)
    wins = Counter({mark: times for mark, times in counts.items() if mark.islower()})
    return Score(wins.total(), _mistakes(counts), counts.total(), len(marks), _mistakes(wins))


def _mistakes(counts: Counter[str]) -> int:
    return sum(ascii_lowercase.index(mark.lower()) * times for mark, times in counts.items())


def places(scores: Sequence[Score], seconds: Sequence[float]) -> list[int]:
    """By words solved, then by fewest mistakes in those words, then by time. Equals share a place.

    If a lost word's mistakes counted, it would be better to leave a word alone than to try it.
    """
    keys = [
        (-score.solved, score.mistakes_in_solved, time)
        for score, time in zip(scores, seconds, strict=True)
    ]
    return places_by(keys)


def places_by(keys: Sequence[Any]) -> list[int]:
    """The smallest key is first, and equals share a place."""
    first_place: dict[object, int] = {}
    for place, key in enumerate(sorted(keys), start=1):
        first_place.setdefault(key, place)
    return [first_place[key] for key in keys]


def labels(people: Sequence[tuple[str, str]]) -> list[str]:
    """Takes names with accounts. Namesakes get their accounts after their names, and if those are
    alike too, a number."""
    namesakes = Counter(name.lower() for name, _ in people)
    seen = Counter[str]()
    found = []
    for label, account in people:
        if namesakes[label.lower()] > 1 and account not in ("", label):
            label = f"{label} ({account})"
        seen[label.lower()] += 1
        if seen[label.lower()] > 1:
            label = f"{label} #{seen[label.lower()]}"
        found.append(label)
    return found
