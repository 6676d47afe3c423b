"""A race of 100 within Telegram's limits, and the download of a large class's results."""

import asyncio
import re
import time
from random import Random
from statistics import median

from benchmarks import rig
from bot.contests import queries as stored_contests
from bot.features.teaching.homework import queries as homework
from bot.game.word import Entry
from bot.storage.schema import open_database
from tests.support.racing import Racers
from tests.support.world import GROUP

PLAYERS, PUPILS, WORDS, QUIET = 100, 500, 100, 10**6


class HumanRacers(Racers):
    """Each move takes one to five seconds."""

    random = Random(1)

    def move(self, *arguments, **options):
        later = asyncio.get_running_loop().call_later
        later(self.random.uniform(1, 5), lambda: Racers.move(self, *arguments, **options))


async def quiet_delays(world, is_done):
    """Of ever new chats, so that their own pace plays no part."""
    delays = []
    while not is_done(delays):
        person, start = world.person(QUIET + len(world.server.log)), time.monotonic()
        person.post("/start")
        await asyncio.sleep(0.25)
        (board,) = await rig.until(lambda: world.server.shown_in(person.id))  # noqa: B023
        delays.append((board.at - start) * 1000)
    return delays


def compared(before, during):
    usual, meanwhile = f"{median(before):.0f}", f"{median(during):.0f}"
    return f"another chat takes {usual} ms before and {meanwhile} during, at most {max(during):.0f}"


def staleness(world, racers):
    """For each solved word, the seconds until the group's count of played words included it."""
    counts = [(racers.podiums()[0].at, float("inf"))]
    for board in world.server.shown_in(GROUP):
        if played := re.search(r"Words played: (\d+)", board.text):
            counts.append((board.at, int(played[1])))
    moments = sorted(moment for each in racers.solved_at.values() for moment in each)
    return [
        min(at for at, count in counts if count >= number) - moment
        for number, moment in enumerate(moments, start=1)
    ]


async def race():
    async with rig.stage(rig.LATENCY) as world:
        world.server.enforce_flood_limits = True
        world.write_words("apple\nbread\ncloud\ndream\neagle")
        await rig.polling(world, rate_limit="on", words_file=world.words)
        before = await quiet_delays(world, lambda delays: len(delays) >= 30)
        racers, starter = HumanRacers(world, PLAYERS), world.person(1).at(GROUP)
        lobby = await starter.says("/race 5")
        await world.after(lambda: racers.join(lobby))
        starter.press(lobby, "Start")
        during = await quiet_delays(world, lambda delays: racers.podiums())
        print(
            f"{PLAYERS} race 5 words: {len(world.server.floods)} 429s; the scoreboard "
            f"follows a solved word within {max(staleness(world, racers)):.1f} s; "
            + compared(before, during)
        )


def store_class(url):
    database, random = open_database(url), Random(1)
    with database.transaction() as db:
        contest = stored_contests.Contest(
            "t", "homework", 1, 1, 0, 0, "en", 0, name="Year", size=WORDS
        )
        stored_contests.save(db, contest)
        homework.save(db, homework.Homework.of(contest))
        stored_contests.add_words(db, "t", [Entry(f"word{n}") for n in range(WORDS)])
        for number in range(2, PUPILS + 2):
            results = "".join(random.choices("aabbcdH", k=WORDS))
            stored_contests.save_entrant(
                db, stored_contests.Entrant("t", number, f"P{number}", "", "en", results, 1)
            )
    database.disconnect()


async def download():
    async with rig.stage(rig.LATENCY) as world:
        store_class(world.settings["database_url"])
        await rig.polling(world, rate_limit="on")
        before, teacher = (
            await quiet_delays(world, lambda delays: len(delays) >= 30),
            world.person(),
        )
        page, start = (
            await teacher.clicks(await teacher.says("/homework"), "Year"),
            time.monotonic(),
        )
        teacher.press(page, "Download")
        during = await quiet_delays(world, lambda delays: world.server.shown_in(1)[-1].file)
        seconds = world.server.shown_in(1)[-1].at - start
        print(f"{PUPILS} by {WORDS} download in {seconds:.1f} s; {compared(before, during)}")


async def main():
    await race()
    await download()
