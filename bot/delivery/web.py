"""The HTTP side: the webhook and `/healthz`."""

import asyncio
import hmac
import json
import time
from collections.abc import Callable
from dataclasses import dataclass
from urllib.parse import urlsplit

from aiohttp import web

from bot.delivery import intake
from bot.delivery.metrics import Pulse
from bot.delivery.pump import NotCommitted, Pump

MAX_BYTES = 2**20
COMMIT_TIMEOUT = 10
_SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"


@dataclass(frozen=True)
class Webhook:
    url: str
    secret: str


def derive_secret(token: str) -> str:
    """The same on every instance, and no way back to the token."""
    return hmac.new(token.encode(), b"hangman webhook secret", "sha256").hexdigest()


@dataclass
class Site:
    pump: Pump
    webhook: Webhook | None
    pulses: dict[str, Pulse]
    add_page: Callable[[web.Application], None] | None = None
    """Adds the routes of the page for browsers, if it is served."""
    is_open: bool = False
    """False until the bot knows its own name, and again once it is stopping."""
    received_at: float = 0
    """Of the latest update."""

    def application(self) -> web.Application:
        application = web.Application(client_max_size=MAX_BYTES)
        application.router.add_get("/healthz", self._health)
        if self.webhook:
            application.router.add_post(urlsplit(self.webhook.url).path or "/", self._receive)
        if self.add_page:
            self.add_page(application)
        return application

    async def _health(self, _: web.Request) -> web.Response:
        down = [f"{name} is down" for name, pulse in self.pulses.items() if not pulse.alive]
        if down or not self.is_open:
            return web.Response(status=503, text="\n".join(down or ["not serving"]))
        return web.Response(text="ok")

    async def _receive(self, request: web.Request) -> web.Response:
        update = await self._read(request)
        if not self.is_open:
            return web.Response(status=503, text="not serving")
        self.received_at = time.time()
        try:
            async with asyncio.timeout(COMMIT_TIMEOUT):
                await self.pump.take([update], self.received_at)
        except (NotCommitted, TimeoutError):
            return web.Response(status=503, text="not committed")
        return web.Response()

    async def _read(self, request: web.Request) -> object:
        assert self.webhook
        given = request.headers.get(_SECRET_HEADER, "").encode(errors="replace")
        if not hmac.compare_digest(given, self.webhook.secret.encode()):
            raise web.HTTPForbidden
        if (size := request.content_length or 0) > MAX_BYTES:
            raise web.HTTPRequestEntityTooLarge(MAX_BYTES, size)
        try:
            update = json.loads(await request.read())
        except (ValueError, RecursionError, web.RequestPayloadError):
            update = None
        if intake.update_id(update) is None:
            raise web.HTTPBadRequest(text="the body should be a Telegram update")
        return update
