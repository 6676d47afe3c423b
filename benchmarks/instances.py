"""Webhook instances on PostgreSQL: the rate of one and of two, and how soon they recover."""

import asyncio
import itertools
import time

import aiohttp

from benchmarks import rig
from tests.support.postgres import Cluster, programs
from tests.support.webhook import Instance
from tests.support.world import until

CONNECTIONS = 100


async def post_updates(session, urls, queue):
    """One of Telegram's connections, through a load balancer that takes turns."""
    while True:
        update = await queue.get()
        await asyncio.sleep(rig.LATENCY / 2)
        async with session.post(next(urls), json=update) as response:
            assert response.status == 200


async def rate(count):
    with Cluster(durable=True) as cluster:
        async with rig.stage(rig.LATENCY, cluster.url) as world:
            instances = [await Instance(world).spawn() for _ in range(count)]
            return await replies_a_second(world, instances)


async def replies_a_second(world, instances):
    urls = itertools.cycle(f"http://127.0.0.1:{each.port}/hooks/telegram" for each in instances)
    queue, headers = (
        asyncio.Queue(),
        {"X-Telegram-Bot-Api-Secret-Token": world.server.webhook["secret"]},
    )
    world.server.redeliver = queue.put_nowait
    async with aiohttp.ClientSession(headers=headers) as session, asyncio.TaskGroup() as group:
        tasks = [group.create_task(post_updates(session, urls, queue)) for _ in range(CONNECTIONS)]
        replies = await rig.Crowd(world, rig.CHATS).watch()
        for task in tasks:
            task.cancel()
    return len(replies) / rig.WINDOW


async def recovery():
    """The worst cases: the signal comes while a send hangs."""
    with Cluster() as cluster:
        async with rig.stage(0, cluster.url) as world:
            first, second = await Instance(world).spawn(), await Instance(world).spawn()
            await hang_a_send(world, first)
            start = time.monotonic()
            await first.process.kill()
            await until(lambda: world.server.log)
            print(f"after kill -9, the other instance sends in {time.monotonic() - start:.1f} s")
            await hang_a_send(world, second)
            start = time.monotonic()
            second.process.handle.terminate()
            await second.process.ended()
            print(f"SIGTERM ends the process in {time.monotonic() - start:.1f} s")


async def hang_a_send(world, instance):
    fault = world.server.fail("sendMessage", delay=3600)
    world.person().post("/start")
    await instance.take_next()
    await until(lambda: not fault.times)


async def main():
    if not programs():
        print("PostgreSQL's server is not installed, so this part is left out")
        return
    rates = {1: [], 2: []}
    for _, count in itertools.product(range(rig.RUNS), rates):
        rates[count].append(await rate(count))
    for count, figures in rates.items():
        print(f"instances: {count}, {rig.spread(figures)} replies/s")
    await recovery()
