"""In a private chat, only the newest board of the running game has buttons."""

from random import Random

import pytest


def boards_with_keys(player):
    """Their ids, in the chat as it looks now."""
    return [
        number
        for (chat_id, number), each in player.server.messages.items()
        if chat_id == player.id and "quit:" in str(each.keyboard)
    ]


async def test_a_typed_guess_leaves_the_old_board_as_text(ann, world):
    first, second, third = [await ann.says(text) for text in ("/start", "z", "c")]
    assert boards_with_keys(ann) == [third.id]
    assert [ann.current(each).text for each in (first, second)] == [first.text, second.text]
    ending = await ann.says("cake")
    assert not boards_with_keys(ann) and ann.current(ending).buttons
    assert not world.count("posts")


async def test_a_tapped_game_takes_no_extra_call(ann, world):
    await ann.clicks(await ann.says("/start"), *"zcake")
    assert not world.server.calls["editMessageReplyMarkup"]


async def test_a_refusal_that_becomes_the_board_takes_over(ann):
    refusal = await ann.plays("/start", "C")
    await ann.taps(refusal, "Guess “c”")
    assert boards_with_keys(ann) == [refusal.id]


async def test_a_tap_that_crosses_a_typed_guess_goes_to_the_new_board(ann, world):
    first = await ann.says("/start")
    await world.after(lambda: (ann.post("c"), ann.press(first, "a")))
    (number,) = boards_with_keys(ann)
    assert number != first.id and "c a _ _" in world.server.messages[ann.id, number]


async def test_a_waiting_game_has_no_keys_until_it_comes_back(ann):
    running = await ann.plays("/start", "c", "/daily")
    assert boards_with_keys(ann) == [running.id]
    back = await ann.taps(await ann.says("cake"), "Back to your game")
    assert boards_with_keys(ann) == [back.message.id] and "c _ _ _" in back.message
    assert "still in progress" in back.message and not back.toast


async def test_a_key_that_a_waiting_game_still_shows_moves_the_keys_there(ann):
    waiting = await ann.says("/start")
    await ann.says("/daily")
    assert "c _ _ _" in await ann.clicks(waiting, "c")
    assert boards_with_keys(ann) == [waiting.id]


async def test_a_game_that_leaves_and_returns_in_one_burst_has_its_keys(ann, world):
    await world.after(lambda: [ann.post(text) for text in ("/start", "/daily", "cake", "/start")])
    assert len(boards_with_keys(ann)) == 1


async def test_a_board_that_the_player_deleted_is_no_trouble(ann, world, caplog):
    del world.server.messages[ann.id, (await ann.says("/start")).id]
    assert "Hit!" in await ann.says("c") and "Dropped" not in caplog.text


async def test_a_game_that_makes_way_for_other_words_loses_its_keys(ann, world):
    ivan = world.person(2, language="ru")
    board = await ivan.clicks(await ivan.says("/start"), "русскими")
    assert boards_with_keys(ivan) == [board.id]
    olga = world.person(3, language="ru")
    _, board = (await olga.taps(await olga.plays("/start", "/daily"), "Русский")).shown
    assert boards_with_keys(olga) == [board.id]


async def test_a_duel_that_runs_out_takes_its_board_along(ann, world, clock):
    await ann.taps(await ann.says("/duel 1"), "Play my turn")
    assert boards_with_keys(ann)
    await world.waits(clock, days=1, seconds=5)
    await world.waits(clock, seconds=5)
    assert not boards_with_keys(ann) and not world.count("posts")


async def test_erasing_my_data_closes_my_boards(ann, world):
    await ann.taps(await ann.plays("/start", "c", "/evil", "/forget"), "Yes")
    assert not boards_with_keys(ann) and not world.count("posts")


@pytest.mark.parametrize("seed", range(3))
async def test_the_running_game_has_the_one_board_whatever_is_typed_and_tapped(world, clock, seed):
    ann, random = (await world.start("planet\ngarden")).person(), Random(seed)
    await ann.says("/start")
    for _ in range(30):
        shown = random.choice(world.server.shown_in(ann.id)[-4:])
        keys = [each for each in shown.buttons if each.get("callback_data", "").startswith("key")]
        if keys and random.random() < 0.5:
            await ann.taps(shown, data=random.choice(keys)["callback_data"])
        else:
            await ann.sends(random.choice([*"planetz", "Q", "/new", "/daily", "/giveup"]))
        assert len(boards_with_keys(ann)) == world.count(
            "games WHERE finished = 0 AND parked_at = 0"
        )
