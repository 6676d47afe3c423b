"""What another chat feels while many people play evil games, each on a large list of their own."""

import asyncio
import itertools
import time
from random import Random
from statistics import median

from benchmarks import rig
from bot.game.alphabet import LATIN
from bot.game.word import Entry
from bot.storage import chats, lists
from bot.storage.schema import open_database

WORDS, THINKING, QUIET = 5000, 1.0, 10**6


def store_lists(url, people):
    database, random = open_database(url), Random(1)
    weights = [0.87**place for place in range(26)]
    with database.transaction() as db:
        for number in range(1, people + 1):
            words = set()
            while len(words) < WORDS:
                length = round(random.triangular(4, 13, 7))
                words.add("".join(random.choices(LATIN.by_frequency, weights, k=length)))
            lists.add(db, lists.OwnList(key := f"list{number}", number, "Words"))
            lists.add_words(db, key, [Entry(word, "", f"the clue of {word}") for word in words])
            chats.save(db, chats.Chat(number, list_key=key))
    database.engine.dispose()


class Players:
    """Each makes a move a second after its last reply. The quiet chat waits 20 ms instead."""

    def __init__(self, world):
        self.world, self.waiting, self.tasks = world, {}, []
        self.delays, self.answered = [], set()
        world.server.on_shown = lambda shown: self.waiting.pop(shown.chat_id).set_result(shown)

    def add(self, number, command, pause):
        self.tasks.append(asyncio.create_task(self._play(number, command, pause)))

    async def _play(self, number, command, pause):
        await asyncio.sleep(Random(number).random() * pause)
        while True:
            for text in itertools.chain([command], LATIN.by_frequency):
                shown = await self._send(number, text)
                await asyncio.sleep(pause)
                if "Attempts:" in shown:
                    break

    async def _send(self, number, text):
        reply = self.waiting[number] = asyncio.get_running_loop().create_future()
        start = time.perf_counter()
        self.world.person(number).post(text)
        shown = await reply
        assert "[ERROR]" not in shown, shown.text
        self.answered.add(number)
        if number == QUIET:
            self.delays.append((time.perf_counter() - start) * 1000)
        return shown


async def measure(people, command):
    async with rig.stage(latency=0) as world:
        store_lists(world.settings["database_url"], people)
        process, players, start = await rig.polling(world), Players(world), time.monotonic()
        players.add(QUIET, "/new", 0.02)
        for number in range(1, people + 1):
            players.add(number, command, THINKING)
        await rig.until(lambda: len(players.answered) > people, patience=600)
        loading, waited = list(players.delays), time.monotonic() - start
        players.delays.clear()
        await asyncio.sleep(rig.WINDOW)
        for task in players.tasks:
            assert task.cancel(), task.exception()
        world.server.on_shown = world.server.log.append
        print(
            f"{people} lists, {command}: all have a board after {waited:.0f} s; the quiet chat "
            f"takes {median(loading):.1f} ms until then and {median(players.delays):.1f} ms after; "
            f"{rig.resident_mb(process):.0f} MB"
        )
        return median(loading), median(players.delays)


async def main():
    for people in (30, 300):
        (_, usual), (loading, evil) = [await measure(people, each) for each in ("/new", "/evil")]
        print(f"ratio {loading / usual:.2f} while lists are graded, {evil / usual:.2f} after")
