"""What gives way when a chat's replies come faster than they may be sent."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from bot.storage.outbox import Kind, Waiting

MOST_NOTICES = 20
MOST_FINALS = 100
MOST_ERRANDS = 100


class Thinning(NamedTuple):
    dropped: list[int]
    send_anew: list[int]
    """Live edits that now stand for a new message too."""


def thin(queue: Sequence[Waiting]) -> Thinning:
    """Keeps the newest reply for each target, and of the notices the latest few.

    A final reply always stays, and so does the newest reply of each slot.
    """
    newest = {_target(row): row for row in queue}
    latest = {row.id for row in sorted(newest.values())[-MOST_NOTICES:]}
    latest.update({row.slot: row.id for row in queue if row.slot}.values())
    dropped = [row for row in queue if row.id not in latest and row.kind != Kind.FINAL]
    anew = [newest[_target(row)].id for row in dropped if row.live and not row.message_id]
    return Thinning([row.id for row in dropped], anew)


def _target(row: Waiting) -> Hashable:
    if row.live:
        return row.slot
    if row.slot or row.message_id:
        return row.message_id or (row.slot,)
    return (row.id,)
