"""A race of 300 browsers, beside Telegram chats. A browser here is the page's requests alone."""

import asyncio
import os
import time
from random import Random
from statistics import median, quantiles

from benchmarks import rig
from benchmarks.sets import quiet_delays
from bot.game.alphabet import LATIN
from tests.support.postgres import free_port
from tests.support.visitors import Device, payload
from tests.support.world import GROUP

BROWSERS, WORDS = 300, 2


class Racer(Device):
    """Taps letters by frequency, each one to five seconds after the last one's board."""

    def __init__(self, world, seed):
        super().__init__(world, keeps_alive=True)
        self.random, self.delays, self.changed = Random(seed), [], asyncio.Event()
        self.on_event = lambda event: self.changed.set()

    async def waits_for(self, condition):
        while not condition():
            self.changed.clear()
            await self.changed.wait()

    @property
    def board(self):
        last = self.messages[-1]
        return last if "Give up" in last.labels else None

    async def races(self):
        await self.waits_for(lambda: self.board)
        self.dealt_at = time.perf_counter()
        while await asyncio.sleep(self.random.uniform(1, 5)) or self.board:
            letter = next(each for each in LATIN.by_frequency if each in self.board.labels)
            turn, start = self.turn, time.perf_counter()
            if (await self.press(self.board, letter)).status == 200:
                await self.waits_for(lambda: self.turn > turn)  # noqa: B023
                self.delays.append((time.perf_counter() - start) * 1000)


def described(delays):
    usual, slow = median(delays), quantiles(delays, n=20)[-1]
    return f"median {usual:.0f} ms, 95% within {slow:.0f}, at most {max(delays):.0f}"


async def main():
    async with rig.stage(rig.LATENCY) as world:
        world.server.enforce_flood_limits = True
        world.settings |= {"port": (port := free_port()), "web_url": f"http://127.0.0.1:{port}"}
        process = await rig.polling(world, rate_limit="on")
        before = await quiet_delays(world, lambda delays: len(delays) >= 30)
        starter = world.person(1).at(GROUP)
        lobby = await starter.says(f"/race {WORDS}")
        start = payload(lobby.button("In a browser")["url"])
        racers = [Racer(world, seed) for seed in range(BROWSERS)]
        joining_at = time.perf_counter()
        await asyncio.gather(*(each.comes_by(start, f"P{n}") for n, each in enumerate(racers)))
        started_at, cpu = time.perf_counter(), rig.cpu_seconds(process)
        starter.press(lobby, "Start")
        racing = asyncio.gather(*(each.races() for each in racers))
        during = await quiet_delays(world, lambda delays: racing.done())
        await racing
        seconds = time.perf_counter() - started_at
        taps = [delay for each in racers for delay in each.delays]
        dealt_in = max(each.dealt_at for each in racers) - started_at
        print(f"{BROWSERS} browsers come in at once within {started_at - joining_at:.1f} s")
        print(f"All have their first board {dealt_in:.1f} s after Start")
        print(f"{len(taps)} taps in {seconds:.0f} s. From a tap to its board: {described(taps)}")
        print(f"A Telegram chat before: {described(before)}; during: {described(during)}")
        print(
            f"The bot used {(rig.cpu_seconds(process) - cpu) / seconds:.0%} of a core and "
            f"{rig.resident_mb(process):.0f} MB. Load average: {os.getloadavg()[0]:.1f}"
        )
