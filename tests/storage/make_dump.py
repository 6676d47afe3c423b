"""Plays every feature and prints the database. Run it for a release that changes the schema:

    python -m tests.storage.make_dump > tests/storage/dumps/REVISION.sql

A dump is never changed or removed afterwards: it stands for what users have stored.
"""

import asyncio
import sqlite3
import tempfile
import time
from dataclasses import replace
from pathlib import Path
from unittest import mock

from tests.support.markup import ApiError
from tests.support.server import BotApiServer
from tests.support.world import GROUP, NOON, World, until

WORDS = "## Food\n- cake — baked for birthdays\n## Places\n- lake — still water\n"
OWNER, MATCH_GROUP, RACE_GROUP = 99, GROUP - 1, GROUP - 2
UPLOAD_ID, UPLOAD = "parked-file", b"amazon\nnile\n"


async def play_everything(world):
    ann, bob, eve = world.person(1, "Ann"), world.person(2, "Bob"), world.person(3, "Eve")
    await ann.clicks(await ann.says("/settings"), "5 lives", "Allow uppercase", "Category:", "Food")
    await ann.plays("/new", "/hint", "/hint", "/giveup", "/daily")
    await ann.says(world.secret(ann.id))
    await bob.opens((await ann.says("/addwords rhythm - a beat")).button("Play in a group")["url"])
    await bob.plays("a", "/giveup")
    await bob.opens((await ann.sends("/challenge zebra striped"))[-1].text.split()[-1])
    await bob.says("z")
    await eve.plays("/evil", "a")
    await bob.at(-500).says("/new")
    await bob.at(-500).says(f"/guess {world.secret(-500)}")
    await bob.at(-500).sends(migrate_to_chat_id=GROUP)
    await bob.at(GROUP, 77).plays("/new", "/guess a")
    inline = replace(await ann.posts_inline("egg"), chat_id="inline-board")
    world.server.messages["inline-board", 0] = inline
    await bob.taps(inline, "e")
    await play_with_others(world)
    world.server.fail("sendMessage", 5, error=ApiError(429, "Too Many Requests", retry_after=60))
    world.person(5, language="ko").post("/start")
    await until(lambda: world.count("outbox"))
    await park_an_upload(world)


async def play_with_others(world):
    """Homework, a race, a match, a report and a ban, all left in the middle."""
    teacher, pupil, owner = (world.person(n, f"P{n}") for n in (11, 12, OWNER))
    saved = await teacher.says("/addwords # Unit 3\n- kettle - boils\n- ladder - has rungs")
    plan = await teacher.clicks(saved, "Set as homework")
    _, picture = (await teacher.taps(plan, "Create link")).shown
    await pupil.clicks(await pupil.opens(picture.text.split()[-1]), "Start")
    await pupil.clicks(await pupil.says(world.secret(pupil.id)), "Next")
    await teacher.clicks(await teacher.says("/settings"), "Remind me")
    lobby = await teacher.at(MATCH_GROUP).says("/match 2")
    await pupil.at(MATCH_GROUP).taps(lobby, "Tell me")
    lobby = await pupil.at(MATCH_GROUP).clicks(lobby, "Join")
    await teacher.at(MATCH_GROUP).clicks(lobby, "Start", "z")
    race = await teacher.at(RACE_GROUP).says("/race 2")
    await teacher.sends(f"/start {race.button('Join')['url'].partition('=')[2]}")
    await teacher.at(RACE_GROUP).taps(race, "Start")
    rude = (await world.person(13).sends("/challenge loser"))[-1].text.split()[-1]
    await owner.clicks(await owner.clicks(await owner.opens(rude), "Report"), "Ban")


async def park_an_upload(world):
    """A download that hangs, with a command waiting behind it."""
    hanging, kim = world.server.fail("getFile", delay=3600), world.person(6, "Kim")
    world.server.files[UPLOAD_ID] = UPLOAD
    kim.post(document=kim.document("rivers.txt", UPLOAD) | {"file_id": UPLOAD_ID})
    kim.post("/lists")
    await until(lambda: not hanging.times and world.count("outbox") == 3)


async def main(folder):
    server = await BotApiServer().start()
    world = await World(server, folder, f"sqlite:///{folder}/dump.db").start(
        WORDS, owner_ids=str(OWNER)
    )
    await play_everything(world)
    # While the bot still runs, so that the dump is what `kill -9` would leave.
    print(*sqlite3.connect(world.database.path).iterdump(), sep="\n")
    await world.close()
    await server.stop()


if __name__ == "__main__":
    offset = NOON - time.monotonic()
    noon = mock.patch("time.time", lambda: offset + time.monotonic())
    with noon, tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder)))
