"""Homework as a test, and as words to learn."""

import pytest

from tests.support.school import answer, do, last, refusal, rows_by_name, start, tap, workbook

WEEK_1 = ("perro", "canción", "ventana")


@pytest.mark.parametrize(("accents", "right"), [((), 0), (["Ignore accents"], 1)])
async def test_a_test_has_one_typed_try_and_she_chooses_whether_accents_count(
    class_, ann, accents, right
):
    (bob,) = await class_.enrol("Bob")
    page = await class_.assign("Week 1", "Test", *accents)
    typed = {"la canción": "La cancion.", "el perro": "perro", "la ventana": "=SUM(A1)"}
    assert f"{right} of 3 right" in await do(bob, typed=typed)
    row = rows_by_name(workbook(await ann.clicks(page, "Download")).active)["Bob"]
    assert [cell.value for cell in row[6:]] == ["perro", "La cancion.", "=SUM(A1)"]
    assert [cell.number_format for cell in row[6:]] == ['"≈ "@', ['"≈ "@', "@"][right], '"✗ "@']
    assert row[8].data_type == "s" and row[3].value == 3 - right


async def test_a_test_shows_no_word_before_it_is_answered(class_, world):
    ace, bob = await class_.enrol("Ace", "Bob")
    await class_.assign("Week 1")
    await do(bob, misses=["el perro", "la canción", "la ventana"])
    await class_.page("Teach again", "Set as homework", "Test", "Send to pupils")
    await do(ace, "Missed words")
    seen = len(world.server.shown_in(bob.id)) - 1
    question = await start(bob, "Missed words")
    game = world.rows("SELECT max(id) FROM games")[0][0]
    for data in (f"hint:{game}:clue", f"key:{game}:0", f"letters:{game}", f"review:{game}"):
        await bob.taps(question, data=data)
    await bob.sends("/hint")
    await tap(bob, await bob.says("/classes"), "7B")
    token = world.rows("SELECT token FROM sets WHERE name = 'Missed words'")[0][0]
    await refusal(bob, question, data=f"start:study_{token}")
    for shown in world.server.shown_in(bob.id)[seen:]:
        assert not any(word in f"{shown.text}{shown.labels}" for word in (*WEEK_1, "_ _"))
    assert "3 of 3 right" in await answer(bob)


async def test_the_data_copy_has_no_word_of_a_test_that_is_not_answered(class_):
    (bob,) = await class_.enrol("Bob")
    await class_.assign("Week 1", "Test")
    await start(bob)
    copy = (await bob.clicks(await bob.says("/privacy"), "Download")).file.data.decode()
    assert not any(word in copy for word in WEEK_1)


async def test_a_word_that_means_the_same_is_asked_again_even_once_the_list_is_gone(
    class_, ann, world
):
    (bob,) = await class_.enrol("Bob")
    await ann.says("/addwords # Home\n- sofa - диван\n- couch - диван\n- xylophone")
    plan = await class_.page("Set homework", "Home", "Test")
    assert "no clue to show: 1" in plan and "Words: 2 ›" in plan.labels
    await tap(ann, plan, "Send to pupils")
    await tap(ann, await ann.says("/lists"), "Home", "Delete", "Yes")
    await start(bob, "Home")
    (other,) = {"sofa", "couch"} - {world.secret(bob.id)}
    assert "means that too" in await bob.says(other)
    assert "2 of 2 right" in await answer(bob)


async def test_words_without_clues_make_no_test(class_, ann):
    await ann.says("/addwords # Bare\n- apple\n- bread\n- cloud")
    plan = await class_.page("Set homework", "Bare", "Test")
    assert "these words have none" in await refusal(ann, plan, "Send to pupils")


async def test_an_answer_counts_although_the_test_has_just_closed(class_, ann, world):
    (bob,) = await class_.enrol("Bob")
    page = await class_.assign("Week 1", "Test")
    await start(bob)
    await tap(ann, page, "More", "Close")
    ending = await bob.says(world.secret(bob.id))
    assert "has closed" in ending and "1 of 3 right" in ending


async def test_learning_is_done_when_each_word_has_been_typed_from_its_meaning(class_, ann, world):
    (bob,) = await class_.enrol("Bob")
    page = await class_.assign("Week 2", "Learn")
    assert "_ _" in await start(bob, "Week 2")
    missed = world.secret(bob.id)
    await tap(bob, await bob.says("/giveup"), "Next")
    await tap(bob, await bob.says(world.secret(bob.id)), "Next")
    assert "0 of 2 recalled" in await ann.clicks(page, "Refresh")
    assert "100% · 2 of 2 recalled" in await answer(bob)
    assert f"{missed} – 100% missed it" in last(ann) and world.count("practice") == 2


async def test_learning_goes_on_in_sessions_and_can_be_given_again(class_, ann, world):
    (bob,) = await class_.enrol("Bob")
    words = "".join(f"\n- {letter}amba - meaning {n}" for n, letter in enumerate("bcdfghjklmn"))
    await ann.says(f"/addwords # Long{words}")
    await class_.page("Set homework", "Long", "Learn", "Send to pupils")
    await do(bob, "Long")
    assert any("for this homework: 10 of 11" in each for each in world.server.shown_in(bob.id))
    await tap(ann, last(ann), "Answers", "Bob", "Give another try")
    assert "0 of 10 done" in await bob.clicks(last(bob), "Start")


async def test_no_other_kind_of_game_is_dealt_on_words_to_learn(class_, world):
    (bob,) = await class_.enrol("Bob")
    await class_.assign("Week 2", "Learn")
    board = await start(bob, "Week 2")
    ((token,),) = world.rows("SELECT token FROM sets")
    await refusal(bob, board, data=f"start:homework_{token}")
    await refusal(
        world.person(99), await world.person(99).says("/help"), data=f"start:study_{token}"
    )


async def test_a_test_earns_no_badge_but_hangman_homework_does(class_):
    (bob,) = await class_.enrol("Bob")
    await class_.assign("Week 1", "Test")
    await do(bob)
    assert "Badges:" not in await bob.says("/stats")
    await class_.assign("Week 2")
    await do(bob, "Week 2")
    assert "Badges:" in await bob.says("/stats")
