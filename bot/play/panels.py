"""A *panel* is the one message that answers a group's taps on Menu, Review and the like.

Each topic or thread of comments has its own. Its state is two timers: while `OPEN` waits, answers
edit the panel, and while `SHOWN` waits, its subject is a checksum of what the panel shows.
"""

from bot.play.seat import Seat
from bot.storage import posts
from bot.storage.outbox import queue_of

OPEN = "panel"
SHOWN = "panel-content"
_SECONDS = {OPEN: 120, SHOWN: 15}


def prepare(seat: Seat, message_key: str, content: str, tapped_id: int) -> bool:
    """Gets the panel ready for this content. False if it has only just been given the same."""
    current = posts.current(seat.db, queue_of(seat.place.chat_id), message_key)
    is_above_the_tap = current is not None and current < tapped_id
    if is_above_the_tap or not _is_waiting(seat, OPEN, message_key):
        close(seat, message_key)
        seat.set_timer(OPEN, seat.now + _SECONDS[OPEN], message_key)
    if _is_waiting(seat, SHOWN, f"{message_key} {content}"):
        return False
    forget_content(seat)
    seat.set_timer(SHOWN, seat.now + _SECONDS[SHOWN], f"{message_key} {content}")
    return True


def close(seat: Seat, message_key: str) -> None:
    """The next answer is a new message, since this one may have scrolled out of sight."""
    posts.close(seat.db, queue_of(seat.place.chat_id), message_key)
    forget_content(seat)


def forget_content(seat: Seat) -> None:
    for timer in seat.timers_here(SHOWN):
        seat.cancel_timer(SHOWN, timer.subject)


def _is_waiting(seat: Seat, kind: str, subject: str) -> bool:
    # A timer that is further off than it can have been set is from before the clock went back.
    latest = seat.now + _SECONDS[kind]
    return any(t.subject == subject and (t.due_at or 0) <= latest for t in seat.timers_here(kind))
