"""The real application, in this process or in its own, talking to the test server over HTTP."""

import asyncio
import itertools
import os
import sys
import tempfile
import time
from functools import cache
from pathlib import Path

from bot.app import wiring
from bot.app.settings import Settings
from bot.storage.database import Database
from bot.storage.schema import open_database
from tests.support.people import Person
from tests.support.server import TOKEN

ROOT = Path(__file__).parents[2]
GROUP = -1001000000001
NOON = 1798027200
"""UTC, on Wednesday 2026-12-23."""
WAITING = "SELECT 1 FROM outbox UNION ALL SELECT 1 FROM timers WHERE due_at <= :now LIMIT 1"


async def until(condition, patience=60, what=""):
    """The patience only keeps a broken test from hanging."""
    deadline, pause = time.monotonic() + patience, 0.002
    while not (result := condition()):
        assert time.monotonic() < deadline, f"never happened: {what or condition}"
        await asyncio.sleep(pause := min(0.05, pause * 1.1))
    return result


def clean_environment(**settings):
    inherited = {k: v for k, v in os.environ.items() if k.lower() not in Settings.model_fields}
    return inherited | {"PYTHONPATH": str(ROOT)} | {k.upper(): str(v) for k, v in settings.items()}


class Process:
    def __init__(self, handle, log):
        self.handle, self._log = handle, log

    @property
    def log(self):
        return self._log.read_text()

    async def ended(self):
        return await asyncio.wait_for(self.handle.wait(), 60)

    async def kill(self):
        if self.handle.returncode is None:
            self.handle.kill()
        await self.handle.wait()


@cache
def empty_database():
    with tempfile.TemporaryDirectory() as folder:
        database = open_database(f"sqlite:///{folder}/empty.db")
        database.close()
        return database.path.read_bytes()


def spare_the_migrations(database):
    if database.path and not database.path.exists():
        database.path.touch(mode=0o600)
        database.path.write_bytes(empty_database())


class World:
    def __init__(self, server, folder, database_url):
        self.server, self.folder, self.words = server, folder, folder / "words.md"
        self.database, self.python = Database(database_url), sys.executable
        self.service, self.processes, self._numbers = None, [], itertools.count()
        self.settings = {
            "telegram_api_url": server.url,
            "database_url": database_url,
            "words_file": self.words,
            "rate_limit": "off",
            "host": "127.0.0.1",
        }
        self.token, self.is_trial, self.devices, self.sockets = TOKEN, False, [], []
        self.write_words("cake")

    def write_words(self, text):
        self.words.write_text(text, encoding="utf-8")

    def person(self, id=1, name="Ann", language="en"):
        return Person(self, id, name, language)

    async def start(self, words=None, **settings):
        """Starts the bot in this process, or restarts it."""
        await self.stop()
        if words:
            self.write_words(words)
        self.settings |= settings
        spare_the_migrations(self.database)
        self.service = wiring.build(Settings(**self.settings), self.token, is_trial=self.is_trial)
        self.running = asyncio.create_task(self.service.run())
        return self

    async def stop(self):
        service, self.service = self.service, None
        if service:
            service.stopping.set()
            await self.running
            service.pump.database.disconnect()

    async def spawn(self, *arguments, module="bot", environment=None, **settings):
        """Starts `python -m bot` as a process of its own."""
        spare_the_migrations(self.database)
        log = self.folder / f"process{next(self._numbers)}.log"
        env = clean_environment(**{"telegram_bot_token": TOKEN} | self.settings | settings)
        env |= environment or {}
        with log.open("wb") as file:
            handle = await asyncio.create_subprocess_exec(
                self.python, "-m", module, *arguments, env=env, cwd=self.folder,
                stdin=asyncio.subprocess.DEVNULL, stdout=file, stderr=file,
            )  # fmt: skip
        self.processes.append(Process(handle, log))
        return self.processes[-1]

    async def close(self):
        for device in self.devices:
            await device.close()
        for process in self.processes:
            await process.kill()
        await self.stop()
        self.database.disconnect()
        for holder in self.sockets:
            holder.close()

    def rows(self, sql, **values):
        with self.database.reading() as db:
            return db.run(sql, **values)

    def count(self, table):
        return self.rows(f"SELECT count(*) FROM {table}")[0][0]

    def secret(self, chat_id):
        sql = """SELECT word FROM games WHERE chat_id = :chat
                 ORDER BY finished, abs(parked_at), id DESC LIMIT 1"""
        return self.rows(sql, chat=chat_id)[0][0]

    def dump(self):
        """Every stored row, by table."""
        with self.database.reading() as db:
            names = db.table_names()
        return {name: self.rows(f"SELECT * FROM {name}") for name in names}

    def is_idle(self):
        if self.service and self.running.done():
            self.running.result()
        if self.server.queue or (self.service and self.service.pump.is_busy):
            return False
        return not self.rows(WAITING, now=time.time())

    async def settle(self, patience=60):
        await until(self.is_idle, patience, "the bot finishing its work")

    async def waits(self, clock, **span):
        """Moves the clock, and returns what the bot then says by itself."""
        return await self.after(lambda: (clock.advance(**span), self.service.pump.wake()))

    async def after(self, act):
        before = len(self.server.log)
        act()
        await self.settle()
        return self.server.log[before:]
