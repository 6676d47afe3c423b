"""Telegram and the database misbehave; no move is lost, doubled or held up by another chat."""

import asyncio
import resource
import sqlite3
from contextlib import closing

import pytest

from bot.delivery.service import ServiceError
from tests.support.markup import ApiError
from tests.support.world import until

pytestmark = pytest.mark.slow


async def test_an_update_takes_effect_once_however_often_it_arrives(ann, world):
    await ann.says("/start")
    update = ann.post("b")
    assert len(await world.after(lambda: world.server.redeliver(update))) == 1
    await world.start()
    assert not await world.after(lambda: world.server.redeliver(update))
    assert "Attempts: 2" in await ann.says("cake")


@pytest.mark.parametrize("restart_at", [5, 1000])
async def test_update_ids_may_restart_lower_and_even_repeat(ann, world, restart_at):
    await ann.plays("/start", "c")
    world.server.next_update_id = restart_at
    assert "Attempts: 4" in await ann.plays("a", "k", "e")


async def test_an_unparsable_update_is_logged_and_skipped(ann, world, caplog):
    def burst():
        world.server.push(message={"message_id": 1, "date": "yesterday"})
        ann.post("/start")

    assert len(await world.after(burst)) == 1
    assert "Skipped update 1000" in caplog.text


@pytest.mark.parametrize("method", ["sendMessage", "getUpdates"])
@pytest.mark.parametrize(
    "fault",
    [
        {"error": ApiError(502, "Bad Gateway")},
        {"page": (200, "<html>captive portal</html>")},
        {"page": (403, "<html>a proxy says no</html>")},
        {"hang_up": True},
    ],
    ids=["5xx", "not json", "proxy page", "hang-up"],
)
async def test_a_passing_fault_is_retried_and_order_holds(ann, world, method, fault):
    injected = world.server.fail(method, times=2, **fault)
    shown = await world.after(lambda: [ann.post(text) for text in ("/start", "c", "b")])
    assert [each.text[:4] for each in shown] == ["Let’", "Hit!", "Miss"]
    assert injected.times == 0


async def test_a_call_that_times_out_is_retried(ann, world, monkeypatch):
    monkeypatch.setattr("bot.delivery.queues.CALL_TIMEOUT", 0.2)
    world.server.fail("sendMessage", delay=30)
    assert "The word:" in await ann.says("/start")


async def test_play_resumes_after_a_network_outage(ann, world):
    await ann.says("/start")
    await world.server.stop()
    ann.post("c")
    await asyncio.sleep(0.1)
    await world.server.start()
    await world.settle()
    assert "c _ _ _" in world.server.log[-1]


@pytest.mark.parametrize(
    "refusal",
    [
        ApiError(403, "bot was blocked by the user"),
        ApiError(403, "bot was kicked from the supergroup chat"),
        ApiError(400, "not enough rights to send text messages to the chat"),
        ApiError(400, "TOPIC_CLOSED"),
    ],
    ids=str,
)
async def test_a_permanent_refusal_is_not_retried_and_the_move_stands(ann, world, refusal):
    await ann.says("/start")
    world.server.fail("sendMessage", error=refusal)
    assert not await ann.sends("c")
    assert "c a _ _" in await ann.says("a")


async def test_an_edit_that_changes_nothing_is_done(ann, world):
    board = await ann.says("/start")
    assert not (await ann.taps(board, data="letters:1")).shown
    assert world.server.calls["editMessageText"] == 1


async def test_a_board_that_is_gone_is_sent_anew(ann, world):
    board = await ann.says("/start")
    del world.server.messages[ann.id, board.id]
    new = await ann.clicks(board, "c")
    assert new.method == "sendMessage" and "✓c" in new.labels


async def test_a_tap_that_cannot_be_answered_still_counts(ann, world):
    board = await ann.says("/start")
    world.server.fail("answerCallbackQuery", error=ApiError(400, "query is too old"))
    (edited,) = await world.after(lambda: ann.press(board, "c"))
    assert "✓c" in edited.labels


@pytest.mark.parametrize(
    "fault",
    [
        {"delay": 3600},
        {"error": ApiError(500, "Internal Server Error"), "times": 10**6},
        {"error": ApiError(429, "Too Many Requests", retry_after=3600)},
    ],
    ids=["slow", "failing", "flooded"],
)
async def test_one_chats_trouble_holds_up_no_other(ann, world, fault, monkeypatch):
    monkeypatch.setattr("bot.delivery.service.GRACE", 0)
    world.server.fail("sendMessage", ann.id, **fault)
    ann.post("/start")
    await until(lambda: world.server.calls["sendMessage"])
    for text in ("c", "a"):
        ann.post(text)
    for text in ("/start", *"cake"):
        world.person(2).post(text)
    await until(lambda: len(world.server.shown_in(2)) == 5)
    assert not world.server.shown_in(ann.id)


async def test_a_429_is_obeyed_for_as_long_as_it_says(clock, ann, world):
    world.server.fail("sendMessage", error=ApiError(429, "Too Many Requests", retry_after=600))
    ann.post("/start")
    await until(lambda: world.rows("SELECT 1 FROM lanes WHERE holder IS NULL AND due_at > 0"))
    clock.advance(minutes=9)
    world.person(2).post("/start")
    await until(lambda: world.server.shown_in(2))
    assert not world.server.shown_in(ann.id)
    clock.advance(minutes=1)
    await until(lambda: world.server.shown_in(ann.id))


async def test_a_409_is_explained(ann, world, caplog):
    world.server.fail("getUpdates", error=ApiError(409, "terminated by other getUpdates request"))
    await ann.plays("/start", "c")
    assert "another instance polls with this token" in caplog.text


async def test_a_revoked_token_ends_the_process_and_keeps_the_reply(world):
    process = await world.spawn()
    world.server.fail("sendMessage", error=ApiError(401, "Unauthorized"))
    world.person().post("/start")
    assert await process.ended() == 1
    assert process.log.splitlines()[-1].startswith("[ERROR] Telegram refuses TELEGRAM_BOT_TOKEN")
    assert world.count("outbox") == 1


async def test_a_token_revoked_while_polling_ends_the_bot(ann, world):
    await ann.says("/start")
    world.server.token = "4242:new"
    world.server.wake_poll()
    await until(world.running.done)
    with pytest.raises(ServiceError, match="revoked"):
        await world.stop()


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
async def test_nothing_is_confirmed_while_the_database_is_locked(world):
    process, ann = await world.spawn(), world.person()
    await ann.says("/start")
    with closing(sqlite3.connect(world.database.path, timeout=60, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        ann.post("c")
        await until(lambda: "database is locked" in process.log)
        assert len(world.server.queue) == 1 and len(world.server.log) == 1
    await world.settle()
    assert "Attempts: 2" in await ann.says("cake")


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux")
@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
async def test_nothing_is_confirmed_while_no_file_can_grow(world):
    process, ann = await world.spawn(), world.person()
    await ann.says("/start")
    unlimited = resource.RLIM_INFINITY
    resource.prlimit(process.handle.pid, resource.RLIMIT_FSIZE, (4000, unlimited))
    ann.post("c")
    await until(lambda: "database is unavailable" in process.log)
    assert len(world.server.queue) == 1 and len(world.server.log) == 1
    resource.prlimit(process.handle.pid, resource.RLIMIT_FSIZE, (unlimited, unlimited))
    await world.settle()
    assert "Attempts: 2" in await ann.says("cake")


async def test_seen_ids_and_idle_queues_are_pruned(clock, ann, world):
    await ann.says("/start")
    clock.advance(hours=24)
    await until(lambda: not world.count("lanes"))
    assert world.count("seen") == 1
    clock.advance(hours=3)
    await until(lambda: not world.count("seen"))


async def test_every_tap_of_a_crowd_is_answered_even_when_answers_are_slow(ann, world):
    board = await ann.says("/start")
    world.server.fail("answerCallbackQuery", times=400, delay=0.5)
    await world.after(lambda: [ann.press(board, data="stale") for _ in range(400)])
    assert len(world.server.answers) == 400
