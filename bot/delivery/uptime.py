"""Whether this instance has played everything that was sent to it.

After a start or any trouble, updates may be waiting at Telegram. Until they are played the instance
is *behind*, and runs no timer, so that an answer that was sent in time beats its deadline.
"""

import time
from collections.abc import Callable
from typing import NamedTuple

_LONGEST_PAUSE = 15
"""Seconds between two rounds. After more, the machine has slept or its clock has jumped."""


class Status(NamedTuple):
    """What one round of database work needs to know."""

    is_behind: bool = False
    down_since: float | None = None
    """Set from the start of an outage until the first round after it is over."""
    troubled_at: float = 0
    """See `JobContext.troubled_at`."""
    at: float = 0
    """When all this was true. A timer that falls due later waits for the next round."""


class Uptime:
    def __init__(self, alive_at: float) -> None:
        self.caught_up_at = alive_at
        """No update that still waits was sent before this."""
        self.is_behind = False
        self.troubles = 0
        """Counts them, so that a poll can tell whether one has come since it began."""
        self.on_trouble: Callable[[], object] | None = None
        self._is_down = False
        self._troubled_at = self._last_round_at = time.time()

    def note_outage(self) -> None:
        self._is_down = True
        self._fall_behind()

    def _fall_behind(self) -> None:
        self.is_behind = True
        self.troubles += 1
        if self.on_trouble:
            self.on_trouble()

    def note_caught_up(self, troubles: int) -> None:
        """`troubles` is the count from before Telegram was asked."""
        if troubles == self.troubles:
            self.is_behind = False

    def begin_round(self) -> Status:
        now = time.time()
        if now - self._last_round_at > _LONGEST_PAUSE:
            self._fall_behind()
        self._last_round_at = now
        if not self._is_down:
            return Status(self.is_behind, None, self._troubled_at, now)
        self._troubled_at = now
        return Status(self.is_behind, self.caught_up_at, now, now)

    def end_round(self, status: Status) -> None:
        """The round that began with this status has been committed."""
        if not (status.is_behind or self.is_behind):
            self._is_down = False
            self.caught_up_at = self._last_round_at
