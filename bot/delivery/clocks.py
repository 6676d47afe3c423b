"""A timer that starts only when its message has reached Telegram.

Pacing, a 429 or an outage may hold a message for any time, so its deadline is not known when it is
stored. The text has a countdown to `UNKNOWN`, which is filled in as the message is sent.
"""

import math
from typing import NamedTuple

from bot.delivery.job import Json
from bot.storage.outbox import Reply
from bot.storage.timers import Timer

UNKNOWN = 0
_KEY = "_clock"


class Clock(NamedTuple):
    kind: str
    """This and the next two are those of its timer."""
    subject: str
    language: str
    seconds: int


def attach(body: Json, clock: Clock) -> Json:
    return body | {_KEY: clock}


def with_deadline(body: Json, at: float) -> Json:
    """Rounded down, so that nobody is shown more time than there is."""
    text = body["text"].replace(f'<tg-time unix="{UNKNOWN}"', f'<tg-time unix="{math.floor(at)}"')
    return body | {"text": text}


def as_sent(body: Json, now: float) -> Json:
    if _KEY not in body:
        return body
    return with_deadline(body, now + Clock(*body[_KEY]).seconds)


def timer_of(reply: Reply, sent_at: float) -> Timer | None:
    if _KEY not in reply.body:
        return None
    kind, subject, language, seconds = Clock(*reply.body[_KEY])
    thread_id = reply.body.get("message_thread_id", 0)
    return Timer(int(reply.queue), thread_id, kind, subject, language, sent_at + seconds)
