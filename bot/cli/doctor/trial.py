"""`--chat`: makes one of each kind of call in a real chat, and reports what Telegram refuses."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from telegram import Bot
from telegram.error import BadRequest, ChatMigrated, Forbidden, RetryAfter

from bot.cli.doctor import samples
from bot.cli.doctor.findings import ERROR, NOTE, OK, Finding
from bot.core.chat.identity import Identity
from bot.delivery import files, queues
from bot.delivery.job import Json
from bot.delivery.polling import trouble
from bot.delivery.transport import call, seconds

_LONGEST_PAUSE = 60
_MAX_BYTES = 2**20
_CLOSED_CHAT = ("chat not found", "no write access", "rights to send text", "peer_id_invalid")
_NO_CHAT = "Add --chat YOUR_TELEGRAM_ID to have Telegram try every kind of message."
_BY_EYE = (
    "Now look there: the first board should have a green key and a red one, and the time should "
    "count down. Answers to taps and inline boards need a person: with the bot running, send /new "
    "and tap a letter."
)


class _NothingToTry(Exception):
    """The step needs what an earlier one should have given."""


async def check(bot: Bot, chat_id: int | None, rate_limit: bool) -> AsyncIterator[Finding]:
    if chat_id is None:
        yield Finding(NOTE, "Chat", _NO_CHAT)
        return
    trial = _Trial(bot, chat_id, queues.pace_of(str(chat_id), rate_limit))
    for name, step in trial.steps().items():
        finding, is_hopeless = await _attempt(name, step)
        yield finding
        if is_hopeless:
            return
    yield Finding(NOTE, "Chat", _BY_EYE)


async def _attempt(name: str, step: Callable[[], Awaitable[object]]) -> tuple[Finding, bool]:
    """The finding, and whether every further step would fail in the same way."""
    try:
        await step()
    except _NothingToTry:
        return Finding(NOTE, "Chat", f"{name}: not tried, for want of the message it needs."), False
    except Exception as error:
        if advice := _if_closed(error):
            return Finding(ERROR, "Chat", f"The bot cannot write there ({error}). {advice}"), True
        return Finding(ERROR, "Chat", f"{name}: {_why(error)}"), False
    return Finding(OK, "Chat", f"{name}."), False


def _if_closed(error: Exception) -> str:
    if isinstance(error, ChatMigrated):
        return f"Use --chat {error.new_chat_id}."
    if isinstance(error, Forbidden) or any(sign in str(error).lower() for sign in _CLOSED_CHAT):
        return "Check the id. A person must first send the bot /start, and a group must add it."
    return ""


def _why(error: Exception) -> str:
    if isinstance(error, files.NoFile):
        return f"{error}. Players cannot upload lists until that is mended."
    if not isinstance(error, BadRequest):
        return f"{trouble(error)}. Try again."
    advice = "Update any Bot API server of your own. Otherwise report this line as a bug."
    if "rights" in error.message.lower():
        advice = "Allow the bot that in the group's permissions."
    return f"Telegram refused it ({error.message}). {advice}"


@dataclass
class _Trial:
    bot: Bot
    chat_id: int
    pace: queues.Pace
    _paced_until: float = 0
    _sent: dict[str, Json] = field(default_factory=dict)

    def steps(self) -> dict[str, Callable[[], Awaitable[object]]]:
        me = Identity.of(self.bot)
        send = self._send
        steps: dict[str, Callable[[], Awaitable[object]]] = {
            "A board with its keys": partial(send, samples.first_board(), "board"),
            "An edit, with coloured keys": self._edit,
            "An ending": partial(send, samples.ending(), "ending"),
            "Taking the keys off a message": self._retire,
            "A time that counts down": partial(send, samples.countdown()),
            "A reply with a mention": self._mention,
            "Link and share buttons": partial(send, samples.links(me)),
            "A file": partial(send, samples.spreadsheet(), "file"),
            "Downloading that file": self._download,
            "A picture": partial(send, samples.picture(me)),
            "Deleting a message": self._delete,
        }
        if self.chat_id < 0:
            steps["Asking who the admins are"] = self._ask_for_admins
        return steps

    async def _send(self, body: Json, name: str = "") -> None:
        self._sent[name] = await self._call(*files.as_call(body))

    async def _edit(self) -> None:
        await self._call("editMessageText", samples.board_with_colours() | self._target("board"))

    async def _retire(self) -> None:
        await self._call("editMessageReplyMarkup", samples.no_keys() | self._target("ending"))

    async def _mention(self) -> None:
        # In a group the bot names itself, so that no member is notified.
        user_id = self.bot.id
        if self.chat_id > 0:
            user_id = self.chat_id
        await self._send(samples.mention(user_id, self._sent.get("board", {}).get("message_id")))

    async def _download(self) -> None:
        if not (document := self._sent.get("file", {}).get("document")):
            raise _NothingToTry
        if not (await files.download(self.bot, document["file_id"], _MAX_BYTES)).startswith(b"PK"):
            raise files.NoFile("something else came back, so check any proxy or filter on the way")

    async def _delete(self) -> None:
        await self._send(samples.short_lived(), "doomed")
        await self._call("deleteMessage", self._target("doomed"))

    async def _ask_for_admins(self) -> None:
        await self._call("getChatMember", {"user_id": self.bot.id})
        await self._call("getChatAdministrators", {})

    def _target(self, name: str) -> Json:
        if name not in self._sent:
            raise _NothingToTry
        return {"message_id": self._sent[name]["message_id"]}

    async def _call(self, method: str, body: Json) -> Any:
        """At the bot's own pace. A running bot shares the chat's budget, so a 429 is waited out."""
        now = time.monotonic()
        body = body | {"chat_id": self.chat_id}
        due = self.pace.due(self._paced_until, now)
        await asyncio.sleep(due - now)
        self._paced_until = self.pace.spend(self._paced_until, due)
        try:
            return await call(self.bot, method, body)
        except RetryAfter as error:
            if seconds(error) > _LONGEST_PAUSE:
                raise
            await asyncio.sleep(seconds(error))
        return await call(self.bot, method, body)
