"""Loading, grading, evil moves and reviews as the list grows, and what others feel of them."""

import asyncio
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median, quantiles

from benchmarks import big_lists, rig
from bot.game import evil
from bot.game.review import review
from bot.words.file_lists import SHIPPED, load

GAMES = 200


def timed(work, *arguments):
    start = time.perf_counter()
    return work(*arguments), time.perf_counter() - start


def milliseconds(times):
    return f"{median(times) * 1000:.2f} ms (99%: {quantiles(times, n=100)[-1] * 1000:.2f})"


def measure(name, path):
    dictionary, loading = timed(load, path, print)
    _, grading = timed(dictionary.study)
    random, moves, reviews = Random(1), [], []
    for _ in range(GAMES):
        session = evil.begin(dictionary.entries, dictionary.solvers, random)
        keys = iter(session.word.alphabet.by_frequency)
        while not session.over:
            result, seconds = timed(evil.guess, session, next(keys), dictionary.solvers, random)
            session = result.session
            moves.append(seconds)
        reviews.append(timed(review, session, dictionary.solvers.knowing(session.word))[1])
    print(
        f"{name}: load {loading:.2f} s, index and grade {grading:.2f} s, "
        f"evil move {milliseconds(moves)}, review {milliseconds(reviews)}"
    )


async def neighbour(name, path):
    """One chat plays on while another's /evil makes the bot index and grade the list."""
    async with rig.stage(latency=0) as world:
        process = await rig.polling(world, words_file=path)
        crowd, asked = rig.Crowd(world, chats=1), world.person(2)
        before = await crowd.watch(seconds=1)
        crowd.delays.clear()
        asked.post("/evil")
        start = time.perf_counter()
        await rig.until(lambda: (2, 2) in world.server.messages, patience=120)
        waited, during = time.perf_counter() - start, crowd.delays
        print(
            f"{name}: the first /evil waits {waited:.1f} s; another chat's reply takes "
            f"{milliseconds(before)} before and {milliseconds(during)} meanwhile, at most "
            f"{max(during) * 1000:.0f} ms; {rig.resident_mb(process):.0f} MB"
        )


async def main():
    with tempfile.TemporaryDirectory() as folder:
        big = {
            f"{size:,} words": big_lists.write_list(Path(folder, f"{size}.md"), size)
            for size in big_lists.SIZES
        }
        for name, path in ({"en": SHIPPED["en"]} | big).items():
            await neighbour(name, path)
        for name, path in (SHIPPED | big).items():
            await asyncio.to_thread(measure, name, path)
