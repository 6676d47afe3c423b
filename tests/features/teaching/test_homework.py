"""Homework without a class: from a teacher's list to a link and its results."""

import io

import openpyxl

from bot.features.teaching.homework import doing
from tests.support.people import hearts
from tests.support.school import set_deadline
from tests.support.world import GROUP

WORDS = (
    "/addwords # Unit 3\n## Home\n- kettle - чайник\n- ladder - лестница\n## Food\n- bread - хлеб"
)


async def assign(teacher, *options, due=""):
    """Returns the teacher's page and the link."""
    plan = await teacher.clicks(await teacher.says(WORDS), "Set as homework", *options)
    if due:
        plan = await set_deadline(teacher, plan, due)
    page, picture = (await teacher.taps(plan, "Create link")).shown
    assert picture.file.data.startswith(b"\x89PNG")
    return page, picture.text.split()[-1]


async def begin(pupil, link):
    return await pupil.clicks(await pupil.opens(link), "Start")


async def play(pupil, *outcomes):
    """Plays the word that is dealt and the next ones: None gives up, a text is a miss and a win."""
    for number, misses in enumerate(outcomes):
        if number:
            await pupil.clicks(pupil.server.shown_in(pupil.id)[-1], "Next")
        moves = ["/giveup"] if misses is None else [*misses, pupil.world.secret(pupil.id)]
        ending = await pupil.plays(*moves)
    return ending


async def test_a_pupil_is_told_first_plays_each_word_once_and_gets_a_score(ann, world):
    _, link = await assign(ann)
    bob = world.person(2, "Bob")
    await bob.clicks(
        await bob.says("/settings"), "Difficulty:", "Hard", "Lives: 7", "Picture:", "Snowman"
    )
    intro = await bob.opens(link)
    assert "teacher will see your name" in intro and not world.count("set_players")
    await bob.clicks(intro, "Change my name")
    board = await bob.clicks(await bob.says("Robert Lee"), "Start")
    assert "Word 1 of 3" in board and "Clue: " in board and hearts(7, 7) in board and "+--" in board
    assert "Word 1 of 3" in await bob.says("Z.")
    ending = await play(bob, "", "x", None)
    assert "2 of 3 solved, 9 mistakes" in ending
    assert "Practice" in await bob.clicks(ending, "Practice the words I missed")
    assert "already played" in (await bob.taps(intro, "Start")).toast
    page = await ann.clicks(await ann.says("/homework"), "Unit 3")
    assert "67% · Robert Lee – 2 of 3 solved, 9 mistakes" in page and "100% missed it" in page


async def test_progress_survives_other_games_a_restart_and_the_lists_deletion(ann, world):
    _, link = await assign(ann)
    bob = world.person(2)
    await begin(bob, link)
    await play(bob, "")
    await bob.clicks(bob.server.log[-1], "Next")
    await bob.plays("z", "/daily", "cake")
    await ann.clicks(await ann.says("/lists"), "Unit 3", "Delete", "Yes")
    await world.start()
    board = await bob.clicks(await bob.says("/homework"), "Unit 3", "Next")
    assert "Word 2 of 3" in board and "Wrong: z" in board
    assert "3 of 3 solved, 1 mistake" in await play(bob, "", "")


async def test_the_teachers_choices_hold_and_pupils_have_their_own_order(ann, world):
    board = ("Lives and clue", "❤️ 5", "Flower", "Clue costs a life", "Done")
    _, link = await assign(ann, "Words", "Home", "Done", *board)
    firsts = set()
    for pupil in map(world.person, range(2, 22)):
        board = await begin(pupil, link)
        assert "of 2" in board and hearts(5, 5) in board and "@" in board and "Clue:" not in board
        firsts.add(world.secret(pupil.id))
    assert firsts == {"kettle", "ladder"}


async def test_one_reminder_one_summary_and_late_work(ann, world, clock):
    page, link = await assign(ann, due="tomorrow 12:00")
    done, slow, absent = (world.person(n, f"P{n}") for n in (2, 3, 4))
    for pupil, outcomes in [(done, ["", "", ""]), (slow, [""])]:
        await begin(pupil, link)
        await play(pupil, *outcomes)
    await absent.opens(link)
    (reminder,) = await world.waits(clock, hours=18)
    assert reminder.chat_id == slow.id and "left to play: 2" in reminder
    (summary,) = await world.waits(clock, hours=6)
    assert summary.chat_id == ann.id and "Begun: 2, finished: 1" in summary
    await slow.clicks(reminder, "Next")
    assert "marked late" in await play(slow, "", "")
    assert "P3 – 3 of 3 solved, 0 mistakes, late" in await ann.clicks(page, "Refresh")
    assert not await world.waits(clock, days=7)


async def test_namesakes_differ_and_no_name_becomes_a_formula(ann, world):
    page, link = await assign(ann)
    for number, name in enumerate(["Kim", "Kim", "=1+1"], start=2):
        await begin(pupil := world.person(number, name), link)
        await play(pupil, "z" if number > 2 else "")
    sheet = openpyxl.load_workbook(
        io.BytesIO((await ann.clicks(page, "Download")).file.data)
    ).active
    header, *rows = list(sheet.values)[:4]
    assert header[6:] == ("kettle", "ladder", "bread")
    assert [(row[0], *row[2:4]) for row in rows] == [
        ("=1+1", 1, 1),
        ("Kim", 1, 0),
        ("Kim #2", 1, 1),
    ]
    assert sheet["A2"].data_type == "s" and {row[6:].count(None) for row in rows} == {2}


async def test_only_the_teacher_sees_or_changes_it_and_forget_removes_a_pupil(ann, world):
    page, link = await assign(ann)
    bob = world.person(2, "Zebulon")
    board = await begin(bob, link)
    for button in page.buttons[:-1]:
        assert "Only the teacher" in (await bob.taps(board, data=button["callback_data"])).toast
    assert "Zebulon" in await ann.clicks(page, "Refresh")
    await bob.clicks(await bob.says("/forget"), "Yes")
    assert "Begun: 0" in await ann.clicks(page, "Refresh") and "Zebulon" not in str(world.dump())


async def test_closing_setting_again_and_deleting(ann, world):
    page, link = await assign(ann)
    bob = world.person(2)
    await begin(bob, link)
    closed = await ann.clicks(page, "Close")
    assert "has closed" in await play(bob, "") and "[ERROR]" in await world.person(3).opens(link)
    second, picture = (await ann.taps(closed, "Set again")).shown
    assert "Unit 3 (2)" in second and "Word 1 of 3" in await begin(bob, picture.text.split()[-1])
    await ann.clicks(second, "Delete", "Yes")
    assert "has closed" in await play(bob, "") and world.count("sets") == 1


async def test_in_a_group_the_link_is_posted_and_a_full_class_is_refused(ann, world, monkeypatch):
    monkeypatch.setattr(doing, "MAX_PUPILS", 1)
    _, link = await assign(ann)
    posted = await ann.at(GROUP).opens(link)
    assert "kettle" not in posted and posted.button("Open")["url"] == link
    await begin(world.person(2), link)
    late = world.person(3)
    assert "is the limit" in (await late.taps(await late.opens(link), "Start")).toast


async def test_a_word_finished_while_it_was_closed_counts_and_the_rest_can_follow(ann, world):
    page, link = await assign(ann)
    await begin(bob := world.person(2), link)
    closed = await ann.clicks(page, "Close")
    await play(bob, "")
    await ann.clicks(closed, "Reopen")
    assert "Word 2 of 3" in await bob.clicks(await bob.opens(link), "Next")


async def test_a_double_tap_makes_one_assignment(ann, world):
    plan = await ann.clicks(await ann.says(WORDS), "Set as homework")
    page, _ = await world.after(lambda: [ann.press(plan, "Create link") for _ in range(2)])
    await world.after(lambda: [ann.press(page, "Set again") for _ in range(2)])
    assert world.count("sets") == 2


async def test_its_misses_are_practised_before_other_lost_words(ann, world):
    _, link = await assign(ann, "Words", "Food", "Done")
    await (bob := world.person(2)).plays("/new", "/giveup")
    await begin(bob, link)
    await bob.clicks(await play(bob, None), "Practice the words")
    assert world.secret(bob.id) == "bread"


async def test_a_plan_from_the_last_release_leads_on_to_todays_choices(ann, world):
    saved = await ann.says(WORDS)
    key = saved.button("Set as homework")["callback_data"].partition(":")[2]
    plan = (await ann.taps(saved, data=f"plan:{key}:all:0:5:flower:1")).message
    page, _ = (await ann.taps(await ann.clicks(plan, "3 days", "More", "Test"), "Create")).shown
    assert "Test: Unit 3" in page and "Deadline: Sat, Dec 26, 12:" in page
