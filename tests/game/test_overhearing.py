"""What counts as a guess in a chat where people also talk."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.game.overhearing import could_be_a_guess, guess_in, looks_like_a_guess, right_word_in
from bot.game.session import Session
from bot.game.word import Entry


@pytest.mark.parametrize(
    ("word", "tried", "text", "bare", "as_reply"),
    [
        ("sleet", "e", "sheep", True, True),
        ("sleet", "e", "Sheep!", True, True),
        ("sleet", "e", "table", False, False),
        ("sleet", "e", "geese", False, False),
        ("sleet", "s", "sheep", False, True),
        ("sleet", "", "hello", False, True),
        ("sleet", "", "lol", False, False),
        ("sleet", "", "nice one", False, False),
        ("sleet", "", "👍", False, False),
        ("sleet", "", "T?", True, True),
        ("sleet", "", "ж", False, True),
        ("pineapple", "", "hahahahah", False, False),
        ("pineapple", "e", "hahahahah", False, False),
        ("ice cream", "ce", "ace cream", True, True),
        ("사과", "ㅏ", "나봐", True, True),
        ("사과", "ㅏ", "바다", False, False),
        ("사과", "", "ㅋㅋ", False, False),
    ],
)
def test_a_word_is_a_guess_if_it_fits_the_board(word, tried, text, bare, as_reply):
    session = Session(Entry(word), moves=tuple(tried))
    assert looks_like_a_guess(session, text, is_reply=False) == bare
    assert looks_like_a_guess(session, text, is_reply=True) == as_reply


@pytest.mark.parametrize(
    ("word", "text"),
    [
        ("sleet", "SLEET?!"),
        ("ёлка", "Елка)))"),
        ("sleet", '"sleet" 😀'),
        ("sleet", "@HangmanTestBot sleet,"),
        ("gato", "¿gato?"),
        ("rock-'n'-roll", "rock-'n'-roll"),
        ("how are you?", "How are you?"),
        ("café", "cafe\u0301"),
        ("don't", "don’t"),
        ("사과", "사과!"),
        ("사과", "사과ㅋㅋ"),
        ("sleet", "sleet :D"),
        ("sleet", "sleet<3"),
        ("sleet", "Sleet xD"),
        ("sleet", "sleet lol!"),
        ("lol", "lol"),
        ("gato", "gato jajaja"),
        ("ёлка", "ёлка ахаха"),
        ("sleet", "is it sleet? :P"),
        ("sleet", "sleet, maybe?"),
    ],
)
def test_the_right_word_is_known_in_any_dress(word, text):
    assert could_be_a_guess(text) and right_word_in(Session(Entry(word)), text, is_reply=False)


def test_at_an_empty_board_a_sentence_counts_only_as_a_question_or_a_reply():
    session = Session(Entry("sleet"))
    assert right_word_in(session, "I say Sleet", is_reply=True) == "Sleet"
    assert not right_word_in(session, "I hate sleet", is_reply=False)


def test_a_long_list_of_tries_does_not_win():
    session = Session(Entry("sleet"), moves=("e",))
    assert not right_word_in(session, "sheet sweet fleet sleet greet sheep sweep", is_reply=True)


@pytest.mark.parametrize(
    ("text", "bare", "as_reply"),
    [
        ("sheep 😂", "sheep", "sheep"),
        ("sheep lol", "sheep", "sheep"),
        ("k 😂", "", "k"),
        ("@bob sleep", "", "sleep"),
        ("I need sleep", "", "sleep"),
        ("sheep or sheet?", "", ""),
        ("I have no idea", "", ""),
        (":D", "", ""),
    ],
)
def test_the_guess_inside_a_message(text, bare, as_reply):
    session = Session(Entry("sleet"), moves=("e",))
    assert guess_in(session, text, is_reply=False) == bare
    assert guess_in(session, text, is_reply=True) == as_reply


def test_a_sentence_costs_nothing_at_an_empty_board():
    assert not guess_in(Session(Entry("sleet")), "hello to you", is_reply=True)


@given(st.sets(st.sampled_from("sletxyz")), st.text("sletx", min_size=5, max_size=5))
def test_the_answer_depends_only_on_the_board(tried, text):
    """`sleet` and `sleep` show the same until t or p is tried."""
    moves = tuple(sorted(tried - {"t"}))
    one, other = (Session(Entry(word), 26, moves) for word in ("sleet", "sleep"))
    assert looks_like_a_guess(one, text, is_reply=False) == looks_like_a_guess(
        other, text, is_reply=False
    )
