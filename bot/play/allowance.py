"""How many commands one member may give while a group is short of calls.

A group gets 20 calls a minute in all. Without this, one member could queue minutes of them. Each
member's allowance is a timer that is due when it is whole again. Guesses and hints are free.
"""

from bot.play.seat import Seat
from bot.storage import timers
from bot.storage.timers import Timer

SPENT = "allowance-spent"
TOLD = "allowance-told"
AT_ONCE = 4
SECONDS_FOR_EACH = 15
_SECONDS_BETWEEN_TELLINGS = 60


def is_used_up(seat: Seat) -> bool:
    return _due_at(seat, SPENT) - seat.sent_at > (AT_ONCE - 1) * SECONDS_FOR_EACH


def spend(seat: Seat) -> None:
    whole_at = max(_due_at(seat, SPENT), seat.sent_at) + SECONDS_FOR_EACH
    _set(seat, SPENT, min(whole_at, seat.sent_at + AT_ONCE * SECONDS_FOR_EACH))


def take_telling(seat: Seat) -> bool:
    """Whether the member may be told to wait in the group itself, which costs a call too."""
    if _due_at(seat, TOLD) > seat.now:
        return False
    _set(seat, TOLD, seat.now + _SECONDS_BETWEEN_TELLINGS)
    return True


def _due_at(seat: Seat, kind: str) -> float:
    member = _member(seat)
    for timer in timers.of_kind(seat.db, seat.place.chat_id, kind):
        if timer.subject == member:
            return timer.due_at or 0
    return 0


def _set(seat: Seat, kind: str, due_at: float) -> None:
    # A forum's topics share the group's calls, so the timer belongs to none of them.
    timers.put(seat.db, Timer(seat.place.chat_id, 0, kind, _member(seat), seat.language, due_at))


def _member(seat: Seat) -> str:
    return seat.mark(f"member of {seat.place.chat_id}")
