"""The command menu and the descriptions that Telegram shows for the bot."""

import asyncio
import hashlib
import logging
from functools import partial
from typing import Any

from telegram import Bot
from telegram.error import BadRequest, EndPointNotFound, RetryAfter

from bot.core.feature import Features, Menu
from bot.delivery.job import Json
from bot.delivery.transport import call, seconds
from bot.util import languages
from bot.view.catalogue import Catalogue
from bot.view.texts import LANGUAGES, LOCALES

log = logging.getLogger(__name__)


_IS_FOR_GROUPS = {"default": False, "all_group_chats": True}
"""By the scope of a command menu."""
_DESCRIPTIONS = {"description": "MyDescription", "short-description": "MyShortDescription"}
_OURS = set((LOCALES / "descriptions.txt").read_text(encoding="utf-8").splitlines())
# What is set without a language code is shown to users whose language has no catalogue.
_CODES = (None, *LANGUAGES)


async def introduce(bot: Bot, features: Features) -> None:
    """Telegram allows few `setMy…` calls, so only what differs is set."""
    steps = [
        partial(_update_menu, bot, features, scope, code)
        for code in _CODES
        for scope in _IS_FOR_GROUPS
    ]
    steps += [partial(_update_descriptions, bot, key) for key in _DESCRIPTIONS]
    for step in steps:
        try:
            await step()
        except (BadRequest, EndPointNotFound) as error:
            log.warning("Telegram refused a part of the bot's profile: %s", error.message)


def _catalogue(code: str | None) -> Catalogue:
    """`Texts` would keep it in memory, although nobody here may speak its language."""
    return Catalogue(LOCALES / (code or languages.DEFAULT))


def _is_covered(code: str | None, current: object) -> bool:
    """Until something is set for the default language, its users see the same without a code."""
    return code == languages.DEFAULT and not current


async def _update_menu(bot: Bot, features: Features, scope: str, code: str | None) -> None:
    catalogue = _catalogue(code)
    where = {"scope": {"type": scope}, "language_code": code}
    names = features.listed(Menu.IN_TELEGRAM, in_group=_IS_FOR_GROUPS[scope])
    wanted = [
        {"command": name, "description": catalogue.format(f"command-{name}", {})} for name in names
    ]
    current = await _call(bot, "getMyCommands", where)
    if current != wanted and not _is_covered(code, current):
        await _call(bot, "setMyCommands", where | {"commands": wanted})


async def _update_descriptions(bot: Bot, key: str) -> None:
    method = _DESCRIPTIONS[key]
    field = key.replace("-", "_")
    written_by_owner: set[str | None] = set()
    for code in _CODES:
        current = (await _call(bot, f"get{method}", {"language_code": code}))[field]
        wanted = _catalogue(code).format(key, {})
        if current and current != wanted and _checksum(current) not in _OURS:
            written_by_owner.add(code)
            continue
        if None in written_by_owner:
            # Telegram prefers a description in the user's language to the owner's general one.
            wanted = ""
        if current != wanted and not _is_covered(code, current):
            await _call(bot, f"set{method}", {"language_code": code, field: wanted})


def _checksum(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:12]


async def _call(bot: Bot, method: str, body: Json) -> Any:
    """Waits out a 429, and goes on from the same call."""
    while True:
        try:
            return await call(bot, method, body)
        except RetryAfter as error:
            await asyncio.sleep(seconds(error))
