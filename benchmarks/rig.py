"""A bot in its own process, the test server in this one, and chats that play without a pause."""

import asyncio
import itertools
import os
import statistics
import sys
import tempfile
import time
from contextlib import asynccontextmanager
from pathlib import Path

import psutil

from bot.game.alphabet import LATIN
from tests.support.server import BotApiServer
from tests.support.world import ROOT, World, until

CHATS, LATENCY, WARM_UP, WINDOW, RUNS = 500, 0.05, 3, 8, 3
HANGMAN = ("bot",)
PTB_ECHO, AIOGRAM_ECHO = ("benchmarks.echo", "ptb"), ("benchmarks.echo", "aiogram")
BARE_ECHO = ("benchmarks.echo", "bare")
AS_HOSTED = ROOT / "build/hosted/bin/python"
"""An environment with only what an owner installs. PTB imports some test tools if it finds them."""


@asynccontextmanager
async def stage(latency, database_url=None):
    with tempfile.TemporaryDirectory() as folder:
        server = await BotApiServer(latency).start()
        world = World(server, Path(folder), database_url or f"sqlite:///{folder}/bench.db")
        world.settings["words_file"] = ROOT / "words.md"
        try:
            yield world
        finally:
            await world.close()
            await server.stop()


async def polling(world, program=HANGMAN, **settings):
    world.python = sys.executable
    if program == HANGMAN and AS_HOSTED.exists():
        world.python = AS_HOSTED
    process = await world.spawn(*program[1:], module=program[0], **settings)
    await until(lambda: world.server.calls["getUpdates"], patience=120)
    return process


class Crowd:
    """Each chat guesses letters by frequency, and starts a new game when one ends."""

    def __init__(self, world, chats, step=1):
        self.players = {n: world.person(n) for n in range(1, chats * step + 1, step)}
        self.letters, self.sent_at, self.delays = {}, {}, []
        self.server = world.server
        self.server.on_shown = self._answered
        for number in self.players:
            self._send(number, new_game=True)

    def _answered(self, shown):
        if shown.chat_id in self.players:
            assert not shown.text.startswith("[ERROR]"), shown.text
            # The last few stay, for the bot to take their buttons off.
            self.server.messages.pop((shown.chat_id, shown.id - 8), None)
            self.delays.append(time.perf_counter() - self.sent_at[shown.chat_id])
            self._send(shown.chat_id, new_game="Attempts:" in shown.text)

    def _send(self, number, new_game):
        if new_game:
            self.letters[number] = itertools.chain(["/new"], itertools.cycle(LATIN.by_frequency))
        self.sent_at[number] = time.perf_counter()
        self.players[number].post(next(self.letters[number]))

    async def watch(self, seconds=WINDOW, warm_up=WARM_UP):
        """The delays of the replies that came in a window, after a warm-up."""
        await asyncio.sleep(warm_up)
        self.delays.clear()
        await asyncio.sleep(seconds)
        return list(self.delays)


def resident_mb(process):
    return psutil.Process(process.handle.pid).memory_info().rss / 2**20


def cpu_seconds(process):
    return sum(psutil.Process(process.handle.pid).cpu_times()[:2])


def pin_to_one_core(process):
    """Only Linux can."""
    core = max(os.sched_getaffinity(0))
    for thread in psutil.Process(process.handle.pid).threads():
        os.sched_setaffinity(thread.id, {core})


def spread(values, digits=0):
    low, middle, high = min(values), statistics.median(values), max(values)
    return f"{middle:,.{digits}f} ({low:,.{digits}f} to {high:,.{digits}f})"
