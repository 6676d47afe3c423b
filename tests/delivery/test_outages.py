"""An answer is judged by when it was sent, and nobody pays for the bot's downtime."""

import asyncio
import time
from contextlib import asynccontextmanager

import pytest

from tests.features.race.test_races import WORDS, last, lobby_of, solve, start_text
from tests.features.teaching.test_homework import assign, begin, play
from tests.support.markup import ApiError
from tests.support.matches import gather, standing
from tests.support.people import hearts
from tests.support.webhook import Instance
from tests.support.world import GROUP, until

pytestmark = pytest.mark.thorough


@pytest.fixture
async def friends(clock, world):
    await world.start("\n".join(WORDS))
    return world.person(1, "Ann"), world.person(2, "Bob")


async def catch_up(world):
    """With the clock that the test has moved, so that the outage begins only now."""
    now, pump = time.time(), world.service.pump
    await until(lambda: pump.wake() or pump.uptime.caught_up_at >= now)


@asynccontextmanager
async def stopped(world):
    """Gives a list that afterwards holds what the bot said on coming back."""
    await catch_up(world)
    await world.stop()
    yield (said := [])
    before = len(world.server.log)
    await (await world.start()).settle()
    said += world.server.log[before:]


@asynccontextmanager
async def cut_off(world):
    """The same with a bot that runs, but cannot reach Telegram."""
    await catch_up(world)
    fault = world.server.fail("getUpdates", times=10**6, page=(502, "Bad Gateway"))
    world.server.wake_poll()
    await until(lambda: fault.times < 10**6 and world.service.pump.uptime.is_behind)
    yield (said := [])
    world.service.pump.wake()
    await asyncio.sleep(0.05)
    before, fault.times = len(world.server.log), 0
    await world.settle()
    said += world.server.log[before:]


either_outage = pytest.mark.parametrize("outage", [stopped, cut_off])


def bury(world):
    """Other people's updates, so that the one that matters is not in the first poll."""
    for number in range(120):
        world.person(100 + number).at(GROUP - 1).post("/cancel")


async def at_the_last_word(teacher, pupil):
    _, link = await assign(teacher, due="tomorrow 12:00")
    await begin(pupil, link)
    return await pupil.clicks(await play(pupil, "", ""), "Next")


@either_outage
@pytest.mark.parametrize(("hours", "is_late"), [(1, False), (25, True)])
async def test_homework_is_late_only_if_it_was_sent_late(
    friends, world, clock, outage, hours, is_late
):
    ann, bob = friends
    await at_the_last_word(ann, bob)
    async with outage(world) as said:
        clock.advance(hours=hours)
        bury(world)
        bob.post(world.secret(bob.id))
        clock.advance(hours=30 - hours)
    (summary,) = [each for each in said if each.chat_id == ann.id]
    assert "Bob – 3 of 3 solved" in summary and ("mistakes, late" in summary) == is_late


@pytest.mark.parametrize(("seconds", "is_late"), [(140, False), (160, True)])
async def test_a_tap_may_be_150_seconds_old(friends, world, clock, seconds, is_late):
    ann, bob = friends
    board = await at_the_last_word(ann, bob)
    question = await bob.clicks(board, "Give up")
    async with stopped(world):
        clock.advance(days=1, seconds=seconds)
        bob.press(question, "Yes")
    assert ("marked late" in bob.current(board)) == is_late


async def test_an_answer_keeps_its_time_while_it_waits_behind_a_download(friends, world, clock):
    ann, bob = friends
    board = await at_the_last_word(ann, bob)
    question = await bob.clicks(board, "Give up")
    download = world.server.fail("getFile", until=asyncio.Event())
    bob.post(document=bob.document("a.txt", b"river"))
    bob.press(question, "Yes")
    await until(lambda: world.count("outbox") == 2)
    clock.advance(hours=25)
    await world.after(download.until.set)
    assert "2 of 3 solved" in bob.current(board) and "late" not in bob.current(board)


@either_outage
async def test_a_race_counts_what_was_sent_in_its_order(friends, world, clock, outage):
    ann, bob = friends
    await ann.taps(await lobby_of(ann, ann, bob, command="/race 1"), "Start")
    async with outage(world):
        bury(world)
        for player in (bob, ann):
            clock.advance(seconds=12)
            player.post(world.secret(player.id))
        clock.advance(minutes=10)
    assert "🥇 Bob – 1 of 1 solved, 0 mistakes, 0:1" in last(world, GROUP)
    assert "🥈 Ann – 1 of 1 solved, 0 mistakes, 0:2" in last(world, GROUP)


@either_outage
async def test_a_race_gets_its_time_back(friends, world, clock, outage):
    ann, bob = friends
    await ann.taps(await lobby_of(ann, ann, bob), "Start")
    await world.waits(clock, seconds=30)
    async with outage(world) as said:
        clock.advance(minutes=10)
    assert {each.chat_id for each in said if "time back" in each} == {GROUP, ann.id, bob.id}
    assert "Word 1 of 2" in await bob.clicks(last(world, bob.id), "Keep playing")
    await world.waits(clock, seconds=45)
    await solve(bob, "", "")
    await world.waits(clock, seconds=20)
    assert "🥇 Bob – 2 of 2" in last(world, GROUP)


async def duel(ann, bob, words):
    invitation = await ann.says(f"/race {words}")
    await ann.taps(invitation, "Play")
    await bob.sends(start_text(invitation.text.split()[-1]))


async def test_a_duel_counts_both_answers_that_waited(friends, world, clock):
    ann, bob = friends
    await duel(ann, bob, 1)
    async with stopped(world):
        for player, text in [(ann, "z"), (ann, world.secret(1)), (bob, world.secret(2))]:
            player.post(text)
        clock.advance(hours=25)
    assert "You won the duel" in last(world, bob.id)


async def test_a_duel_gets_its_time_back(friends, world, clock):
    ann, bob = friends
    await duel(ann, bob, 1)
    await solve(ann, "")
    await world.waits(clock, hours=20)
    async with stopped(world) as said:
        clock.advance(hours=10)
    assert [each.chat_id for each in said if "time back" in each] == [bob.id]
    assert not await world.waits(clock, hours=3)
    assert "day is over" in (await world.waits(clock, hours=2))[0]


@pytest.mark.parametrize("was_stored", [False, True])
async def test_no_reminder_comes_after_its_deadline(friends, world, clock, was_stored):
    ann, bob = friends
    await begin(bob, (await assign(ann, due="tomorrow 12:00"))[1])
    if was_stored:
        pause = world.server.fail("sendMessage", error=ApiError(429, "wait", retry_after=600))
        clock.advance(hours=19)
        await until(lambda: not pause.times and not world.service.pump.is_busy)
    async with stopped(world) as said:
        clock.advance(days=3)
    assert [each.chat_id for each in said] == [ann.id]


async def test_a_day_old_lobby_closes(friends, world, clock):
    ann, bob = friends
    await lobby_of(ann, ann, bob)
    await gather(world, 2, chat_id=GROUP - 1)
    async with stopped(world) as said:
        clock.advance(days=1)
    assert len(said) == 4 and all("closed before it began" in each for each in said)
    assert not world.count("games")


async def test_a_long_outage_ends_no_reminder_card_or_streak(friends, world, clock):
    ann, _ = friends
    world.server.members[GROUP, ann.id] = "creator"
    await ann.says("/daily")
    await ann.clicks(await ann.says(world.secret(ann.id)), "Remind me")
    await ann.at(GROUP).taps(await ann.at(GROUP).says("/daily"), "Post every day")
    async with stopped(world) as said:
        clock.advance(days=9, hours=18)
    assert not said
    next_day = {each.chat_id: each for each in await world.waits(clock, hours=6)}
    assert "1-day streak" in next_day[ann.id] and "last reminder" not in next_day[ann.id]
    assert "Daily word" in next_day[GROUP]
    assert len(await world.waits(clock, days=1)) == 2


async def test_an_admins_code_does_not_outlast_its_hour(friends, world, clock):
    ann = friends[0].at(GROUP)
    page = await ann.says("/settings")
    code = (await ann.taps(page, data="set:lives:5")).toast.split("/settings ")[1][:6]
    await ann.sends(f"/settings {code}", sender_chat={"id": GROUP, "type": "supergroup"})
    async with stopped(world):
        clock.advance(hours=2)
        tap = ann.press(page, data="set:lives:5")
    assert "Only admins" in world.server.answers[tap]


@pytest.mark.parametrize("was_running", [False, True])
async def test_with_a_webhook_timers_wait_for_what_telegram_still_holds(
    friends, world, clock, was_running
):
    ann, bob = friends
    await at_the_last_word(ann, bob)
    instance = Instance(world)
    await world.stop()
    if was_running:
        await world.start(**instance.settings)
        await until(lambda: not world.service.pump.uptime.is_behind)
        world.server.webhook_state["last_error_date"] = int(time.time()) + 25 * 3600
    bob.post(world.secret(bob.id))
    clock.advance(hours=25)
    if not was_running:
        await world.start(**instance.settings)
    looks = world.server.calls["getWebhookInfo"]
    await until(lambda: world.server.calls["getWebhookInfo"] >= looks + 2)
    assert "deadline has passed" not in last(world, ann.id)
    assert await instance.take_next() == 200
    await world.settle()
    assert "Bob – 3 of 3 solved, 0 mistakes" in last(world, ann.id).text.splitlines()[-1]


def is_a_board(result):
    return isinstance(result, dict) and "Your turn" in result.get("text", "")


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
@pytest.mark.slow
async def test_a_guess_at_a_first_board_counts_after_a_crash(world):
    process = await world.spawn()
    (ann, _), lobby = await gather(world, 2)
    never = asyncio.Event()
    world.server.holds_answer = lambda result: is_a_board(result) and never
    ann.press(lobby, "Start")
    await until(lambda: "Your turn" in world.server.log[-1])
    await process.kill()
    world.server.holds_answer = None
    ann.post("/guess z")
    await world.spawn()
    await world.settle()
    assert hearts(6, 7) in standing(world)[-1] and not world.server.shown_in(ann.id)


@pytest.mark.parametrize("has_arrived", [True, False])
async def test_a_guess_while_the_first_board_is_being_sent(friends, world, has_arrived):
    (ann, _), lobby = await gather(world, 2)
    release, sends = asyncio.Event(), world.server.calls["sendMessage"]
    if has_arrived:
        world.server.holds_answer = lambda result: is_a_board(result) and release
    else:
        world.server.fail("sendMessage", until=release)
    ann.press(lobby, "Start")
    await until(lambda: world.server.calls["sendMessage"] > sends)
    ann.post("/guess z")
    await until(lambda: world.rows("SELECT 1 FROM outbox WHERE kind = 'errand'"))
    await world.after(release.set)
    assert (hearts(6, 7) in standing(world)[-1]) == has_arrived


async def test_a_races_first_boards_go_out_twenty_a_second_and_cost_nobody_time(
    friends, world, clock
):
    players = [world.person(n, f"P{n}") for n in range(1, 41)]
    lobby = await lobby_of(*players[:1], *players, command="/race 1")
    await world.start(rate_limit="on")
    players[0].press(lobby, "Start")
    await until(lambda: world.count("games"))
    assert world.count("games") < len(players)
    await until(lambda: world.count("games") == len(players))
    ((began_at, ends_at),) = world.rows("SELECT began_at, ends_at FROM sets")
    delays = [delay for (delay,) in world.rows("SELECT delay FROM set_players ORDER BY delay")]
    assert all(delay >= place / 20 - 0.001 for place, delay in enumerate(delays))
    assert ends_at - began_at >= 45 + 39 / 20 - 0.001


@pytest.mark.parametrize("status", ["left", "kicked"])
async def test_a_player_who_left_without_a_word_from_telegram_is_out_at_the_first_silence(
    friends, world, clock, status
):
    (ann, *_), lobby = await gather(world, 3)
    await ann.clicks(lobby, "Start")
    world.server.members[GROUP, ann.id] = status
    assert "Ann left the match" in (await world.waits(clock, seconds=31))[0]


async def test_a_setter_who_was_thrown_out_sets_no_word(friends, world):
    (ann, bob), lobby = await gather(world, 2)
    await ann.taps(await ann.clicks(lobby, "We set"), "Start")
    world.server.members[GROUP, bob.id] = "kicked"
    await world.person(bob.id).sends("loser")
    assert world.secret(GROUP) in WORDS


async def test_a_daily_word_asked_for_before_midnight_is_that_days(friends, world, clock):
    ann, _ = friends
    async with stopped(world) as said:
        ann.post("/daily")
        clock.advance(hours=13)
    assert "#357" in said[0] and "Daily streak: 1" in await ann.says(world.secret(ann.id))
    assert "#358" in await ann.says("/daily")
