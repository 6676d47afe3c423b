"""The reminder of the daily word. It is on for as long as its timer exists.

The timer's subject is the time at which it was asked for, which also gives its time of day.
"""

from enum import Enum, auto

from bot.play import daily
from bot.play.seat import Seat
from bot.storage import games, outbox, timers
from bot.util.days import DAY

TIMER = "reminder"
_DAYS_OF_SILENCE = 7


class Due(Enum):
    NOTHING = auto()
    REMINDER = auto()
    LAST_REMINDER = auto()


def is_on(seat: Seat) -> bool:
    return bool(timers.of_kind(seat.db, seat.place.chat_id, TIMER))


def turn_on(seat: Seat) -> None:
    turn_off(seat)
    seat.set_timer(TIMER, seat.now + DAY, str(int(seat.now)))


def turn_off(seat: Seat) -> None:
    for timer in timers.of_kind(seat.db, seat.place.chat_id, TIMER):
        seat.cancel_timer(TIMER, timer.subject)
    withdraw(seat)


def withdraw(seat: Seat) -> None:
    """Takes back a reminder that is still waiting to be sent."""
    outbox.withdraw_bulk(seat.db, seat.place.chat_id, TIMER)


def on_timer(seat: Seat, subject: str) -> Due:
    """Sets tomorrow's timer, unless the player has made no move for a week."""
    asked_at = int(subject)
    next_at = seat.next_time_of_day(asked_at)
    silent_since = max(asked_at, games.last_move_at(seat.db, seat.place))
    is_last = next_at - silent_since > _DAYS_OF_SILENCE * DAY
    if not is_last:
        seat.set_timer(TIMER, next_at, subject)
    if daily.habit(seat).is_played:
        return Due.NOTHING
    withdraw(seat)
    if is_last:
        return Due.LAST_REMINDER
    return Due.REMINDER
