"""Alphabets, hints, and which word comes next."""

import pytest

from bot.game.word import Word
from bot.words.file_lists import SHIPPED
from tests.support.people import hearts
from tests.support.world import ROOT

ANIMALS = "## Animals\n- otter — swims on its back\n"


async def words_dealt(player, count):
    dealt = []
    for _ in range(count):
        await player.says("/new")
        dealt.append(player.world.secret(player.chat_id))
        await player.says("/giveup")
    return dealt


async def test_a_russian_word_has_one_key_for_е_and_ё(world):
    ann = (await world.start("ёжей")).person()
    board = await ann.says("/start")
    assert "ё" not in board.labels and "й" in board.labels
    assert "The word: ё _ е _" in await ann.clicks(board, "е")
    assert "already" in await ann.says("ё")
    assert "mistake 1" in await ann.says("и")
    assert "Russian" in await ann.says("e")
    assert "The word was: ёжей" in await ann.says("ежей")


async def test_a_korean_word_is_guessed_by_jamo_and_shown_by_syllable(world):
    ann = (await world.start("까치")).person()
    board = await ann.says("/start")
    assert "2 syllables" in board and "The word: [_ _ _] [_ _]" in board
    assert board.labels[24:] == ["Give up", "English words"]
    assert "The word: 까 [_ _]" in await ann.clicks(board, "ㄱ", "ㅏ")
    assert "[ERROR] ㅐ is ㅏ + ㅣ" in await ann.says("ㅐ")
    assert "2 syllables, not 1" in await ann.says("닭")
    assert "Attempts: 3" in await ann.says("\u1101\u1161\u110e\u1175")


async def test_hints_come_only_when_asked_and_show_their_price(world):
    ann = (await world.start(ANIMALS)).person()
    board = await ann.says("/start")
    assert "Animals" not in board and "swims" not in board
    free = await ann.clicks(board, "Category (free)")
    assert "Category: Animals" in free and "swims" not in free and hearts(7, 7) in free
    assert "already shown" in (await ann.taps(board, "Category (free)")).toast
    paid = await ann.clicks(free, "Clue (−1 ❤️)")
    assert "Clue: swims on its back" in paid and hearts(6, 7) in paid
    assert "no more hints" in await ann.says("/hint")
    assert "Attempts: 1" in await ann.says("otter")


async def test_the_clue_never_takes_the_last_life_but_every_ending_shows_it(world):
    ann = (await world.start(ANIMALS)).person()
    board = await ann.plays("/start", *"abcdfg", "/hint")
    assert board.labels == ["Letters", "Give up"]
    assert "last life" in await ann.says("/hint")
    assert "Clue: swims on its back" in await ann.says("h")


async def test_no_word_comes_twice_until_the_pool_is_used_up(world):
    words = ["apple", "bread", "cloud", "dream", "eagle", "flame"]
    ann = (await world.start("\n".join(words))).person()
    dealt = await words_dealt(ann, 3)
    await world.start()
    dealt += await words_dealt(ann, 9)
    assert sorted(dealt[:6]) == sorted(dealt[6:]) == words
    assert dealt[5] != dealt[6]


async def test_a_category_narrows_the_pool_and_says_when_it_is_gone(world):
    ann = (await world.start(ANIMALS + "## Food\n- bread\n- soup\n")).person()
    page = await ann.clicks(await ann.says("/settings"), "Category:", "Food")
    assert "Category: Food" in page.labels
    assert set(await words_dealt(ann, 4)) == {"bread", "soup"}
    world.write_words(ANIMALS)
    assert "category is gone" in await ann.says("/new")


async def test_many_categories_come_in_pages(world):
    names = [a + b for a in "abcdefgh" for b in "abcdefghijklmn"]
    ann = (await world.start("".join(f"## Set {name}\n- {name}\n" for name in names))).person()
    await ann.clicks(await ann.says("/settings"), "Category:", "More", "More", "More", "Set hn")
    assert await words_dealt(ann, 1) == ["hn"]


async def test_a_long_category_has_a_row_to_itself(world):
    names = ["Birds", "Food", "Pets, farm animals and their homes", "Toys"]
    words = "".join(f"## {name}\n- word{'abcd'[n]}\n" for n, name in enumerate(names))
    ann = (await world.start(words)).person()
    page = await ann.clicks(await ann.says("/settings"), "Category:")
    shown = [[key["text"] for key in row] for row in page.keyboard[2:-1]]
    assert shown == [names[:2], names[2:3], names[3:]]


async def test_a_russian_player_is_offered_russian_words_in_one_tap(ann, world):
    ivan = world.person(2, language="ru")
    board = await ivan.says("/start")
    assert "a" in board.labels and "Слово на английском языке." in board
    assert "Играть с русскими словами" in (await ivan.says("ж")).labels
    board = await ivan.clicks(board, "русскими")
    assert "я" in board.labels and not any("русскими" in label for label in board.labels)
    assert "Считать пока нечего" in await ivan.says("/stats")


async def test_the_offer_spares_a_game_that_has_begun(ann, world):
    min_su = world.person(2, language="ko")
    board = await min_su.says("/start")
    await min_su.says("c")
    assert not (await min_su.taps(board, "한국어")).shown
    assert "ㅏ" in (await min_su.plays("cake", "/new")).labels


async def test_any_player_can_pick_a_shipped_list(ann):
    await ann.clicks(await ann.says("/settings"), "List:", "한국어")
    board = await ann.says("/new")
    assert "syllable" in board and "ㄱ" in board.labels


async def test_an_edited_list_takes_effect_and_a_broken_edit_does_not(ann, world, caplog):
    world.write_words("lemon\nr2d2\n")
    assert await words_dealt(ann, 1) == ["lemon"]
    assert "Skipped line 2" in caplog.text and "r2d2" not in caplog.text
    for breakage in (lambda: world.write_words(""), world.words.unlink):
        breakage()
        assert await words_dealt(ann, 1) == ["lemon"]
    assert "last good list stays" in caplog.text
    world.write_words("melon")
    assert await words_dealt(ann, 1) == ["melon"]


async def test_a_whole_game_from_the_real_list(world):
    ann = (await world.start(words_file=ROOT / "words.md")).person()
    await ann.says("/start")
    keys = Word.parse(world.secret(ann.id)).plain
    assert "You won!" in await ann.plays(*sorted(set(keys)))


@pytest.mark.parametrize(
    ("word", "keys"),
    [("ice cream", "iceram"), ("yo-yo", "yo"), ("o'clock", "oclk"), ("jalapeño", "jalpeno")],
)
async def test_spaces_marks_and_accents_need_no_guess(world, word, keys):
    ann = (await world.start(f"{word}\n")).person()
    await ann.says("/start")
    assert "You won!" in await ann.plays(*keys)


@pytest.mark.parametrize(
    ("language", "offer", "word"), [("es", "español", "ñ"), ("pt-br", "português", "z")]
)
async def test_a_new_language_has_its_messages_and_words(ann, world, language, offer, word):
    player = world.person(2, language=language)
    board = await player.clicks(await player.says("/start"), offer)
    assert word in board.labels and "The word" not in board
    assert world.rows("SELECT list_key FROM games") == [(language[:2],)]


async def test_a_beginner_picks_the_first_words(ann, world):
    await ann.clicks(await ann.says("/settings"), "List:", "🌱 English")
    await ann.says("/new")
    assert world.rows("SELECT list_key FROM games") == [("basic-en",)]


@pytest.mark.parametrize(
    ("word", "alphabet"), [("perro", "es"), ("piñata", "es"), ("weather", ""), ("ёлка", "")]
)
async def test_a_spanish_speakers_word_is_spanish_unless_it_is_plainly_not(world, word, alphabet):
    await world.start(words_file=SHIPPED["en"])
    await world.person(2, language="es").sends(f"/challenge {word}")
    assert world.rows("SELECT alphabet FROM challenges") == [(alphabet,)]
