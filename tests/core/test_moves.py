"""A move stores itself, counts its ending once, and returns what happened."""

import pytest

from bot.core import moves, points, starting
from bot.features.challenges import service as challenges
from bot.features.daily import streaks
from bot.features.learning import service as learning
from bot.features.stats import service as stats
from bot.game.errors import Refusal

GROUP = -5


def play(context, *guesses):
    return [moves.play_guess(context, moves.running(context), text) for text in guesses][-1]


def test_only_the_last_move_has_an_ending_and_it_is_counted(table):
    ann = table.context(1)
    starting.start(ann)
    assert not play(ann, "c").session.over and stats.record_of(ann, "classic").games == 0
    assert play(ann, "cake").session.over and stats.record_of(ann, "classic").streak == 1
    assert stats.record_of(ann, "classic").wins == 1


def test_a_groups_ending_says_who_earned_what(table):
    ann, bob = table.context(1, GROUP), table.context(2, GROUP)
    starting.start(ann)
    play(ann, "c", "z")
    assert points.earned(bob, play(bob, "cake")) == [("P2", 6), ("P1", 0)]
    assert points.leaders(ann, ann.week, 1) == ([(1, "P2", 6)], (2, "P1", 0))


def test_a_lost_word_goes_to_practice_which_counts_toward_no_statistics(table):
    ann = table.context(1)
    moves.play_give_up(ann, starting.start(ann).game)
    assert learning.due_in_practice(ann) == 1
    starting.start(ann, "practice")
    assert play(ann, "cake").session.won
    assert not learning.due_in_practice(ann) and stats.record_of(ann, "classic").games == 1


def test_the_daily_word_adds_to_the_streak(table):
    for days in (1, 2):
        ann = table.context(1)
        starting.start(ann, "daily")
        assert play(ann, "cake").session.won and streaks.current(ann) == days
        table.now += 24 * 3600


@pytest.mark.parametrize(
    "refused",
    [
        lambda context, game: moves.play_guess(context, game, "ze"),
        lambda context, game: moves.play_guess(context, game, "7"),
        lambda context, game: moves.play_guess(context, game, "long enough"),
        lambda context, game: moves.play_hint(context, game, None),
        lambda context, game: moves.play_give_up(context, game),
    ],
)
def test_a_refused_move_changes_nothing_even_without_a_rollback(table, refused):
    token = challenges.create(table.context(1), "zebra", "en").token
    game = starting.start(table.context(2, GROUP), f"challenge_{token}").game
    before = table.stored()
    with pytest.raises(Refusal):
        refused(table.context(3, GROUP), game)
    assert table.stored() == before
