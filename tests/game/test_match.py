"""The rules of a match, without Telegram, a database or a clock."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.game.errors import Refusal
from bot.game.match import NO_ONE, Match, Member, Phase, setters_points
from bot.game.scoring import points
from bot.game.session import Session
from bot.game.word import Entry

CAKE = Session(Entry("cake", "Food", "baked"), lives=3)


def lobby(players, **options):
    match = Match(**options)
    for user in range(1, players + 1):
        match = match.join(Member(user))
    return match


def after(match, *guesses):
    session = CAKE
    for guess in guesses:
        match = match.after_move(session := session.guess(guess).session)
    return match


def test_the_starter_moves_first_a_hit_keeps_the_turn_and_a_miss_passes_it():
    match = lobby(3).begin().deal()
    turns = [after(match, *guesses).on_turn for guesses in ("", "c", "cx", "cxa", "cxay")]
    assert turns == [1, 1, 2, 2, 3]


def test_the_opening_turn_moves_on_with_each_word():
    match, openers = lobby(2, words=3).begin(), []
    while match.phase != Phase.OVER:
        openers.append((match := match.deal()).on_turn)
        match = after(match, "cake")
    assert openers == [1, 2, 1]


@pytest.mark.parametrize("own_words", [0, 1])
@pytest.mark.parametrize("players", range(2, 21))
def test_by_default_everyone_opens_equally_many_words(players, own_words):
    match, openers = lobby(players, own_words=own_words).begin(), Counter()
    while match.phase != Phase.OVER:
        openers[(match := match.deal()).on_turn] += 1
        match = after(match, "cake")
    assert len(openers) == players and set(openers.values()) == {2 if players == 2 else 1}


def test_two_silent_turns_in_a_row_drop_a_player_but_a_move_between_them_does_not():
    match = lobby(3).begin().deal().time_out()
    assert len(after(match, "x", "y").time_out().players) == 2
    moved = replace(after(match, "x", "y", "c"), on_turn=1)
    assert len(moved.time_out().players) == 3


def test_each_player_sets_a_word_in_turn_sits_it_out_and_scores_if_it_survives():
    match, setters = lobby(3, own_words=1).begin(), []
    while match.phase != Phase.OVER:
        setters.append(match.setter)
        match = after(match.deal(), "x", "y", "z")
    assert setters == [3, 1, 2]
    assert [each.points for each in match.members] == [7 - 3] * 3


def test_a_setter_who_sends_nothing_guesses_with_the_others():
    match = lobby(2, own_words=1).begin().time_out().deal()
    assert after(match, "x").on_turn == 2


@pytest.mark.parametrize(("players", "phase"), [(1, Phase.OVER), (2, Phase.CHOOSING)])
def test_a_lobby_begins_by_itself_or_closes(players, phase):
    assert lobby(players).time_out().phase == phase


def test_a_lobby_takes_twenty_and_each_only_once():
    for match, user in [(lobby(20), 21), (lobby(2), 1), (lobby(2).begin(), 3)]:
        with pytest.raises(Refusal):
            match.join(Member(user))


class Table:
    """Runs a match as the bot does, and keeps its own count of the points."""

    def __init__(self, match):
        self.match, self.session, self.earned = match.begin(), CAKE, Counter()

    def act(self, act, user):
        match = self.match
        if act == "leave":
            self.match = match.leave(user)
        elif act == "vanish":
            others = tuple(each for each in match.members if each.user_id != user)
            self.match = replace(match, members=others).settled()
        elif match.phase == Phase.CHOOSING and (match.setter == NO_ONE or act != "wait"):
            self.match, self.session = match.deal(), CAKE
        elif act == "wait":
            self.match = match.time_out()
        else:
            self.move(act)

    def move(self, act):
        result = self.session.hint() if act == "hint" else self.session.guess(act)
        self.session = result.session
        self.earned[self.match.on_turn] += points(self.session)[-1]
        if self.session.over:
            self.earned[self.match.setter] += setters_points(self.session)
        self.match = self.match.after_move(self.session)


ACTS = st.sampled_from([*"cakexyz", "cake", "lake", "hint", "wait", "wait", "leave", "vanish"])
MATCHES = st.builds(lobby, st.integers(2, 6), words=st.integers(1, 4), own_words=st.integers(0, 1))


@given(MATCHES, st.lists(st.tuples(ACTS, st.integers(1, 6)), max_size=60))
def test_one_player_is_on_turn_the_points_add_up_and_silence_ends_it(match, acts):
    table = Table(match)
    for act, user in [*acts, *[("wait", 0)] * 20]:
        if table.match.phase == Phase.OVER:
            break
        before = table.match
        with suppress(Refusal):
            table.act(act, user)
        now = table.match
        on_turn = [each for each in now.players if each.number == now.on_turn]
        assert len(on_turn) == (now.phase == Phase.GUESSING)
        assert all(each.number != now.setter for each in on_turn)
        assert all(each.points == table.earned[each.number] for each in now.members)
        assert now.step > before.step or now.on_turn == before.on_turn
    assert table.match.phase == Phase.OVER and table.match.dealt <= match.words


@given(MATCHES, st.randoms(use_true_random=False))
def test_a_match_ends_however_its_players_guess(match, random):
    table = Table(match)
    for _ in range(match.words * 8):
        if table.match.phase != Phase.OVER:
            untried = [key for key in "cakexyz" if key not in table.session.moves]
            table.act(random.choice(untried), 0)
    assert table.match.phase == Phase.OVER and table.match.dealt == match.words
