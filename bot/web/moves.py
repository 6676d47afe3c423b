"""Texts, taps and files from the page, and files to it."""

import asyncio
import time
from http import HTTPStatus
from urllib.parse import quote

from aiohttp import web

from bot.delivery.job import Json
from bot.delivery.web import COMMIT_TIMEOUT
from bot.storage import transcripts, uploads
from bot.storage.db import Db
from bot.util.plain_text import printable
from bot.web import drawing, limits, requests
from bot.web.backend import Backend
from bot.web.refusal import Refused, malformed
from bot.web.requests import InChat, Move, OnMessage, Upload
from bot.web.updates import Sender


class Moves:
    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self._room = asyncio.Semaphore(limits.MOVES_AT_ONCE)

    async def move(self, request: web.Request) -> web.Response:
        asked = await requests.from_body(Move, request)
        if len(asked.text) > limits.MAX_TEXT:
            raise requests.too_long()
        sender, tapped = await self._backend.read(lambda db: self._look_up(db, request, asked))
        self._backend.limits.moves.spend(sender.visitor.id)
        if asked.data:
            return await self._play(_tap(sender, tapped, asked))
        # Telegram trims a text too. No database stores a NUL.
        if not (text := asked.text.replace("\0", "").strip()):
            raise malformed()
        return await self._play(sender.text(text))

    def _look_up(self, db: Db, request: web.Request, asked: Move) -> tuple[Sender, Json]:
        sender = self._sender(db, request, asked)
        return sender, transcripts.body_of(db, sender.chat_id, asked.message)

    def _sender(self, db: Db, request: web.Request, asked: InChat) -> Sender:
        visitor, chat_id = self._backend.identify(db, self._backend.guard.session(request), asked)
        return Sender(visitor, chat_id, requests.language_of(request), asked.version)

    async def _play(self, update: Json) -> web.Response:
        """It answers once the move is stored. Until then, the page keeps sending it."""
        async with asyncio.timeout(COMMIT_TIMEOUT), self._room:
            await self._backend.pump.take_from_browser(update)
        return web.json_response({})

    async def upload(self, request: web.Request) -> web.Response:
        backend = self._backend
        asked = requests.from_query(Upload, request)
        sender = await backend.read(lambda db: self._uploader(db, request, asked))
        backend.limits.uploads.spend(sender.visitor.id)
        most = backend.policy.max_upload_mb
        too_big = Refused(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "reading-too-big", most=most)
        data = await requests.read(request, most << 20, too_big)
        file_id = await backend.pump.change(
            lambda db: uploads.add(db, sender.visitor.id, data, time.time())
        )
        return await self._play(sender.file(file_id, printable(asked.name), len(data)))

    def _uploader(self, db: Db, request: web.Request, asked: Upload) -> Sender:
        sender = self._sender(db, request, asked)
        if self._backend.policy.is_guest(db, sender.visitor.id):
            raise Refused(HTTPStatus.FORBIDDEN, "error-guest")
        return sender

    async def download(self, request: web.Request) -> web.Response:
        asked = requests.from_query(OnMessage, request)
        file, data = await self._backend.read(lambda db: self._file(db, request, asked))
        name = f"filename*=UTF-8''{quote(file['name'], safe='')}"
        headers = {"Content-Disposition": f"attachment; {name}"}
        # Whatever a file holds, the browser must not take it for a page of ours.
        content_type = "application/octet-stream"
        if file["kind"] == "photo":
            content_type = "image/png"
        return web.Response(body=data, content_type=content_type, headers=headers)

    def _file(self, db: Db, request: web.Request, asked: OnMessage) -> tuple[Json, bytes]:
        chat_id = self._sender(db, request, asked).chat_id
        file = transcripts.body_of(db, chat_id, asked.message).get("file")
        data = transcripts.file_of(db, chat_id, asked.message)
        if not file or data is None:
            raise Refused(HTTPStatus.NOT_FOUND, "error-web-file-gone")
        return file, data


def _tap(sender: Sender, tapped: Json, asked: Move) -> Json:
    """Only a button that the visitor's own message has now can be tapped."""
    keyboard = drawing.keyboard_of(tapped)
    offered = [key.get("callback_data") for row in keyboard["inline_keyboard"] for key in row]
    if asked.data not in offered:
        raise Refused(HTTPStatus.CONFLICT, "error-outdated")
    return sender.tap(asked.message, keyboard, asked.data)
