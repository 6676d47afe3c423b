"""The rules of one game."""

import unicodedata

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from bot.game.alphabet import ALPHABETS
from bot.game.errors import InvalidGuess, InvalidWord
from bot.game.scoring import points
from bot.game.session import CLUE, Defeat, FailedGuess, Hint, Session, SuccessfulGuess, Win
from bot.game.word import Entry, Word

TYPED = st.one_of(
    st.text("abcxyzABñÉßøİ -'’", max_size=12),
    st.text("абвеёйЁЯ\u0301 -", max_size=12),
    st.text(st.characters(min_codepoint=0xAC00, max_codepoint=0xD7A3), max_size=5),
    st.text(st.characters(max_codepoint=0x4FF), max_size=3),
    st.text(max_size=4),
)


def game(word, *guesses, lives=7, **entry):
    session = Session(Entry(Word.parse(word).text, **entry), lives)
    for guess in guesses:
        session = session.guess(guess).session
    return session


def playable(text):
    try:
        return game(text)
    except InvalidWord:
        assume(False)


def test_each_move_answers_with_its_type():
    assert isinstance(game("cake").guess("c"), SuccessfulGuess)
    assert isinstance(game("cake").guess("lake"), FailedGuess)
    assert isinstance(game("cake").guess("cake"), Win)
    assert isinstance(game("cake", *"cak").guess("e"), Win)
    assert isinstance(game("cake", lives=1).guess("z"), Defeat)
    assert isinstance(game("cake").give_up(), Defeat)
    assert isinstance(game("cake", category="Food").hint(), Hint)


@pytest.mark.parametrize(
    ("word", "guess", "reason"),
    [
        ("cake", "A", "capital"),
        ("cake", "caKe", "capital"),
        ("cake", "7", "not-a-letter"),
        ("cake", "\0", "not-a-letter"),
        ("cake", "ж", "layout"),
        ("cake", "cаke", "layout"),
        ("cake", "ca e", "space"),
        ("cake", "ca\tke", "space"),
        ("cake", " a", "space"),
        ("cake", "", "empty"),
        ("cake", " ", "empty"),
        ("cake", "ca-ke", "mark"),
        ("cake", "ca", "length"),
        ("cake", "cakes", "length"),
        ("wi-fi", "-", "mark"),
        ("wi-fi", "wi fi", "space"),
        ("ice cream", "icec ream", "space"),
        ("ёлка", "a", "layout"),
        ("과일", "ㅘ", "compound"),
        ("과일", "ㄱㅗ", "loose-jamo"),
        ("과일", "과", "length"),
        ("과일", "r", "layout"),
    ],
)
def test_a_refusal_names_its_cause(word, guess, reason):
    with pytest.raises(ValueError, match=f"^error-{reason}$"):
        game(word).guess(guess)


@pytest.mark.parametrize(
    ("word", "guess"),
    [
        ("piñata", "pinata"),
        ("pinata", "piñata"),
        ("ice cream", "ice cream"),
        ("ice cream", "icecream"),
        ("o'clock", "o’clock"),
        ("ёлка", "елка"),
        ("за\u0301мок", "замок"),
        ("чай", "чаи\u0306"),
        ("닭", "닭"),
        ("과일", unicodedata.normalize("NFD", "과일")),
    ],
)
def test_the_word_wins_however_a_device_types_it(word, guess):
    assert game(word, guess).won


@pytest.mark.parametrize(
    ("word", "keys"),
    [("까", "ㄱㄱㅏ"), ("닭", "ㄷㅏㄹㄱ"), ("왜", "ㅇㅗㅏㅣ"), ("Ёж", "еж"), ("йод", "йод")],
)
def test_a_word_is_spelled_in_keys(word, keys):
    assert Word.parse(word).keys == keys


def test_the_alphabets_have_26_32_and_24_keys():
    assert [len(set(each.keys)) for each in ALPHABETS] == [26, 32, 24]
    assert all(sorted(each.keys) == sorted(each.by_frequency) for each in ALPHABETS)


def test_a_word_with_no_category_still_gives_its_first_hint_free():
    first = game("cake", clue="baked").hint().session
    assert first.lives_left == 7
    assert first.hint().session.lives_left == 6
    assert game("cake", clue="baked").next_hint == CLUE


def test_points_reward_slots_and_solving_and_fine_misses():
    assert points(game("banana", "a", "x", "bandit", "banana")) == [3, -1, -1, 3 + 3]


@given(TYPED)
def test_every_accepted_word_is_won_from_its_keyboard_and_by_its_own_spelling(text):
    session = playable(text)
    keys = [key for key in session.word.alphabet.keys if key in session.word.keys]
    assert game(text, *keys).won and game(text, *keys).mistakes == 0
    assert game(text, session.entry.text).won
    assert Word.parse(session.entry.text) == session.word


@given(TYPED, st.integers(1, 9), st.data())
def test_a_guess_is_refused_or_is_one_attempt_and_at_most_one_life(text, lives, data):
    session = Session(playable(text).entry, lives)
    inputs = st.one_of(st.sampled_from(session.word.alphabet.keys), TYPED)
    for typed in data.draw(st.lists(inputs, max_size=30)):
        try:
            after = session.guess(typed).session
        except InvalidGuess:
            continue
        assert not session.over
        assert after.attempts == session.attempts + 1
        assert (after.mistakes - session.mistakes, after.opened > session.opened) in [
            (0, True),
            (1, False),
        ]
        assert after.over == (after.won or after.mistakes == lives)
        session = after
