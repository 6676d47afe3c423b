"""How a try at a stored reply ended, and what that means for its lane."""

import time
from dataclasses import dataclass, field

from bot.delivery.job import Arrival
from bot.delivery.lanes import back_off, pace_of
from bot.storage import outbox, posts
from bot.storage.database import Db
from bot.storage.outbox import Claim, Kind, Reply


@dataclass(frozen=True, slots=True)
class Outcome:
    claim: Claim
    done: bool = False
    """Sent, or refused for good: either way the reply leaves the outbox."""
    message_id: int | None = None
    failed: bool = False
    retry_after: float = 0
    then: Arrival | None = None
    """A job to play in the transaction that records this."""
    at: float = field(default_factory=lambda: time.time())


def release_of(outcome: Outcome, rate_limit: bool) -> outbox.Release:
    claim = outcome.claim
    pace = pace_of(claim.reply.lane, rate_limit)
    failures, paced_until, earliest = 0, pace.capped(claim.paced_until, outcome.at), outcome.at
    if outcome.failed:
        failures = claim.failures + 1
        earliest += back_off(failures)
    if outcome.retry_after:
        earliest += outcome.retry_after
        # An empty bucket at the end of the pause, so that no burst follows a 429.
        paced_until = max(paced_until, earliest + (pace.burst - 2) * pace.interval)
    paced_until = pace.spend(paced_until, outcome.at)
    return outbox.Release(claim.reply.lane, pace.due(paced_until, earliest), paced_until, failures)


def follow_up(db: Db, outcome: Outcome) -> list[Reply]:
    """Tracks a live slot's current message. Returns the call that retires the one before."""
    reply, before, after = outcome.claim.reply, outcome.claim.live_id, outcome.message_id
    if not (reply.live and outcome.done):
        return []
    if after and after != before:
        posts.add(db, reply.lane, reply.slot, after)
    if reply.kind == Kind.FINAL:
        posts.close(db, reply.lane, reply.slot)
    if before and after and after != before:
        # Not deleted: a reply that someone is typing to it would then never reach us.
        return [Reply(reply.lane, {"reply_markup": {"inline_keyboard": []}}, Kind.RETIRE, before)]
    return []
