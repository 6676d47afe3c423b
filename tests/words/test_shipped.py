"""The three lists that come with the bot."""

import re
from functools import cache
from random import Random

import pytest

from bot.game.alphabet import fold
from bot.game.difficulty import LEVELS
from bot.game.scoring import points
from bot.game.session import Session
from bot.game.word import Word
from bot.words.dictionary import Dictionary
from bot.words.reader import read_file
from bot.words.shelf import SHIPPED

each_language = pytest.mark.parametrize("language", SHIPPED)


@cache
def shipped(language):
    return Dictionary(read_file(SHIPPED[language]).entries)


def leaks(entry):
    word, clue = fold(entry.text), fold(entry.clue.lower())
    if word in clue:
        return True
    if Word.parse(word).alphabet.name == "ko":
        return any(word[at : at + 2] in clue for at in range(len(word) - 1))
    return any(token.startswith(word[:5]) for token in re.findall(r"\w+", clue))


@pytest.mark.parametrize(("language", "least"), [("en", 2000), ("ru", 1000), ("ko", 1000)])
def test_a_list_is_large_and_has_no_bad_line_or_duplicate(language, least):
    assert not read_file(SHIPPED[language]).problems
    assert len(shipped(language).entries) >= least
    assert len(shipped(language).categories) >= 15
    assert {Word.parse(each.text).alphabet.name for each in shipped(language).entries} == {language}


@each_language
def test_every_word_has_a_category_and_a_short_clue_of_its_own(language):
    entries = shipped(language).entries
    assert [each for each in entries if not (each.category and 0 < len(each.clue) <= 80)] == []
    assert len({each.clue for each in entries}) == len(entries)


@each_language
def test_no_clue_holds_its_word_or_its_stem(language):
    assert list(filter(leaks, shipped(language).entries)) == []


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
