"""The order of people who played the same words."""

import itertools

from hypothesis import given
from hypothesis import strategies as st

from bot.game.session import Session
from bot.game.standings import mark_of, places, score_of
from bot.game.word import Entry

PLAYERS = st.lists(
    st.tuples(st.text("abH.", min_size=3, max_size=3), st.integers(0, 2)), max_size=9
)


@given(PLAYERS)
def test_more_words_beat_fewer_mistakes_which_beat_time(players):
    scores, times = [score_of(marks) for marks, _ in players], [time for _, time in players]
    rows = zip(places(scores, times), scores, times, strict=True)
    for (place, one, time), (other_place, other, other_time) in itertools.permutations(rows, 2):
        ones = (-one.solved, one.mistakes_in_solved, time)
        is_better = ones < (-other.solved, other.mistakes_in_solved, other_time)
        assert (place < other_place) == is_better


def test_a_paid_hint_is_a_mistake_and_giving_up_is_no_better_than_losing():
    def score(*moves):
        return score_of(mark_of(Session(Entry("ab", "", "clue"), 7, moves)))[:2]

    assert score("!", "ab") == score("z", "ab") == (1, 1)
    assert score(".") == score(*"cdefghi") == (0, 7)


@given(st.text("abH.", max_size=5))
def test_a_lost_word_ranks_like_one_that_was_left_alone(marks):
    assert places([score_of(f"{marks}H"), score_of(f"{marks}.")], [0, 0]) == [1, 1]
