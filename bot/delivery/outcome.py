"""How a try at a stored reply ended, and what that means for its queue."""

import time
from dataclasses import dataclass, field

from bot.delivery import clocks
from bot.delivery.job import Arrival
from bot.delivery.queues import back_off, pace_of
from bot.storage import outbox, posts, showings, timers
from bot.storage.db import Db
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
    calls: int = 1
    """How many it takes from its queue's pace."""
    at: float = field(default_factory=lambda: time.time())


def release_of(outcome: Outcome, rate_limit: bool) -> outbox.Release:
    claim = outcome.claim
    pace = pace_of(claim.reply.queue, rate_limit)
    failures = 0
    paced_until = pace.capped(claim.paced_until, outcome.at)
    earliest = outcome.at
    if outcome.failed:
        failures = claim.failures + 1
        earliest += back_off(failures)
    if outcome.retry_after:
        earliest += outcome.retry_after
        # An empty bucket at the end of the pause, so that no burst follows a 429.
        paced_until = max(paced_until, earliest + (pace.burst - 2) * pace.interval)
    paced_until = pace.spend(paced_until, outcome.at, outcome.calls)
    return outbox.Release(claim.reply.queue, pace.due(paced_until, earliest), paced_until, failures)


def follow_up(db: Db, outcome: Outcome) -> Reply | None:
    """Records what a finished reply leaves behind. Returns the call that removes the message that
    it has replaced, if any."""
    reply = outcome.claim.reply
    message_id = outcome.message_id
    if outcome.claim.is_first_of_message_key and not outcome.failed:
        posts.remove(db, reply.queue, reply.message_key, posts.UNKNOWN)
    if not outcome.done:
        return None
    # A message that was refused for good starts its clock too, or its game would wait for ever.
    if timer := clocks.timer_of(reply, outcome.at):
        timers.put(db, timer)
    if message_id and reply.message_key.endswith(posts.REMARKS):
        posts.add(db, reply.queue, reply.message_key, message_id)
    if message_id and (item := reply.body.get(showings.KEY)):
        showings.add(db, item, showings.Shown(reply.queue, message_id), outcome.at)
    if reply.live:
        return _track(db, reply, outcome.claim.live_id, message_id)
    return None


def _track(db: Db, reply: Reply, before: int | None, after: int | None) -> Reply | None:
    if after and after != before:
        posts.add(db, reply.queue, reply.message_key, after)
    if reply.kind in (Kind.FINAL, Kind.RETIRE):
        posts.close(db, reply.queue, reply.message_key)
    if before and after and after != before:
        return Reply(reply.queue, {}, Kind.RETIRE, before)
    return None
