"""The calls to Telegram: one try at a stored reply or slow call, and the answers to taps."""

import asyncio
import logging
import math
import re
import time
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from telegram import Bot
from telegram.error import (
    BadRequest,
    ChatMigrated,
    Forbidden,
    InvalidToken,
    RetryAfter,
    TelegramError,
)

from bot.delivery import clocks, files, intake, metrics, queues
from bot.delivery.job import Answer, Application, Arrival, Fetched, Json, SlowCallFailed, TryLater
from bot.delivery.outcome import Outcome
from bot.delivery.transport import CALL_TIMEOUT, call, knows_its_name, seconds
from bot.storage.outbox import CURRENT, EXPIRES_AT, Claim, Kind

log = logging.getLogger(__name__)

TRIES = 3
"""For a slow call or an answer. Someone is waiting, so an error soon beats a long retry."""
GIVE_UP_AFTER = 48 * 3600
_REFUSALS = (BadRequest, Forbidden)
_GONE = ("message to edit not found", "message can't be edited", "message_id_invalid")
# A file's message has a caption and no text, so what replaces it is sent anew.
_GONE_OR_A_FILE = (*_GONE, "no text in the message")
_ABOUT_BUTTONS = re.compile("button|keyboard|markup|url", re.IGNORECASE)
_NO_BUTTONS: Json = {"reply_markup": {"inline_keyboard": []}}
_ONLY_FOR_SENDING = {"message_thread_id": None, "reply_parameters": None}


@dataclass(frozen=True)
class Courier:
    bot: Bot
    application: Application

    async def deliver(self, claim: Claim) -> Outcome:
        """Raises nothing but `InvalidToken`."""
        if not self._can_deliver(claim):
            return Outcome(claim, retry_after=1)
        try:
            if claim.reply.kind == Kind.SLOW_CALL:
                return await self._run_slow_call(claim)
            if claim.reply.body.get(EXPIRES_AT, math.inf) < time.time():
                return Outcome(claim, done=True)
            # An edit and the send that replaces it must together end within the lease.
            async with asyncio.timeout(queues.timeout_for(claim.failures)):
                message_id = await self._send_with_fewer_buttons(claim)
        except InvalidToken:
            raise
        except TryLater:
            return Outcome(claim, retry_after=1)
        except Exception as error:
            return self._after_error(claim, error)
        if claim.reply.kind != Kind.RETIRE:
            metrics.REPLY_DELAY.observe(time.time() - claim.stored_at)
        return Outcome(claim, done=True, message_id=message_id)

    def _can_deliver(self, claim: Claim) -> bool:
        """Browsers are served even before Telegram has first answered, and without a token."""
        return knows_its_name(self.bot) or queues.is_in_browser(queues.owner_of(claim.reply.queue))

    async def _send_with_fewer_buttons(self, claim: Claim) -> int | None:
        """If Telegram refuses the keyboard, the text must still arrive."""
        while True:
            try:
                return await self._send(claim)
            except BadRequest as error:
                plainer = _with_fewer_buttons(claim.reply.body)
                if not (plainer and _ABOUT_BUTTONS.search(error.message)):
                    raise
                log.warning("Telegram refused a keyboard: %s", describe(error))
                claim = replace(claim, reply=replace(claim.reply, body=plainer))

    async def _send(self, claim: Claim) -> int | None:
        reply = claim.reply
        if reply.kind == Kind.RETIRE:
            await self._retire(claim)
            return None
        body = _for_telegram(clocks.as_sent(reply.body, time.time()))
        if reply.message_id or queues.is_inline(reply.queue):
            target = queues.message_to_edit(claim)
            if target != CURRENT and await self._edit(claim, body, target):
                return target
        sent = await self._call(claim, *files.as_call(body | queues.address(reply.queue, None)))
        return int(sent["message_id"])

    async def _retire(self, claim: Claim) -> None:
        """In private the message stays, as the reply to what the player wrote, and only loses its
        buttons. So does one older than the 48 hours for which Telegram lets a bot delete it."""
        if not (message_id := claim.live_id or claim.reply.message_id):
            return
        address = queues.address(claim.reply.queue, message_id)
        if queues.is_private(claim.reply.queue):
            # The player may have deleted it.
            with suppress(BadRequest):
                await self._call(claim, "editMessageReplyMarkup", address | _NO_BUTTONS)
            return
        try:
            await self._call(claim, "deleteMessage", address)
        except BadRequest as error:
            if "not found" not in error.message.lower():
                await self._call(claim, "editMessageReplyMarkup", address | _NO_BUTTONS)

    async def _edit(self, claim: Claim, body: Json, message_id: int | None) -> bool:
        """False if the message is gone and a new one should take its place."""
        body = body | queues.address(claim.reply.queue, message_id) | _ONLY_FOR_SENDING
        try:
            await self._call(claim, "editMessageText", body)
        except BadRequest as error:
            said = error.message.lower()
            if "chat_id" in body and any(gone in said for gone in _GONE_OR_A_FILE):
                return False
            if "not modified" not in said:
                raise
        return True

    async def _call(self, claim: Claim, method: str, body: Json) -> Any:
        return await call(self.bot, method, body, queues.timeout_for(claim.failures))

    def _after_error(self, claim: Claim, error: Exception) -> Outcome:
        queue = claim.reply.queue
        metrics.TELEGRAM_ERRORS.labels(type(error).__name__).inc()
        if isinstance(error, RetryAfter):
            log.info("Telegram pauses chat %s for %s s", queue, seconds(error))
            return Outcome(claim, retry_after=seconds(error))
        if isinstance(error, ChatMigrated):
            return Outcome(
                claim, then=Arrival(self.application.on_moved(int(queue), error.new_chat_id))
            )
        if isinstance(error, Forbidden) and "can't initiate" in error.message:
            # We write to a group's members in private without knowing who has started the bot.
            return Outcome(claim, done=True)
        if isinstance(error, _REFUSALS) or time.time() - claim.stored_at > GIVE_UP_AFTER:
            log.warning("Dropped a reply to chat %s: %s", queue, describe(error))
            return Outcome(claim, done=True, then=self._after_refusal(claim, error))
        log.warning("Will retry a call for chat %s: %s", queue, describe(error))
        return Outcome(claim, failed=True)

    def _after_refusal(self, claim: Claim, error: Exception) -> Arrival | None:
        chat_id = claim.reply.body.get("chat_id")
        if isinstance(error, Forbidden) and chat_id:
            return Arrival(self.application.on_blocked(chat_id))
        return None

    async def _run_slow_call(self, claim: Claim) -> Outcome:
        body = claim.reply.body
        arrival = intake.unpark(body, self.application)
        if arrival and body["errand"]:
            # Side by side, so that together they end within the lease.
            requests = [*body.get("earlier", []), body["errand"]]
            results = await asyncio.gather(*(self._fetch(claim, *each) for each in requests))
            *earlier, last = map(Fetched, requests, results)
            arrival = replace(arrival, fetched=last, earlier=tuple(earlier))
        return Outcome(claim, done=not arrival, then=arrival)

    async def _fetch(self, claim: Claim, slow_call: str, arguments: list[Any]) -> Any:
        """The slow call's result, or the exception that its job should see."""
        try:
            async with asyncio.timeout(CALL_TIMEOUT):
                return await self.application.slow_calls[slow_call](*arguments)
        except (TelegramError, TimeoutError) as error:
            if (
                not isinstance(error, (*_REFUSALS, ChatMigrated, RetryAfter))
                and claim.failures + 1 < TRIES
            ):
                raise
            log.warning("Gave up the slow call %s: %s", slow_call, describe(error))
            return SlowCallFailed()
        except TryLater:
            raise
        except Exception as error:
            return error

    async def answer(self, answer: Answer) -> None:
        for failures in range(1, TRIES + 1):
            if await self._is_answered(answer) or failures == TRIES:
                return
            await asyncio.sleep(queues.back_off(failures))

    async def _is_answered(self, answer: Answer) -> bool:
        """Also true when another try would be of no use."""
        try:
            await call(self.bot, answer.method, answer.body, timeout=5)
        except Exception as error:
            metrics.TELEGRAM_ERRORS.labels(type(error).__name__).inc()
            log.info("%s failed: %s", answer.method, describe(error))
            return isinstance(error, (*_REFUSALS, RetryAfter, InvalidToken))
        return True


def _for_telegram(body: Json) -> Json:
    """A name that begins with `_` is a note to ourselves, for when the reply has been sent."""
    return {name: value for name, value in body.items() if not name.startswith("_")}


def _with_fewer_buttons(body: Json) -> Json | None:
    """First without the links and the like, then without any. None if there are no buttons."""
    rows = body.get("reply_markup", {}).get("inline_keyboard")
    if not rows:
        return None
    plain = [[button for button in row if "callback_data" in button] for row in rows]
    if plain == rows:
        plain = []
    return body | {"reply_markup": {"inline_keyboard": [row for row in plain if row]}}


def describe(error: Exception) -> str:
    """For the log. It is cut at the first quotation mark, where Telegram would quote our text."""
    if isinstance(error, TelegramError):
        return error.message.partition('"')[0][:120]
    return type(error).__name__
