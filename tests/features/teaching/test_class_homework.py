"""Homework that is set for a class: who gets it, its page, reminders and another try."""

import pytest

from bot.app.features import FEATURES
from bot.core.context import Services
from bot.features.teaching.classes import service as classes
from bot.features.teaching.homework import notices
from bot.features.teaching.homework.queries import Homework
from bot.features.teaching.planning import making
from tests.support.school import (
    Class,
    answer,
    blocks_the_bot,
    do,
    last,
    refusal,
    rows_by_name,
    set_deadline,
    start,
    tap,
    to,
    workbook,
)
from tests.support.table import Table


def words_of(world, name):
    sql = "SELECT word FROM set_words JOIN sets USING (token) WHERE name = :name ORDER BY place"
    return [word for (word,) in world.rows(sql, name=name)]


async def test_one_plan_goes_to_several_classes_in_each_pupils_language(class_, ann, world):
    other, third = await Class.made(ann, "8A"), await Class.made(ann, "9C")
    (bob,), (eve,) = await class_.enrol("Bob"), await third.enrol("Eve", first_id=30)
    await other.join(ivan := world.person(20, "Ivan"))
    await other.join(bob)
    await world.person(ivan.id, language="ru").says("/homework")
    chooser = await tap(ann, await ann.says("/lists"), "Español", "Set as homework")
    plan = await tap(ann, chooser, "7B", "8A", "9C", "9C", "Done")
    assert "For: 7B, 8A" in plan
    sent = (await ann.taps(plan, "Send to pupils")).shown
    assert sorted(each.text.split("\n")[3][:2] for each in to(bob, sent)) == ["7B", "8A"]
    assert "Новое задание" in to(ivan, sent)[0] and not to(eve, sent)
    assert "set already" in await refusal(ann, plan, "Send to pupils")
    await do(bob, "7B · Español")
    assert "Español – 1/1" in await class_.page() and "Español – 0/2" in await other.page()


async def test_a_teacher_with_classes_can_still_make_a_link(class_, ann, world):
    chooser = await tap(ann, await ann.says("/lists"), "Español", "Set as homework")
    picture = await tap(ann, chooser, "only a link", "Test", "Create link")
    bob = world.person(2)
    assert "Type the word" in await bob.clicks(await bob.opens(picture.text.split()[-1]), "Start")


async def test_the_words_are_picked_by_weeks_and_stay_when_the_list_goes(class_, ann, world):
    (bob,) = await class_.enrol("Bob")
    await tap(ann, await class_.plan("Week 2", "Words", "Week 3", "Done"), "Send to pupils")
    assert words_of(world, "Español: Week 2, Week 3") == ["el queso", "la manzana", "el árbol"]
    plan = await class_.plan()
    await tap(ann, await ann.says("/lists"), "Español", "Delete", "Yes")
    assert "list was deleted" in await refusal(ann, plan, "Send to pupils")
    assert "100%" in await do(bob, "Week 3")


async def test_a_week_column_of_a_sheet_gives_the_weeks(class_, ann):
    sheet = "Week,Word,Translation\n1,gato,cat\n1,casa,house\n2,leche,milk\n2,agua,water\n"
    await ann.uploads("Term.csv", sheet.encode())
    weeks = await class_.page("Set homework", "Term")
    plan = await tap(ann, weeks, "Week 2", "Done")
    assert "Words: 2 ›" in plan.labels and "Term: Week 2" in await tap(ann, plan, "Send to pupils")
    weeks = await class_.page("Set homework", "Term")
    assert weeks.labels[1:3] == ["Week 1", "Week 2 📨"] and "📨 has been set" in weeks
    other = await Class.made(ann, "8A")
    assert "📨" not in "".join((await other.page("Set homework", "Term")).labels)


async def test_a_late_joiner_gets_what_is_still_open_and_owes_nothing_else(class_, world, clock):
    await class_.assign("Week 1", due="tomorrow 10:00")
    await tap(class_.teacher, await class_.assign("Week 3"), "More", "Close")
    await class_.assign("Week 2", due="in 8 days 12:00")
    await world.waits(clock, days=2)
    own = await class_.join(bob := world.person(2, "Bob"))
    assert "To do: 1" in own and own.labels[0] == "✏️ Español: Week 2" and "Week 1" not in own
    assert "Nobody is behind" in await class_.page("Who is behind")
    (reminder,) = await world.waits(clock, days=5, minutes=1)
    assert "Word 1 of 2" in await bob.clicks(reminder, "Start")


async def test_the_page_has_first_who_has_not_begun_then_who_has_not_finished(class_, ann):
    await class_.page("Paste register")
    await ann.says("Yuri")
    ace, bob, _, eve = await class_.enrol("Ace", "Bob", "Zoe", "Eve")
    page = await class_.assign()
    await do(ace)
    await do(eve, misses=["el perro", "la canción", "la ventana"])
    await start(bob)
    page = await ann.clicks(page, "Refresh")
    assert (
        "Finished: 2 of 5\n\nNot begun (2)\n▫️ Yuri\nZoe\n\n"
        "Not finished (1)\nBob – 0 of 3 solved, 0 mistakes, 3 words left\n\n"
        "Finished (2)\n100% · Ace – 3 of 3 solved, 0 mistakes\n0% · Eve – 0 of 3 solved"
    ) in page and "✅" not in page


async def test_the_button_reminds_those_with_work_left_once_a_day(class_, ann, world, clock):
    ace, bob, zoe = await class_.enrol("Ace", "Bob", "Zoe")
    await class_.add_teacher(tom := world.person(2))
    page = await class_.assign()
    await do(ace)
    await start(bob)
    reminded = await ann.taps(page, "Remind")
    assert {each.chat_id for each in reminded.shown} == {
        bob.id,
        zoe.id,
    } and ": 2." in reminded.toast
    await world.waits(clock, hours=23)
    assert "in 1 h" in await refusal(
        tom, await class_.page("Homework", "Week 1", teacher=tom), "Remind"
    )
    await world.waits(clock, hours=1)
    assert len((await ann.taps(page, "Remind")).shown) == 2


async def test_she_hears_when_the_last_one_finishes_and_her_own_try_is_not_one(class_, ann):
    ace, bob = await class_.enrol("Ace", "Bob")
    page = await class_.assign("Week 3")
    await do(ace, "Week 3")
    assert last(ann) == page
    await do(bob, "Week 3")
    assert "Everyone who has joined" in last(ann) and "Finished: 2 of 2" in last(ann)
    await tap(ann, page, "More", "Try it myself", "Start")
    assert await answer(ann) == last(ann)
    assert "Finished: 2 of 2" in await ann.clicks(page, "Refresh")


async def test_a_pupil_who_has_blocked_the_bot_is_marked_and_holds_up_nobody(class_, ann):
    bob, eve = await class_.enrol("Bob", "Eve")
    block = blocks_the_bot(bob)
    page = await ann.clicks(await class_.assign(), "Refresh")
    assert "🚫 Bob" in page and "\n\n🚫 has blocked" in page and "new homework" in last(eve)
    ann.server.faults.remove(block)
    await start(bob)
    assert "🚫" not in await ann.clicks(page, "Refresh")


async def test_a_banned_pupil_is_sent_nothing(class_, hangman):
    bob, eve = await class_.enrol("Bob", "Eve")
    await hangman("ban", bob.id)
    await class_.assign()
    assert "new homework" in last(eve) and "new homework" not in last(bob)


async def test_two_open_homeworks_keep_their_own_places(class_):
    (bob,) = await class_.enrol("Bob")
    await class_.assign("Week 1", "Test")
    await class_.assign("Week 2")
    await start(bob, "Week 1")
    await bob.sends(bob.world.secret(bob.id))
    assert "100%" in await do(bob, "Week 2")
    assert "Word 2 of 3" in await tap(bob, await bob.says("/homework"), "Week 1", "Next")
    assert "3 of 3 right" in await answer(bob)


async def test_work_is_late_by_the_deadline_that_holds_now(class_, ann, world, clock):
    ace, bob, zoe = await class_.enrol("Ace", "Bob", "Zoe")
    page = await class_.assign("Week 3", due="tomorrow 12:00")
    await do(ace, "Week 3")
    assert {each.chat_id for each in await world.waits(clock, hours=19)} == {bob.id, zoe.id}
    (summary,) = await world.waits(clock, hours=6)
    assert "deadline has passed" in summary and "marked late" in await do(bob, "Week 3")
    assert "Bob – 1 of 1 solved, 0 mistakes, late" in await ann.clicks(page, "Refresh")
    moved = await set_deadline(ann, page, "Monday 12:00")
    assert "mistakes, late" not in moved and "Mon, Dec 28, 12:00 UTC" in moved
    assert "changed the deadline" in last(zoe) and "changed the deadline" not in last(bob)
    assert "Nobody is behind" in await class_.page("Who is behind")
    assert [each.chat_id for each in await world.waits(clock, days=3)] == [zoe.id]
    await tap(ann, moved, "Deadline", "Back", "No deadline")
    assert not await world.waits(clock, days=9)


async def test_another_try_counts_once_it_is_finished_and_the_sheet_has_both(
    class_, ann, world, clock
):
    (bob,) = await class_.enrol("Bob")
    page = await class_.assign("Week 1", "Test", due="tomorrow 12:00")
    await do(bob, typed={"el perro": "el gato", "la ventana": "la puerta"})
    await world.waits(clock, days=2)
    answers = await tap(ann, page, "Answers", "Bob")
    assert "✗ el perro – “el gato”" in answers
    await tap(ann, answers, "Give another try")
    assert "not used yet" in await refusal(ann, answers, "Give another try")
    assert "Word 1 of 3" in await bob.clicks(last(bob), "Start")
    assert "Bob · 33%" in (await class_.page("Pupils")).labels
    assert "1 of 3 right, try 2 is not finished yet" in await ann.clicks(page, "Refresh")
    assert "late" not in await answer(bob)
    assert "100% · Bob – 3 of 3 right, try 2" in last(ann)
    book = workbook(await class_.page("Gradebook"))
    mark = rows_by_name(book.worksheets[0])["Bob"][5]
    assert (mark.value, mark.number_format) == (1, '0%" try 2"')
    first, second = list(book.worksheets[1].values)[1:3]
    assert (first[4], first[6], second[4]) == (
        "try 1, does not count",
        "el gato",
        "try 2, finished",
    )


async def test_another_try_ends_the_word_in_play(class_, ann):
    (bob,) = await class_.enrol("Bob")
    await class_.assign()
    await start(bob)
    await bob.clicks(await bob.says("/giveup"), "Next")
    await bob.says("x")
    await class_.page("Pupils", "Bob", "Answers", "Week 1", "Give another try")
    await bob.clicks(last(bob), "Start")
    assert "3 of 3 solved, 0 mistakes" in await answer(bob)


async def test_set_again_gives_the_same_words_to_another_class(class_, ann, world):
    other = await Class.made(ann, "8A")
    (eve,) = await other.enrol("Eve")
    page = await class_.assign("Week 1", "Test", "Ignore accents")
    await tap(ann, await ann.says("/lists"), "Español", "Delete", "Yes")
    await tap(ann, page, "More", "Set again", "8A", "Done", "Send to pupils")
    assert "Accents do not" in last(eve) and "3 of 3 right" in await do(eve)


async def test_a_class_has_a_limit_of_its_own_and_a_refusal_sets_nothing(
    class_, ann, world, monkeypatch
):
    monkeypatch.setattr(making, "MAX_ASSIGNMENTS", 1)
    other = await Class.made(ann, "8A")
    await class_.assign()
    plan = await other.plan("Week 2", "Classes", "7B", "Done")
    assert "“7B” has 1 assignments" in await refusal(ann, plan, "Send") and world.count("sets") == 1
    await other.assign()


async def test_a_pupil_with_nothing_left_is_told_so(class_):
    (bob,) = await class_.enrol("Bob")
    await class_.assign("Week 3")
    await do(bob, "Week 3")
    assert "Nothing to do now" in await bob.says("/homework")


async def test_classes_are_sent_their_homework_one_after_another(class_, ann, world):
    await class_.enrol("Ace", "Bob")
    await (await Class.made(ann, "8A")).enrol("Eve", "Zoe", first_id=20)
    await world.stop()
    with world.database.transaction() as db:
        context = Table(db, Services(FEATURES, None, 7, False, None, is_paced=True)).context(ann.id)
        works = [
            Homework(f"h{n}", "", 1, "", 1, "open", 0, 0, each.token)
            for n, each in enumerate(classes.taught(context))
        ]
        notices.announce_in_turn(context, works)
        first, second = sorted(timer.due_at for timer in context.timers_here(notices.ANNOUNCE))
    assert second - first == pytest.approx(2 / 20, abs=0.001)


@pytest.mark.parametrize(
    ("words", "is_asked"),
    [
        ("the dog - el perro\nice-cream - el helado\no'clock - en punto", False),
        ("사과 - apple\n학교 - school", False),
        ("ёлка - fir\nчайник - kettle", False),
        ("die Straße - street\nder Hund - dog", False),
        ("die Tür - door\nder Hund - dog", True),
        ("el niño - boy\nel perro - dog", True),
    ],
)
async def test_she_is_asked_about_accents_only_if_a_word_has_one(class_, ann, words, is_asked):
    await ann.says(f"/addwords {words}")
    plan = await class_.page("Set homework", "My words", "Test")
    assert ("Ignore accents" in plan.labels) == is_asked
