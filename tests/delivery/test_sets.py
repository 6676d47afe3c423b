"""A race through kills and across instances: each result counts once, and there is one podium."""

import asyncio
import itertools

import pytest

from tests.support.racing import Racers
from tests.support.webhook import Instance
from tests.support.world import GROUP, until

WORDS = "apple\nbread\ncloud\ndream\neagle"

pytestmark = pytest.mark.slow


async def race(world, players):
    racers, starter = Racers(world, players), world.person(1).at(GROUP)
    lobby = await starter.says("/race 5")
    await world.after(lambda: racers.join(lobby))
    starter.press(lobby, "Start")
    return racers


def assert_counted_once(world, players):
    assert world.rows("SELECT results, points, count(*) FROM set_players GROUP BY 1, 2") == [
        ("bbbbb", 35, players)
    ]
    totals = "SELECT points, count(*) FROM scores WHERE week = 0 GROUP BY points"
    assert world.rows(totals) == [(35, players)]


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
async def test_through_kill_after_kill(world):
    world.write_words(WORDS)
    world.server.latency, process = 0.02, await world.spawn()
    racers = await race(world, 30)
    for enough in (20, 150, 295):
        await until(lambda enough=enough: len(racers.answered) >= enough)
        await process.kill()
        process = await world.spawn()
    await until(racers.podiums)
    await world.settle()
    assert_counted_once(world, 30)
    # Its send may be repeated after a kill, but it is made once.
    assert len({each.text for each in racers.podiums()}) == 1


@pytest.mark.parametrize("database_url", ["postgres"], indirect=True)
async def test_on_two_instances(world):
    world.write_words(WORDS)
    instances = itertools.cycle(await asyncio.gather(*(Instance(world).spawn() for _ in range(2))))

    async def deliver(update):
        while await next(instances).post(update) != 200:
            pass
        world.server.queue.remove(update)

    async with asyncio.TaskGroup() as posts:
        world.server.wake_poll = lambda: posts.create_task(deliver(world.server.queue[-1]))
        racers = await race(world, 30)
        await until(racers.podiums)
    await world.settle()
    assert_counted_once(world, 30)
    assert len(racers.podiums()) == 1
