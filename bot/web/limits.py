"""How much one address or one visitor may ask for. Each instance counts for itself.

A whole school may share an address, so its limits are above what 1,000 pupils need at once.
"""

from collections.abc import Hashable
from dataclasses import dataclass
from http import HTTPStatus

from cachetools import TTLCache

from bot.web.refusal import Refused

MAX_REQUEST_BYTES = 64 * 1024
MAX_TEXT = 4096
"""As in Telegram."""
MAX_NAME = 48
MAX_PRETEND_PEOPLE = 12

STREAMS_OF_A_VISITOR = 8
STREAMS_OF_AN_ADDRESS = 2000
STREAMS_IN_ALL = 10_000
MOVES_AT_ONCE = 32
"""In the hands of the transaction. Telegram's updates never wait behind more than these."""


@dataclass
class _Window:
    used: int = 0


class Limit:
    """So many times in so many seconds, counted from the first."""

    def __init__(self, most: int, seconds: int, reason: str) -> None:
        self.most = most
        self._reason = reason
        self._minutes = seconds // 60
        self._windows: TTLCache[Hashable, _Window] = TTLCache(100_000, seconds)

    def spend(self, key: Hashable) -> None:
        window = self._windows.setdefault(key, _Window())
        if window.used >= self.most:
            raise Refused(HTTPStatus.TOO_MANY_REQUESTS, self._reason, minutes=self._minutes)
        window.used += 1

    def give_back(self, key: Hashable) -> None:
        if window := self._windows.get(key):
            window.used -= 1


class Limits:
    def __init__(self) -> None:
        # For each address.
        self.requests = Limit(10_000, 10, "error-web-too-fast")
        self.new_visitors = Limit(1500, 3600, "error-web-too-many-visitors")
        self.wrong_codes = Limit(500, 600, "error-web-too-many-codes")
        # For each visitor.
        self.moves = Limit(200, 10, "error-web-too-fast")
        self.uploads = Limit(60, 600, "error-web-too-many-uploads")
