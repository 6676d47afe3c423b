"""The owner's figures, in chat. Whoever routes a message here must know that an owner sent it."""

import asyncio
import time

from bot.chat.keyboards import button
from bot.chat.owner import moderation
from bot.chat.talk import Talk
from bot.game.usage import Usage
from bot.play.library import Library
from bot.storage import usage
from bot.view import usage as view

SLOW_CALL = "read_usage"


def show(talk: Talk) -> None:
    own = button(talk.texts("button-own-stats"), "stats")
    talk.say(
        view.message(talk.texts, talk.turn.ask(SLOW_CALL)), [moderation.waiting_row(talk), [own]]
    )


async def read(library: Library) -> Usage:
    """A slow call, since counting a million games would hold up everyone's moves."""
    return await asyncio.to_thread(_read, library)


def _read(library: Library) -> Usage:
    with library.reading() as db:
        return usage.read(db, time.time())
