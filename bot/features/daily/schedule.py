"""Timers that come back every day. The subject of each is the time at which it was asked for."""

from bot.core.context import GameContext
from bot.util.days import DAY


def next_time(context: GameContext, asked_at: int) -> float:
    """When the clock next shows the time of day that it showed then."""
    return asked_at + ((context.now - asked_at) // DAY + 1) * DAY


def restart(context: GameContext, kind: str, subject: str) -> None:
    """As if it had been asked for at its time of day just past, so that the days of an outage
    count against nobody."""
    next_at = next_time(context, int(subject))
    context.set_timer(kind, next_at, str(int(next_at - DAY)))
