"""From Telegram's JSON to a job, one update at a time, so that a bad one spoils no other."""

import logging
import zlib
from contextlib import suppress
from typing import Any

from bot.delivery.job import Application, Arrival, Json
from bot.delivery.updates import Update
from bot.storage.timers import Timer

log = logging.getLogger(__name__)

_KEPT_OF_A_QUOTE = ("message_id", "date", "chat", "from", "reply_markup", "is_automatic_forward")
_OLDEST_TAP = 150
"""Seconds. Telegram drops a tap that the bot has not taken by then."""
_USUAL_DELAY = 2


def update_id(raw: Any) -> int | None:
    if (
        isinstance(raw, dict)
        and type(raw.get("update_id")) is int
        and abs(raw["update_id"]) < 2**62
    ):
        return int(raw["update_id"])
    return None


def sent_at(raw: Any, earliest: float, received_at: float) -> float:
    """A tap has no date, so its sender gets the benefit of the doubt, back to `earliest`."""
    with suppress(LookupError, TypeError, OverflowError):
        date = float(+raw["message"]["date"])
        # A date has whole seconds only, so for a message that came at once our own clock is better.
        if received_at - date > _USUAL_DELAY:
            return date
        return received_at
    return max(earliest, received_at - _OLDEST_TAP)


def read(raw: Any, sent: float | None, application: Application) -> Arrival | None:
    """None for an update that needs nothing done, or that cannot be parsed."""
    try:
        update = Update.model_validate(raw)
        job = application.route(update)
        key = (update_id(raw) or 0, _fingerprint(update))
    except Exception as error:
        log.warning("Skipped update %s: cannot parse it (%s)", update_id(raw), type(error).__name__)
        return None
    if not job:
        return None
    if job.traceless:
        return Arrival(job)
    return Arrival(job, _without_quoted_text(raw), key, sent_at=sent)


def from_timer(timer: Timer, application: Application) -> Arrival:
    return Arrival(application.on_timer(timer), timer=timer)


def unpark(body: Json, application: Application) -> Arrival | None:
    """The reverse of `Arrival.parked`, but for the results of the slow calls."""
    if timer := body.get("timer"):
        return from_timer(Timer(*timer), application)
    return read(body["update"], body.get("sent_at"), application)


def _without_quoted_text(raw: Json) -> Json:
    """The update may have to be stored a while, and what it replies to is someone else's talk."""
    message = raw.get("message") or {}
    if not (quoted := message.get("reply_to_message")):
        return raw
    bare = {name: value for name, value in quoted.items() if name in _KEPT_OF_A_QUOTE}
    return raw | {"message": message | {"reply_to_message": bare, "quote": None}}


def _fingerprint(update: Update) -> int:
    if update.callback_query:
        return zlib.crc32(update.callback_query.id.encode())
    if update.message:
        return zlib.crc32(f"{update.message.chat.id}/{update.message.message_id}".encode())
    return zlib.crc32(ascii(update).encode())
