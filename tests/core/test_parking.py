"""In private, no game blocks another."""

import pytest

from bot.core.parking import MAX_PARKED
from tests.support.world import GROUP


async def test_the_daily_word_parks_a_game_and_start_brings_it_back(ann):
    await ann.plays("/new", "cake", "/new", "z")
    assert "Your other game will wait" in await ann.says("/daily")
    ending = await ann.says("cake")
    assert "Back to your game" in ending.labels and "Play again" not in ending.labels
    assert "earlier one is waiting" in await ann.says("c")
    assert "Wrong: z" in await ann.says("/start")
    assert "Win streak: 3" in await ann.says("cake")


@pytest.mark.parametrize("guess", ["z", "c"])
async def test_a_game_that_comes_back_does_not_repeat_its_last_verdict(ann, guess):
    ending = await ann.plays("/new", guess, "/daily", "cake")
    board = await ann.clicks(ending, "Back to your game")
    assert "Missed" not in board and "Hit!" not in board
    assert board.text.startswith("This game is still in progress.\n")
    assert board.text.count("in progress") == 1 and "Hit!" in await ann.says("a")


async def test_a_tap_on_a_parked_board_plays_that_game(ann):
    first = await ann.says("/new")
    await ann.plays("/daily", "z")
    assert "c _ _ _" in await ann.clicks(first, "c")
    assert "c a _ _" in await ann.says("a")
    assert "Wrong: z" in await ann.says("/daily")


async def test_the_review_is_of_the_game_that_ended_last(ann):
    await ann.plays("/new", "/daily", "cake", "/start", "/giveup")
    assert "no guess" in await ann.says("/review")


async def test_a_lists_link_plays_at_once_and_play_again_stays_with_it(ann, world):
    link = (await ann.says("/addwords river")).button("Play in a group")["url"]
    bob = world.person(2)
    await bob.plays("/new", "z")
    await bob.opens(link)
    assert "5 letters" in await bob.clicks(await bob.says("river"), "Play again")
    assert "Wrong: z" in await bob.clicks(await bob.says("river"), "Back to your game")


@pytest.mark.parametrize("is_admin", [False, True])
async def test_a_group_keeps_a_list_whose_link_was_opened_during_a_game(ann, world, is_admin):
    link, member = (
        (await ann.says("/addwords river")).button("Play in a group")["url"],
        ann.at(GROUP),
    )
    world.server.members[GROUP, ann.id] = "creator" if is_admin else "member"
    await member.says("/new")
    await member.taps(await member.opens(link), "Resume")
    assert ("✓" in (await member.says("/lists")).button("My words")["text"]) == is_admin


async def test_too_many_waiting_games_are_refused_and_none_is_lost(ann, world):
    bob = world.person(2)
    for _ in range(MAX_PARKED + 2):
        reply = await bob.opens((await ann.sends("/challenge zebra"))[-1].text.split()[-1])
    assert reply.text.startswith(f"[ERROR] You have {MAX_PARKED} unfinished")
    assert world.count("games") == MAX_PARKED + 1
