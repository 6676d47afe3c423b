"""Plays every feature and prints the database. Run it for each release:

    python -m tests.storage.make_dump > tests/storage/dumps/REVISION-NAME.sql

A dump is never changed or removed afterwards: it stands for what users have stored. A new feature
gets a scene here, and its buttons, links, timers and questions get samples in `tests/released/`.
"""

import asyncio
import re
import sqlite3
import tempfile
import time
from contextlib import closing
from dataclasses import replace
from itertools import product
from pathlib import Path
from unittest import mock

from tests.support.dumps import SlowClock
from tests.support.school import set_deadline
from tests.support.server import BOT, BotApiServer, as_chat
from tests.support.world import GROUP, World, until

WORDS = "## Food\n- cake — baked for birthdays\n## Places\n- lake — still water\n"
OWNER, MATCH_GROUP, RACE_GROUP = 99, GROUP - 1, GROUP - 2
UPLOAD_ID, UPLOAD = "parked-file", b"amazon\nnile\n"
TOOLS = """anvil axe brush chisel clamp crowbar drill file hammer hoe level mallet pliers rake
    ruler saw shovel spade trowel wrench"""
ADMIN = 70


async def play_everything(world, clock):
    await play_long_ago(world, clock)
    await play_by_invitation(world)
    await play_the_first_features(world)
    await play_with_others(world)
    await teach(world)
    await write_words(world)
    await leave_questions_open(world)
    await play_matches(world)
    await play_races_and_duels(world)
    await run_groups(world)
    await leave_work_waiting(world)


def person(world, number, group=0):
    """With `group`, in the group whose id is so much below `GROUP`."""
    someone = world.person(number, f"P{number}")
    if group:
        return someone.at(GROUP - group)
    return someone


def admin_of(world, group):
    world.server.members[GROUP - group, ADMIN] = "creator"
    return person(world, ADMIN, group)


def list_of(world, owner):
    return world.rows("SELECT list_key FROM lists WHERE owner_id = :id", id=owner)[0][0]


def token_in(world, chat_id):
    """Of the first homework, race, duel or daily card that was made there."""
    sql = "SELECT token FROM sets WHERE chat_id = :id ORDER BY made_at"
    return world.rows(sql, id=chat_id)[0][0]


async def play_long_ago(world, clock):
    """Games that have been pruned since, and have left only their totals."""
    clock.advance(days=-100)
    await world.start(WORDS, owner_ids=str(OWNER))
    veteran = person(world, 14)
    await veteran.says("/daily")
    await veteran.says(world.secret(veteran.id))
    inline = replace(await veteran.posts_inline("egg"), chat_id="pruned-board")
    world.server.messages["pruned-board", 0] = inline
    await person(world, 15).clicks(inline, "e", "g")
    await world.stop()
    clock.advance(days=100)
    await world.start(keep_games_days=60)
    await until(lambda: not world.count("games"))
    del world.settings["keep_games_days"]


async def play_by_invitation(world):
    await world.start(access="invite")
    inviting = await world.spawn("invite")
    await inviting.ended()
    await person(world, 10).opens(re.search(r"https://t\.me/\S+", inviting.log)[0])
    del world.settings["access"]
    await world.start()


async def play_the_first_features(world):
    ann, bob, eve = world.person(1, "Ann"), world.person(2, "Bob"), world.person(3, "Eve")
    await ann.clicks(
        await ann.says("/settings"), "Lives: 7", "Capitals:", "Accepted", "Category:", "Food"
    )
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


async def play_with_others(world):
    """Homework, a race, a match, a report and a ban, all left in the middle."""
    teacher, pupil, owner = (world.person(n, f"P{n}") for n in (11, 12, OWNER))
    saved = await teacher.says("/addwords # Unit 3\n- kettle - boils\n- ladder - has rungs")
    plan = await teacher.clicks(saved, "Set as homework")
    _, picture = (await teacher.taps(plan, "Create link")).shown
    await pupil.clicks(await pupil.opens(picture.text.split()[-1]), "Start")
    await pupil.clicks(await pupil.says(world.secret(pupil.id)), "Next")
    await teacher.clicks(await teacher.says("/settings"), "reminder: Off")
    lobby = await teacher.at(MATCH_GROUP).says("/match 2")
    await pupil.at(MATCH_GROUP).taps(lobby, "Tell me")
    lobby = await pupil.at(MATCH_GROUP).clicks(lobby, "Join")
    await teacher.at(MATCH_GROUP).clicks(lobby, "Start", "z")
    race = await teacher.at(RACE_GROUP).says("/race 2")
    await teacher.sends(f"/start {race.button('Join')['url'].partition('=')[2]}")
    await teacher.at(RACE_GROUP).taps(race, "Start")
    rude = (await world.person(13).sends("/challenge loser"))[-1].text.split()[-1]
    await owner.clicks(await owner.clicks(await owner.opens(rude), "Report"), "Ban")


async def teach(world):
    """20 has set two homeworks and closed one. 21 left a game for the other, and 22 is new."""
    teacher, pupil, newcomer = (person(world, number) for number in (20, 21, 22))
    tools = "\n".join(f"- {tool} - a tool" for tool in TOOLS.split())
    words = f"# Unit 4\n## Animals\n- otter - swims\n- zebra - striped\n## Tools\n{tools}"
    saved = await teacher.says(f"/addwords {words}")
    plan = await teacher.clicks(saved, "Set as homework", "Words", "Animals", "Done")
    plan = await set_deadline(teacher, plan, "in 3 days 12:00")
    await teacher.taps(plan, "Create link")
    plan = await teacher.clicks(saved, "Set as homework")
    page, _ = (await teacher.taps(plan, "Create link")).shown
    await teacher.taps(page, "Close")
    start = f"/start homework_{token_in(world, teacher.id)}"
    await pupil.plays("/new", "a")
    await pupil.clicks(await pupil.says(start), "Start")
    await pupil.says("e")
    await newcomer.clicks(await newcomer.says(start), "name")
    await teacher.at(GROUP - 3).says(start)
    await person(world, 21, 3).says(f"/start list_{list_of(world, teacher.id)}")


async def write_words(world):
    """Previews that can still be mended, a challenge and its answer, and a clue kept for inline."""
    await person(world, 23).says("/addwords cat;gato;Pets\ndog;perro;Pets\nowl;lechuza;Birds")
    await person(world, 24).says("/addwords word;clue\ncat;gato\ndog;perro")
    await person(world, 25).says("apple, pear, plum")
    link = (await person(world, 26).sends("/challenge ice cream"))[-1].text.split()[-1]
    for friend in (person(world, 27), person(world, 31)):
        await friend.opens(link)
        ending = next(each for each in await friend.sends("ice") if each.chat_id == friend.id)
        await friend.taps(ending, "back")
    await person(world, 27).sends("melon")
    await person(world, 28).queries("walrus - a large sea animal with two long tusks and whiskers")


async def leave_questions_open(world):
    await person(world, 30).says("/challenge")
    await person(world, 32).says("/addwords")
    for number, action in {33: "extend", 34: "replace", 35: "rename"}.items():
        author = person(world, number)
        saved = await author.says("/addwords # Trees\n- birch\n- maple")
        await author.taps(saved, data=f"{action}:{list_of(world, number)}")
    await person(world, 36, 4).plays("/new", "/guess")


async def match_lobby(world, group, *numbers, own_words=False):
    """The first of these people opens it, and is returned with it."""
    starter, *friends = (person(world, number, group) for number in numbers)
    lobby = await starter.says("/match 3")
    for friend in friends:
        lobby = await friend.clicks(lobby, "Join")
    if own_words:
        lobby = await starter.clicks(lobby, "We set the words")
    return starter, lobby


async def begin_match(world, group, *numbers, own_words=False):
    starter, lobby = await match_lobby(world, group, *numbers, own_words=own_words)
    return (await starter.taps(lobby, "Start")).shown


def setter_in(world, group):
    sql = """SELECT user_id FROM matches JOIN match_players USING (token)
             WHERE chat_id = :id AND number = setter"""
    return person(world, world.rows(sql, id=GROUP - group)[0][0])


async def play_matches(world):
    """A lobby, two setters who are being asked, and a first tap each on Leave and End."""
    await match_lobby(world, 5, 40, 41)
    await begin_match(world, 6, 42, 43, own_words=True)
    await begin_match(world, 7, 44, 45, own_words=True)
    await setter_in(world, 7).says("polar bear - white")
    (board,) = await begin_match(world, 8, 46, 47, 48)
    await person(world, 47, 8).taps(board, "Leave")
    await person(world, 46, 8).taps(board, "End")


async def race_lobby(world, group, *numbers):
    starter = person(world, numbers[0], group)
    lobby = await starter.says("/race 2")
    for number in numbers:
        await person(world, number).sends(f"/start race_{token_in(world, starter.chat_id)}")
    return starter, lobby


async def begin_duel(world, first, second, words):
    """The first has solved one word. The second is returned, with that word still to solve."""
    host, rival = person(world, first), person(world, second)
    await host.says(f"/race {words}")
    for player in (host, rival):
        await player.sends(f"/start duel_{token_in(world, first)}")
    await host.sends(world.secret(first))
    return rival


async def play_races_and_duels(world):
    """Of each, one that waits for players and one that is over; and a duel in the middle."""
    await race_lobby(world, 9, 50, 51)
    starter, lobby = await race_lobby(world, 10, 52)
    await starter.taps(lobby, "Start")
    await starter.taps(starter.current(lobby), "End")
    await person(world, 53).says("/race 2")
    await begin_duel(world, 54, 55, words=2)
    await (await begin_duel(world, 56, 57, words=1)).sends("/giveup")


async def run_groups(world):
    """A card that is posted every day, an answer to a tap, and a trusted anonymous admin."""
    admin = admin_of(world, 11)
    card = await admin.says("/daily")
    await admin.taps(card, data="cards:on")
    await person(world, 71).sends(f"/start card_{token_in(world, admin.chat_id)}")
    member = person(world, 72, 12)
    menu = await member.says("/help")
    await member.taps(menu, data="do:stats")
    refusal = await member.taps(menu, data="set:lives:5")
    code = re.search("[0-9]{6}", refusal.toast)[0]
    await member.says(f"/settings {code}", sender_chat=as_chat(member.chat_id))


async def leave_work_waiting(world):
    """What lasts only a moment: unsent replies, timers that are due, and slow calls."""
    scenes = [await scene(world) for scene in (slow_calls, due_timers, unsent_replies)]
    # A restart, so that the long list is no longer in memory.
    await world.start()
    await world.settle()
    execute(world, STALL.format(soon=time.time() + 5, group=GROUP - 14))
    for acts in scenes:
        for act in acts:
            act()
            await until(lambda: not world.server.queue)
    await until(lambda: world.count("outbox WHERE body LIKE '%\"earlier\": [[%'"))


STALL = """
    CREATE TRIGGER stall_timers BEFORE DELETE ON timers WHEN OLD.due_at < {soon}
    BEGIN SELECT RAISE(IGNORE); END;
    CREATE TRIGGER stall_lanes BEFORE UPDATE OF holder ON lanes
    WHEN NEW.holder IS NOT NULL AND NOT EXISTS (
        SELECT 1 FROM outbox WHERE lane = NEW.lane AND lane LIKE '%{group}'
        AND body LIKE '%"earlier": []%')
    BEGIN SELECT RAISE(IGNORE); END"""
"""The bot goes on taking updates, but like one with its hands full it sends nothing, and runs no
timer and no slow call. One group gets the first of its two slow calls."""


def execute(world, script):
    with closing(sqlite3.connect(world.database.path, timeout=60)) as connection:
        connection.executescript(script)


async def slow_calls(world):
    """This scene and the next two set the stage, and return the acts to be left waiting."""
    kim, author, exporter, teacher = (person(world, number) for number in (6, 80, 82, 11))
    words = ["".join(letters) for letters in product("bdfglmnp", "aio", "rst")]
    saved = await author.says("/addwords # Long\n" + "\n".join(words))
    long_list = list_of(world, author.id)
    await author.taps(saved, data=f"extend:{long_list}")
    trees = await exporter.says("/addwords # Trees\n- birch\n- maple")
    homework = await teacher.says("/homework")
    admin, bringer = admin_of(world, 13), admin_of(world, 14)
    settings = await admin.says("/settings")
    await admin.says("/race 2")
    await bringer.taps(await bringer.says("/settings"), data="set:admins_bring:on")
    world.server.files[UPLOAD_ID] = UPLOAD
    arrival = {"chat": as_chat(GROUP - 15), "from": admin.user, "date": int(time.time())}
    arrival["old_chat_member"] = {"user": BOT, "status": "left"}
    arrival["new_chat_member"] = {"user": BOT, "status": "member"}
    return [
        lambda: kim.post(document=kim.document("rivers.txt", UPLOAD) | {"file_id": UPLOAD_ID}),
        lambda: kim.post("/lists"),
        lambda: author.post("walnut\nwillow"),
        lambda: person(world, 81).post(f"/start list_{long_list}"),
        lambda: exporter.press(trees, data=f"download:{list_of(world, exporter.id)}"),
        lambda: teacher.press(homework, data=f"hw-file:{token_in(world, teacher.id)}"),
        lambda: person(world, OWNER).post("/stats"),
        lambda: admin.press(settings, data="set:lives:5"),
        lambda: person(world, 83).post(f"/start race_{token_in(world, admin.chat_id)}"),
        lambda: bringer.post(f"/start list_{long_list}"),
        lambda: world.server.push(my_chat_member=arrival),
    ]


async def due_timers(world):
    await begin_match(world, 16, 100, 101, own_words=True)
    asker, asking_lobby = await match_lobby(world, 17, 102, 103, own_words=True)
    await begin_match(world, 18, 104, 105, 106)
    leaver = person(world, 106, 18)
    dealer, dealing_lobby = await race_lobby(world, 19, 107)
    stopper, stopping_lobby = await race_lobby(world, 20, 108)
    await stopper.taps(stopping_lobby, "Start")
    await race_lobby(world, 21, 109)
    rival = await begin_duel(world, 111, 112, words=1)
    return [
        lambda: setter_in(world, 16).post("penguin"),
        lambda: asker.press(asking_lobby, "Start"),
        lambda: leaver.post(left_chat_member=leaver.user),
        lambda: dealer.press(dealing_lobby, "Start"),
        lambda: stopper.press(stopper.current(stopping_lobby), "End"),
        lambda: person(world, 110).post(f"/start race_{token_in(world, GROUP - 21)}"),
        lambda: rival.post("/giveup"),
        lambda: person(world, 73).post(f"/start card_{token_in(world, GROUP - 11)}"),
    ]


async def unsent_replies(world):
    """A board, an edit, an ending, a deletion, a clock, news, a picture and a player's words."""
    tapper, loser, watcher, teacher = (person(world, number) for number in (120, 121, 124, 20))
    board = await tapper.says("/new")
    await loser.says("/new")
    starter, lobby = await match_lobby(world, 22, 122, 123)
    await watcher.says("/new")
    await watcher.at(GROUP - 23).taps(await watcher.at(GROUP - 23).says("/help"), data="watch")
    homework, token = await teacher.says("/homework"), token_in(world, teacher.id)
    inline = replace(await teacher.posts_inline("fig"), chat_id="waiting-board")
    return [
        lambda: world.person(5, language="ko").post("/start"),
        lambda: tapper.press(board, "k"),
        lambda: loser.post("/giveup"),
        lambda: starter.press(lobby, "Start"),
        lambda: person(world, 125, 23).post("/match"),
        lambda: teacher.press(homework, data=f"hw-link:{token}"),
        lambda: teacher.at(GROUP - 24).post(f"/start homework_{token}"),
        lambda: tapper.press(inline, "f"),
    ]


async def main(folder, clock):
    server = await BotApiServer().start()
    world = World(server, folder, f"sqlite:///{folder}/dump.db")
    try:
        await play_everything(world, clock)
        # While the bot still runs, so that the dump is what `kill -9` would leave.
        with closing(sqlite3.connect(world.database.path)) as live:
            live.backup(copy := sqlite3.connect(":memory:"))
        copy.executescript("DROP TRIGGER stall_timers; DROP TRIGGER stall_lanes")
        print(*copy.iterdump(), sep="\n")
    finally:
        await world.close()
        await server.stop()


if __name__ == "__main__":
    clock = SlowClock()
    with mock.patch("time.time", clock.time), tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder), clock))
