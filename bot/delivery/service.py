"""The life of the process: connect, take updates until told to stop, then finish in good order."""

import asyncio
import logging
import math
import os
import signal
import threading
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass

import prometheus_client
from aiohttp import web
from telegram.error import BadRequest, InvalidToken

from bot.delivery import metrics, polling, webhook_watch
from bot.delivery.pump import Pump
from bot.delivery.transport import call
from bot.delivery.web import Site, Webhook
from bot.storage import outbox
from bot.util.errors import OwnerError

log = logging.getLogger(__name__)

GRACE = 3.5
"""Seconds to go on sending after a signal."""
DEADLINE = 9
_BACKLOG = 1024
"""A whole school may open one link at once."""
_BAD_TOKEN = "Telegram refuses TELEGRAM_BOT_TOKEN: it is wrong or revoked. Ask @BotFather for it."


class ServiceError(OwnerError):
    """Telegram or the network will not let the bot run."""


@dataclass(frozen=True)
class Addresses:
    webhook: Webhook | None = None
    host: str = "127.0.0.1"
    port: int | None = None
    metrics_port: int | None = None
    metrics_host: str = "127.0.0.1"
    has_telegram: bool = True


class Service:
    def __init__(
        self,
        pump: Pump,
        addresses: Addresses,
        add_page: Callable[[web.Application], None] | None = None,
    ) -> None:
        self.pump = pump
        self.addresses = addresses
        self.bot = pump.courier.bot
        self.stopping = asyncio.Event()
        self.on_listening: Callable[[], object] | None = None
        self._telegram = metrics.Pulse(patience=polling.PATIENCE)
        pump.uptime.note_outage()
        self._site = Site(pump, addresses.webhook, {"the database": pump.pulse}, add_page)
        if addresses.has_telegram and not addresses.webhook:
            self._site.pulses["polling"] = self._telegram

    def stop_on_signals(self) -> None:
        loop = asyncio.get_running_loop()

        def stop(*_: object) -> None:
            loop.call_soon_threadsafe(self.stopping.set)
            # A thread may be stuck on a dead database. Exiting without it loses nothing, since
            # an update is confirmed only after its commit.
            deadline = threading.Timer(DEADLINE, os._exit, [0])
            deadline.daemon = True
            deadline.start()

        for number in (signal.SIGINT, signal.SIGTERM):
            # Not loop.add_signal_handler, which Windows lacks.
            signal.signal(number, stop)

    async def run(self) -> None:
        try:
            async with self._listening():
                if self.on_listening:
                    self.on_listening()
                await self._until_stopped()
        except ExceptionGroup as errors:
            if errors.subgroup(InvalidToken):
                raise ServiceError(_BAD_TOKEN) from None
            raise errors.exceptions[0] from None
        finally:
            await self.bot.request.shutdown()
            await asyncio.to_thread(self.pump.database.close)

    async def _until_stopped(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            taking = tasks.create_task(self._take_updates(tasks))
            await self.stopping.wait()
            log.info("Stopping")
            self._site.is_open = False
            taking.cancel()
            self.pump.stop(within=GRACE)

    async def _take_updates(self, tasks: asyncio.TaskGroup) -> None:
        if not self._site.add_page:
            await polling.insist(self.bot.initialize, self._telegram)
        tasks.create_task(self.pump.run())
        if self.addresses.has_telegram:
            await self._serve_telegram()
        else:
            await self._serve_browsers_alone()

    async def _serve_telegram(self) -> None:
        await polling.insist(self.bot.initialize, self._telegram)
        self._site.is_open = True
        introduce = self.pump.courier.application.introduce
        await asyncio.gather(
            self._listen_to_telegram(), polling.insist(introduce, metrics.Pulse(0))
        )

    async def _serve_browsers_alone(self) -> None:
        """No update can be waiting at Telegram, so any trouble is over once the database works."""
        self._site.is_open = True
        while True:
            if not self.pump.pulse.failures:
                self.pump.note_caught_up(self.pump.uptime.troubles)
            await asyncio.sleep(0.5)

    async def _listen_to_telegram(self) -> None:
        if not self.addresses.webhook:
            return await polling.poll(self.pump, self._telegram)
        if refusal := await polling.insist(self._set_webhook, self._telegram):
            raise ServiceError(f"Telegram refuses WEBHOOK_URL: {refusal}")
        log.info("@%s takes its updates by webhook", self.bot.username)
        return await webhook_watch.watch(self._site)

    async def _set_webhook(self) -> str:
        """Telegram's reason if it refuses. The webhook stays set at exit: others may serve it."""
        assert self.addresses.webhook
        body = {
            "url": self.addresses.webhook.url,
            "secret_token": self.addresses.webhook.secret,
            "allowed_updates": self.pump.courier.application.update_types,
            "max_connections": 100,
        }
        try:
            await call(self.bot, "setWebhook", body)
        except BadRequest as error:
            if "resolve" in error.message.lower():
                # Telegram could not look the host up, which may well pass.
                raise
            return error.message
        return ""

    @asynccontextmanager
    async def _listening(self) -> AsyncIterator[None]:
        async with AsyncExitStack() as stack:
            try:
                await self._open_ports(stack)
            except OSError as error:
                what = f"Cannot listen: {error.strerror}"
                raise ServiceError(f"{what}. Check HOST, PORT and METRICS_PORT.") from None
            yield

    async def _open_ports(self, stack: AsyncExitStack) -> None:
        host = self.addresses.host
        port = self.addresses.port
        metrics_host = self.addresses.metrics_host
        metrics_port = self.addresses.metrics_port
        if port:
            runner = web.AppRunner(self._site.application(), access_log=None, shutdown_timeout=0.5)
            await runner.setup()
            stack.push_async_callback(runner.cleanup)
            await web.TCPSite(runner, host, port, backlog=_BACKLOG).start()
        if metrics_port:
            metrics.OUTBOX_DEPTH.set_function(self._outbox_depth)
            server, _ = prometheus_client.start_http_server(metrics_port, metrics_host)
            stack.callback(server.shutdown)

    def _outbox_depth(self) -> float:
        with suppress(Exception), self.pump.database.reading() as db:
            return outbox.depth(db)
        return math.nan
