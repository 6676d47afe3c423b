"""A run's lives, score and words."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.features.run import rules
from bot.features.run.rules import Run
from bot.game.difficulty import is_mostly_luck
from bot.game.session import Session
from bot.game.word import Entry
from bot.words.file_lists import SHIPPED, load


def after(run, mistakes):
    """A word that is solved after so many mistakes, unless they take all the lives."""
    moves = (*"bdfghijlmn"[:mistakes], "cake")[: run.lives]
    return run.after(Session(Entry("cake"), run.lives, moves))


def test_a_solved_word_gives_three_lives_back_but_never_over_ten():
    assert [after(Run(), mistakes).lives for mistakes in (0, 2, 5, 9, 10)] == [10, 10, 8, 4, 0]


def test_after_ten_words_no_life_comes_back():
    assert [after(Run(5, 0, ("x",) * solved), 1).lives for solved in (9, 10)] == [7, 4]


def test_a_word_scores_by_its_level_less_its_mistakes():
    scores = [after(Run(solved=("x",) * solved), 2).score for solved in range(8)]
    assert scores == [8, 8, 8, 18, 18, 18, 28, 28]


@given(st.lists(st.integers(0, 10), max_size=20))
def test_every_run_ends_and_every_solved_word_adds_to_its_score(mistakes):
    run = Run()
    for count in [*mistakes, *[0] * rules.MOST_WORDS]:
        if not run.is_over:
            before, run = run, after(run, count)
            assert (run.score > before.score) == (run.number > before.number) == (run.lives > 0)
    assert run.is_over and run.lives <= rules.LIVES


@pytest.mark.parametrize("language", ["en", "ko"])
def test_words_go_from_easy_to_hard_and_none_is_short_or_comes_twice(language):
    dictionary, random, run, words = load(SHIPPED[language], print), Random(1), Run(), []
    while not run.is_over:
        session = rules.next_word(run, dictionary, random)
        words.append(session.entry)
        run = run.after(replace(session, moves=(session.word.plain,)))
    assert list(map(dictionary.levels.of, words)) == ["easy"] * 3 + ["medium"] * 3 + ["hard"] * 44
    assert len(set(words)) == 50 and not any(map(is_mostly_luck, words))
