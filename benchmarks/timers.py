"""What waiting timers cost the players, and how soon many that fall due together have run."""

import asyncio
import tempfile
import time
from pathlib import Path
from statistics import median

from benchmarks import rig
from benchmarks.throughput import under_load
from bot.storage import timers
from bot.storage.schema import open_database
from bot.storage.timers import Timer

WAITING, TOGETHER = 100_000, 1000
TIMED_BOT = ("tests.support.timed_bot",)


def store(url, chats, due_at):
    database = open_database(url)
    with database.transaction() as db:
        for number in chats:
            timers.put(db, Timer(number, 0, "count", "", "en", due_at))
    database.disconnect()
    return url


async def rate_with(count):
    with tempfile.TemporaryDirectory() as folder:
        url = store(f"sqlite:///{Path(folder, 't.db')}", range(1, count + 1), time.time() + 86400)
        return (await under_load(TIMED_BOT, url))[0]


async def seconds_until_all_are_sent():
    async with rig.stage(rig.LATENCY) as world:
        url = world.settings["database_url"]
        store(url, range(TOGETHER + 1, TOGETHER + WAITING + 1), time.time() + 86400)
        await rig.polling(world, TIMED_BOT, rate_limit="on")
        store(url, range(1, TOGETHER + 1), due_at := time.time() + 4)
        await asyncio.sleep(due_at - time.time())
        await rig.until(lambda: len(world.server.log) == TOGETHER)
        return time.time() - due_at


async def main():
    rates = {0: [], WAITING: []}
    for _ in range(rig.RUNS):
        for count, figures in rates.items():
            figures.append(await rate_with(count))
    for count, figures in rates.items():
        print(f"{count:,} timers waiting: {rig.spread(figures)} replies/s")
    print(f"ratio {median(rates[WAITING]) / median(rates[0]):.2f}")
    times = [await seconds_until_all_are_sent() for _ in range(rig.RUNS)]
    print(f"{TOGETHER:,} due together have all run and been sent in {rig.spread(times, 2)} s")
