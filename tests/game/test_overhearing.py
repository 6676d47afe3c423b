"""What counts as a guess in a chat where people also talk."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.game import overhearing
from bot.game.alphabet import BY_CODE
from bot.game.session import Session
from bot.game.word import Entry


def board(word, tried="", alphabet=""):
    return Session(Entry(word, alphabet=alphabet), 26, tuple(tried))


def move(session, text):
    return overhearing.move_in(session, overhearing.trimmed(session, text))


@pytest.mark.parametrize(
    ("word", "alphabet", "text"),
    [
        ("sleet", "", "SLEET?!"),
        ("sleet", "", '"sleet" 😀'),
        ("sleet", "", "🤔 Sleet… 👍🏽👨‍👩‍👧🇧🇷❤️1️⃣"),
        ("sleet", "", "sleet :D"),
        ("sleet", "", "sleet<3"),
        ("ёлка", "", "Елка)))"),
        ("niño", "es", "¿Niño? 😅"),
        ("straße", "de", "STRASSE!"),
        ("cœur", "fr", "Coeur ?"),
        ("ılık", "tr", "ILIK."),
        ("м'ята", "uk", "М’ята!"),
        ("rock-'n'-roll", "", "rock-'n'-roll"),
        ("how are you?", "", "How are you? 🙂"),
        ("ice cream", "", "ice 🍦 cream"),
        ("café", "", "cafe\u0301"),
        ("사과", "", "사과~！"),
        ("사과", "", "사과^^"),
        ("사과", "", "사과 ^_^;;"),
        ("sleet", "", "sleet,"),
        ("sleet", "", "sleet B)"),
        ("sleet", "", "sleet xD"),
    ],
)
def test_capitals_closing_marks_and_emoji_are_put_aside(word, alphabet, text):
    session = board(word, alphabet=alphabet)
    assert overhearing.could_be_a_guess(text) and move(session, text) == session.word.plain


@pytest.mark.parametrize("text", [":D", ":p", "👍", "?", "#a", "@a", "-a", "5", "a b", "a🙂b"])
def test_a_smiley_or_a_tag_is_no_letter(text):
    assert not overhearing.is_one_letter(overhearing.trimmed(board("sleet"), text))


OTHER_WORDS = st.lists(st.sampled_from(["is", "it", "a", "lol", "sheep", "да", "ㅋㅋ"]), max_size=4)


@given(
    st.sampled_from(["sleet", "ice cream", "ёлка", "사과"]),
    st.tuples(OTHER_WORDS, OTHER_WORDS).filter(any),
    st.sampled_from([" ", "? ", ", ", "\n", "😀"]),
)
def test_a_sentence_is_never_searched(word, others, gap):
    before, after = others
    assert not move(board(word), gap.join([*before, word, *after]))


@pytest.mark.parametrize(
    ("word", "tried", "guess", "fits"),
    [
        ("sleet", "", "hello", False),
        ("sleet", "s", "sheep", False),
        ("sleet", "e", "sheep", True),
        ("sleet", "e", "table", False),
        ("sleet", "e", "geese", False),
        ("ice cream", "c", "ace cream", True),
        ("ёлка", "ка", "щука", True),
        ("사과", "ㅏ", "나봐", True),
        ("사과", "ㅏ", "바다", False),
    ],
)
def test_a_word_fits_only_a_board_that_shows_two_places(word, tried, guess, fits):
    session = board(word, tried)
    assert overhearing.fits_an_open_board(session, move(session, guess)) == fits


@given(st.sets(st.sampled_from("slexyz")), st.text("sletx", min_size=5, max_size=5))
def test_fitting_depends_only_on_what_the_board_shows(tried, guess):
    """`sleet` and `sleep` show the same until t or p is tried."""
    one, other = (board(word, sorted(tried)) for word in ("sleet", "sleep"))
    assert overhearing.fits_an_open_board(one, guess) == overhearing.fits_an_open_board(
        other, guess
    )


@pytest.mark.parametrize("code", BY_CODE)
def test_any_letter_needs_a_reply_after_six_messages_and_a_laugh_always(code):
    word = "사과" if code == "ko" else BY_CODE[code].by_frequency[:4]
    session = board(word, alphabet=code)
    for key in session.word.alphabet.keys:
        letter = overhearing.trimmed(session, f"{key}? 🙂")
        assert overhearing.is_one_letter(letter)
        assert overhearing.needs_a_reply(session, letter, 5) == (key in "ㅋㅎ")
        assert overhearing.needs_a_reply(session, letter, 6)
