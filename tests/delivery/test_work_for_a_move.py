"""What a move costs, counted rather than timed."""

import asyncio
import subprocess
import sys
import threading

import pytest

from bot.storage.sqlite import SqliteFile
from tests.support.markup import ApiError
from tests.support.world import clean_environment, until

on_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


@pytest.fixture
def statements(monkeypatch, world):
    """All that SQLite itself runs for the bot, with the work of each second held back."""
    for name in ("pump.IDLE", "rounds.CHORES_EVERY", "rounds._SECONDS_BETWEEN_LOOKS"):
        monkeypatch.setattr(f"bot.delivery.{name}", 1000)
    seen, take = [], SqliteFile._take

    def traced(file):
        connection = take(file)
        if file is not world.database._source:
            connection.set_trace_callback(seen.append)
        return connection

    monkeypatch.setattr(SqliteFile, "_take", traced)
    return seen


@on_sqlite
@pytest.mark.parametrize("is_typed", [True, False])
async def test_a_guess_with_its_reply_sent_takes_twelve_statements_and_two_commits(
    clock, statements, world, is_typed
):
    ann = (await world.start(rate_limit="on")).person()
    board = await ann.plays("/start", "c")
    clock.advance(seconds=4)
    if not is_typed:
        board = (await ann.taps(board, "Letters")).message
    statements.clear()
    answer = await (ann.says("a") if is_typed else ann.clicks(board, "a"))
    assert "c a _ _" in answer
    assert statements.count("COMMIT") == 2 and len(statements) - 2 <= 12, statements


async def test_old_boards_lose_their_buttons_within_the_pace_of_a_fast_typist(world):
    world.server.enforce_flood_limits = True
    ann = (await world.start(rate_limit="on")).person()
    last = await ann.plays("/start", *"xyz")
    assert [each.id for each in world.server.messages.values() if each.keyboard] == [last.id]
    assert not world.server.floods


async def test_a_stalled_removal_of_buttons_holds_up_no_reply(ann, world):
    await ann.says("/start")
    world.server.fail("editMessageReplyMarkup", until=(released := asyncio.Event()))
    for count, letter in enumerate("ca", start=2):
        ann.post(letter)
        await until(lambda count=count: len(world.server.log) == count)
    released.set()
    await world.settle()
    assert sum(bool(each.keyboard) for each in world.server.messages.values()) == 1


@pytest.mark.parametrize("rate_limit", ["on", "off"])
async def test_a_429_on_an_old_board_pauses_the_chat_and_the_buttons_go_later(
    world, clock, rate_limit
):
    ann = (await world.start(rate_limit=rate_limit)).person()
    await ann.says("/start")
    error = ApiError(429, "Too Many Requests: retry after 600", retry_after=600)
    world.server.fail("editMessageReplyMarkup", error=error)
    ann.post("c")
    await until(lambda: world.count("outbox WHERE kind = 'retire'"))
    ann.post("a")
    await until(lambda: world.count("outbox") == 2 and not world.service.pump.is_busy)
    assert len(world.server.log) == 2 and world.server.calls["editMessageReplyMarkup"] == 1
    (board,) = await world.waits(clock, seconds=610)
    assert [each.id for each in world.server.messages.values() if each.keyboard] == [board.id]


async def test_buttons_that_could_not_be_taken_off_are_tried_until_they_are(ann, world):
    await ann.says("/start")
    world.server.fail("editMessageReplyMarkup", times=2, page=(502, "Bad Gateway"))
    board = await ann.says("c")
    assert [each.id for each in world.server.messages.values() if each.keyboard] == [board.id]


async def test_a_change_that_is_no_move_and_a_batch_never_wait_for_each_other(ann, world):
    """The thread is kept busy, so that the change has not begun when the move arrives."""
    pump, released = world.service.pump, threading.Event()
    await ann.says("/start")
    pump._on_thread(released.wait)
    change = asyncio.create_task(pump.change(lambda db: db.run("SELECT 1")))
    await asyncio.sleep(0)
    ann.post("c")
    await until(lambda: pump._in_round)
    released.set()
    assert await change == [(1,)]
    await world.settle()
    assert "Hit!" in world.server.log[-1]


@pytest.mark.slow
def test_a_bot_on_sqlite_loads_no_library_that_only_others_need():
    heavy = "{'sqlalchemy', 'alembic', 'telegram.ext', 'openpyxl', 'docx', 'psycopg'}"
    code = f"import sys, bot.app.wiring; print(*{heavy} & set(sys.modules))"
    loaded = subprocess.check_output([sys.executable, "-c", code], env=clean_environment())
    assert loaded.split() == []
