"""The one-time question which language the words should be in."""

import pytest

from tests.support.world import GROUP

QUESTION = "На каком языке загадывать слова?"


@pytest.fixture
def ivan(ann, world):
    return world.person(2, "Иван", "ru")


def lists_played(world):
    return world.rows("SELECT mode, list_key FROM games ORDER BY id")


@pytest.mark.parametrize(("answer", "key"), [("Русский", "ru"), ("English", "main")])
async def test_the_first_daily_word_waits_for_the_answer(ivan, world, clock, answer, key):
    question = await ivan.says("/daily")
    assert (question.text, question.labels) == (QUESTION, ["Русский", "English"])
    assert not lists_played(world)
    chosen, _ = (await ivan.taps(question, answer)).shown
    assert (chosen.id, chosen.labels) == (question.id, []) and answer in chosen
    assert lists_played(world) == [("daily", key)]
    await ivan.sends("/giveup")
    for command in ("/daily", "/duel"):
        assert QUESTION not in await ivan.says(command)


async def test_every_way_to_the_daily_word_asks_unless_it_names_a_list(ivan, world):
    assert QUESTION in await ivan.says("/start daily")
    menu = await ivan.says("/help")
    for data in ("do:daily", "start:daily"):
        assert QUESTION in (await ivan.taps(menu, data=data)).message
    await ivan.says("/start daily_main")
    assert lists_played(world) == [("daily", "main")]


async def test_someone_who_has_played_it_on_the_main_list_is_not_asked(ann, clock):
    await ann.says("/daily")
    ann.language = "ru"
    assert "_ _ _ _" in await ann.says("/daily")


async def test_an_ordinary_game_or_a_friends_list_is_no_answer(ivan):
    await ivan.plays("/start", "cake", "/start daily_ru", "/giveup")
    assert QUESTION in await ivan.says("/daily")


@pytest.mark.parametrize(("moves", "kept"), [("", []), ("c", [("classic", "main")])])
async def test_only_an_untouched_game_in_the_other_language_makes_way(ivan, world, moves, kept):
    await ivan.taps(await ivan.plays("/start", *moves, "/daily"), "Русский")
    assert lists_played(world) == [*kept, ("daily", "ru")]


@pytest.mark.parametrize("command", ["/duel 3", "/race 3", "/start newduel_3"])
async def test_a_duel_keeps_its_number_of_words_through_the_question(ivan, world, command):
    assert "[ERROR]" in await ivan.says("/duel many")
    await ivan.taps(await ivan.says(command), "Русский")
    assert world.rows("SELECT list_key, size FROM sets") == [("ru", 3)]


async def test_a_first_run_asks_too_and_the_answer_holds_for_the_daily_word(ivan, world):
    await ivan.taps(await ivan.says("/run"), "Русский")
    await ivan.says("/daily")
    assert lists_played(world) == [("run", "ru"), ("daily", "ru")]


async def test_a_group_is_not_asked(ivan):
    assert QUESTION not in await ivan.at(GROUP).says("/race")


@pytest.mark.parametrize(
    ("word", "language", "is_asked"),
    [("ёжик", "ru", False), ("ёжик", "en-GB", True), ("ёжик", "ja", False), ("cake", "en", False)],
)
async def test_it_takes_a_list_in_the_players_language_and_a_main_list_in_another(
    world, word, language, is_asked
):
    player = (await world.start(word)).person(language=language)
    await player.says("/daily")
    assert bool(lists_played(world)) != is_asked


async def test_a_forged_answer_runs_no_other_command(ivan, world):
    question = await ivan.says("/daily")
    for data in ("firstdo:ru:forget:", "firstgame:ru:nope", "firstgame:nope:daily"):
        tap = await ivan.taps(question, data=data)
        assert tap.toast.startswith("[ERROR]") and not tap.shown
    assert QUESTION in await ivan.says("/daily")


@pytest.mark.parametrize("command", ["/daily", "/run", "/duel 3"])
async def test_typing_instead_of_tapping_brings_the_question_again(ivan, command):
    question = await ivan.says(command)
    for text in ("Русский", "да"):
        again = await ivan.says(text)
        assert (again.text, again.keyboard) == (QUESTION, question.keyboard)


async def test_the_question_takes_no_guess_from_a_running_game(ivan):
    assert "Вы победили" in await ivan.plays("/start", "/daily", "cake")


@pytest.mark.parametrize(("command", "join"), [("/daily", "Играть"), ("/race 1", "Участвовать")])
async def test_a_groups_card_or_race_names_the_language_and_offers_its_own(
    clock, ivan, world, command, join
):
    message = await ivan.at(GROUP).says(command)
    assert "Язык слов: English" in message
    assert "[ERROR]" in (await world.person(3).at(GROUP).taps(message, "русскими")).toast
    message = await ivan.at(GROUP).clicks(message, "русскими")
    assert "English" not in message and "русскими" not in str(message.labels)
    await ivan.sends(f"/start {message.button(join)['url'].partition('=')[2]}")
    if command != "/daily":
        await ivan.at(GROUP).taps(message, "Старт")
    assert "я" in world.server.shown_in(ivan.id)[-1].labels


async def test_a_card_keeps_a_word_that_someone_has_begun(clock, ivan, world):
    card = await ivan.at(GROUP).says("/daily")
    await ivan.sends(f"/start {card.buttons[0]['url'].partition('=')[2]}")
    assert "завтрашней" in (await ivan.at(GROUP).taps(card, "русскими")).toast
    clock.advance(days=1)
    await ivan.at(GROUP).says("/daily")
    assert world.rows("SELECT list_key FROM sets ORDER BY day") == [("main",), ("ru",)]
