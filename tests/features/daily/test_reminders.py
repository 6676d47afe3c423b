"""The reminder of the daily word."""

import bisect

import pytest

from bot.delivery import queues
from bot.storage.outbox import BULK, BULK_QUEUES
from tests.support.markup import ApiError
from tests.support.server import BOT, as_chat
from tests.support.world import until


@pytest.fixture
async def ann(clock, world):
    """She has won today's word, and asked to be reminded."""
    ann = (await world.start()).person()
    await ann.clicks(await ann.plays("/daily", "cake"), "Remind me")
    return ann


async def test_it_comes_at_that_time_only_while_the_word_is_unplayed(ann, world, clock):
    assert not await world.waits(clock, hours=23)
    (reminder,) = await world.waits(clock, hours=1)
    assert "1-day streak" in reminder and "Today’s word" in await ann.clicks(reminder, "Daily")
    await ann.says("cake")
    await world.waits(clock, hours=20)
    await ann.plays("/daily", "/giveup")
    assert not await world.waits(clock, hours=4)
    assert len(await world.waits(clock, hours=24)) == 1


async def test_its_button_turns_it_off(ann, world, clock):
    (reminder,) = await world.waits(clock, days=1)
    assert "No more reminders" in await ann.clicks(reminder, "off")
    assert not await world.waits(clock, days=1)


async def test_it_stops_after_a_week_of_silence(ann, world, clock):
    days = [await world.waits(clock, days=1) for _ in range(9)]
    assert list(map(len, days)) == [1] * 7 + [0, 0] and "last reminder" in days[6][0]


@pytest.mark.parametrize("how", ["an update", "a refused send"])
async def test_it_stops_after_a_block(ann, world, clock, how):
    change = {"chat": as_chat(ann.id), "from": ann.user, "date": 1}
    change["old_chat_member"] = {"status": "member", "user": BOT}
    change["new_chat_member"] = {"status": "kicked", "user": BOT, "until_date": 0}
    if how == "an update":
        await world.after(lambda: world.server.push(my_chat_member=change))
    world.server.fail("sendMessage", error=ApiError(403, "bot was blocked by the user"))
    assert not await world.waits(clock, days=1) and not world.count("timers")


async def test_a_stuck_reminder_delays_no_reply_and_is_withdrawn_by_playing(ann, world, clock):
    world.server.fail("sendMessage", error=ApiError(429, "Too Many Requests", retry_after=3600))
    clock.advance(days=1)
    await until(lambda: world.rows("SELECT 1 FROM lanes WHERE holder IS NULL AND due_at > 0"))
    assert "the same for everyone" in await ann.says("/daily")


def test_all_bulk_queues_together_send_at_most_20_in_any_second():
    pace, times, paced_until = queues.pace_of(f"{BULK}0", rate_limit=False), [0.0], 0.0
    for _ in range(50):
        paced_until = pace.spend(paced_until, times[-1])
        times.append(pace.due(paced_until, times[-1]))
    most = max(bisect.bisect(times, at + 1) - place for place, at in enumerate(times))
    assert most * BULK_QUEUES == 20


async def test_the_settings_show_and_change_it(ann, world):
    page = await ann.clicks(await ann.says("/settings"), "reminder: On")
    assert page.button("reminder: Off") and not world.count("timers")


async def test_it_keeps_its_hour_when_the_clocks_go_forward(ann, world, clock):
    await ann.clicks(await ann.says("/settings"), "Time zone", "13:0", "Berlin")
    await world.waits(clock, days=93, hours=12)
    await ann.says("/new")
    assert len(await world.waits(clock, hours=12)) == 1, "on the last day of winter time"
    assert not await world.waits(clock, hours=22)
    assert len(await world.waits(clock, hours=1)) == 1
