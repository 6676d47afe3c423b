"""The one message that answers all of a group's taps on Menu and the like.

Each topic or thread of comments has its own. Its state is two timers: while `OPEN` waits, answers
edit the message, and while `SHOWN` waits, its subject is a checksum of what the message shows.
"""

from bot.core.context import GameContext
from bot.storage import posts
from bot.storage.outbox import queue_of

OPEN = "panel"
SHOWN = "panel-content"
_SECONDS = {OPEN: 120, SHOWN: 15}


def prepare(context: GameContext, message_key: str, content: str, tapped_id: int) -> bool:
    """Gets the message ready for this content. False if it has only just been given the same."""
    current = posts.current(context.db, queue_of(context.place.chat_id), message_key)
    is_above_the_tap = current is not None and current < tapped_id
    if is_above_the_tap or not _is_waiting(context, OPEN, message_key):
        close(context, message_key)
        context.set_timer(OPEN, context.now + _SECONDS[OPEN], message_key)
    if _is_waiting(context, SHOWN, f"{message_key} {content}"):
        return False
    forget_content(context)
    context.set_timer(SHOWN, context.now + _SECONDS[SHOWN], f"{message_key} {content}")
    return True


def close(context: GameContext, message_key: str) -> None:
    """The next answer is a new message, since this one may have scrolled out of sight."""
    posts.close(context.db, queue_of(context.place.chat_id), message_key)
    forget_content(context)


def forget_content(context: GameContext) -> None:
    for timer in context.timers_here(SHOWN):
        context.cancel_timer(SHOWN, timer.subject)


def _is_waiting(context: GameContext, kind: str, subject: str) -> bool:
    # A timer that is further off than it can have been set is from before the clock went back.
    latest = context.now + _SECONDS[kind]
    return any(
        t.subject == subject and (t.due_at or 0) <= latest for t in context.timers_here(kind)
    )
