"""Long polling that moves the offset only past what is committed. PTB's own moves it first."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, TypeVar

from telegram.error import BadRequest, Conflict, Forbidden, InvalidToken, RetryAfter

from bot.delivery import failures, intake, metrics
from bot.delivery.courier import describe
from bot.delivery.lanes import back_off
from bot.delivery.pump import NotCommitted, Pump
from bot.delivery.transport import CALL_TIMEOUT, call, seconds

log = logging.getLogger(__name__)
T = TypeVar("T")

LONG_POLL = 25
PATIENCE = LONG_POLL + CALL_TIMEOUT + 5


async def poll(pump: Pump, pulse: metrics.Pulse) -> None:
    bot = pump.courier.bot
    await insist(lambda: call(bot, "deleteWebhook", {"drop_pending_updates": False}), pulse)
    log.info("@%s is polling. Open https://t.me/%s and send /start", bot.username, bot.username)
    offset = None
    while True:
        updates = await insist(partial(_fetch, pump, offset, pulse), pulse)
        await _commit(pump, updates)
        offset = _offset_after(updates)


def _offset_after(updates: list[Any]) -> int | None:
    """It comes from this batch alone, since ids may restart lower. An empty poll needs none."""
    numbers = [number for raw in updates if (number := intake.update_id(raw)) is not None]
    if not numbers:
        return None
    return numbers[-1] + 1


async def _fetch(pump: Pump, offset: int | None, pulse: metrics.Pulse) -> list[Any]:
    types = pump.courier.application.update_types
    body = {"offset": offset, "timeout": LONG_POLL, "allowed_updates": types}
    if pulse.failures:
        # A short poll, so that /healthz learns soon that all is well again.
        body["timeout"] = 1
    return list(await call(pump.courier.bot, "getUpdates", body, LONG_POLL + CALL_TIMEOUT))


async def _commit(pump: Pump, updates: list[Any]) -> None:
    while True:
        try:
            return await pump.take(updates)
        except NotCommitted:
            await asyncio.sleep(0.5)


async def insist(attempt: Callable[[], Awaitable[T]], pulse: metrics.Pulse) -> T:
    """Repeats a call until Telegram answers it. Only a bad token ends that."""
    while True:
        try:
            result = await attempt()
        except InvalidToken:
            raise
        except Exception as error:
            pulse.failures += 1
            await asyncio.sleep(_report(error, back_off(pulse.failures)))
            continue
        pulse.beat()
        return result


def _report(error: Exception, wait: float) -> float:
    metrics.TELEGRAM_ERRORS.labels(type(error).__name__).inc()
    if isinstance(error, RetryAfter):
        return seconds(error)
    if isinstance(error, Conflict):
        log.error(
            "Conflict (409): another instance polls with this token, or has set a webhook. "
            "Stop it, or give all instances one WEBHOOK_URL. Retrying in %.1f s", wait,
        )  # fmt: skip
        return wait
    log.warning("%s. Retrying in %.1f s", trouble(error), wait)
    return wait


def trouble(error: Exception) -> str:
    """Why a call failed, for the owner."""
    if isinstance(error, BadRequest | Forbidden | RetryAfter):
        return f"Telegram answers: {describe(error)}"
    return failures.diagnosis(error) or f"Telegram is unreachable ({describe(error)})"
