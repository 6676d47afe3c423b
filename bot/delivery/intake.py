"""From Telegram's JSON to a job, one update at a time, so that a bad one spoils no other."""

import logging
import zlib
from typing import Any

from telegram import Bot, Update

from bot.delivery.job import Application, Arrival, Json
from bot.storage.timers import Timer

log = logging.getLogger(__name__)

_KEPT_OF_A_QUOTE = ("message_id", "date", "chat", "from", "reply_markup", "is_automatic_forward")


def update_id(raw: Any) -> int | None:
    if (
        isinstance(raw, dict)
        and type(raw.get("update_id")) is int
        and abs(raw["update_id"]) < 2**62
    ):
        return int(raw["update_id"])
    return None


async def read(raw: Any, bot: Bot, application: Application) -> Arrival | None:
    """None for an update that needs nothing done, or that cannot be parsed."""
    try:
        update = Update.de_json(raw, bot)
        job = await application.route(update)
        key = (update_id(raw) or 0, _fingerprint(update))
    except Exception as error:
        log.warning("Skipped update %s: cannot parse it (%s)", update_id(raw), type(error).__name__)
        return None
    if not job:
        return None
    if job.traceless:
        return Arrival(job)
    return Arrival(job, _without_quoted_text(raw), key)


def from_timer(timer: Timer, application: Application) -> Arrival:
    assert application.on_timer
    return Arrival(application.on_timer(timer), timer=timer)


async def unpark(body: Json, bot: Bot, application: Application) -> Arrival | None:
    """The reverse of `Arrival.parked`, but for the results of the errands."""
    if timer := body.get("timer"):
        return from_timer(Timer(*timer), application)
    return await read(body["update"], bot, application)


def _without_quoted_text(raw: Json) -> Json:
    """The update may have to be stored a while, and what it replies to is someone else's talk."""
    message = raw.get("message") or {}
    if not (quoted := message.get("reply_to_message")):
        return raw
    bare = {name: value for name, value in quoted.items() if name in _KEPT_OF_A_QUOTE}
    return raw | {"message": message | {"reply_to_message": bare, "quote": None}}


def _fingerprint(update: Update) -> int:
    if update.callback_query:
        return zlib.crc32(str(update.callback_query.id).encode())
    if update.message:
        return zlib.crc32(f"{update.message.chat_id}/{update.message.message_id}".encode())
    return zlib.crc32(update.to_json().encode())
