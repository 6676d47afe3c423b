"""The test server with the methods that only the doctor calls, and proxies in front of it."""

import asyncio
import base64
from contextlib import suppress

from yarl import URL

from tests.support.markup import ApiError
from tests.support.server import BotApiServer, as_chat


class FullerServer(BotApiServer):
    def __init__(self, **options):
        super().__init__(**options)
        self.switches, self.strangers = {}, set()

    def get_me(self):
        return super().get_me() | self.switches

    def get_chat(self, chat_id):
        if chat_id in self.strangers:
            raise ApiError(400, "chat not found")
        return as_chat(chat_id)

    def send_document(self, document, **rest):
        self.files[document.name] = document.data
        return super().send_document(document, **rest) | {"document": {"file_id": document.name}}


class Relay:
    """Listens on loopback and passes connections on, to one port of loopback and nowhere else."""

    def __init__(self, target_port, login=None):
        self.target_port, self.login = target_port, login
        self.asked, self.carried, self._tasks = [], bytearray(), set()

    async def start(self, ssl=None):
        self._listener = await asyncio.start_server(self._serve, "127.0.0.1", ssl=ssl)
        self.port = self._listener.sockets[0].getsockname()[1]
        return self

    async def stop(self):
        self._listener.close()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks)

    async def _serve(self, reader, writer):
        self._tasks.add(asyncio.current_task())
        with suppress(OSError, EOFError, asyncio.CancelledError):
            if (first := await self._greet(reader, writer)) is not None:
                answers, onward = await asyncio.open_connection("127.0.0.1", self.target_port)
                self.carried += first
                onward.write(first)
                await asyncio.gather(self._pass(reader, onward), self._pass(answers, writer))
        writer.close()

    async def _greet(self, reader, writer):
        """What to send on first, or None to refuse."""
        return b""

    async def _pass(self, reader, writer):
        try:
            while data := await reader.read(65536):
                self.carried += data
                writer.write(data)
        finally:
            writer.close()


class HttpProxy(Relay):
    scheme = "http"

    async def _greet(self, reader, writer):
        head = await reader.readuntil(b"\r\n\r\n")
        if self.login and base64.b64encode(":".join(self.login).encode()) not in head:
            writer.write(b"HTTP/1.1 407 Who are you\r\nContent-Length: 0\r\n\r\n")
            return None
        method, target = head.decode().split()[:2]
        url = URL(f"//{target}" if method == "CONNECT" else target)
        self.asked.append((url.host, url.port))
        if method != "CONNECT":
            return head
        writer.write(b"HTTP/1.1 200 Connected\r\n\r\n")
        return b""


class SocksProxy(Relay):
    scheme = "socks5"

    async def _greet(self, reader, writer):
        async def counted():
            return await reader.readexactly((await reader.readexactly(1))[0])

        if await reader.readexactly(1) != b"\x05":
            return None
        await counted()
        writer.write(b"\x05\x02" if self.login else b"\x05\x00")
        if self.login:
            await reader.readexactly(1)
            is_known = ((await counted()).decode(), (await counted()).decode()) == self.login
            writer.write(b"\x01\x00" if is_known else b"\x01\x01")
            if not is_known:
                return None
        is_named = (await reader.readexactly(4))[3] == 3
        host = (await counted()).decode() if is_named else tuple(await reader.readexactly(4))
        self.asked.append((host, int.from_bytes(await reader.readexactly(2))))
        writer.write(b"\x05\x00\x00\x01" + bytes(6))
        return b""
