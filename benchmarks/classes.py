"""A class of 200 pupils with 60 assignments: its pages, its gradebook, and sending it homework."""

import time
from statistics import median

from benchmarks import rig
from benchmarks.sets import compared, quiet_delays
from bot.storage.schema import open_database
from tests.support.term import store_term

PUPILS, ASSIGNMENTS = 200, 60
PAGES = {
    "the class": "class-page:c",
    "its pupils": "roster:c:0",
    "a pupil": "roster-pupil:p0:0",
    "its homework": "class-homework:c:0",
    "one homework": "class:h58:0",
    "who is behind": "class-behind:c:0",
    "teach again": "class-hardest:c",
}


async def pages(world, teacher):
    for name, data in PAGES.items():
        delays = []
        for _ in range(3):
            home = await teacher.says("/classes")
            start = time.monotonic()
            page = (await teacher.taps(home, data=data)).message
            delays.append((page.at - start) * 1000)
        print(f"  {name}: {len(page.text)} characters in {median(delays):.0f} ms")


async def gradebook(world, teacher):
    before = await quiet_delays(world, lambda delays: len(delays) >= 15)
    home, start = await teacher.says("/classes"), time.monotonic()
    teacher.press(home, data="class-gradebook:c")
    during = await quiet_delays(world, lambda delays: world.server.shown_in(1)[-1] != home)
    sent = world.server.shown_in(1)[-1]
    size = f"{len(sent.file.data) / 2**20:.1f} MB"
    print(f"  the gradebook, {size}, in {sent.at - start:.1f} s; {compared(before, during)}")


async def sending(world, teacher):
    def notices():
        return [each for each in world.server.log if "new homework" in each]

    before = await quiet_delays(world, lambda delays: len(delays) >= 15)
    plan = (await teacher.taps(await teacher.says("/classes"), data="class-reteach:c")).message
    start = time.monotonic()
    teacher.press(plan, "Send to pupils")
    during = await quiet_delays(world, lambda delays: len(notices()) == PUPILS)
    print(f"  homework reaches all in {notices()[-1].at - start:.1f} s; {compared(before, during)}")


async def main():
    for words in (20, 100):
        async with rig.stage(rig.LATENCY) as world:
            database = open_database(world.settings["database_url"])
            store_term(database, 1, PUPILS, ASSIGNMENTS, words)
            database.disconnect()
            await rig.polling(world)
            print(f"{PUPILS} pupils by {ASSIGNMENTS} assignments of {words} words")
            for part in (pages, gradebook, sending):
                await part(world, world.person(1))
