"""Points in a group, and a record of games."""

from dataclasses import dataclass, replace
from typing import Self

from bot.game.session import FULL_LIVES, Session

SOLVE_POINTS = 3
MISS_POINTS = -1


def points(session: Session) -> list[int]:
    """What each move earned: a point a place opened, a bonus for solving, a fine for a miss.

    A total may be negative. If it stopped at zero, wild guessing would pay.
    """
    earned = [_worth(move, session) for move in session.moves]
    if session.won:
        earned[-1] += SOLVE_POINTS
    return earned


def _worth(move: str, session: Session) -> int:
    if move in session.misses:
        return MISS_POINTS
    if move == session.word.plain:
        return sum(key not in session.moves for key in session.word.keys)
    return sum(key == move for key in session.word.keys)


@dataclass(frozen=True)
class Record:
    games: int = 0
    streak: int = 0
    best_streak: int = 0
    wins_by_mistakes: tuple[int, ...] = (0,) * FULL_LIVES
    """The last place also counts wins with more mistakes, which longer games allow."""

    @property
    def wins(self) -> int:
        return sum(self.wins_by_mistakes)

    def after(self, session: Session) -> Self:
        if not session.won:
            return replace(self, games=self.games + 1, streak=0)
        wins = list(self.wins_by_mistakes)
        wins[min(session.mistakes, len(wins) - 1)] += 1
        streak = self.streak + 1
        return type(self)(self.games + 1, streak, max(streak, self.best_streak), tuple(wins))
