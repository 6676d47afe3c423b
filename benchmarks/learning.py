"""Whole lessons of two learners in turn: one has 20 cards, and the other 20,000."""

import time
from collections import defaultdict
from itertools import islice, product
from statistics import median
from string import ascii_lowercase

from benchmarks import rig
from bot.core.queries import cards, lists
from bot.core.queries.cards import Card, Studied
from bot.game.word import Entry
from bot.storage.schema import open_database
from bot.util.days import DAY
from tests.support.learner import Learner

SIZES, LIST_SIZE, ROUNDS = (20, 20_000), 120, 12


def entries(count):
    words = ("w" + "".join(letters) for letters in product(ascii_lowercase, repeat=5))
    return [Entry(word, clue=f"meaning {n}") for n, word in enumerate(islice(words, count))]


def store(url):
    """Each learner, whose id is the number of cards, owns a list. Every card is in practice."""
    database = open_database(url)
    with database.transaction() as db:
        for size in SIZES:
            key = f"list{size}"
            lists.add(db, lists.OwnList(key, size, "Mine", LIST_SIZE, alias=key))
            lists.save_placed(db, key, enumerate(entries(LIST_SIZE)))
            for entry in entries(size):
                seen = time.time() - 3 * DAY
                cards.save(db, size, Card(Studied(entry), 1, 1, 1, 2, None, 2, 5, seen))
    database.disconnect()


def make_all_due(world):
    with world.database.transaction() as db:
        db.run("UPDATE practice SET due_at = 1 WHERE due_at > 1")


async def timed(learner, text):
    """Milliseconds until the first reply."""
    start = time.monotonic()
    return ((await learner.sends(text))[0].at - start) * 1000


async def lesson(learner, name, request, times):
    times[f"{name}: beginning"].append(await timed(learner, f"/start {request}"))
    for step in ["an answer"] * 9 + ["the last answer"]:
        times[f"{name}: {step}"].append(await timed(learner, learner.world.secret(learner.id)))
    assert "Session complete" in learner.last


async def main():
    async with rig.stage(0) as world:
        store(world.settings["database_url"])
        await rig.polling(world)
        times = {size: defaultdict(list) for size in SIZES}
        for _, size in product(range(ROUNDS), SIZES):
            learner = Learner(world, size)
            make_all_due(world)
            times[size]["/learn"].append(await timed(learner, "/learn"))
            await lesson(learner, "a list", f"learn_list{size}", times[size])
            await lesson(learner, "practice", "practice", times[size])
        for name in times[SIZES[0]]:
            few, many = (median(times[size][name]) for size in SIZES)
            print(f"{name}: {few:.1f} ms with 20 cards, {many:.1f} ms with 20,000")
