"""Which replies are dropped or merged when they come faster than a chat may be sent them."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from bot.storage.outbox import Kind, Waiting

MAX_FINALS = 100
MAX_SLOW_CALLS = 100
_KEPT = (Kind.FINAL, Kind.RETIRE)


class Thinning(NamedTuple):
    dropped: list[int]
    send_anew: list[int]
    """Edits that replace a dropped new message, and so must be sent as new messages."""
    promoted: dict[int, int]
    """A merged board takes the place in the queue of the oldest board that it replaces. If it went
    to the back at every move, a busy group's board would never be sent."""


def thin(waiting: Sequence[Waiting], most_notices: int) -> Thinning:
    """Keeps the newest reply for each target, and of the notices the latest few.

    A final reply always stays, and so do a deletion and the newest reply of each message key.
    """
    newest = {_target(row): row for row in waiting}
    latest = {row.id for row in sorted(newest.values())[-most_notices:]}
    latest.update({row.message_key: row.id for row in waiting if row.message_key}.values())
    dropped = [row for row in waiting if row.id not in latest and row.kind not in _KEPT]
    merged = [(newest[_target(row)], row) for row in reversed(dropped) if row.live]
    retired_at = {row.message_key: row.id for row in waiting if row.kind == Kind.RETIRE}
    # A board that went ahead of its predecessor's retirement would be retired in its place.
    may_pass = [pair for pair in merged if pair[1].id > retired_at.get(pair[1].message_key, 0)]
    return Thinning(
        dropped=[row.id for row in dropped],
        send_anew=[heir.id for heir, row in merged if not row.message_id],
        promoted={heir.id: row.id for heir, row in may_pass if heir.kind not in _KEPT},
    )


def _target(row: Waiting) -> Hashable:
    if row.live:
        return row.message_key
    if row.message_id:
        return row.message_id
    if row.message_key:
        return ("new message", row.message_key)
    return ("only itself", row.id)
