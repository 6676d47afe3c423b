"""Between the words of a series, the way on is its next word. The only word is `cake`."""

import pytest

from bot.core import moves, series, starting
from bot.features.race import duels


@pytest.fixture
async def ann(clock, world):
    return (await world.start("cake — baked for birthdays")).person()


@pytest.mark.parametrize("text", ["e", "ok", "/hint", "/guess e"])
@pytest.mark.parametrize(
    ("start", "heading"), [("/run", "Word 2"), ("/start learn_main", "0 of 1")]
)
async def test_whatever_is_typed_between_words_offers_the_next(ann, start, heading, text):
    refusal = await ann.plays(start, "cake", text)
    assert refusal.text.startswith("[ERROR] That word is over") and "New game" not in refusal.labels
    assert heading in await ann.clicks(refusal, "Next word")


async def test_an_old_board_leads_on(ann):
    old = await ann.says("/run")
    await ann.says("cake")
    assert "Word 2" in await ann.clicks(old, "e", "Next word")
    assert "newest board" in (await ann.taps(old, "e")).toast


async def test_giving_up_between_words_leaves_a_lesson_as_it_is(ann):
    assert (await ann.plays("/start learn_main", "cake", "/giveup")).button("Next word")


async def test_a_waiting_game_is_offered_too(ann):
    refusal = await ann.plays("/new", "z", "/run", "cake", "e")
    assert refusal.button("Next word") and "Wrong: z" in await ann.clicks(refusal, "Back to")


async def test_a_word_that_is_dealt_and_waiting_is_no_gap(ann):
    lesson = await ann.plays("/run", "cake", "/run", "/start learn_main")
    await ann.taps(lesson, "Finish later")
    assert "Word 2" in await ann.clicks(await ann.says("/giveup"), "Back to your game")


@pytest.mark.parametrize("moves", [("/giveup",), ("cake", "/giveup"), ("cake", "/new", "cake")])
async def test_a_series_that_is_over_or_was_left_is_not_offered(ann, moves):
    assert (await ann.plays("/run", *moves, "e")).labels == ["New game"]


def test_a_contest_goes_on_until_its_last_word(table):
    ann = table.context(1)
    ann.remember(ann.chat._replace(list_key="es"))
    request = f"duel_{duels.create(ann, 2).token}"
    moves.play_give_up(ann, starting.start(ann, request).game)
    assert series.gap(ann).next == request
    moves.play_give_up(ann, starting.start(ann, request).game)
    assert not series.gap(ann)
