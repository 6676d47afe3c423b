"""Finding out whether updates wait at Telegram, where no poll would show it."""

import asyncio
import time
from contextlib import suppress

from telegram.error import BadRequest, EndPointNotFound

from bot.delivery import polling
from bot.delivery.job import Json
from bot.delivery.metrics import Pulse
from bot.delivery.transport import call
from bot.delivery.web import Site

_SECONDS_BETWEEN_LOOKS = 5
_SECONDS_WHILE_BEHIND = 0.5
_LONGEST_RETRY = 130
"""Within so many seconds Telegram tries every waiting update again. A busy bot always has some."""


async def watch(site: Site) -> None:
    uptime = site.pump.uptime
    trouble_at = time.monotonic()
    while True:
        troubles = uptime.troubles
        info = await polling.insist(lambda: _look(site), Pulse(patience=0))
        waiting = info.get("pending_update_count", 0)
        if waiting and _is_cut_off(site, info):
            uptime.note_outage()
        if uptime.troubles != troubles or not uptime.is_behind:
            trouble_at = time.monotonic()
        if not waiting or time.monotonic() - trouble_at > _LONGEST_RETRY:
            site.pump.note_caught_up(troubles)
        await _rest(site)


def _is_cut_off(site: Site, info: Json) -> bool:
    """Telegram has failed to reach the webhook lately, and nothing has come since."""
    lately = time.time() - _LONGEST_RETRY
    return bool(info.get("last_error_date", 0) > max(site.received_at, lately))


async def _look(site: Site) -> Json:
    try:
        return dict(await call(site.pump.courier.bot, "getWebhookInfo", {}))
    except (BadRequest, EndPointNotFound):
        # A server that will not tell must not keep the timers waiting for ever.
        return {}
    except Exception:
        site.pump.uptime.note_outage()
        raise


async def _rest(site: Site) -> None:
    await asyncio.sleep(_SECONDS_WHILE_BEHIND)
    uptime = site.pump.uptime
    trouble = asyncio.Event()
    if uptime.is_behind:
        return
    uptime.on_trouble = trouble.set
    with suppress(TimeoutError):
        async with asyncio.timeout(_SECONDS_BETWEEN_LOOKS):
            await trouble.wait()
