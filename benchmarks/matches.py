"""A match of 20 within a group's 20 calls a minute: how stale does its board get?"""

import asyncio
import time
from random import Random
from statistics import median

from benchmarks import rig
from bot.game.alphabet import LATIN
from tests.support.matches import gather, on_turn
from tests.support.world import GROUP

PLAYERS, WORDS = 20, 3
THINKING = {"in 2 to 8 s": (2, 8), "at once": (0.3, 0.5)}


class Players:
    """Whoever the board calls on taps a common letter, and someone else taps out of turn."""

    def __init__(self, world, friends, thinking):
        self.world, self.friends, self.thinking, self.random = world, friends, thinking, Random(1)
        self.moved_at, self.delays = None, []
        world.server.on_shown = self.on_shown

    def on_shown(self, shown):
        self.world.server.log.append(shown)
        if "Your turn" not in shown:
            return
        if self.moved_at:
            self.delays.append(shown.at - self.moved_at)
        asyncio.get_running_loop().call_later(self.random.uniform(*self.thinking), self.move, shown)

    def move(self, board):
        untried = [key for key in LATIN.by_frequency if key in board.labels]
        player = self.friends[on_turn(board) - 1]
        self.random.choice([each for each in self.friends if each != player]).press(
            board, untried[-1]
        )
        player.press(board, self.random.choice(untried[:4]))
        self.moved_at = time.monotonic()


async def match(manner):
    async with rig.stage(rig.LATENCY) as world:
        world.server.enforce_flood_limits = True
        await rig.polling(world, rate_limit="on")
        friends, lobby = await gather(world, PLAYERS, f"/match {WORDS}")
        players = Players(world, friends, THINKING[manner])
        friends[0].press(lobby, "Start")
        await rig.until(lambda: "match is over" in world.server.shown_in(GROUP)[-1], patience=900)
        lost = sum("ran out of time" in each for each in world.server.log)
        print(
            f"{PLAYERS} players who move {manner}: {len(players.delays)} moves, next board after "
            f"{median(players.delays):.1f} s, at most {max(players.delays):.1f}; "
            f"{len(world.server.floods)} 429s, {lost} turns lost"
        )


async def main():
    await asyncio.gather(*map(match, THINKING))
