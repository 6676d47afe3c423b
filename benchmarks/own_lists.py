"""What another chat feels while many people play evil games, each on a large list of their own."""

import asyncio
import itertools
import time
from random import Random
from statistics import median

from benchmarks import rig
from bot.core.queries import chats, lists
from bot.game.alphabet import LATIN
from bot.game.word import Entry
from bot.storage.schema import open_database

WORDS, THINKING, QUIET = 5000, 1.0, 10**6


def store_list(db, key, owner_id, words):
    lists.add(db, lists.OwnList(key, owner_id, key, len(words), alias=f"daily{key}"))
    lists.save_placed(db, key, enumerate(Entry(word, "", f"the clue of {word}") for word in words))


def store_lists(url, people):
    database, random = open_database(url), Random(1)
    weights = [0.87**place for place in range(26)]
    with database.transaction() as db:
        for number in range(1, people + 1):
            words = set()
            while len(words) < WORDS:
                length = round(random.triangular(4, 13, 7))
                words.add("".join(random.choices(LATIN.by_frequency, weights, k=length)))
            store_list(db, key := f"list{number}", number, words)
            chats.save(db, chats.Chat(number, list_key=key))
    database.disconnect()


class Players:
    """Each makes a move about a second after its last reply. The quiet chat waits 20 ms instead."""

    def __init__(self, world):
        self.world, self.waiting, self.tasks = world, {}, []
        self.delays, self.answered, self.command = [], set(), "/evil"
        world.server.on_shown = lambda shown: self.waiting.pop(shown.chat_id).set_result(shown)

    def add(self, number, pause):
        self.tasks.append(asyncio.create_task(self._play(number, pause)))

    async def _play(self, number, pause):
        random = Random(number)
        while True:
            command = "/new" if number == QUIET else self.command
            for text in itertools.chain([command], LATIN.by_frequency):
                await asyncio.sleep(random.uniform(0, 2 * pause))
                if number != QUIET and command != self.command:
                    text = "/giveup" if text != command else (command := self.command)
                if "Attempts:" in await self._send(number, text):
                    break

    async def quiet_ms(self, command):
        self.command = command
        await asyncio.sleep(5 * THINKING)
        self.delays.clear()
        await asyncio.sleep(rig.WINDOW)
        return median(self.delays)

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


async def measure(people):
    async with rig.stage(latency=0) as world:
        store_lists(world.settings["database_url"], people)
        process, players, start = await rig.polling(world), Players(world), time.monotonic()
        players.add(QUIET, 0.02)
        for number in range(1, people + 1):
            players.add(number, THINKING)
        await rig.until(lambda: len(players.answered) > people, patience=600)
        grading, waited = median(players.delays), time.monotonic() - start
        delays = {"/new": [], "/evil": []}
        for _, command in itertools.product(range(rig.RUNS), delays):
            delays[command].append(await players.quiet_ms(command))
        for task in players.tasks:
            assert task.cancel(), task.exception()
        world.server.on_shown = world.server.log.append
        usual, evil = (median(each) for each in delays.values())
        print(
            f"{people} lists are graded in {waited:.0f} s, in {rig.resident_mb(process):.0f} MB. "
            f"The quiet chat takes {rig.spread(delays['/new'], 1)} ms beside ordinary games, "
            f"{rig.spread(delays['/evil'], 1)} beside evil ones ({evil / usual:.2f} times), and "
            f"{grading:.1f} during the grading ({grading / usual:.2f} times)"
        )


async def main():
    for people in (30, 300):
        await measure(people)
