"""A board in any chat, posted through inline mode."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.core.chat.identity import key_of
from bot.features.inline.seal import Deal, Seal
from bot.game.errors import Refusal
from tests.support.people import hearts


@pytest.fixture
def bob(ann, world):
    return world.person(2, "Bob <3")


async def test_typing_an_inline_query_stores_nothing_and_is_not_cached(ann, world):
    await ann.says("/help")
    before = world.dump() | {"lanes": None}
    answer = await ann.queries("zebra")
    assert (answer["is_personal"], answer["cache_time"]) == (True, 0)
    (result,) = answer["results"]
    assert "zebra" not in str(
        [result["id"], result["input_message_content"], result["reply_markup"]]
    )
    refused = await ann.queries("r2d2")
    assert not refused["results"] and refused["button"]["text"].startswith("[ERROR]")
    assert world.dump() | {"lanes": None} == before


async def test_everyone_but_the_setter_plays_an_inline_word(ann, bob, world):
    first = await ann.posts_inline("ёж")
    await world.start()
    assert "You set this word" in (await ann.taps(first, "ж")).toast
    board = await bob.clicks(first, "а")
    assert "Bob <3: а — Missed" in board
    assert "Only the game’s starter" in (await bob.taps(board, "Give up")).toast
    board = await world.person(3, "Eve", "ko").clicks(first, "ж")
    assert "You won!" in await bob.clicks(board, "е")
    assert "over" in (await bob.taps(first, "б")).toast


async def test_the_sender_of_a_random_inline_word_plays_too(world):
    ann = (await world.start("## Food\n- cake — baked for birthdays")).person()
    board = await ann.clicks(await ann.posts_inline(""), "c", "Category")
    assert "Category: Food" in board
    ending = await ann.clicks(board, "Give up", "Yes")
    assert "switch_inline_query" in ending.button("Play again")
    assert "Review: cake" in await ann.clicks(ending, "Review")


WORDS = st.one_of(
    st.text("abcñé-' ", min_size=2, max_size=34),
    st.text("абвёя- ", min_size=2, max_size=34),
    st.text("가닭왜힣", min_size=1, max_size=15),
)


@given(
    st.builds(
        Deal,
        WORDS,
        st.integers(1, 2**52),
        st.sampled_from(["en", "ru", "ko"]),
        st.booleans(),
        st.just(""),
        st.just(""),
    )
)
def test_a_seal_fits_a_button_and_opens_for_its_bot_alone(deal):
    sealed = Seal(key_of("1:token")).close(deal)
    assert len(sealed.encode()) <= 62
    assert Seal(key_of("1:token")).open(sealed) == deal
    for seal, text in [(Seal(key_of("1:other")), sealed), (Seal(key_of("1:token")), sealed[:-2])]:
        with pytest.raises(Refusal):
            seal.open(text)


@pytest.mark.parametrize("clue", ["cold", "a cold dessert that comes in a cone, <or> a tub"])
async def test_an_inline_word_takes_a_clue_after_a_dash(ann, bob, world, clue):
    first = await ann.posts_inline(f"ice cream - {clue}")
    assert world.count("inline_clues") == (clue != "cold")
    for board in (first, await bob.clicks(first, "e")):
        assert f"Clue: {clue}" in board and "ice cream" not in board and hearts(7, 7) in board


async def test_an_inline_game_in_a_channel_gets_its_ending_and_buttons(ann, bob, world):
    board = await ann.posts_inline("ab")
    world.server.channel_messages.add(board.chat_id)
    ending = await bob.clicks(board, "a", "b")
    assert "You won!" in ending and ending.button("Play again")


async def test_an_inline_board_asks_only_for_what_it_can_take(ann):
    first = await ann.posts_inline("")
    assert first.text.endswith("Tap a letter:") and "whole word" not in first
