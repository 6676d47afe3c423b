"""The one rule that tells a group's guesses from its talk."""

import pytest

from tests.support.matches import gather, on_turn
from tests.support.people import hearts
from tests.support.server import BOT
from tests.support.world import GROUP


@pytest.fixture
async def friends(world):
    """Privacy mode is off."""
    await world.start("## Space\n- planet — it circles a star")
    world.server.privacy_mode = False
    return world.person(1, "Ann").at(GROUP), world.person(2, "Bob").at(GROUP)


async def chat(person, messages):
    await person.world.after(lambda: [person.post("what a day") for _ in range(messages)])


@pytest.mark.parametrize("answer", ["planet", "Planet!", "planet? 🤔", "/guess planet 😀"])
async def test_the_right_word_wins_even_at_an_empty_board(friends, answer):
    ann, bob = friends
    await ann.says("/new")
    assert "Bob solved it!" in await bob.says(answer)


@pytest.mark.parametrize("opened", ["", "et"])
async def test_a_sentence_is_talk(friends, opened):
    ann, bob = friends
    board = await ann.plays("/new", *opened)
    for text in ["what planet are you on?", "rocket? garden? planet?", "is it rocket?"]:
        assert not await bob.sends(text)
        assert not await bob.sends(text, reply_to=board)
        assert not await bob.sends(f"@{BOT['username']} {text}")
    assert "[ERROR] A space" in await bob.says("/guess is it planet")


@pytest.mark.parametrize("privacy_mode", [False, True])
async def test_a_wrong_word_costs_a_life_only_if_it_fits_two_open_places(
    friends, world, privacy_mode
):
    ann, bob = friends
    world.server.privacy_mode = privacy_mode
    board = await ann.says("/new")
    assert not await bob.sends("Thanks", reply_to=board)
    assert not await bob.sends("rocket", reply_to=await ann.clicks(board, "e"))
    board = await ann.clicks(board, "t")
    assert not await bob.sends("Thanks", reply_to=board)
    assert hearts(6, 7) in await bob.says("Rocket 😂", reply_to=board)
    assert hearts(5, 7) in await bob.says("/guess thanks")
    assert hearts(4, 7) in await bob.says("garden", reply_to=await bob.says("/guess"))


async def test_said_to_a_friend_a_letter_is_talk_and_a_word_is_no_free_try(friends):
    ann, bob = friends
    await ann.plays("/new", "e", "t")
    to_ann = {"reply_to_message": ann.message("I got the job")}
    assert not await bob.sends("k", **to_ann) and not await bob.sends("superb", **to_ann)
    assert hearts(6, 7) in await bob.says("rocket", **to_ann)
    assert "Bob solved it!" in await bob.says("planet", **to_ann)


async def test_after_six_messages_of_talk_a_letter_counts_only_as_a_reply(friends):
    ann, bob = friends
    await ann.says("/new")
    await chat(ann, 5)
    board = await bob.says("k 😂")
    await chat(ann, 4)
    await ann.sends("see you at 5")
    await ann.sends(dice={"emoji": "🎲", "value": 1})
    assert not await bob.sends("y")
    assert hearts(5, 7) in await bob.says("y", reply_to=board)
    assert "Hit!" in await bob.says("p")
    await chat(ann, 6)
    assert "Hit!" in await bob.says(f"@{BOT['username']} l")
    await chat(ann, 6)
    assert "Bob solved it!" in await bob.says("planet")


async def test_a_tap_or_asking_for_the_board_starts_the_count_again(friends):
    ann, bob = friends
    board = await ann.says("/new")
    await chat(ann, 5)
    await ann.taps(board, "p")
    await chat(ann, 5)
    await ann.says("/top")
    assert "Hit!" in await bob.says("l")
    await chat(ann, 6)
    assert "Hit!" in await bob.plays("/new", "a")


async def test_each_topic_counts_its_own_talk(friends):
    ann, bob = friends
    await ann.says("/new")
    await chat(ann.at(GROUP, thread_id=7), 6)
    assert "Hit!" in await bob.says("p")


async def test_korean_laughter_needs_a_reply_and_a_syllable_is_no_letter(friends, world):
    ann, bob = friends
    await world.start("학교")
    board = await ann.says("/new")
    for text in ("ㅋ", "ㅎ", "ㅎ!"):
        assert not await bob.sends(text)
    assert not await bob.sends("네", reply_to=board)
    assert "one at a time" in await bob.says("ㅐ")
    assert "Hit!" in await bob.says("ㅎ", reply_to=board)
    assert "Hit!" in await bob.says("ㄱ")


async def test_a_letter_of_another_alphabet_is_refused_only_in_a_reply(friends):
    ann, bob = friends
    board = await ann.says("/new")
    assert not await bob.sends("я")
    assert "another alphabet" in await bob.says("я", reply_to=board)


async def test_in_a_match_only_the_player_on_turn_is_heard_and_every_word_counts(friends, world):
    (ann, bob), lobby = await gather(world, 2)
    board = await ann.clicks(lobby, "Start")
    for text in ("planet", "rocket", "p"):
        assert not await bob.sends(text)
    told = [await bob.says(text, reply_to=board) for text in ("planet", "rocket")]
    assert {(each.chat_id, each.text) for each in told} == {(bob.id, told[0].text)}
    assert not await ann.sends("rocket? garden? planet?") and not await ann.sends("hmm")
    board = await ann.says("Garden?")
    assert hearts(6, 7) in board and on_turn(board) == bob.id
    assert "Bob solved it!" in (await bob.sends("planet"))[0]


async def test_the_groups_help_states_the_rule(friends):
    page = await friends[0].says("/help")
    assert "only one letter or only the word" in page and "After 6 messages" in page


async def test_spectators_cannot_silence_the_player_on_turn(friends, world):
    await world.start("학교")
    (ann, _), lobby = await gather(world, 2)
    await ann.clicks(lobby, "Start")
    await chat(world.person(9).at(GROUP), 6)
    assert not await ann.sends("ㅎ") and not await ann.sends("ㅋ")
    assert "Hit!" in await ann.says("ㄱ")


async def test_a_face_that_begins_with_a_letter_is_talk(friends):
    ann, bob = friends
    board = await ann.says("/new")
    for face in ("B)", "B-)", "O:)", "X(", "D:"):
        assert not await bob.sends(face) and not await bob.sends(face, reply_to=board)
    assert "Bob solved it!" in await bob.says("planet,")
