"""A German teacher in Berlin, whose sheet has umlauts, capitals and words for revision."""

from bot.core.queries import chats
from tests.support.school import do, last, rows_by_name, tap, to, workbook

SHEET = """Week,Word,Translation
1,Hund,dog
1,Brücke,bridge
1,Straße,street
2,Käse,cheese
2,Milch,milk
"""


def moves_to_berlin(person):
    with person.world.database.transaction() as db:
        chats.save(db, chats.load(db, person.id)._replace(time_zone="Europe/Berlin"))


async def test_a_tests_plan_names_the_other_spellings_that_it_accepts(class_, ann):
    await ann.uploads("German.csv", SHEET.encode())
    (bob,) = await class_.enrol("Bob")
    assert "other spelling" not in await class_.plan("Week 1", "Test")
    plan = await class_.page("Set homework", "German", "Week 1", "Done", "Test")
    assert "ü = ue" in plan and "ß = ss" in plan
    await tap(ann, plan, "Send to pupils")
    assert "3 of 3" in await do(bob, typed={"brücke": "Bruecke", "straße": "Strasse"})


async def test_a_lists_page_has_only_words_that_were_missed_as_they_are_spelled(class_, ann):
    await ann.uploads("German.csv", SHEET.encode())
    (bob,) = await class_.enrol("Bob")
    await class_.page("Set homework", "German", "Week 2", "Done", "Send to pupils")
    await tap(bob, last(bob), "Start")
    for _ in range(2):
        await bob.sends("x")
        word = bob.world.secret(bob.id)
        (*_, ending) = to(bob, await bob.sends({"käse": "/giveup"}.get(word, word)))
        if "Next" in ending.labels:
            await tap(bob, ending, "Next")
    page = await tap(ann, await ann.says("/lists"), "German")
    assert page.text.endswith("Missed most:\nKäse – missed 1 of 1")


async def test_an_import_says_that_a_word_for_revision_stays_in_its_first_week(ann):
    await ann.uploads("German.csv", f"{SHEET}2,Hund,dog\n2,Straße,road\n2,Milch,milk\n".encode())
    assert "stay in their first and are not in homework for the later one: Hund, Straße." in last(
        ann
    )
    await tap(ann, await ann.says("/lists"), "German", "Add words")
    assert "later one: Käse." in await ann.says("## 3\n- Käse - cheese\n- Brot - bread")


async def test_the_gradebook_names_the_time_zone_of_each_date(class_, ann):
    moves_to_berlin(ann)
    await class_.enrol("Bob")
    await class_.assign(due="15 July 18:00")
    rows = rows_by_name(workbook(await class_.page("Gradebook")).worksheets[0])
    assert rows["Set on"][5].number_format.endswith('" UTC+1"')
    assert rows["Deadline"][5].number_format.endswith('" UTC+2"')
    assert rows["Deadline"][5].value.hour == 18


async def test_pupils_in_a_room_race_see_the_teachers_time(class_, ann):
    moves_to_berlin(ann)
    (bob,) = await class_.enrol("Bob")
    lobby = await class_.page("Race", "Español", "Week 2", "Done", "Invite the class")
    await bob.sends(f"/start {last(bob).button('Join')['url'].partition('=')[2]}")
    await ann.taps(lobby, "Start")
    assert "UTC+1" in last(bob) and "UTC+1" in ann.current(lobby)
