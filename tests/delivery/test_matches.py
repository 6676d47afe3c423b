"""A match's clock against slow delivery, outages, kills and a second instance."""

import asyncio
import time

import pytest

from bot.app import wiring
from bot.app.settings import Settings
from tests.support.markup import ApiError
from tests.support.matches import deadline, gather, on_turn, standing
from tests.support.server import TOKEN
from tests.support.world import until

pytestmark = pytest.mark.thorough

CLOCKS = "SELECT due_at FROM timers WHERE kind = 'match-clock' ORDER BY id DESC LIMIT 1"


async def begun(world):
    (ann, bob, cy), lobby = await gather(world, 3)
    return ann, bob, cy, await ann.clicks(lobby, "Start")


async def test_the_clock_starts_when_the_board_arrives(clock, world):
    await world.start("apple")
    ann, bob, _, board = await begun(world)
    flood = world.server.fail("sendMessage", error=ApiError(429, "slow down", retry_after=100))
    ann.press(board, "x")
    await until(lambda: not flood.times and not world.service.pump.is_busy)
    (board,) = await world.waits(clock, seconds=101)
    assert on_turn(board) == bob.id and deadline(board) - time.time() > 25
    assert deadline(board) <= world.rows(CLOCKS)[0][0]
    assert not await world.waits(clock, seconds=20)


async def test_a_turn_that_ran_out_while_the_bot_was_down_begins_again(clock, world):
    await world.start("apple")
    ann, *_ = await begun(world)
    await world.stop()
    clock.advance(minutes=10)
    await (await world.start()).settle()
    (board,) = standing(world)
    assert on_turn(board) == ann.id and "the clock starts again" in board
    assert on_turn((await world.waits(clock, seconds=31))[0]) != ann.id


async def test_a_turn_in_which_telegram_could_not_be_heard_begins_again(clock, world):
    await world.start("apple")
    ann, *_ = await begun(world)
    clock.advance(seconds=20)
    outage = world.server.fail("getUpdates", times=2, page=(502, "Bad Gateway"))
    world.server.wake_poll()
    await until(lambda: not outage.times)
    (board,) = await world.waits(clock, seconds=11)
    assert on_turn(board) == ann.id


async def test_a_match_whose_boards_are_refused_still_ends(clock, world):
    await world.start("apple")
    await begun(world)
    world.server.fail("sendMessage", times=99, error=ApiError(403, "bot was kicked"))
    for _ in range(5):
        await world.waits(clock, seconds=31)
    assert not world.count("matches")


def make_due(world):
    with world.database.transaction() as db:
        db.run("UPDATE timers SET due_at = 0 WHERE kind = 'match-clock'")


def state(world):
    (moves,), *_ = world.rows("SELECT moves FROM games")
    players = world.rows("SELECT points, silences FROM match_players ORDER BY number")
    return moves, players[0], world.rows("SELECT on_turn FROM matches")[0][0]


GUESS_COUNTED, TIME_RAN_OUT = ("x", (-1, 0), 2), ("", (0, 1), 2)


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
@pytest.mark.parametrize("delay", [0, 0.02])
@pytest.mark.slow
async def test_a_guess_at_its_time_out_has_one_outcome_across_a_kill(world, delay):
    world.write_words("apple")
    process = await world.spawn()
    ann, _, _, board = await begun(world)
    make_due(world)
    ann.press(board, "x")
    await asyncio.sleep(delay)
    await process.kill()
    await world.spawn()
    await world.settle()
    assert state(world) in (GUESS_COUNTED, TIME_RAN_OUT)


@pytest.mark.parametrize("database_url", ["postgres"], indirect=True)
@pytest.mark.parametrize("head_start", [0, 0.003, 0.01, 0.1])
async def test_a_guess_at_its_time_out_has_one_outcome_on_two_instances(clock, world, head_start):
    await world.start("apple")
    ann, _, _, board = await begun(world)
    other = wiring.build(Settings(**world.settings), TOKEN).pump
    await other.courier.bot.initialize()
    running = asyncio.create_task(other.run())
    clock.advance(seconds=31)
    other.wake()
    await asyncio.sleep(head_start)
    await ann.taps(board, "x")
    other.stop(within=1)
    await running
    await other.courier.bot.shutdown()
    other.database.disconnect()
    await world.settle()
    assert state(world) in (GUESS_COUNTED, TIME_RAN_OUT)
    assert [on_turn(each) for each in standing(world)] == [2]
