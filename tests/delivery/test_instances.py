"""Two real processes on one PostgreSQL, with no sticky routing."""

import asyncio
import itertools

import pytest

from tests.support.postgres import Cluster
from tests.support.webhook import Instance
from tests.support.world import World, until

WORD = "counterclockwise"

pytestmark = pytest.mark.slow


@pytest.fixture
def database_url(postgres_url):
    return postgres_url


async def start_two(world, words=WORD, **settings):
    """Together, on an empty database."""
    world.write_words(words)
    return await asyncio.gather(*(Instance(world).spawn(**settings) for _ in range(2)))


async def alternate(instances, player, texts):
    for instance, text in zip(itertools.cycle(instances), texts):
        player.post(text)
        assert await instance.take_next() == 200


def masks(world):
    return [each.text.partition("The word: ")[2][:9] for each in world.server.log]


async def test_alternate_and_simultaneous_updates_play_once_and_in_order(world):
    instances, ann = await start_two(world), world.person()
    world.server.latency = 0.05
    await alternate(instances, ann, ["/start", *"co"])
    for key in "unt":
        update = ann.post(key)
        assert await asyncio.gather(*(each.post(update) for each in instances)) == [200, 200]
        world.server.queue.clear()
    await world.settle()
    assert masks(world) == [" ".join("count"[:n].ljust(5, "_")) for n in range(6)]


async def test_different_moves_at_one_moment_are_all_played(world):
    instances, ann = await start_two(world), world.person()
    await alternate(instances, ann, ["/start"])
    posts = [each.post(ann.post(key)) for each, key in zip(itertools.cycle(instances), set(WORD))]
    assert set(await asyncio.gather(*posts)) == {200}
    world.server.queue.clear()
    await world.settle()
    assert "Attempts: 12" in world.server.log[-1] and len(world.server.log) == 13


async def test_a_chats_pace_holds_across_instances(world):
    world.server.enforce_flood_limits = True
    await alternate(await start_two(world, rate_limit="on"), world.person(), ["/help"] * 10)
    await world.settle()
    assert len(world.server.log) == 10 and not world.server.floods


async def test_there_is_one_daily_word(world):
    instances = await start_two(world, "\n".join(map("".join, itertools.permutations("abcde"))))
    updates = [world.person(number).post("/daily") for number in range(1, 21)]
    posts = [each.post(update) for each, update in zip(itertools.cycle(instances), updates)]
    assert set(await asyncio.gather(*posts)) == {200}
    world.server.queue.clear()
    # An update that had to wait for the other instance's word is confirmed first and played later.
    await world.settle()
    assert world.rows("SELECT count(*), count(DISTINCT word) FROM games") == [(20, 1)]


async def test_the_survivor_sends_what_a_killed_instance_had_stored(world):
    (doomed, survivor), ann = await start_two(world), world.person()
    world.server.fail("sendMessage", delay=3600)
    await alternate([doomed], ann, ["/start", "c"])
    await until(lambda: world.server.calls["sendMessage"])
    await doomed.process.kill()
    await alternate([survivor], ann, ["o"])
    await world.settle()
    assert masks(world) == ["_ _ _ _ _", "c _ _ _ _", "c o _ _ _"]


async def test_play_goes_on_after_postgresql_restarts(server, tmp_path, postgres_url):
    with Cluster() as cluster:
        world = World(server, tmp_path, cluster.url)
        try:
            await play_across_a_restart(world, cluster)
        finally:
            await world.close()


async def play_across_a_restart(world, cluster):
    instances, ann = await start_two(world), world.person()
    await alternate(instances, ann, ["/start", "c"])
    await world.settle()
    await asyncio.to_thread(cluster.stop)
    ann.post("o")
    for instance in instances:
        assert await instance.take_next() == 503
        await instance.health_becomes(503)
    await asyncio.to_thread(cluster.start)
    world.database.disconnect()
    for instance in instances:
        await instance.health_becomes(200)
        assert "pg-password" not in instance.process.log
    assert await instances[0].take_next() == 200
    await alternate(instances[::-1], ann, "un")
    await world.settle()
    assert masks(world) == [" ".join("coun"[:n].ljust(5, "_")) for n in range(5)]
