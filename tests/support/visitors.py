"""People at their browsers, who make the page's requests without the page."""

import asyncio
import json
import socket
import time
from contextlib import suppress
from dataclasses import dataclass

import aiohttp
from yarl import URL

from bot.core import access
from tests.support.world import until


def reserved_port(world):
    """Until the world closes, the system gives it to no other test, even between restarts."""
    holder = socket.socket()
    holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    holder.bind(("127.0.0.1", 0))
    world.sockets.append(holder)
    return holder.getsockname()[1]


async def serve(world, *, token=True, trial=False, scheme="http", **settings):
    """Starts the bot with its page in this process, and returns the page's address."""
    port = world.settings.get("port") or reserved_port(world)
    url = f"http://127.0.0.1:{port}" if scheme == "http" else "https://play.example"
    world.token, world.is_trial = world.token if token and not trial else "", trial
    await world.start(port=port, web_url=url, **settings)
    listening = asyncio.Event()
    world.service.on_listening = listening.set
    await until(lambda: listening.is_set() or (world.running.done() and world.running.result()))
    await until(lambda: not world.service.pump.uptime.is_behind)
    return url


def invitation(world):
    with world.database.transaction() as db:
        return access.invite(db, time.time())


async def invited(world, name="Olga", **options):
    """Someone who has come by the owner's invitation, and has a game."""
    device = Device(world, **options)
    await device.comes_by(invitation(world), name)
    return device


def payload(url):
    return URL(url).query["start"]


@dataclass
class Answer:
    status: int
    body: bytes
    headers: object

    @property
    def text(self):
        return self.body.decode()

    @property
    def json(self):
        assert self.status == 200, self.text
        return json.loads(self.body)

    def is_refusal(self, status, cause):
        assert (self.status, self.text[:8]) == (status, "[ERROR] "), self.text
        return cause in self.text


class Message(dict):
    @property
    def text(self):
        return "\n".join("".join(span["text"] for span in line) for line in self["lines"])

    @property
    def labels(self):
        return [key["label"] for row in self["rows"] for key in row]

    @property
    def address(self):
        (found,) = [span["a"] for line in self["lines"] for span in line if "a" in span]
        return found

    def button(self, label):
        keys = [key for row in self["rows"] for key in row]
        found = [key for key in keys if key["label"] == label]
        found = found or [key for key in keys if label in key["label"]]
        assert found, f"no {label!r} among {self.labels}"
        return found[0]

    def __contains__(self, text):
        return text in self.text


class Device:
    """One browser with one tab. It keeps its own cookie, so that a test can look at it."""

    def __init__(self, world, language="en", port=None, headers=None, keeps_alive=False):
        self.world, self.port = world, port or world.settings["port"]
        origin = world.settings["web_url"]
        self.headers = {"Host": URL(origin).raw_authority, "Origin": origin}
        self.headers |= {"Accept-Language": language} | (headers or {})
        # A kept connection would fail the first request after a restart.
        connector = aiohttp.TCPConnector(force_close=not keeps_alive)
        self.http = aiohttp.ClientSession(connector=connector, cookie_jar=aiohttp.DummyCookieJar())
        self.id, self.in_group, self.cookie, self.toast = 0, False, "", ""
        self.version = self.turn = 0
        self.messages, self.received, self.end, self._stream = [], "", None, None
        self.on_event = lambda event: None
        world.devices.append(self)

    async def close(self):
        await self.leaves()
        await self.http.close()

    def _request(self, method, path, headers=None, **options):
        given = self.headers | {"Cookie": self.cookie} | (headers or {})
        given = {name: value for name, value in given.items() if value}
        url = f"http://127.0.0.1:{self.port}{path}"
        return self.http.request(method, url, headers=given, **options)

    async def request(self, method, path, **options):
        async with self._request(method, path, **options) as response:
            answer = Answer(response.status, await response.read(), response.headers)
        if cookie := answer.headers.get("Set-Cookie"):
            self.cookie = cookie.partition(";")[0]
        self.received += answer.body.decode(errors="replace")
        return answer

    async def get(self, name, /, **query):
        return await self.request("GET", f"/api/{name}", params=self._query(query))

    async def post(self, name, /, **body):
        return await self.request("POST", f"/api/{name}", json=body)

    @property
    def chat(self):
        return {"visitor": self.id, "in_group": self.in_group, "version": self.version}

    def _query(self, extra):
        return {name: str(value) for name, value in (self.chat | extra).items()}

    async def me(self):
        return (await self.get("hello")).json["me"]

    async def enters(self, start="", name="", zone=""):
        self.id = (await self.post("enter", start=start, name=name, zone=zone)).json["id"]
        return await self.listens()

    async def comes_by(self, start, name=""):
        await self.enters(start, name)
        return (await self.sends(f"/start {start}"))[-1]

    async def signs_in(self, code):
        self.id = (await self.post("sign-in", code=code)).json["id"]
        return await self.listens()

    async def another_tab(self, **changes):
        tab = Device(self.world, port=changes.pop("port", self.port))
        vars(tab).update({"id": self.id, "cookie": self.cookie} | changes)
        return await tab.listens()

    async def listens(self):
        await self.leaves()
        response = await self._request("GET", "/api/stream", params=self._query({}), timeout=None)
        assert response.status == 200, await response.text()
        self.end = None
        await self._read_event(response)
        self._stream = asyncio.create_task(self._read_on(response))
        self._stream.add_done_callback(lambda _: response.close())
        return self

    async def waits_for_the_bot(self):
        """Until it lets the page listen, or else answers a stranger."""
        async with asyncio.timeout(120):
            while True:
                with suppress(aiohttp.ClientError, AssertionError):
                    return await (self.listens() if self.id else self.me())
                await asyncio.sleep(0.05)

    async def stores(self, move):
        """As the page does, it sends the move again until that is stored."""
        while (answer := await self.post("move", **move)).status == 503:
            await asyncio.sleep(0.05)
        assert answer.json == {}

    async def leaves(self):
        if self._stream:
            self._stream.cancel()
            await asyncio.gather(self._stream, return_exceptions=True)

    async def _read_on(self, response):
        while await self._read_event(response):
            pass

    async def _read_event(self, response):
        data = b""
        while not data.endswith(b"\n\n"):
            if not (chunk := await response.content.readany()):
                return False
            data += chunk
        self.received += data.decode()
        for part in data.split(b"\n\n")[:-1]:
            self._apply(json.loads(part.removeprefix(b"data: ")))
        return True

    def _apply(self, event):
        if "end" in event:
            self.end = event["end"]
            return
        known = {each["id"]: Message(each) for each in [*self.messages, *event["changed"]]}
        self.messages = [known[number] for number in event["ids"]]
        self.version, self.turn = event["version"], event["turn"]
        self.toast, self.link = event["answer"]["text"], event["answer"]["start"]
        self.on_event(event)

    async def _after(self, request):
        """The messages that answer a move."""
        turn = self.turn
        assert (await request).json == {}
        await until(lambda: self.turn > turn or self.end, what="the answer to a move")
        return [each for each in self.messages if each["turn"] > turn]

    def move(self, **move):
        return self.post("move", **self.chat | move)

    async def sends(self, text):
        return await self._after(self.move(text=text))

    async def says(self, text):
        (reply,) = await self.sends(text)
        return reply

    def press(self, message, label):
        return self.move(message=message["id"], data=message.button(label)["data"])

    async def taps(self, message, label):
        return await self._after(self.press(message, label))

    async def clicks(self, message, *labels):
        for label in labels:
            shown = await self.taps(message, label)
            assert shown, f"{label} gave only the toast {self.toast!r}"
            message = shown[-1]
        return message

    def send_file(self, name, data):
        return self.request("POST", "/api/upload", params=self._query({"name": name}), data=data)

    async def uploads(self, name, data):
        return (await self._after(self.send_file(name, data)))[-1]

    async def downloads(self, message):
        return await self.get("file", message=message["id"])

    async def sees(self, text):
        found = await until(lambda: [each for each in self.messages if text in each], what=text)
        return found[-1]
