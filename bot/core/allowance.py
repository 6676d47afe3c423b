"""How many commands one member may give while a group is short of calls.

A group gets 20 calls a minute in all. Without this, one member could queue minutes of them. Each
member's allowance is a timer that is due when it is whole again. Guesses and hints are free.
"""

from bot.core.context import GameContext
from bot.storage import timers
from bot.storage.timers import Timer

SPENT = "allowance-spent"
TOLD = "allowance-told"
AT_ONCE = 4
SECONDS_FOR_EACH = 15
_SECONDS_BETWEEN_TELLINGS = 60


def is_used_up(context: GameContext) -> bool:
    return _due_at(context, SPENT) - context.sent_at > (AT_ONCE - 1) * SECONDS_FOR_EACH


def spend(context: GameContext) -> None:
    whole_at = max(_due_at(context, SPENT), context.sent_at) + SECONDS_FOR_EACH
    _set(context, SPENT, min(whole_at, context.sent_at + AT_ONCE * SECONDS_FOR_EACH))


def take_telling(context: GameContext) -> bool:
    """Whether the member may be told to wait in the group itself, which costs a call too."""
    if _due_at(context, TOLD) > context.now:
        return False
    _set(context, TOLD, context.now + _SECONDS_BETWEEN_TELLINGS)
    return True


def _due_at(context: GameContext, kind: str) -> float:
    member = _member(context)
    for timer in timers.of_kind(context.db, context.place.chat_id, kind):
        if timer.subject == member:
            return timer.due_at or 0
    return 0


def _set(context: GameContext, kind: str, due_at: float) -> None:
    # A forum's topics share the group's calls, so the timer belongs to none of them.
    timers.put(
        context.db,
        Timer(context.place.chat_id, 0, kind, _member(context), context.language, due_at),
    )


def _member(context: GameContext) -> str:
    return context.mark(f"member of {context.place.chat_id}")
