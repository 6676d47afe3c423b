"""Each open page has a stream of events, which brings it whatever has changed in its chat.

An event is read from the database, so a page that comes back gets all that it has missed.
"""

import asyncio
import json
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from http import HTTPStatus

from aiohttp import web

from bot.delivery.job import Json
from bot.storage import transcripts, visitors
from bot.storage.db import Db
from bot.web import drawing, guard, limits, requests
from bot.web.backend import Backend
from bot.web.refusal import Refused, signed_out
from bot.web.requests import InChat

HEARTBEAT = 20
"""Seconds. By it the page knows that its connection lives, and proxies keep that open."""
_SECONDS_BETWEEN_LOOKS = 0.25
_SECONDS_TO_WRITE = 30
_HEADERS = {"Content-Type": "text/event-stream", "X-Accel-Buffering": "no"}


@dataclass(eq=False)
class _Stream:
    request: web.Request
    asked: InChat
    chat_id: int
    version: int
    """The last that it has sent."""
    is_waiting: bool = False
    has_news: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def is_closed(self) -> bool:
        return not self.request.transport or self.request.transport.is_closing()

    async def wait(self) -> None:
        """Until there is news, or it is time for a heartbeat."""
        self.is_waiting = True
        with suppress(TimeoutError):
            async with asyncio.timeout(HEARTBEAT):
                await self.has_news.wait()
        self.is_waiting = False


class Streams:
    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self._by_chat: dict[int, set[_Stream]] = {}
        self._by_address: Counter[str] = Counter()

    def wake(self, chat_ids: set[int]) -> None:
        for chat_id in chat_ids:
            for stream in self._by_chat.get(chat_id, ()):
                stream.has_news.set()

    async def watch(self) -> None:
        """Finds what other instances and the owner's commands have changed, and closed pages."""
        while True:
            await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)
            if self._by_chat:
                # The pump reports a database that is away.
                with suppress(Exception):
                    await self._look(list(self._by_chat))

    async def _look(self, chat_ids: list[int]) -> None:
        versions = await self._backend.read(lambda db: transcripts.versions(db, chat_ids))
        for chat_id in chat_ids:
            for stream in self._by_chat.get(chat_id, ()):
                # One that is being read would only be read twice. The next look will tell.
                is_behind = stream.is_waiting and stream.version != versions.get(chat_id)
                if is_behind or self._is_over(stream):
                    stream.has_news.set()

    def _is_over(self, stream: _Stream) -> bool:
        return stream.is_closed or self._backend.pump.is_stopping

    async def serve(self, request: web.Request) -> web.StreamResponse:
        backend = self._backend
        asked = requests.from_query(InChat, request)
        session = backend.guard.session(request)
        _, chat_id = await backend.read(lambda db: backend.identify(db, session, asked))
        stream = _Stream(request, asked, chat_id, version=0)
        response = web.StreamResponse(headers=guard.HEADERS | _HEADERS)
        # Whatever goes wrong once it has begun, the page connects again and is told then.
        with self._counted(stream, backend.guard.address(request)), suppress(Exception):
            await response.prepare(request)
            await self._send_news(stream, response)
        return response

    @contextmanager
    def _counted(self, stream: _Stream, address: str) -> Iterator[None]:
        self._check_room(stream.chat_id, address)
        of_chat = self._by_chat.setdefault(stream.chat_id, set())
        of_chat.add(stream)
        self._by_address[address] += 1
        try:
            yield
        finally:
            self._by_address -= Counter([address])
            of_chat.remove(stream)
            if not of_chat:
                del self._by_chat[stream.chat_id]

    def _check_room(self, chat_id: int, address: str) -> None:
        of_chat = [each for each in self._by_chat.get(chat_id, ()) if not each.is_closed]
        if len(of_chat) >= limits.STREAMS_OF_A_VISITOR:
            raise Refused(HTTPStatus.TOO_MANY_REQUESTS, "error-web-too-many-tabs")
        is_full = self._by_address.total() >= limits.STREAMS_IN_ALL
        if is_full or self._by_address[address] >= limits.STREAMS_OF_AN_ADDRESS:
            raise Refused(HTTPStatus.TOO_MANY_REQUESTS, "error-web-crowded")

    async def _send_news(self, stream: _Stream, response: web.StreamResponse) -> None:
        while not self._is_over(stream):
            stream.has_news.clear()
            event = await self._backend.read(lambda db: self._event(db, stream))
            async with asyncio.timeout(_SECONDS_TO_WRITE):
                await response.write(f"data: {json.dumps(event, ensure_ascii=False)}\n\n".encode())
            if "end" in event:
                return
            stream.version = event["version"]
            await stream.wait()

    def _event(self, db: Db, stream: _Stream) -> Json:
        try:
            return self._changes(db, stream)
        except Refused:
            if visitors.find(db, stream.asked.visitor):
                return {"end": "signed-out"}
            return {"end": "erased"}

    def _changes(self, db: Db, stream: _Stream) -> Json:
        backend = self._backend
        backend.identify(db, backend.guard.session(stream.request), stream.asked)
        # The state is read first. A message that is newer than it is only sent twice.
        if not (state := transcripts.state(db, stream.chat_id)):
            raise signed_out()
        messages = transcripts.read(db, stream.chat_id, stream.version)
        changed = [drawing.draw(each, backend.policy.is_trial) for each in messages if each.body]
        event = state._asdict() | {"answer": drawing.draw_answer(state.answer), "now": time.time()}
        return event | {"ids": [each.message_id for each in messages], "changed": changed}
