"""Taking the buttons off an old board in a private chat, without making its queue wait.

The buttons would still work if a crash left them, so the call is stored only if it cannot go at
once, or if it has failed.
"""

from functools import partial

from bot.delivery.job import Arrival, Job, JobContext
from bot.delivery.outcome import Outcome
from bot.delivery.queues import Pace, is_private, pace_of
from bot.storage import outbox
from bot.storage.outbox import Reply


def may_go_at_once(after: Outcome, rate_limit: bool) -> bool:
    """The pace must have room for this call, beside the one that sent the new board."""
    queue = after.claim.reply.queue
    spare = pace_of(queue, rate_limit).spare(after.claim.paced_until, after.at)
    return is_private(queue) and spare >= 2


def to_store(failed: Outcome, rate_limit: bool) -> Arrival:
    queue = failed.claim.reply.queue
    play = partial(_store, failed.claim.reply, failed.retry_after, pace_of(queue, rate_limit))
    return Arrival(Job(queue, play, lambda context, error: None, traceless=True))


def _store(retirement: Reply, retry_after: float, pace: Pace, context: JobContext) -> None:
    if retry_after:
        until = context.now + retry_after
        outbox.pause(context.db, retirement.queue, until, pace.latest(until))
    context.replies.append(retirement)
