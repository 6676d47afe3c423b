"""Timers that come back every day. The subject of each is the time at which it was asked for."""

from bot.core.context import GameContext
from bot.util.days import HOUR, day_at, days_later

_SHORTEST_GAP = 2 * HOUR
"""A timer that was set before the chat changed its zone may be an hour early by the new clock."""


def time_on(context: GameContext, asked_at: int, day: int) -> float:
    """When the chat's clock shows, on that day, the time of day that it showed then."""
    return days_later(asked_at, day - day_at(asked_at, context.zone), context.zone)


def _first_after(context: GameContext, asked_at: int, moment: float) -> float:
    day = day_at(moment, context.zone)
    if (found := time_on(context, asked_at, day)) > moment:
        return found
    return time_on(context, asked_at, day + 1)


def next_time(context: GameContext, asked_at: int) -> float:
    """For a timer that has just run."""
    return _first_after(context, asked_at, context.now + _SHORTEST_GAP)


def start(context: GameContext, kind: str) -> None:
    context.set_timer(kind, days_later(context.now, 1, context.zone), str(int(context.now)))


def restart(context: GameContext, kind: str, subject: str) -> None:
    """As if it had been asked for at its time of day just past, so that the days of an outage
    count against nobody."""
    next_at = _first_after(context, int(subject), context.now)
    context.set_timer(kind, next_at, str(int(days_later(next_at, -1, context.zone))))
