"""How much the bot is used. The figures name nobody."""

from datetime import date
from typing import NamedTuple


class Counts(NamedTuple):
    today: int = 0
    week: int = 0
    """The last 7 days, today included."""
    month: int = 0
    """The last 30 days."""
    total: int = 0


class Return(NamedTuple):
    came_back: int
    """Players who played again so many days after their first, or later."""
    out_of: int
    """Players whose first day lies far enough back for that."""


class Usage(NamedTuple):
    day: date
    players: Counts
    groups: Counts
    after_a_day: Return
    after_a_week: Return
    lists: int
    words_in_lists: int
    games_by_mode: dict[str, Counts]
    """Finished games, the most played mode first."""
    players_by_day: dict[date, int]
    """The oldest day first."""

    @property
    def games(self) -> Counts:
        return Counts(*map(sum, zip(*self.games_by_mode.values(), strict=True)))
