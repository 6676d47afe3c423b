"""What delivery counts for Prometheus, and the signs of life that `/healthz` reports."""

import time
from dataclasses import dataclass, field

from prometheus_client import Counter, Gauge, Histogram

UPDATES = Counter("hangman_updates", "Updates taken from Telegram and browsers, repeats included")
REPLY_DELAY = Histogram(
    "hangman_reply_delay_seconds",
    "From storing a reply to Telegram accepting it",
    buckets=(0.05, 0.1, 0.25, 0.5, 1, 2, 5, 15, 60),
)
OUTBOX_DEPTH = Gauge("hangman_outbox_depth", "Replies that wait in the database")
TELEGRAM_ERRORS = Counter("hangman_telegram_errors", "Failed calls to Telegram", ["kind"])


@dataclass
class Pulse:
    """Down after three failures in a row or a long silence. One hiccup is no reason to restart."""

    patience: float
    failures: int = 0
    last: float = field(default_factory=time.monotonic)

    def beat(self) -> None:
        self.failures = 0
        self.last = time.monotonic()

    @property
    def alive(self) -> bool:
        return self.failures < 3 and time.monotonic() - self.last < self.patience
