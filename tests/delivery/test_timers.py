"""A stored row becomes a job in its chat's queue, at its time and once."""

import asyncio

import pytest

from bot.app.features import FEATURES
from bot.core.chat import slow_calls
from bot.core.feature import Command, even_if_late
from bot.features import solo
from bot.storage import timers
from bot.storage.schema import open_database
from bot.storage.timers import Timer
from tests.support.webhook import Instance
from tests.support.world import GROUP, until

OLD_GROUP = -500
TIMED_BOT = "tests.support.timed_bot"


@pytest.fixture(autouse=True)
def alarms(monkeypatch, clock):
    """`/guess 60` sets an alarm or moves it, and `/hint` cancels it."""

    def set_alarm(context, text):
        seconds, *kind = text.split()
        context.set_timer("".join(kind) or "alarm", context.now + int(seconds), "tea")

    def fail(context, subject):
        context.remember(context.chat._replace(lives=3))
        context.say("never seen")
        raise ZeroDivisionError

    def ask_twice(context, subject):
        answers = [context.result_of(slow_calls.is_admin, GROUP, user_id) for user_id in (1, 2)]
        context.say(f"Admins: {answers}")

    def ask_for_ever(context, subject):
        for user_id in range(1, 100):
            context.result_of(slow_calls.is_admin, GROUP, user_id)

    monkeypatch.setitem(FEATURES.commands, "guess", Command(print, with_text=set_alarm))
    monkeypatch.setitem(
        FEATURES.commands, "hint", Command(lambda context: context.cancel_timer("alarm", "tea"))
    )
    for kind, action in {
        "alarm": lambda context, subject: context.say(f"{subject} {context.texts.language}"),
        "faulty": fail,
        "unstorable": lambda context, subject: context.send("x", None, message_key=object()),
        "twice": ask_twice,
        "endless": ask_for_ever,
    }.items():
        monkeypatch.setitem(FEATURES.timers, kind, even_if_late(action))


async def test_it_runs_at_its_time_once_in_its_place_and_language(ann, world, clock):
    await world.person(2, language="ru").at(GROUP, 77).sends("/guess 60")
    assert not await world.waits(clock, seconds=50)
    (alarm,) = await world.waits(clock, seconds=10)
    assert (alarm.text, alarm.chat_id, alarm.thread_id) == ("tea ru", GROUP, 77)
    assert not await world.waits(clock, days=1) and not world.count("timers")


async def test_it_can_be_moved_or_cancelled(ann, world, clock):
    bob = world.person(2)
    for person, text in [(ann, "/guess 60"), (ann, "/guess 600"), (bob, "/guess 60")]:
        await person.sends(text)
    await bob.sends("/hint")
    assert not await world.waits(clock, minutes=5)
    assert [each.chat_id for each in await world.waits(clock, minutes=5)] == [ann.id]


async def test_one_that_fell_due_while_the_bot_was_away_runs_at_the_start(ann, world, clock):
    await ann.sends("/guess 60")
    await world.stop()
    clock.advance(hours=5)
    await world.start()
    await world.settle()
    assert [each.text for each in world.server.log] == ["tea en"]


async def test_it_follows_a_groups_upgrade(ann, world, clock):
    await ann.at(OLD_GROUP).sends("/guess 60")
    await ann.at(OLD_GROUP).sends(migrate_to_chat_id=GROUP)
    assert [each.chat_id for each in await world.waits(clock, minutes=1)] == [GROUP]


async def test_forget_cancels_it(ann, world, clock):
    await ann.sends("/guess 60")
    await ann.clicks(await ann.says("/forget"), "Yes")
    assert not await world.waits(clock, minutes=1)


@pytest.mark.parametrize(("earlier", "expected"), [("/privacy", 3), ("/hint", 1)])
async def test_it_waits_behind_earlier_updates_which_may_cancel_it(
    ann, world, clock, earlier, expected
):
    await ann.sends("/guess 5")
    download = world.server.fail("getFile", until=asyncio.Event())
    ann.post(document=ann.document("a.txt", b"river"))
    ann.post(earlier)
    await until(lambda: world.count("outbox") == 2)
    clock.advance(seconds=5)
    world.service.pump.wake()
    await until(lambda: world.count("outbox") == 3)
    shown = await world.after(download.until.set)
    assert len(shown) == expected and ("tea" in shown[-1]) == (expected == 3)
    assert not world.count("timers")


@pytest.mark.parametrize("kind", ["faulty", "unstorable", "unknown", "endless"])
async def test_a_faulty_timer_harms_only_itself(ann, world, clock, caplog, kind):
    await ann.sends(f"/guess 60 {kind}")
    await world.person(2).sends("/guess 60")
    assert [each.chat_id for each in await world.waits(clock, minutes=1)] == [2]
    assert "timer" in caplog.text and not world.count("timers")
    assert "Lives: 7" in (await ann.says("/settings")).labels


async def test_a_job_may_need_two_different_slow_calls(ann, world, clock):
    world.server.members[GROUP, 2] = "creator"
    await ann.sends("/guess 60 twice")
    (said,) = await world.waits(clock, minutes=1)
    assert said.text == "Admins: [False, True]"


async def test_a_faulty_chore_harms_only_itself(world, clock, monkeypatch, caplog):
    def chore(db, now):
        db.run("DELETE FROM games")
        db.run("SELECT nonsense FROM games")

    monkeypatch.setitem(vars(solo.FEATURE), "chores", [chore])
    ann = (await world.start()).person()
    await ann.sends("/challenge zebra")
    await ann.plays("/new", "c")
    clock.advance(days=40)
    assert "You won!" in await ann.says("cake")
    assert "A chore failed" in caplog.text and not world.count("challenges")


def store_counting_timers(world, chats):
    """Each adds one to its chat's lives: see `tests.support.timed_bot`."""
    database = open_database(world.settings["database_url"])
    with database.transaction() as db:
        for number in range(1, chats + 1):
            timers.put(db, Timer(number, 0, "count", "", "en", 0))
    database.disconnect()


def assert_each_ran_once(world, chats):
    assert world.rows("SELECT lives, count(*) FROM chats GROUP BY lives") == [(1, chats)]
    assert len({each.chat_id for each in world.server.log}) == chats


@pytest.mark.slow
async def test_each_takes_effect_once_through_kill_after_kill(world, monkeypatch):
    monkeypatch.undo()
    store_counting_timers(world, 1500)
    for enough in (1, 600):
        process = await world.spawn(module=TIMED_BOT)
        await until(lambda enough=enough: world.count("chats") >= enough)
        await process.kill()
    with world.database.transaction() as db:
        db.run("UPDATE lanes SET due_at = 0 WHERE holder IS NOT NULL")
    await world.spawn(module=TIMED_BOT)
    await world.settle()
    assert_each_ran_once(world, 1500)


@pytest.mark.parametrize("database_url", ["postgres"], indirect=True)
async def test_two_instances_run_each_once(world, monkeypatch):
    monkeypatch.undo()
    await asyncio.gather(*(Instance(world).spawn(module=TIMED_BOT) for _ in range(2)))
    store_counting_timers(world, 1000)
    await world.settle()
    assert_each_ran_once(world, 1000)
    assert len(world.server.log) == 1000
