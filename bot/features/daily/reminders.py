"""The reminder of the daily word. It is on for as long as its timer exists.

The timer's subject is the time at which it was asked for, which also gives its time of day.
"""

from enum import Enum, auto

from bot.core.context import GameContext
from bot.core.queries import games
from bot.features.daily import schedule, service
from bot.storage import outbox, timers
from bot.util.days import DAY

TIMER = "reminder"
_DAYS_OF_SILENCE = 7


class Due(Enum):
    NOTHING = auto()
    REMINDER = auto()
    LAST_REMINDER = auto()


def is_on(context: GameContext) -> bool:
    return bool(timers.of_kind(context.db, context.place.chat_id, TIMER))


def turn_on(context: GameContext) -> None:
    turn_off(context)
    schedule.start(context, TIMER)


def turn_off(context: GameContext) -> None:
    for timer in timers.of_kind(context.db, context.place.chat_id, TIMER):
        context.cancel_timer(TIMER, timer.subject)
    withdraw(context)


def withdraw(context: GameContext) -> None:
    """Takes back a reminder that is still waiting to be sent."""
    outbox.withdraw_bulk(context.db, context.place.chat_id, TIMER)


def on_timer(context: GameContext, subject: str) -> Due:
    """Sets tomorrow's timer, unless the player has made no move for a week."""
    asked_at = int(subject)
    next_at = schedule.next_time(context, asked_at)
    silent_since = max(asked_at, games.last_move_at(context.db, context.place))
    is_last = next_at - silent_since > _DAYS_OF_SILENCE * DAY
    if not is_last:
        context.set_timer(TIMER, next_at, subject)
    if service.habit(context).is_played:
        return Due.NOTHING
    withdraw(context)
    if is_last:
        return Due.LAST_REMINDER
    return Due.REMINDER
