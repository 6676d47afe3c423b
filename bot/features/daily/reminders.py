"""The day's reminder. It is on for as long as its timer exists.

The timer's subject is the time at which it was asked for, which also gives its time of day.
"""

from typing import NamedTuple

from bot.core.context import GameContext
from bot.core.queries import games
from bot.features.daily import queries, schedule, service
from bot.storage import outbox, timers
from bot.util.days import DAY

TIMER = "reminder"
_LONGEST_SILENCE = 7 * DAY


class Due(NamedTuple):
    has_word: bool
    """Whether to mention the daily word."""
    is_last: bool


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


def on_timer(context: GameContext, subject: str, other_times: list[float]) -> Due:
    """Sets tomorrow's timer, unless the player has let a week pass with something waiting.

    `other_times` says when each other feature that the player uses has something for them.
    """
    asked_at = int(subject)
    next_at = schedule.next_time(context, asked_at)
    silent_since = max(asked_at, games.last_move_at(context.db, context.place))
    is_last = next_at - max(silent_since, min(other_times, default=0)) > _LONGEST_SILENCE
    if not is_last:
        context.set_timer(TIMER, next_at, subject)
    is_lapsed = context.now - silent_since > _LONGEST_SILENCE
    if other_times and (is_lapsed or not queries.last_try(context.db, context.player.id)):
        # This player keeps the reminder for the other features' sake.
        return Due(has_word=False, is_last=is_last)
    return Due(not service.habit(context).is_played, is_last)
