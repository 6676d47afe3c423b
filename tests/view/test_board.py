"""The figure and the mask."""

import itertools

import pytest

from bot.game.lives import MAX_LIVES
from bot.game.session import CATEGORY, Session
from bot.game.word import Entry
from bot.view.figure import figure
from bot.view.lines import hints, mask
from bot.view.texts import Texts


def lines_by_mistake(lives):
    misses = tuple(f"miss{number}" for number in range(lives))
    return [len(figure(Session(Entry("cake"), lives, misses[:n]))) for n in range(lives + 1)]


def test_seven_lives_draw_a_line_each():
    assert lines_by_mistake(7) == [0, 1, 2, 3, 4, 5, 6, 7]


@pytest.mark.parametrize("lives", range(1, 8))
def test_in_a_short_game_each_mistake_draws_at_least_a_line(lives):
    assert all(before < after for before, after in itertools.pairwise(lines_by_mistake(lives)))


@pytest.mark.parametrize("lives", range(1, MAX_LIVES + 1))
def test_only_the_last_mistake_finishes_the_figure(lives):
    assert lines_by_mistake(lives).index(7) == lives


@pytest.mark.parametrize(
    ("word", "moves", "shown"),
    [
        ("banana", "a", "_ a _ a _ a"),
        ("piñata", "n", "_ _ ñ _ _ _"),
        ("wi-fi", "", "_ _ - _ _"),
        ("o'clock", "o", "o ' _ _ o _ _"),
        ("ёжей", "е", "ё _ е _"),
        ("과일", "ㄱㅣ", "[ㄱ _ _] [_ ㅣ _]"),
        ("과일", "ㄱㅗㅏ", "과 [_ _ _]"),
    ],
)
def test_the_mask_shows_true_spelling_marks_and_finished_syllables(word, moves, shown):
    assert mask(Session(Entry(word), 7, tuple(moves))) == shown


@pytest.mark.parametrize(
    ("word", "category", "shown"),
    [
        ("cat", "Cats and dogs", "___ and dogs"),
        ("art", "Parties", "Parties"),
        ("el año", "Año nuevo", "___ nuevo"),
        ("과일", "과일과 채소", "___ 채소"),
    ],
)
def test_a_category_as_a_hint_does_not_show_the_word(word, category, shown):
    session = Session(Entry(word, category), given=(CATEGORY,))
    assert hints(Texts(), session) == [f"Category: {shown}"]
