"""The lists that come with the bot."""

import re
from functools import cache
from random import Random

import pytest

from bot.game.alphabet import fold
from bot.game.dictionary import Dictionary
from bot.game.difficulty import LEVELS
from bot.game.scoring import points
from bot.game.session import Session
from bot.game.word import Word
from bot.words.file_lists import ALL_SHIPPED, BASIC, SHIPPED
from bot.words.reader import read_file

pytestmark = pytest.mark.thorough

each_language = pytest.mark.parametrize("language", SHIPPED)
each_list = pytest.mark.parametrize("language", ALL_SHIPPED)
MIN = {"en": 3500, "ru": 2000, "ko": 1800}
MIN_OF_OTHERS = 1500


@cache
def reading(language):
    return read_file(ALL_SHIPPED[language])


@cache
def shipped(language):
    return Dictionary(reading(language).entries)


def leaks(entry):
    word, clue = fold(entry.text), fold(entry.clue.lower())
    if word in clue:
        return True
    if Word.of(entry).alphabet.name == "ko":
        return any(word[at : at + 2] in clue for at in range(len(word) - 1))
    return any(token.startswith(word[:5]) for token in re.findall(r"\w+", clue))


@each_language
def test_a_list_is_large(language):
    assert len(shipped(language).entries) >= MIN.get(language, MIN_OF_OTHERS)
    assert len(shipped(language).categories) >= 15


@each_language
def test_the_list_for_beginners_is_about_500_words_of_the_main_one(language):
    first = {each.spelling for each in shipped(BASIC + language).entries}
    everything = {each.spelling for each in shipped(language).entries}
    assert 450 <= len(first) <= 550 and first - everything == set()


@each_list
def test_a_list_has_no_bad_line_and_no_two_words_that_play_the_same(language):
    words = list(map(Word.of, shipped(language).entries))
    assert not reading(language).problems
    assert len({word.plain for word in words}) == len(words)
    assert {word.alphabet.name for word in words} == {language.removeprefix(BASIC)}


@each_language
def test_every_word_is_won_from_its_keyboard_without_a_miss(language):
    for entry in shipped(language).entries:
        session = Session(entry)
        for key in sorted(set(session.word.keys) & set(session.word.alphabet.keys)):
            session = session.guess(key).session
        assert session.won and not session.mistakes, entry


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", "house school book car tree sister red monday run big christmas"),
        ("ru", "мама дом вода красный понедельник бежать"),
        ("ko", "엄마 학교 물 집 월요일 먹다"),
        ("de", "mutter haus wasser straße rot montag laufen"),
    ],
)
def test_the_everyday_words_are_there(language, words):
    assert set(words.split()) - {each.text for each in shipped(language).entries} == set()


@pytest.mark.parametrize("key", ["de", "basic-de"])
def test_german_nouns_have_their_capital_and_other_words_have_none(key):
    no_nouns = {"Verben", "Adjektive", "Farben"}
    mixed = {"Zahlen", "Rechnen und Mengen", "Redewendungen"}
    for entry in shipped(key).entries:
        if entry.category in no_nouns or entry.text in ("heute", "gestern"):
            assert entry.shown.islower(), entry
        elif entry.category not in mixed:
            assert entry.shown.istitle(), entry


@each_list
def test_every_word_has_a_category_and_a_short_clue_of_its_own(language):
    entries = shipped(language).entries
    assert [each for each in entries if not (each.category and 0 < len(each.clue) <= 80)] == []
    assert len({each.clue for each in entries}) == len(entries)


@each_list
def test_no_clue_holds_its_word_or_its_stem(language):
    assert list(filter(leaks, shipped(language).entries)) == []


@each_list
def test_no_category_names_one_of_its_own_words(language):
    """The hint would have to be a blank."""
    entries = shipped(language).entries
    assert [
        each for each in entries if each.text in re.findall(r"\w+", each.category.lower())
    ] == []


@each_language
def test_each_level_has_about_a_third_of_the_words(language):
    levels = list(map(shipped(language).levels.of, shipped(language).entries))
    assert all(0.2 < levels.count(level) / len(levels) < 0.45 for level in LEVELS)


def test_jazz_is_hard_and_restaurant_is_easy():
    levels = {each.text: shipped("en").levels.of(each) for each in shipped("en").entries}
    assert (levels["jazz"], levels["restaurant"]) == ("hard", "easy")


@each_language
def test_wild_guessing_loses_points(language):
    random, total = Random(1), 0
    for entry in random.sample(shipped(language).entries, 200):
        session = Session(entry)
        keys = random.sample(session.word.alphabet.keys, 24)
        while not session.over:
            session = session.guess(keys.pop()).session
        total += sum(points(session))
    assert total < 0
