"""The solver against a slow and obvious one, and what is built on it."""

from contextlib import suppress
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.game import evil
from bot.game.errors import InvalidGuess
from bot.game.review import review
from bot.game.session import Session
from bot.game.solver import Solvers
from bot.game.word import Entry, Word
from bot.view.lines import hints, mask
from bot.view.texts import Texts

pytestmark = pytest.mark.thorough


@st.composite
def lists(draw, count=1):
    """Small alphabets, so that words resemble each other."""
    spelling = draw(st.sampled_from(["[abcé]{2}-?[ab]", "[аеёи]{3}", "[가까각고과]{2}"]))
    entries = st.builds(
        lambda text, category: Entry(text, category, f"clue to {text}"),
        st.from_regex(spelling, fullmatch=True),
        st.sampled_from(["One", "Two"]),
    )
    one = st.lists(entries, min_size=1, max_size=25, unique_by=lambda e: Word.parse(e.text).plain)
    return [draw(one) for _ in range(count)]


def guesses_at(entries):
    words = [Word.parse(entry.text) for entry in entries]
    keys = sorted({key for word in words for key in word.keys} | {words[0].alphabet.keys[-1]})
    return st.sampled_from([*keys, *(word.plain for word in words)])


def seen(session):
    """All that a player can know of a game."""
    return mask(session), session.misses, hints(Texts("en"), session), session.won


def fitting_slowly(entries, session):
    return [e for e in entries if seen(Session(e, session.lives, session.moves)) == seen(session)]


@given(lists(), st.data())
def test_the_words_that_fit_are_those_that_show_the_same_board(lists, data):
    (entries,) = lists
    session = Session(data.draw(st.sampled_from(entries)), 26)
    solver = Solvers(entries).knowing(session.word)
    for guess in data.draw(st.lists(guesses_at(entries), max_size=6)):
        with suppress(InvalidGuess):
            session = session.guess(guess).session
        family = solver.fitting(session)
        members = [entry for bit, entry in enumerate(solver.entries) if family >> bit & 1]
        assert members == fitting_slowly(entries, session)


@given(lists(), st.data())
def test_evil_keeps_the_largest_family(lists, data):
    (entries,) = lists
    solvers = Solvers(entries)
    before = evil.begin(entries, solvers, Random(0))
    key = data.draw(st.sampled_from(before.word.alphabet.keys))
    after = evil.guess(before, key, solvers, Random(0)).session
    options = [Session(entry, 9, (key,)) for entry in fitting_slowly(entries, before)]
    largest = max(len(fitting_slowly(entries, option)) for option in options)
    assert len(fitting_slowly(entries, after)) == largest


@given(lists(count=2), st.data(), st.randoms())
def test_the_last_evil_word_fits_every_answer_given(lists, data, random):
    entries, edited = lists
    solvers = Solvers(entries)
    session = Session(evil.begin(entries, solvers, random).entry, 26)
    answers = [seen(session)]
    steps = st.one_of(guesses_at(entries + edited), st.sampled_from(["/hint", "edit", "restart"]))
    for step in data.draw(st.lists(steps, max_size=12)):
        with suppress(InvalidGuess):
            if step == "edit":
                solvers = Solvers(edited)
            elif step == "restart":
                session = Session(Entry(*session.entry), 26, tuple(" ".join(session.moves).split()))
            elif step == "/hint":
                answers.append(seen(session := session.hint().session))
            else:
                answers.append(seen(session := evil.guess(session, step, solvers, random).session))
    replayed = [seen(Session(session.entry, 26, session.moves[:n])) for n in range(len(answers))]
    assert replayed == answers
    assert session.entry in entries + edited


@given(lists(), st.data())
def test_a_review_step_depends_on_nothing_that_the_player_had_not_seen(lists, data):
    (entries,) = lists
    solvers = Solvers(entries)
    first, second = data.draw(st.permutations(Word.parse(entries[0].text).alphabet.keys))[:2]
    by_board = {}
    for entry in entries:
        session = Session(entry, 7, (first, second))
        step = review(session, solvers.knowing(session.word)).steps[1]
        board = mask(Session(entry, 7, (first,)))
        advice = (step.chance, step.left, step.better)
        assert by_board.setdefault(board, advice) == advice
