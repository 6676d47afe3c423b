"""Forged and stale buttons, a private bot, the owner's remedies, and a person's own data."""

import json

import pytest

from bot.features.teaching import routes
from tests.support.school import SPANISH, Class, answer, do, last, refusal, start, tap
from tests.support.world import GROUP, until

pytestmark = pytest.mark.thorough

FOR_ANYONE = ("classes:", "class-new", "assignments:", "do:", "cancel", "tz")
FOR_PUPILS = ("pupil:", "pupil-start:", "report-", "my-class:", "join-")


async def every_teachers_button(class_, teacher):
    """Walks her screens, and returns the data of all the buttons that they have had."""
    ways = [
        ("Pupils", "Gone", "Remove", "Back"),
        ("Pupils", "Bob", "Wrong person"),
        ("Pupils", "Bob", "Answers", "Week 1"),
        ("Homework", "Week 1", "Answers"),
        ("Homework", "Week 1", "Deadline", "Back", "Dec 25"),
        ("Homework", "Week 1", "More", "Delete"),
        ("Manage", "Archive"),
        ("Teach again",),
    ]
    for way in ways:
        await class_.page(*way, teacher=teacher)
    keys = [key for shown in teacher.server.shown_in(teacher.id) for key in shown.buttons]
    found = {key.get("callback_data", "do:") for key in keys}
    ours = [data for data in found if any(route.bind(data) for route in routes.ALL)]
    return sorted(data for data in ours if not data.startswith(FOR_ANYONE + FOR_PUPILS))


async def test_no_button_of_a_teachers_works_for_a_pupil_or_for_a_teacher_who_was_removed(
    class_, ann, world
):
    await class_.page("Paste register")
    await ann.says("Bob")
    bob, _ = await class_.enrol("Bob", "Gone")
    await class_.add_teacher(tom := world.person(2))
    await tom.says(SPANISH)
    await class_.assign(teacher=tom)
    await do(bob, misses=["el perro"])
    plan = await class_.plan("Week 2", teacher=tom)
    buttons = await every_teachers_button(class_, tom)
    await class_.page("Homework", "Week 1", "Deadline", "Back", teacher=tom)
    await class_.page("Manage", "Remove the other teacher", "Yes")
    assert "Only the teacher" in await tom.says("tomorrow 18:00")
    assert len({data.partition(":")[0] for data in buttons}) > 40
    screens = {each.id: await each.says("/help") for each in (bob, tom)}
    before = world.dump()
    for data in buttons:
        await refusal(bob, screens[bob.id], data=data)
        if not data.startswith(("plan", "assign:", "due:plan")):
            await refusal(tom, screens[tom.id], data=data)
    await refusal(tom, plan, "Send to pupils")
    kept = ("classes", "teachers", "pupils", "sets", "homework", "set_players", "earlier_tries")
    assert [world.dump()[name] for name in kept] == [before[name] for name in kept]


async def test_a_classs_homework_is_for_its_pupils_alone_and_they_cannot_rename_themselves(
    class_, world
):
    (bob,) = await class_.enrol("Bob")
    await class_.assign()
    ((token,),) = world.rows("SELECT token FROM sets")
    stranger = world.person(3)
    refused = await stranger.says(f"/start homework_{token}")
    assert "not in" in refused and "Week 1" not in refused
    for data in (f"pupil-start:{token}", f"start:homework_{token}", f"pupil-name:{token}"):
        assert "not in" in await refusal(stranger, refused, data=data)
    assert "only the teacher changes" in await refusal(bob, last(bob), data=f"pupil-name:{token}")


async def test_in_a_private_bot_a_class_lets_in_its_pupils_and_its_second_teacher(clock, world):
    await world.start(access="invite", owner_ids="1")
    await (ann := world.person(1)).says(SPANISH)
    class_ = await Class.made(ann)
    (bob,) = await class_.enrol("Bob")
    await class_.add_teacher(world.person(2))
    await class_.assign()
    assert "100%" in await do(bob)
    ((token,),) = world.rows("SELECT token FROM sets")
    assert "private" in await world.person(3).says(f"/start homework_{token}")
    await class_.page("Manage", "Close joining")
    assert "private" in await world.person(3).opens(class_.link)
    await Class.made(bob, "Club")
    picture = world.server.shown_in(bob.id)[-2]
    assert "only people who are already in" in picture
    assert "private" in await world.person(3).opens(picture.text.split("\n")[2])


async def test_a_reported_class_is_removed_with_its_homework_and_games(clock, world):
    await world.start(owner_ids="9")
    await (ann := world.person(1)).says(SPANISH)
    class_ = await Class.made(ann, "Insult")
    (bob,), eve, owner = await class_.enrol("Bob"), world.person(3), world.person(9)
    await class_.assign()
    await start(bob)
    report = (await eve.taps(await eve.opens(class_.link), "Report")).message
    assert "the class “Insult”" in report
    await owner.taps(report, "Remove")
    assert "no longer works" in await eve.opens(class_.link) and "No game" in await bob.says("a")
    assert not world.count("sets") and not world.count("pupils")


async def test_a_banned_teachers_class_is_closed_until_the_ban_is_lifted(class_, world, hangman):
    (bob,) = await class_.enrol("Bob")
    await class_.assign()
    await hangman("ban", 1)
    assert "no longer works" in await world.person(3).opens(class_.link)
    await refusal(bob, last(bob), "Start")
    await hangman("unban", 1)
    assert "100%" in await do(bob)
    await hangman("remove", class_.link)
    assert not world.count("classes")


async def test_missed_words_go_with_any_list_that_they_came_from(class_, ann, world, hangman):
    (bob,) = await class_.enrol("Bob")
    saved = await ann.says("/addwords # Rude\n- insult - оскорбление")
    await class_.assign("Week 3")
    await class_.page("Set homework", "Rude", "Send to pupils")
    await do(bob, "Week 3", ["el árbol"])
    await do(bob, "Rude", ["insult"])
    plan = await class_.page("Set homework", "this class missed")
    await tap(ann, plan, "Send to pupils")
    assert world.count("sets WHERE name = 'Missed words' AND size = 2") == 1
    await hangman("remove", saved.button("Play in a group")["url"])
    assert world.rows("SELECT name FROM sets") == [("Español: Week 3",)]


async def forget(person):
    await person.taps(await person.says("/forget"), "Yes")


async def test_a_pupils_forget_takes_only_their_own_and_gives_no_second_try(class_, ann, world):
    await class_.page("Paste register")
    await ann.says("Anna")
    anna, zebulon, eve = await class_.enrol("Anna", "Zebulon", "Eve", first_id=123456789)
    page = await class_.assign("Week 1", "Test")
    for pupil in (anna, zebulon, eve):
        await do(pupil, typed={"el perro": f"perro de {pupil.name}"})
    await class_.page("Pupils", "Zebulon", "Answers", "Week 1", "Give another try")
    await forget(anna)
    await forget(zebulon)
    stored = str(world.dump() | {"lanes": []})
    assert not any(each in stored for each in ("Zebulon", "de Anna", str(anna.id), str(zebulon.id)))
    page = await ann.clicks(page, "Refresh")
    assert "▫️ Anna" in page and "67% · Eve" in page and "erased their data: 1" in page
    assert "before you erased" in await refusal(anna, await class_.join(anna), "Week 1")
    page = await ann.clicks(page, "Refresh")
    assert "Anna – erased their data, and needs another try from you" in page
    assert not any("Remind" in label for label in page.labels)
    await class_.enrol("Idle", first_id=20)
    assert {
        each.chat_id for each in (await ann.taps(await ann.clicks(page, "Refresh"), "Remind")).shown
    } == {20}
    assert "Give another try" not in (await tap(ann, page, "Answers", "Idle")).labels
    await class_.page("Pupils", "Anna", "Answers", "Week 1", "Give another try")
    await anna.clicks(last(anna), "Start")
    assert "100%" in await answer(anna)


async def test_forget_is_no_way_back_for_a_removed_pupil(class_):
    (bob,) = await class_.enrol("Bob")
    await class_.page("Pupils", "Bob", "Remove")
    await forget(bob)
    assert "You were removed" in await bob.opens(class_.link)


@pytest.mark.parametrize("leaves_first", [False, True])
async def test_when_one_of_two_teachers_forgets_the_other_keeps_everything(
    class_, ann, world, clock, leaves_first
):
    ace, bob = await class_.enrol("Ace", "Bob")
    await class_.assign(due="in 5 days 12:00")
    await class_.assign("Week 2", "Learn")
    await class_.add_teacher(tom := world.person(2, "Mr Tom"))
    await do(ace)
    await start(bob, "Week 2")
    await start(bob)
    if leaves_first:
        await class_.page("Manage", "Leave", "Yes")
    await forget(ann)
    await world.waits(clock, days=3)
    await until(lambda: not world.count("games WHERE author_id = 0"))
    assert "Ms Ann" not in str(world.dump()) and "100%" in await answer(bob)
    await tap(bob, await bob.says("/homework"), "Week 2", "Next")
    assert "2 of 2 recalled" in await answer(bob)
    (summary,) = await world.waits(clock, days=3)
    assert summary.chat_id == tom.id and "100% · Ace" in summary
    assert "Delete" in (await class_.page("Manage", teacher=tom)).labels


async def test_forget_first_names_the_classes_at_stake_but_not_in_a_group(class_, ann, world):
    bob, _ = await class_.enrol("Bob", "Eve")
    await (await Class.made(ann, "8A")).add_teacher(world.person(2))
    asked = await ann.says("/forget")
    assert "First download each gradebook, or add a second teacher" in asked
    assert "• 7B – pupils who lose their results: 2" in asked and "other teacher:\n• 8A" in asked
    assert "Classes" in asked.labels
    assert (
        "You will leave these classes, and your teacher will lose your results:\n• 7B"
        in await bob.says("/forget")
    )
    in_group = await ann.at(GROUP).says("/forget")
    assert "will be erased" in in_group and "7B" not in in_group
    assert "class" not in await world.person(3).says("/forget")


async def test_the_only_teachers_forget_erases_her_class(class_, ann, world):
    (bob,) = await class_.enrol("Bob")
    await class_.assign()
    await do(bob)
    await forget(ann)
    tables = ("classes", "teachers", "pupils", "sets", "homework", "set_players", "plans")
    await until(lambda: not any(map(world.count, tables)))
    assert "🎒 7B" not in (await bob.says("/classes")).labels


async def test_the_copy_has_ones_own_part_of_a_class_and_no_way_into_it(class_, ann):
    bob, eve = await class_.enrol("Bob", "Evangeline", first_id=123456789)
    await class_.assign("Week 3", "Test")
    await do(bob, "Week 3", typed={"el árbol": "el arbusto"})
    await class_.page("Pupils", "Bob", "Answers", "Week 3", "Give another try")
    own, hers = [
        json.loads((await each.clicks(await each.says("/privacy"), "Download")).file.data)
        for each in (bob, ann)
    ]
    assert own["classes"][0]["name"] == hers["classes"][0]["name"] == "7B"
    assert own["pupils"][0]["name"] == "Bob" and own["earlier_tries"][0]["answers"] == "el arbusto"
    assert hers["homework"][0]["form"] == "test"
    for secret in ("Evangeline", str(eve.id), class_.link.partition("class_")[2]):
        assert secret not in f"{own}{hers}"
