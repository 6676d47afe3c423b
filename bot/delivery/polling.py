"""Long polling that moves the offset only past what is committed. PTB's own moves it first."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Any, NamedTuple, TypeVar

from telegram.error import BadRequest, Conflict, Forbidden, InvalidToken, RetryAfter

from bot.delivery import failures, intake, metrics
from bot.delivery.courier import describe
from bot.delivery.pump import NotCommitted, Pump
from bot.delivery.queues import back_off
from bot.delivery.transport import CALL_TIMEOUT, call, seconds
from bot.delivery.uptime import Uptime

log = logging.getLogger(__name__)
T = TypeVar("T")

LONG_POLL = 25
_FULL_BATCH = 100
PATIENCE = LONG_POLL + CALL_TIMEOUT + 5


class _Polled(NamedTuple):
    updates: list[Any]
    troubles: int
    """`Uptime.troubles` when the poll began."""


async def poll(pump: Pump, pulse: metrics.Pulse) -> None:
    bot = pump.courier.bot
    await insist(lambda: call(bot, "deleteWebhook", {"drop_pending_updates": False}), pulse)
    log.info("@%s is polling. Open https://t.me/%s and send /start", bot.username, bot.username)
    offset = None
    while True:
        updates, troubles = await insist(partial(_fetch, pump, offset), pulse)
        await _commit(pump, updates)
        # Without an offset, Telegram may give a single update although more are waiting.
        if not updates or (offset and len(updates) < _FULL_BATCH):
            pump.note_caught_up(troubles)
        offset = _offset_after(updates)


def _offset_after(updates: list[Any]) -> int | None:
    """It comes from this batch alone, since ids may restart lower. An empty poll needs none."""
    numbers = [number for raw in updates if (number := intake.update_id(raw)) is not None]
    if not numbers:
        return None
    return numbers[-1] + 1


async def _fetch(pump: Pump, offset: int | None) -> _Polled:
    types = pump.courier.application.update_types
    body = {"offset": offset, "timeout": LONG_POLL, "allowed_updates": types}
    if pump.uptime.is_behind:
        # The timers and /healthz wait to hear that all is well again.
        body["timeout"] = 0
    polled = _Polled([], pump.uptime.troubles)
    async with _until_trouble(pump.uptime):
        updates = await call(pump.courier.bot, "getUpdates", body, LONG_POLL + CALL_TIMEOUT)
        polled.updates.extend(updates)
    return polled


@asynccontextmanager
async def _until_trouble(uptime: Uptime) -> AsyncIterator[None]:
    """A long poll may hang on a dead connection, so trouble elsewhere cuts it short."""
    try:
        with suppress(TimeoutError):
            async with asyncio.timeout(None) as wait:
                if not uptime.is_behind:
                    uptime.on_trouble = partial(_cut_short, wait)
                yield
    except Exception:
        uptime.on_trouble = None
        uptime.note_outage()
        raise
    finally:
        uptime.on_trouble = None


def _cut_short(wait: asyncio.Timeout) -> None:
    if not wait.expired():
        wait.reschedule(0)


async def _commit(pump: Pump, updates: list[Any]) -> None:
    received_at = time.time()
    while True:
        try:
            return await pump.take(updates, received_at)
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
