"""The page's addresses, and the checks that every request to them passes."""

import asyncio
import hashlib
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from functools import partial
from http import HTTPStatus
from pathlib import Path

from aiohttp import web

from bot.delivery.pump import NotCommitted, Pump
from bot.storage.db import is_contention, is_outage
from bot.view.texts import Texts, language_for
from bot.web import guard, requests, sessions
from bot.web.backend import Backend
from bot.web.moves import Moves
from bot.web.policy import Policy
from bot.web.refusal import Refused
from bot.web.streams import Streams

log = logging.getLogger(__name__)

FILES = Path(__file__).with_name("page")
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}

Handler = Callable[[web.Request], Awaitable[web.StreamResponse]]


class Page:
    def __init__(self, pump: Pump, policy: Policy) -> None:
        self.backend = Backend(pump, policy)
        self._streams = Streams(self.backend)
        pump.on_pages_changed = self._streams.wake

    def add_to(self, application: web.Application) -> None:
        """The webhook and `/healthz` share the port, and are none of these checks' business."""
        for (method, path), handler in self._routes().items():
            application.router.add_route(method, path, self._guarded(handler))
        application.cleanup_ctx.append(self._watching)

    def _routes(self) -> dict[tuple[str, str], Handler]:
        moves = Moves(self.backend)
        files = [path for path in FILES.iterdir() if path.suffix in _TYPES]
        return {("GET", f"/page/{path.name}"): _static(path) for path in files} | {
            ("GET", "/"): _static(FILES / "index.html"),
            ("HEAD", "/"): _static(FILES / "index.html"),
            ("GET", "/api/hello"): partial(sessions.hello, self.backend),
            ("POST", "/api/enter"): partial(sessions.enter, self.backend),
            ("POST", "/api/sign-in"): partial(sessions.sign_in, self.backend),
            ("POST", "/api/sign-out"): partial(sessions.sign_out, self.backend),
            ("GET", "/api/stream"): self._streams.serve,
            ("POST", "/api/move"): moves.move,
            ("POST", "/api/upload"): moves.upload,
            ("GET", "/api/file"): moves.download,
        }

    async def _watching(self, _: web.Application) -> AsyncIterator[None]:
        watching = asyncio.create_task(self._streams.watch())
        yield
        watching.cancel()
        self.backend.reader.close()

    def _guarded(self, handler: Handler) -> Handler:
        async def serve(request: web.Request) -> web.StreamResponse:
            try:
                self._check(request)
                response = await handler(request)
            except Exception as error:
                response = _explained(request, _as_refusal(error))
            for name, value in guard.HEADERS.items():
                response.headers.setdefault(name, value)
            return response

        return serve

    def _check(self, request: web.Request) -> None:
        backend = self.backend
        backend.guard.check(request)
        if request.path.startswith("/api/"):
            backend.limits.requests.spend(backend.guard.address(request))
        if backend.pump.is_stopping:
            raise NotCommitted


def _static(path: Path) -> Handler:
    body = path.read_bytes()
    tag = hashlib.sha256(body).hexdigest()[:16]
    headers = {"ETag": f'"{tag}"', "Cache-Control": "no-cache"}

    async def serve(request: web.Request) -> web.Response:
        if any(each.value == tag for each in request.if_none_match or ()):
            return web.Response(status=HTTPStatus.NOT_MODIFIED, headers=headers)
        content_type = _TYPES[path.suffix]
        return web.Response(body=body, content_type=content_type, charset="utf-8", headers=headers)

    return serve


def _as_refusal(error: Exception) -> Refused:
    if isinstance(error, Refused):
        return error
    is_passing = isinstance(error, NotCommitted | TimeoutError | ConnectionError)
    if is_passing or is_outage(error) or is_contention(error):
        return Refused(HTTPStatus.SERVICE_UNAVAILABLE, "error-web-unavailable")
    if isinstance(error, web.RequestPayloadError):
        return Refused(HTTPStatus.BAD_REQUEST, "error-web-request")
    log.error("A request of the page failed", exc_info=error)
    return Refused(HTTPStatus.INTERNAL_SERVER_ERROR, "error-fault")


def _explained(request: web.Request, refusal: Refused) -> web.Response:
    texts = Texts(language_for(requests.language_of(request)))
    return web.Response(status=refusal.status, text=texts.refusal(refusal))
