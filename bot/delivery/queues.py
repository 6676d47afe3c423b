"""Queue names, and the pace that Telegram allows each kind of queue."""

import math
from dataclasses import dataclass

from bot.delivery.job import Json
from bot.delivery.transport import CALL_TIMEOUT
from bot.storage import visitors
from bot.storage.outbox import BULK, INLINE, Claim

_SLOW_CALLS = "errands:"
_LONGEST_TIMEOUT = 120.0


def slow_calls_of(queue: str) -> str:
    """The queue in which a chat's updates wait for a slow call. Its replies are sent meanwhile."""
    return _SLOW_CALLS + queue


def owner_of(queue: str) -> str:
    return queue.removeprefix(_SLOW_CALLS)


def queue_lock(queue: str) -> str:
    """Guards a queue's stored replies. The queue's bare name guards its chat's games."""
    return f"queue:{queue}"


def is_inline(queue: str) -> bool:
    return queue.startswith(INLINE)


def is_private(queue: str) -> bool:
    return queue.isdigit()


def is_in_browser(queue: str) -> bool:
    return queue.removeprefix("-").isdecimal() and visitors.is_in_browser(int(queue))


def message_to_edit(claim: Claim) -> int | None:
    """In private, a tapped message below the current one takes its place."""
    named = claim.reply.message_id
    if named and claim.live_id and is_private(claim.reply.queue):
        return max(named, claim.live_id)
    return claim.live_id or named


def address(queue: str, message_id: int | None) -> Json:
    if is_inline(queue):
        return {"inline_message_id": queue.removeprefix(INLINE)}
    if queue.startswith(BULK):
        # Each of its replies names its own chat.
        return {}
    return {"chat_id": int(queue), "message_id": message_id}


@dataclass(frozen=True)
class Pace:
    """A token bucket kept as one number, `paced_until`: the time at which it is full again."""

    burst: int
    interval: float
    most_notices: int = 0
    """How many may wait: about 20 seconds' worth. With 0, none is ever dropped."""

    def spend(self, paced_until: float, now: float, calls: int = 1) -> float:
        return max(paced_until, now) + calls * self.interval

    def capped(self, paced_until: float, now: float) -> float:
        """A bucket is never emptier than empty. A later time is from before the clock went back."""
        return min(paced_until, now + self.burst * self.interval)

    def due(self, paced_until: float, now: float) -> float:
        return max(now, paced_until - (self.burst - 1) * self.interval)

    def latest(self, now: float) -> float:
        """The last `paced_until` at which a call may go now."""
        return now + (self.burst - 1) * self.interval

    def spare(self, paced_until: float, now: float) -> float:
        """How many replies may go at once."""
        if not self.interval:
            return math.inf
        return self.burst - math.ceil(max(0, paced_until - now) / self.interval)


PRIVATE = Pace(burst=6, interval=1.0, most_notices=20)
# 4 at once and 15 more in the minute: under Telegram's 20 in any 60 seconds.
GROUP = Pace(burst=4, interval=3.8, most_notices=5)
# Five in any second in each of the four bulk queues, so 20 in all, whatever the instances.
_BULK = Pace(burst=1, interval=0.21)
UNPACED = Pace(burst=1, interval=0)


def pace_of(queue: str, rate_limit: bool) -> Pace:
    if queue.startswith(BULK):
        return _BULK
    if not rate_limit or queue.startswith(_SLOW_CALLS) or is_in_browser(queue):
        return UNPACED
    if queue.startswith(("-", INLINE)):
        return GROUP
    return PRIVATE


def timeout_for(failures: int) -> float:
    """Seconds to wait for a send. A call that timed out may still arrive, so each retry of a
    stalled Telegram makes one more copy. Waiting longer makes fewer."""
    return min(_LONGEST_TIMEOUT, CALL_TIMEOUT * 4.0 ** min(failures, 10))


def lease_for(failures: int) -> float:
    return timeout_for(failures) + 5


def back_off(failures: int) -> float:
    """Seconds to wait after this many failures in a row."""
    return min(15.0, 0.25 * 2.0 ** min(failures, 10))
