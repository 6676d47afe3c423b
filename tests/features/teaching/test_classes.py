"""A class: joining it, its register, and managing it."""

import pytest

from bot.features.teaching.classes import roster, service
from tests.support.school import Class, answer, do, last, refusal, start, tap
from tests.support.table import Table
from tests.support.world import GROUP, until


async def test_a_pupil_gives_a_name_once_and_nothing_is_stored_before_join(class_, world):
    bob = world.person(2, "Bob")
    assert "send the name" in await bob.opens(class_.link)
    await bob.says("Robret")
    sure = await bob.says("Robert Lee")
    assert "Only your teacher can change" in sure and not world.count("pupils")
    assert "You are in" in await bob.clicks(sure, "Join")
    assert "Robert Lee" in await bob.opens(class_.link)
    assert "already in" in await refusal(bob, sure, "Join")
    assert (await class_.page("Pupils")).labels[0] == "Robert Lee"


async def test_an_old_join_button_never_joins_under_another_name(class_, world):
    bob = world.person(2)
    await bob.opens(class_.link)
    old = await bob.says("Robret")
    await bob.says("/help")
    assert "send the name" in await bob.clicks(old, "Join") and not world.count("pupils")


async def test_two_pupils_cannot_have_one_name(class_, world):
    await class_.join(world.person(2), "Anna")
    await (other := world.person(3)).opens(class_.link)
    assert "already has “Anna”. Add a surname" in await other.says(" anna ")
    await other.clicks(await other.says("Anna K"), "Join")
    assert (await class_.page("Pupils")).labels[:2] == ["Anna", "Anna K"]


async def test_of_two_annas_who_join_at_once_the_second_is_asked_again(class_, world):
    await (second := world.person(3)).opens(class_.link)
    sure = await second.says("Anna")
    await class_.join(world.person(2), "Anna")
    again = await second.clicks(sure, "Join")
    assert "already has “Anna”. Add a surname" in again and "send the name" in again
    assert "You are in" in await second.clicks(await second.says("Anna Z"), "Join")


async def test_a_register_sent_as_a_file_is_refused_and_can_then_be_pasted(class_, ann, world):
    await class_.page("Paste register")
    await ann.uploads("7B.csv", b"Anna Berg\nBen Otto\n")
    assert "[ERROR] I cannot read a register from a file" in last(ann)
    assert world.count("lists") == 1 and "Names added: 2" in await ann.says("Anna Berg\nBen Otto")


async def test_the_first_page_of_help_leads_to_classes(ann):
    page = await ann.says("/help")
    assert "for teachers" in page and "New class" in (await tap(ann, page, "Classes")).labels


async def test_pupils_pick_from_the_names_not_taken(ann, world):
    class_ = await Class.made(ann, register="1. Zoe Park\n2. Álvaro Ruiz\n\n3. Anna Lee")
    bob, eve = world.person(2), world.person(3)
    asked = await eve.opens(class_.link)
    assert asked.labels[:3] == ["Álvaro Ruiz", "Anna Lee", "Zoe Park"]
    sure = await eve.clicks(asked, "Anna Lee")
    await class_.join(bob, "Anna Lee")
    again = await eve.clicks(sure, "Join")
    assert "just taken" in again and again.labels[:2] == ["Álvaro Ruiz", "Zoe Park"]
    await eve.clicks(await eve.says("zoe"), "Zoe Park", "Join")
    assert "Pupils: 3 (1 yet to join)" in await class_.page()


async def test_a_paste_says_what_was_repeated_or_known(class_, ann):
    await class_.page("Paste register")
    added = await ann.says("Name\nAnna\nBoris\nanna")
    assert "Names added: 2" in added and "kept once: Anna." in added
    await ann.clicks(added, "Add names")
    assert "[ERROR] I found no name" in await ann.says("1.\n2.")
    assert "Names added: 1.\nAlready in the class: 1" in await ann.says("Boris\nAnna K")


async def test_a_register_that_telegram_cuts_in_two_is_taken_whole_up_to_200(class_, ann, world):
    names = [f"Pupil with a long name {n}x" for n in range(201)]
    await class_.page("Paste register")
    await ann.says("\n".join(names[:150]))
    assert "201 pupils, and a class can have 200" in await ann.says("\n".join(names[150:]))
    assert "Pupils: 200" in await ann.says("\n".join(names[150:200]))
    bob = world.person(2)
    await bob.opens(class_.link)
    assert "200 pupils, which is the limit" in await refusal(bob, await bob.says("Bob"), "Join")
    assert "You are in" in await class_.join(bob, names[199])


async def test_a_full_class_takes_nobody_and_nobody_back(class_, world, monkeypatch):
    monkeypatch.setattr(roster, "MAX_PUPILS", 1)
    await class_.enrol("Bob")
    removed = await class_.page("Pupils", "Bob", "Remove")
    await class_.join(world.person(3, "Eve"))
    assert "is the limit" in await world.person(4).opens(class_.link)
    assert "is the limit" in await refusal(class_.teacher, removed, "Let back in")


async def test_a_teacher_has_50_classes_in_pages(ann, world, fifty_classes):
    listed = await ann.says("/classes")
    assert listed.labels[:3] == ["🏫 1A", "🏫 2A", "🏫 3A"] and "1 / 5" in listed.labels
    assert "You teach 50 classes" in await refusal(ann, listed, "New class")
    other = await Class.made(world.person(2))
    link = (await other.page("Manage", "Add a teacher")).text.split()[-1]
    assert "You teach 50 classes" in await refusal(ann, await ann.opens(link), "Become")


@pytest.fixture
def fifty_classes(ann, world):
    with world.database.transaction() as db:
        context = Table(db, None).context(ann.id)
        for number in range(1, 51):
            service.create(context, f"{number}A")


async def test_a_wrong_pick_is_freed_and_the_results_follow_the_pupil(class_, ann, world):
    await class_.page("Paste register")
    await ann.says("Anna\nBoris")
    boris = world.person(2, "Borya")
    await class_.join(boris, "Anna")
    await class_.assign()
    await do(boris)
    sure = await class_.page("Pupils", "Anna", "Wrong person")
    assert "picked by Borya" in sure and "has not joined" in await tap(ann, sure, "Free the name")
    told = last(boris)
    assert "If you are a pupil, open your teacher’s link" in await boris.says("/homework")
    await boris.clicks(told, "Pick my name", "Boris", "Join")
    assert (await class_.page("Pupils")).labels[:2] == ["▫️ Anna", "Boris · 100%"]


async def test_renaming_to_a_free_name_moves_the_pupil_and_to_a_taken_one_is_refused(
    class_, ann, world
):
    await class_.page("Paste register")
    await ann.says("Anna Lee\nBoris")
    await class_.join(world.person(2), "Annie")
    await class_.join(world.person(3), "Boris")
    await class_.page("Pupils", "Annie", "Rename")
    assert "already has “Boris”" in await ann.says("boris")
    await ann.says("anna lee")
    await class_.page("Pupils", "Boris", "Rename")
    await ann.says("Boris B")
    assert (await class_.page("Pupils")).labels[:3] == ["Anna Lee", "Boris B", "Add names"]


async def test_a_removed_pupil_is_out_until_let_back_in_with_their_results(class_, ann):
    (bob,) = await class_.enrol("Bob")
    await class_.assign()
    await do(bob, misses=["el perro"])
    await class_.assign("Week 2")
    notice, own_page = last(bob), await tap(bob, await bob.says("/classes"), "7B")
    removed = await class_.page("Pupils", "Bob", "Remove")
    assert "has removed you" in last(bob) and "You were removed" in await bob.opens(class_.link)
    assert "not in" in await refusal(bob, notice, "Start")
    assert "not in" in await refusal(bob, own_page, "Week 2")
    assert "Bob" not in await class_.page("Homework", "Week 1")
    await class_.join(ann.world.person(3), "Bob")
    await tap(ann, removed, "Let back in")
    assert "67%" in await bob.clicks(last(bob), "My class")
    assert (await class_.page("Pupils")).labels[:2] == ["Bob", "Bob (2) · 67%"]


async def test_closed_joining_and_a_renewed_link_keep_newcomers_out(class_, ann, world):
    (bob,) = await class_.enrol("Bob")
    eve = world.person(3)
    await eve.opens(class_.link)
    sure = await eve.says("Eve")
    settings = await class_.page("Manage", "Close joining")
    assert "no new pupils" in await refusal(eve, sure, "Join")
    picture = await tap(ann, settings, "Open joining", "New link", "Yes")
    assert "no longer works" in await refusal(eve, sure, "Join")
    assert "no longer works" in await eve.opens(class_.link)
    class_.link = picture.text.split()[-1]
    await class_.join(eve, "Eve")
    assert "🎒 7B" in (await bob.says("/classes")).labels


async def test_an_archived_class_keeps_its_results_and_takes_no_work(class_, ann, world):
    (bob,) = await class_.enrol("Bob")
    page = await class_.assign()
    notice, plan = last(bob), await class_.plan("Week 2")
    await class_.page("Manage", "Archive", "Yes")
    assert "archived" in await refusal(bob, notice, "Start")
    assert "archived" in await refusal(ann, plan, "Send to pupils")
    assert "archived" in await refusal(ann, await tap(ann, page, "More"), "Close")
    assert "no new pupils" in await world.person(3).opens(class_.link)
    archived = await class_.page()
    assert "Set homework" not in archived.labels and (await tap(ann, archived, "Gradebook")).file
    assert "Set homework" in (await tap(ann, archived, "Manage", "Restore")).labels


async def test_deleting_a_class_leaves_nothing_of_it(class_, world, clock):
    (bob,) = await class_.enrol("Bob")
    await class_.assign(due="tomorrow 18:00")
    await start(bob)
    await class_.page("Manage", "Delete", "Yes")
    assert "has closed" in await bob.says("/giveup") and not await world.waits(clock, days=2)
    tables = ("classes", "teachers", "pupils", "sets", "homework", "set_players", "set_words")
    await until(lambda: not any(map(world.count, tables)))


async def test_a_second_teacher_shares_the_class_by_a_link_that_works_once(class_, ann, world):
    (bob,), tom = await class_.enrol("Bob"), world.person(2, "Mr Tom")
    link = await class_.add_teacher(tom)
    assert "Mr Tom now teaches" in last(ann)
    assert "no longer works" in await world.person(3).opens(link)
    await class_.assign()
    await start(bob)
    await answer(bob)
    assert all("has finished" in last(each) for each in (ann, tom))
    settings = await class_.page("Manage", teacher=tom)
    assert not {"Delete", "Add a teacher", "Remove the other teacher"} & set(settings.labels)
    leave = settings.button("Leave")["callback_data"]
    for step in ("delete", "dismiss"):
        forged = leave.replace("ask", "do").replace("leave", step)
        assert "first teacher" in await refusal(tom, settings, data=forged)


async def test_a_pupil_cannot_become_a_teacher_of_their_own_class(class_):
    (bob,) = await class_.enrol("Bob")
    link = (await class_.page("Manage", "Add a teacher")).text.split()[-1]
    assert "You are a pupil" in await refusal(bob, await bob.opens(link), "Become")


async def test_the_first_teacher_can_hand_the_class_over(class_, ann, world):
    await class_.add_teacher(tom := world.person(2, "Mr Tom"))
    await class_.assign()
    await class_.page("Manage", "Leave", "Yes")
    assert "no homework yet" in await ann.says("/homework")
    assert "Delete" in (await class_.page("Manage", teacher=tom)).labels
    assert "Week 1" in await class_.page(teacher=tom)


async def test_in_a_group_the_link_points_to_the_private_chat(class_, ann):
    shown = await ann.at(GROUP).opens(class_.link)
    assert shown.button("private")["url"] == class_.link and "7B" not in shown
