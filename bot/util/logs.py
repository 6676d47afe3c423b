"""Logging that holds no secret, at any level."""

import logging
import traceback
from collections.abc import Iterable
from types import TracebackType


def without(secrets: Iterable[str], text: str) -> str:
    for secret in secrets:
        text = text.replace(secret, "***")
    return text


class _Discreet(logging.Formatter):
    def __init__(self, secrets: Iterable[str | None]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s")
        self._secrets = [secret for secret in secrets if secret]

    def format(self, record: logging.LogRecord) -> str:
        record.exc_text = None
        return without(self._secrets, super().format(record))

    def formatMessage(self, record: logging.LogRecord) -> str:
        """On one line, so that nothing quoted can pass for a record of its own."""
        return super().formatMessage(record).replace("\n", "\\n").replace("\r", "\\r")

    def formatException(
        self, ei: tuple[type[BaseException] | None, BaseException | None, TracebackType | None]
    ) -> str:
        """Where and of what type, but not its message, which may quote a word or a chat."""
        return "".join(traceback.format_tb(ei[2])) + type(ei[1]).__name__


def configure(level: str, secrets: Iterable[str | None]) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Discreet(secrets))
    # Libraries keep to their warnings: PTB's debug lines hold whole messages, and the token.
    logging.basicConfig(
        level=max(logging.WARNING, logging.getLevelNamesMapping()[level]),
        handlers=[handler],
        force=True,
    )
    logging.getLogger("bot").setLevel(level)
    # These two quote what they could not parse, even as errors. We report such failures ourselves.
    for name in ("telegram", "aiohttp.server"):
        logging.getLogger(name).setLevel(logging.CRITICAL + 1)
