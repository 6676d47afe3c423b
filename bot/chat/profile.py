"""The command menu and the descriptions that Telegram shows for the bot."""

import logging
from collections.abc import Iterator

from telegram import Bot
from telegram.error import BadRequest

from bot import languages
from bot.chat import modes
from bot.delivery.job import Json
from bot.delivery.transport import call
from bot.view.texts import LANGUAGES, Texts

log = logging.getLogger(__name__)

_FIRST, *_OTHER_MODES = modes.commands(in_group=False)
MENUS = {
    "default": (
        "start", _FIRST, "hint", "giveup", *_OTHER_MODES, "lists", "addwords", "review", "stats",
        "settings", "help", "privacy", "forget",
    ),
    "all_group_chats": (
        _FIRST, "guess", "hint", "giveup", *modes.commands(in_group=True)[1:], "review", "top",
        "stats", "settings", "help", "privacy", "forget",
    ),
}  # fmt: skip


async def introduce(bot: Bot) -> None:
    for method, body in _calls():
        try:
            await call(bot, method, body)
        except BadRequest as error:
            log.warning("Telegram refused %s: %s", method, error.message)


def _calls() -> Iterator[tuple[str, Json]]:
    # What is set without a language code is shown to users whose language has no catalogue.
    for code in (None, *LANGUAGES):
        texts, language = Texts(code or languages.DEFAULT), {"language_code": code}
        for scope, names in MENUS.items():
            commands = [
                {"command": name, "description": texts(f"command-{name}")} for name in names
            ]
            yield "setMyCommands", language | {"commands": commands, "scope": {"type": scope}}
        yield "setMyDescription", language | {"description": texts("description")}
        yield "setMyShortDescription", language | {"short_description": texts("short-description")}
