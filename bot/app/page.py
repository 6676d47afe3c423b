"""Hangman as the page sees it: who may come in, and the places that its top bar leads to."""

import time
from functools import partial

from bot.core import access, visiting, zones
from bot.core.chat.identity import Identity
from bot.core.context import Services
from bot.delivery.pump import Pump
from bot.storage.db import Db
from bot.storage.visitors import FIRST_ID
from bot.web.policy import Entrance, Policy
from bot.web.routes import Page
from bot.words.reader import MAX_UPLOAD_MB

_PLACES = ("new", "daily", "learn", "lists", "classes", "help")
"""Commands. The menu, which is the last, leads to all the others."""


def build(pump: Pump, services: Services) -> Page:
    policy = Policy(
        url=services.web_url,
        is_trial=services.is_trial,
        places=[name for name in _PLACES if name in services.features.commands],
        max_upload_mb=MAX_UPLOAD_MB,
        entrance=partial(_entrance, services),
        is_guest=partial(_is_guest, services),
        adopt_zone=zones.adopt,
        telegram_link=partial(_telegram_link, pump),
    )
    return Page(pump, policy)


def _entrance(services: Services, db: Db, payload: str) -> Entrance:
    stranger = visiting.context_of(services, db, time.time(), FIRST_ID)
    if not visiting.lets_in(stranger, payload):
        return Entrance.CLOSED
    link = services.features.links.get(payload.partition("_")[0])
    if link and link.asks_for_name:
        return Entrance.NAMELESS
    return Entrance.NAMED


def _is_guest(services: Services, db: Db, visitor_id: int) -> bool:
    return access.is_guest(visiting.context_of(services, db, time.time(), visitor_id))


def _telegram_link(pump: Pump, payload: str) -> str:
    me = Identity.of(pump.courier.bot)
    if not me.username:
        return ""
    return me.chat_link(payload)
