"""Difficulty, the review and evil mode, as a player meets them."""

import re

from bot.view.markup import width

LOOK_ALIKES = "bake\ncake\nlake\nmake\nrake\nfish\nrestaurant"


async def test_a_level_deals_its_words_and_an_empty_one_falls_back(world):
    ann = (await world.start("## Out\n- restaurant\n- jazz\n## In\n- kitchen")).person()
    page = await ann.says("/settings")
    for level, word in {"Easy": "restaurant", "Hard": "jazz"}.items():
        await ann.clicks(page, "Difficulty:", level)
        assert "You won!" in await ann.plays("/new", word)
    await ann.clicks(page, "Category:", "In")
    board = await ann.says("/new")
    assert "No word here matches your difficulty" in board and "7 letters" in board


async def test_the_review_goes_move_by_move(world):
    ann = (await world.start()).person()
    await ann.says("/new")
    world.write_words(LOOK_ALIKES)
    review = await ann.clicks(await ann.plays("i", "a", "lake", "cake"), "Review")
    assert "<pre>" not in review.html and len(review.text.splitlines()) <= 6
    moves = await ann.clicks(review, "Move by move")
    assert moves.id == review.id and (await ann.clicks(moves, "Back")).text == review.text
    table = re.search("<pre>(.*)</pre>", moves.html, re.DOTALL)[1].splitlines()
    assert [row.split() for row in table[1:]] == [
        ["🟥i", "17%", "6", "e"],
        ["🟩a", "100%", "5"],
        ["🟥lake", "20%", "5", "e"],
        ["🟩cake", "25%", "4", "e"],
    ]
    assert max(map(width, table)) <= 30
    assert review.text.splitlines()[1].startswith(
        "The move that hurt most was “lake”. It had a 20%"
    )
    assert "Skill: 41 of 99" in review and "Luck: 57 of 99" in review
    assert "You made 2 mistakes. A computer that knows the list would have made 2." in review


async def test_the_review_explains_why_its_mistakes_are_fewer_than_the_boards(world):
    ann = (await world.start("## Food\n- cake — baked")).person()
    review = await ann.plays("/new", "z", "/hint", "/hint", "cake", "/review")
    assert "You made 1 mistake." in review and "spent on the clue is not counted" in review
    assert "clue" not in await ann.plays("/new", "z", "/hint", "cake", "/review")


async def test_a_running_game_is_never_reviewed(ann, world):
    assert "[ERROR] There is no finished game" in await ann.plays("/new", "/review")
    await ann.says("cake")
    world.write_words("cake\nlemon")
    assert "Review: cake" in await ann.plays("/new", "l", "/review")


async def test_a_word_in_no_list_is_said_to_be_so(ann, world):
    link, bob = (await ann.sends("/challenge zyzzyva"))[-1].text.split()[-1], world.person(2)
    await bob.opens(link)
    await bob.sends("/giveup")
    review = await bob.says("/review")
    assert "in no list" in review and "Move by move" not in review.labels


async def test_the_table_of_a_running_game_or_of_another_chat_cannot_be_asked_for(ann, world):
    review, bob = await ann.plays("/new", "cake", "/new", "/review"), world.person(2)
    assert "[ERROR]" in (await ann.taps(review, data="review:2:moves")).toast
    assert "[ERROR]" in (await bob.taps(await bob.says("/new"), data="review:1:moves")).toast


async def test_evil_mode_dodges_and_stays_true_through_a_restart_and_an_edit(world):
    ann = (await world.start("bake\ncake\nlake\nmake")).person()
    assert "Evil mode" in await ann.says("/evil")
    assert "Missed" in await ann.says("cake")
    assert "The word: _ a _ _" in await ann.plays("l", "a")
    await world.start("cake\nlake\nrake\nsoup")
    assert "The word was: rake" in await ann.plays("b", "/giveup")
    stats = await ann.says("/stats")
    assert "Games:" not in stats and "Evil games: 1, wins: 0 (0%)" in stats


async def test_a_cornered_evil_host_loses(ann):
    ending = await ann.plays("/evil", "cake")
    assert "You won!" in ending
    assert "Evil mode" in await ann.clicks(ending, "Play again")


async def test_a_hinted_game_is_reviewed_after_its_category_was_renamed(world):
    ann = (await world.start("## Food\n- cake\n## Places\n- lake")).person()
    await ann.plays("/new", "/hint", "a", "/giveup")
    world.write_words("## Meals\n- cake\n## Waters\n- lake")
    assert "Review:" in await ann.says("/review")
