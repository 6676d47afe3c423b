"""Who is behind, what to teach again, and what marks to give."""

import io
from datetime import datetime
from zoneinfo import ZoneInfo

import openpyxl
import pytest

from bot.features.teaching.results import gradebook, service
from bot.view.texts import Texts
from tests.support.school import Class, answer, do, last, rows_by_name, start, tap, workbook
from tests.support.term import store_term

pytestmark = pytest.mark.thorough


async def test_four_weeks_with_two_classes_answer_the_three_questions(class_, ann, world, clock):
    other = await Class.made(ann, "8A")
    ace, bob, cat = await class_.enrol("Ace", "Bob", "Cat")
    (eve,) = await other.enrol("Eve", first_id=20)
    await class_.assign("Week 1", "Classes", "8A", "Done", due="Monday 18:00")
    await do(ace)
    await do(bob, misses=["el perro"])
    await do(eve, misses=["la ventana"])
    await world.waits(clock, days=7)
    await class_.assign("Week 2", "Test", due="Monday 18:00")
    await do(ace, "Week 2", typed={"el queso": "el keso"})
    await world.waits(clock, days=7)
    await do(bob, "Week 2", misses=["el queso"])
    await start(cat, "Week 2")
    await cat.sends(world.secret(cat.id))
    await class_.join(dan := world.person(30, "Dan"))
    await class_.assign("Week 3", "Learn", due="in 20 days 18:00")
    await do(dan, "Week 3")
    await world.waits(clock, days=7)

    assert (
        "Behind: 2\nCat – 2 missing, average 25%\nBob – 1 late, average 58%"
    ) in await class_.page("Who is behind")
    assert "Nobody is behind" in await other.page("Who is behind")
    assert "Week 2 – not finished in time, counts as 50%" in await class_.page("Pupils", "Cat")
    again = await class_.page("Teach again")
    assert (
        again.text.split("\n")[2].startswith("el queso")
        and "el perro – 50% missed it (1 of 2)" in again
    )
    assert "ventana" not in again

    book = workbook(await class_.page("Gradebook"))
    assert book.sheetnames == ["Gradebook", *(f"{n} Español Week {n}" for n in (1, 2, 3))]
    sheet = book.worksheets[0]
    rows = {name: [cell.value for cell in row[1:]] for name, row in rows_by_name(sheet).items()}
    assert rows["Kind"][4:] == ["Hangman", "Test", "Learn"]
    assert rows["Deadline"][4] == datetime(2026, 12, 28, 18) and sheet.freeze_panes == "C5"
    assert rows["Ace"] == [0.75, 0.75, 0, 0, 1, 0.5, None]
    assert rows["Bob"] == pytest.approx([7 / 12, 7 / 12, 0, 1, 2 / 3, 0.5, None])
    assert rows["Cat"] == [0.25, None, 2, 0, "missing", 0.5, None]
    assert rows["Dan"] == [1, 1, 0, 0, "–", "–", 1]
    assert rows["Class average"][4:] == pytest.approx([5 / 9, 0.5, 1]) and "Legend" in rows
    assert rows_by_name(sheet)["Bob"][6].number_format == '0%" late"'

    await tap(ann, again, "Set as homework", "Test", "Send to pupils")
    for pupil in (ace, bob, cat):
        await do(pupil, "Missed words")
    assert "no missed word" in await class_.page("Teach again")


async def test_a_pupil_sees_their_own_term_and_nobody_elses(class_):
    ace, bob = await class_.enrol("Ace", "Bob")
    await class_.assign()
    await do(ace, misses=["la ventana"])
    own = await bob.clicks(await do(bob, misses=["el perro"]), "My class")
    for page in (own, await class_.page("Pupils", "Bob")):
        assert "average 67%\n✏️ Español: Week 1 – 67%\n\nWeakest words\nel perro (dog)" in page
    assert not any("Ace" in each for each in bob.server.shown_in(bob.id))


async def test_the_hardest_words_go_by_the_share_of_misses_here_and_on_the_lists_page(
    class_, ann, world
):
    pupils = await class_.enrol("Ace", "Bob", "Cat")
    await class_.assign("Week 2")
    await class_.assign("Week 3")
    for pupil, misses in zip(pupils, [["el queso"], ["el queso"], []], strict=True):
        await do(pupil, "Week 2", misses)
    await do(pupils[0], "Week 3", ["el árbol"])
    for page in (
        await class_.page("Teach again"),
        await tap(ann, await ann.says("/lists"), "Español"),
    ):
        assert page.text.index("el árbol") < page.text.index("el queso")


async def test_work_without_a_deadline_puts_a_pupil_behind_after_a_week_and_is_in_no_average(
    class_, world, clock
):
    await class_.enrol("Bob")
    await class_.assign()
    await world.waits(clock, days=6, hours=23)
    assert "Nobody is behind" in await class_.page("Who is behind")
    await class_.enrol("Newcomer", first_id=20)
    await world.waits(clock, hours=2)
    assert "Behind: 1\nBob – 1 not done after a week\n" in await class_.page("Who is behind")


async def test_names_stay_text_in_chat_and_in_the_workbook(ann, world):
    await ann.says("/addwords # [a/b]: _x0041_?\n- kettle - чайник")
    class_ = await Class.made(ann, "<i>=7B /forget", "=SUM(A1)\n<b>\n@cmd &amp; /giveup")
    class_.name = "<i>=7B"
    await class_.join(bob := world.person(2), "<b>")
    page = await class_.page("Set homework", "a/b", "Send to pupils")
    await bob.clicks(last(bob), "Start")
    await answer(bob)
    for shown in (
        page,
        last(ann),
        await class_.page("Who is behind"),
        await class_.page("Pupils", "<b>"),
    ):
        assert "<i>=7B" in shown and not shown.commands
    book = workbook(await class_.page("Gradebook"))
    cells = [cell for sheet in book for row in sheet.iter_rows() for cell in row]
    assert "f" not in {cell.data_type for cell in cells}
    assert {"=SUM(A1)", "<b>", "@cmd &amp; /giveup", "<i>=7B /forget"} <= {
        cell.value for cell in cells
    }


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_with_200_pupils_and_60_assignments_every_page_fits_one_message(ann, world, language):
    """The test server refuses a message that is too long, or has too many buttons."""
    store_term(world.database, ann.id, words=3)
    teacher, pupil = world.person(ann.id, language=language), world.person(1000, language=language)
    home = await teacher.says("/classes")
    pages = [
        "class-page:c",
        "roster:c:16",
        "roster-pupil:p0:4",
        "class-behind:c:1",
        "class-hardest:c",
    ]
    pages += ["class-homework:c:7", "class:h0:0", "class:h59:9", "hw-tries:h0:3", "assignments:7"]
    for person, data in [*((teacher, each) for each in pages), (pupil, "my-class:c:0")]:
        screen = home if person is teacher else await pupil.says("/classes")
        shown = (await person.taps(screen, data=data)).message
        assert len(shown.text) <= 4096 and len(shown.buttons) <= 20, data


def test_a_term_too_large_for_one_file_keeps_every_mark_and_the_latest_sheets(
    database, monkeypatch
):
    monkeypatch.setattr(gradebook, "_MOST_CELLS", 2 * 4 * 3)
    store_term(database, 1, pupils=4, assignments=5, words=3)
    with database.reading() as db:
        term = service.read_book("c", 0, db)
    book = openpyxl.load_workbook(
        io.BytesIO(gradebook.of_term(Texts(), ZoneInfo("UTC"), "7B", term))
    )
    assert [name[0] for name in book.sheetnames] == ["G", "4", "5"]
    assert book.active.max_column == 10 and "Only the last 2" in list(book.active.values)[-1][1]
