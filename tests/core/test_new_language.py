"""A chat was spoken to in English until the language of its Telegram app got a catalogue.

The app's language changes here instead, which the bot cannot tell from that.
"""

import pytest

from bot.view.texts import LANGUAGES, Texts
from bot.words.reader import read_bytes
from tests.support.world import GROUP

each_language = pytest.mark.parametrize("language", list(LANGUAGES)[1:])


@each_language
async def test_the_game_the_list_and_the_streak_go_on(ann, world, clock, language):
    texts, ann.language = Texts(language), "ja"
    await ann.plays("/daily", "cake")
    board = await ann.clicks(await ann.says("/new"), "c", "z")
    ann.language = language
    board = await ann.clicks(board, "e")
    assert f"{texts('word-so-far')} c _ _ e" in board
    await ann.says("cake")
    clock.advance(days=1)
    assert texts("daily-streak", days=2) in await ann.plays("/daily", "cake")
    await ann.says("/new")
    assert set(world.rows("SELECT list_key FROM games")) == {("main",)}


async def test_a_group_keeps_its_language(ann):
    ann.language = "ja"
    await ann.at(GROUP).says("/new")
    ann.language = "de"
    assert "The word: c _ _ _" in await ann.at(GROUP).says("/guess c")


@pytest.mark.parametrize(
    ("language", "words", "guess", "key"),
    [
        ("de", "die Straße - street", "die strasse", "ß"),
        ("uk", "м'яч - ball", "мяч", "ґ"),
    ],
)
@pytest.mark.parametrize("speaks_it", [True, False])
async def test_an_own_list_in_it_plays_and_its_file_reads_back(
    ann, world, language, words, guess, key, speaks_it
):
    if speaks_it:
        ann.language = language
    texts = Texts(ann.language)
    saved = await ann.says(f"/addwords <!-- alphabet: {language} -->\n{words}")
    assert key in (await ann.clicks(saved, texts("button-play-list"))).labels
    assert texts("won") in await ann.says(guess)
    page = await ann.clicks(await ann.says("/lists"), texts("list-unnamed"))
    file = (await ann.clicks(page, texts("button-download"))).file
    reading = read_bytes(file.data, file.name)
    assert [(each.spelling, each.clue, each.alphabet) for each in reading.entries] == [
        (*words.split(" - "), language)
    ]
