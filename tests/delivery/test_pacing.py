"""Telegram's limits, and what gives way to keep within them."""

import bisect

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.delivery import backlog, queues
from bot.storage.outbox import Kind, Waiting
from tests.support.world import GROUP, until

GAPS = st.lists(st.floats(0, 10), max_size=80)

pytestmark = pytest.mark.slow


@pytest.fixture
async def ann(world):
    world.server.enforce_flood_limits = True
    return (await world.start("counterclockwise", rate_limit="on")).person()


def send_times(pace, gaps):
    now, paced_until, times = 0.0, 0.0, []
    for gap in gaps:
        times.append(now := pace.due(paced_until, now + gap))
        paced_until = pace.spend(paced_until, now)
    return times


@given(GAPS)
def test_a_group_never_gets_more_than_20_in_a_minute(gaps):
    times = send_times(queues.GROUP, gaps + [0] * 40)
    assert all(bisect.bisect(times, at + 60) - place <= 20 for place, at in enumerate(times))


def test_a_private_chat_gets_a_burst_and_then_one_a_second():
    assert send_times(queues.PRIVATE, [0] * 9) == [0, 0, 0, 0, 0, 0, 1, 2, 3]


def test_ten_moves_at_two_a_second_never_wait():
    assert send_times(queues.PRIVATE, [0.5] * 10) == [0.5 * move for move in range(1, 11)]


ROWS = st.tuples(
    st.sampled_from([Kind.NOTICE, Kind.FINAL]),
    st.sampled_from([None, 1, 2]),
    st.sampled_from(["", "a", "b"]),
    st.booleans(),
)


@given(st.lists(ROWS, max_size=80))
def test_thinning_keeps_every_final_and_each_message_keys_newest_and_few_others(rows):
    queue = [Waiting(number, *row) for number, row in enumerate(rows)]
    dropped = backlog.thin(queue, most_notices=5).dropped
    needed = {row.id for row in queue if row.kind == Kind.FINAL}
    needed |= set({row.message_key: row.id for row in queue if row.message_key}.values())
    assert needed.isdisjoint(dropped)
    assert len(queue) - len(dropped) <= len(needed) + 5


def test_a_board_never_goes_ahead_of_the_retirement_of_the_one_before():
    kinds = [Kind.NOTICE, Kind.RETIRE, Kind.NOTICE, Kind.NOTICE]
    queue = [Waiting(number, kind, None, "game", 1) for number, kind in enumerate(kinds, start=1)]
    assert backlog.thin(queue, most_notices=5).promoted == {4: 3}


async def test_a_short_burst_gets_a_reply_each(ann, world):
    assert len(await world.after(lambda: [ann.post(text) for text in ("/start", *"cou")])) == 4


async def test_queued_boards_merge_into_the_newest_and_endings_stay(ann, world):
    moves = ["/start", *"counterlkwis", "/new", *"count"]
    shown = await world.after(lambda: [ann.post(text) for text in moves])
    assert len(shown) < 8 and not world.server.floods
    assert sum("You won!" in each for each in shown) == 1
    assert "The word: c o u n t _ _ c _ o c _ _ _ _ _" in shown[-1]


async def test_ten_tappers_get_feedback_at_once_and_a_board_that_catches_up(ann, world):
    board, server = await ann.at(GROUP).says("/new"), world.server
    for number, key in enumerate("counterlkw", start=10):
        tap = world.person(number).at(GROUP).press(board, key)
        await until(lambda tap=tap: tap in server.answers)
    assert [toast[:4] for toast in server.answers.values()] == ["Hit!"] * 10
    await world.settle()
    assert len(server.log) < 8 and not server.floods
    assert "c o u n t e r c l o c k w _ _ e" in ann.current(board)


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
async def test_10000_messages_leave_a_bounded_backlog(world):
    await world.spawn(rate_limit="on")
    ann, deepest = world.person(), []
    await ann.says("/help")
    for text in ["/new", "7", "b", "/giveup"] * 2500:
        ann.post(text)
    world.person(2).post("/start")
    await until(lambda: deepest.append(world.count("outbox")) or not world.server.queue)
    assert max(deepest) <= backlog.MAX_FINALS + queues.PRIVATE.most_notices + 3
    await until(lambda: world.server.shown_in(2))
    await world.processes[0].kill()
    told = sum("You gave up." in each for each in world.server.shown_in(ann.id))
    ((waiting,),) = world.rows("SELECT count(*) FROM outbox WHERE kind = 'final'")
    ((ended,),) = world.rows("SELECT count(*) FROM games WHERE finished = 1")
    assert told + waiting >= ended >= backlog.MAX_FINALS


async def test_a_flood_behind_a_slow_call_is_bounded_too(ann, world, monkeypatch):
    monkeypatch.setattr("bot.delivery.service.GRACE", 0)
    world.server.fail("getFile", delay=3600)
    ann.post(document=ann.document("a.txt", b"river"))
    for _ in range(500):
        ann.post("/help")
    await until(lambda: not world.server.queue and world.server.log)
    assert world.count("outbox") <= backlog.MAX_SLOW_CALLS + queues.PRIVATE.most_notices + 1
    assert "Too many messages" in world.server.log[0]


async def test_refusals_in_a_group_merge_rather_than_hold_up_the_board(ann, world):
    board, member = await ann.at(GROUP).says("/new"), ann.at(GROUP)
    replies = ["ж"] * 10 + ["counterclockwise"]
    shown = await world.after(lambda: [member.post(text, reply_to=board) for text in replies])
    assert shown[0].text.startswith("[ERROR]") and "You won!" in shown[1]


async def test_a_merged_group_board_keeps_its_place_in_the_queue(ann, world):
    member = ann.at(GROUP)
    board = await member.says("/new")

    def busy_group():
        for key in "cou":
            member.press(board, key)
            member.post("/top")

    first, *rest = await world.after(busy_group)
    assert "c o u _" in first and ["this week" in each for each in rest] == [True] * 3
