"""One locked chat, one update that cannot be stored, or a clock set back stops nobody else."""

import asyncio
import shutil
import sqlite3
from contextlib import closing, contextmanager

import pytest

from bot.app.features import FEATURES
from bot.core.feature import Command
from bot.delivery import queues
from tests.support.markup import ApiError
from tests.support.webhook import Instance
from tests.support.world import until

on_postgres = pytest.mark.parametrize("database_url", ["postgres"], indirect=True)
on_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
LOCKS = {
    "the chat": "SELECT pg_advisory_xact_lock(hashtextextended('1', 0))",
    "its queue": "SELECT pg_advisory_xact_lock(hashtextextended('queue:1', 0))",
    "its game": "SELECT 1 FROM games WHERE chat_id = 1 FOR UPDATE",
    "its lane": "SELECT 1 FROM lanes WHERE lane = '1' FOR UPDATE",
}

pytestmark = pytest.mark.slow


@contextmanager
def holding(world, lock):
    with world.database.transaction() as db:
        db.run("SET LOCAL idle_in_transaction_session_timeout = 0")
        assert db.run(lock)
        yield


@on_postgres
@pytest.mark.parametrize("lock", LOCKS)
async def test_others_play_while_one_chat_is_locked_and_it_loses_nothing(
    ann, world, lock, monkeypatch
):
    monkeypatch.setattr("bot.storage.outbox.prune", lambda db, now: None)
    await ann.says("/new")
    with holding(world, LOCKS[lock]):
        for number, text in enumerate(["/new", *"cake"]):
            ann.post(["c", "a", "/stats", "/stats", "/stats"][number])
            world.person(2).post(text)
            await until(lambda number=number: len(world.server.shown_in(2)) > number)
        await until(lambda: not world.server.queue)
        assert len(world.server.shown_in(ann.id)) == 1
    await world.settle()
    first, second, *stats = world.server.shown_in(ann.id)[1:]
    assert "c _ _ _" in first and "c a _ _" in second and len(stats) == 3


async def test_a_nul_in_an_inline_id_stops_nothing(ann, world):
    tap = {"id": "1", "from": ann.user, "chat_instance": "1", "data": "key:1:0"}
    world.server.push(callback_query=tap | {"inline_message_id": "a\0b"})
    assert "4 letters" in await ann.says("/new")


async def test_an_update_that_fails_outside_its_savepoint_is_skipped_alone(
    ann, world, monkeypatch, caplog
):
    monkeypatch.setitem(
        FEATURES.commands,
        "top",
        Command(lambda context: context.send("x", None, message_key=object())),
    )
    shown = await world.after(lambda: [ann.post(text) for text in ("/new", "/top", "c")])
    assert len(shown) == 2 and "c _ _ _" in shown[1] and "Skipped an update" in caplog.text


@on_postgres
async def test_two_instances_finish_the_daily_word_together(world):
    instances = await asyncio.gather(*(Instance(world).spawn() for _ in range(2)))
    players = [world.person(number) for number in range(1, 61)]

    async def all_send(text_of):
        updates = [each.post(text_of(each.id)) for each in players]
        world.server.queue.clear()
        posts = [instances[place % 2].post(update) for place, update in enumerate(updates)]
        assert set(await asyncio.gather(*posts)) == {200}
        await world.settle()

    await all_send(lambda number: "/daily")
    await all_send(lambda number: "czc"[number % 3])
    await all_send(lambda number: ["cake", "/giveup"][number // 2 % 2])
    assert world.rows("SELECT sum(players) FROM daily_results") == [(60,)]
    assert not any("ERROR" in each.process.log for each in instances)


@pytest.mark.parametrize("restart", [False, True])
async def test_chats_go_on_when_the_clock_is_set_back(clock, world, restart):
    ann = (await world.start(rate_limit="on")).person()
    await ann.plays("/new", "c")
    world.server.fail("sendMessage", error=ApiError(429, "Too Many Requests", retry_after=1))
    ann.post("a")
    await until(lambda: world.rows("SELECT 1 FROM lanes WHERE holder IS NULL AND due_at > 0"))
    if restart:
        world.service.pump.stop(within=0)
        await world.stop()
    clock.advance(hours=-1)
    if restart:
        await world.start()
    await world.settle()
    assert "c a _ _" in world.server.log[-1] and "You won!" in await ann.says("cake")


async def test_a_stalled_telegram_is_waited_for_longer_the_second_time(ann, world, monkeypatch):
    """Each call that was made during the stall still arrives after it."""
    assert queues.timeout_for(0) + queues.timeout_for(1) > 50
    monkeypatch.setattr(queues, "CALL_TIMEOUT", 0.5)
    stall = world.server.fail("sendMessage", times=99, until=asyncio.Event())
    ann.post("/new")
    await until(lambda: world.server.calls["sendMessage"] == 2)
    await world.after(stall.until.set)
    assert len(world.server.log) == 2


@pytest.mark.parametrize("refusals", [1, 2])
async def test_an_ending_arrives_even_if_its_keyboard_is_refused(ann, world, refusals):
    await ann.says("/daily")
    world.server.fail("sendMessage", times=refusals, error=ApiError(400, "BUTTON_URL_INVALID"))
    ending = await ann.says("cake")
    assert "You won!" in ending and "Share" not in ending.labels
    assert ("Play again" in ending.labels) == (refusals == 1)


@on_sqlite
async def test_after_a_clean_stop_the_file_alone_is_whole_and_has_forgotten(world, tmp_path):
    process, gone = await world.spawn(), world.person(2, "Zebulon")
    await gone.at(-5).plays("/new", "/guess cake")
    await gone.clicks(await gone.says("/forget"), "Yes")
    await world.person(1).plays("/new", "cake")
    process.handle.terminate()
    assert await process.ended() == 0
    with closing(sqlite3.connect(shutil.copy(world.database.path, tmp_path / "copy.db"))) as copy:
        assert copy.execute("SELECT count(*) FROM games").fetchone() == (2,)
    assert not any(b"Zebulon" in path.read_bytes() for path in tmp_path.glob("hangman.db*"))


async def test_a_host_that_telegram_cannot_resolve_for_a_moment_is_tried_again(world):
    no_dns = "bad webhook: Failed to resolve host: Temporary failure in name resolution"
    world.server.fail("setWebhook", error=ApiError(400, no_dns))
    await world.start(**Instance(world).settings)
    await until(lambda: world.server.webhook)
    assert world.server.calls["setWebhook"] == 2
