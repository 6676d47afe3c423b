"""Archiving, closing, excusing and moving deadlines, and what each does to the marks."""

import pytest

from tests.support.school import (
    Class,
    answer,
    do,
    last,
    refusal,
    rows_by_name,
    set_deadline,
    start,
    tap,
    workbook,
)


async def marks(class_, name):
    sheet = workbook(await class_.page("Gradebook")).worksheets[0]
    return [cell.value for cell in rows_by_name(sheet)[name][1:]]


@pytest.mark.parametrize(("days", "deadlines"), [(1, 1), (30, 0)])
@pytest.mark.thorough
async def test_neither_archiving_nor_restoring_changes_a_mark(
    class_, ann, world, clock, days, deadlines
):
    (bob,) = await class_.enrol("Bob")
    await class_.assign("Week 3")
    await do(bob, "Week 3")
    await class_.assign("Week 1")
    await class_.assign("Week 2", due="in 5 days 12:00")
    before = await marks(class_, "Bob")
    await class_.page("Manage", "Archive", "Yes")
    assert not await world.waits(clock, days=days)
    assert await marks(class_, "Bob") == before and before[:4] == [1, 1, 0, 0]
    assert "Nobody is behind" in await class_.page("Who is behind")
    assert "Nothing to do" in await bob.says("/homework")
    restored = await ann.taps(await class_.page("Manage"), "Restore")
    assert ("I have removed them" in restored.toast) == (not deadlines)
    assert await marks(class_, "Bob") == before
    assert world.count("sets WHERE ends_at > 0") == deadlines
    assert "100%" in await do(bob, "Week 1")
    await world.waits(clock, days=6)
    assert (await marks(class_, "Bob"))[2] == deadlines


@pytest.mark.parametrize("form", [[], ["Test"], ["Learn"]])
async def test_homework_that_was_begun_waits_while_its_class_is_archived(class_, world, form):
    (bob,) = await class_.enrol("Bob")
    await class_.assign("Week 1", *form)
    await start(bob)
    go_on = await tap(bob, await bob.says("/homework"), "Week 1")
    await class_.page("Manage", "Archive", "Yes")
    await bob.sends(world.secret(bob.id))
    assert "archived" in await refusal(bob, go_on, "Next")
    await class_.page("Manage", "Restore")
    await tap(bob, go_on, "Next")
    assert "100%" in await answer(bob)


async def test_closing_says_that_unfinished_work_is_missing_and_reopening_undoes_it(class_, ann):
    await class_.enrol("Bob")
    more = await tap(ann, await class_.assign(), "More")
    closed = await tap(ann, more, "Close")
    assert "counts as missing" in more and "now counts as missing" in closed
    assert await marks(class_, "Bob") == [0, None, 1, 0, "missing"]
    await tap(ann, closed, "More", "Reopen")
    assert await marks(class_, "Bob") == [None, None, 0, 0, None]


async def test_a_name_on_the_register_owes_homework_until_it_is_excused(class_, ann, world, clock):
    await class_.page("Paste register")
    await ann.says("Dora")
    assert "on the register owes it, joined or not" in await class_.assign(due="tomorrow 12:00")
    await world.waits(clock, days=2)
    assert await marks(class_, "Dora") == [0, None, 1, 0, "missing"]
    excused = await class_.page("Pupils", "Dora", "Answers", "Week 1", "Excuse")
    own = await class_.join(world.person(2), "Dora")
    assert "Nothing to do" in own and "Week 1 – excused" in own
    assert "Nobody is behind" in await class_.page("Who is behind")
    assert await marks(class_, "Dora") == [None, None, 0, 0, "excused"]
    gradebook, sheet = map(rows_by_name, workbook(await class_.page("Gradebook")))
    assert "does not count" in gradebook["excused"][1].value and sheet["Dora"][4].value == "excused"
    await tap(ann, excused, "Count it again")
    assert await marks(class_, "Dora") == [0, None, 1, 0, "missing"]


async def test_an_excused_pupil_is_not_reminded_awaited_or_averaged(class_, ann, world, clock):
    ace, ill = await class_.enrol("Ace", "Ill")
    page = await class_.assign(due="in 5 days 12:00")
    await start(ill)
    await ill.sends("/giveup")
    await tap(ann, page, "Answers", "Ill", "Excuse")
    assert {each.chat_id for each in (await ann.taps(page, "Remind")).shown} == {ace.id}
    await do(ace)
    assert "Finished: 1 of 1" in last(ann) and "Excused (1)\nIll" in last(ann)
    heard = await world.waits(clock, days=4) + await world.waits(clock, days=2)
    assert ill.id not in {each.chat_id for each in heard}
    assert (await marks(class_, "Class average"))[::4] == [1, 1]


async def test_an_excuse_follows_a_pupil_who_is_moved_to_a_name_on_the_register(class_, ann):
    await class_.enrol("Annie")
    await class_.page("Pupils", "Add names")
    await ann.says("Anna Lee")
    await tap(ann, await class_.assign(), "Answers", "Annie", "Excuse")
    await class_.page("Pupils", "Annie", "Rename")
    assert "Week 1 – excused" in await ann.says("Anna Lee")


async def test_moving_one_classs_deadline_says_so_and_offers_to_move_the_others(class_, ann, world):
    await Class.made(ann, "8A")
    sent = await class_.assign("Week 1", "Classes", "8A", "Done", due="tomorrow 12:00")
    moved = await set_deadline(ann, await tap(ann, sent, "7B"), "in 5 days 12:00")
    assert "It has not moved for: 8A" in moved
    assert "has not moved" not in await tap(ann, moved, "Same for 8A")
    assert len(world.rows("SELECT DISTINCT ends_at FROM sets")) == 1
