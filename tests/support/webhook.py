"""Telegram's side of a webhook, and a look at an instance's ports."""

import asyncio
from contextlib import suppress

import aiohttp

from tests.support.postgres import free_port
from tests.support.world import until

PUBLIC_URL = "https://hangman.example/hooks/telegram"


class Instance:
    def __init__(self, world):
        self.world, self.port = world, free_port()
        self.settings = {"webhook_url": PUBLIC_URL, "port": self.port}

    async def spawn(self, **settings):
        self.process = await self.world.spawn(**self.settings | settings)
        await until(lambda: "by webhook" in self.process.log)
        return self

    async def request(self, method, path, port=None, **options):
        url = f"http://127.0.0.1:{port or self.port}{path}"
        async with aiohttp.request(method, url, **options) as response:
            return response.status, await response.text()

    async def post(self, update=None, secret=None, **options):
        secret = self.world.server.webhook["secret"] if secret is None else secret
        headers = {"X-Telegram-Bot-Api-Secret-Token": secret} if secret else {}
        return (
            await self.request("POST", "/hooks/telegram", json=update, headers=headers, **options)
        )[0]

    async def take_next(self):
        """Posts the oldest queued update, which leaves the queue only on a 200."""
        queue = self.world.server.queue
        if (status := await self.post(queue[0])) == 200:
            queue.popleft()
        return status

    async def health(self):
        return await self.request("GET", "/healthz")

    async def health_becomes(self, status):
        for _ in range(600):
            with suppress(aiohttp.ClientError):
                if (answer := await self.health())[0] == status:
                    return answer[1]
            await asyncio.sleep(0.1)
        raise AssertionError(f"/healthz never answered {status}")
