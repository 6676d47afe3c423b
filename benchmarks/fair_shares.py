"""What a bystander feels of one person's bursts, copies and erasures."""

import asyncio
import itertools
import time
from statistics import median

from benchmarks import rig
from benchmarks.own_lists import store_list
from bot.storage.schema import open_database
from tests.support.world import GROUP

BURST, BYSTANDER, RUNS = 100, 10**6, 3
WORDS = ["".join(each) for each in itertools.permutations("abcdefghijkl", 4)][:5000]


async def wait_for_reply(world, person, text):
    reply, start = asyncio.get_running_loop().create_future(), time.perf_counter()
    shown_before = world.server.on_shown

    def on_shown(shown):
        shown_before(shown)
        if shown.chat_id == person.chat_id and "tatistics" in shown and not reply.done():
            reply.set_result(time.perf_counter() - start)

    world.server.on_shown = on_shown
    person.post(text)
    seconds = await reply
    world.server.on_shown = shown_before
    return seconds


async def delays(world, seconds):
    """In ms. The first message is sent right behind whatever was just queued."""
    found, end = [], time.monotonic() + seconds
    while time.monotonic() < end:
        found.append(1000 * await wait_for_reply(world, world.person(BYSTANDER), "/stats"))
        await asyncio.sleep(0.02)
    return found


async def texts(world, person):
    for _ in range(BURST):
        person.post("hello there")


async def copies(world, person):
    page = await person.clicks(await person.says("/lists"), f"{person.id}-0 · 5000")
    for _ in range(BURST):
        person.press(page, "Copy")


async def download(world, person):
    person.press(await person.says("/privacy"), "Download")


async def forget(world, person):
    person.press(await person.says("/forget"), "Yes")


async def measure(act, count):
    """Returns the quiet delay and the worst one, for a person with so many lists of 5,000 words."""
    async with rig.stage(latency=0) as world:
        database = open_database(world.settings["database_url"])
        with database.transaction() as db:
            for number in range(count):
                store_list(db, f"1-{number}", 1, WORDS)
        database.close()
        await rig.polling(world)
        await delays(world, 1)
        quiet = median(await delays(world, 2))
        await act(world, world.person(1))
        return quiet, max(await delays(world, 12))


async def group():
    async with rig.stage(rig.LATENCY) as world:
        world.server.enforce_flood_limits = True
        await rig.polling(world, rate_limit="on")
        member, other, waits = world.person(1).at(GROUP), world.person(2).at(GROUP), []

        async def repeat():
            for command in itertools.cycle(["/new", "/giveup"]):
                member.post(command)
                await asyncio.sleep(0.3)

        repeating = asyncio.create_task(repeat())
        for _ in range(5):
            await asyncio.sleep(15)
            waits.append(await wait_for_reply(world, other, "/stats"))
        repeating.cancel()
        print(
            f"Beside a member who repeats /new and /giveup, /stats takes {rig.spread(waits, 1)} s"
        )


async def main():
    for act, count in [(texts, 1), (copies, 1), (download, 10), (forget, 10), (forget, 200)]:
        runs = [await measure(act, count) for _ in range(RUNS)]
        print(
            f"{act.__name__} with {count} lists: "
            f"quiet {rig.spread([each[0] for each in runs], 1)} ms, "
            f"worst {rig.spread([each[1] for each in runs])} ms, "
            f"{rig.spread([worst / quiet for quiet, worst in runs])} times",
            flush=True,
        )
    await group()
