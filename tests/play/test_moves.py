"""A move stores itself, counts its ending once, and returns what happened."""

import pytest

from bot.game.errors import Refusal
from bot.play import challenges, daily, moves, practice, starting, tallies

GROUP = -5


def play(seat, *guesses):
    return [moves.play_guess(seat, moves.running(seat), text) for text in guesses][-1]


def test_only_the_last_move_has_an_ending_and_it_is_counted(table):
    ann = table.seat(1)
    starting.start(ann)
    assert play(ann, "c").ending is None and tallies.stats(ann, "classic").games == 0
    assert play(ann, "cake").ending.streak == 1
    assert tallies.stats(ann, "classic").wins == 1


def test_a_groups_ending_says_who_earned_what(table):
    ann, bob = table.seat(1, GROUP), table.seat(2, GROUP)
    starting.start(ann)
    play(ann, "c", "z")
    assert play(bob, "cake").ending.earned == [("P2", 6), ("P1", 0)]
    assert tallies.leaders(ann, ann.week, 1) == ([(1, "P2", 6)], (2, "P1", 0))


def test_a_lost_word_goes_to_practice_which_counts_toward_no_statistics(table):
    ann = table.seat(1)
    moves.play_give_up(ann, starting.start(ann).game)
    assert practice.is_any_due(ann)
    starting.start(ann, "practice")
    assert play(ann, "cake").ending.practice_wins == 1
    assert not practice.is_any_due(ann) and tallies.stats(ann, "classic").games == 1


def test_the_daily_word_adds_to_the_streak(table):
    for days in (1, 2):
        ann = table.seat(1)
        starting.start(ann, "daily")
        assert daily.summary(ann, play(ann, "cake").game).streak == days
        table.now += 24 * 3600


@pytest.mark.parametrize(
    "refused",
    [
        lambda seat, game: moves.play_guess(seat, game, "ze"),
        lambda seat, game: moves.play_guess(seat, game, "7"),
        lambda seat, game: moves.play_guess(seat, game, "long enough"),
        lambda seat, game: moves.play_hint(seat, game, None),
        lambda seat, game: moves.play_give_up(seat, game),
    ],
)
def test_a_refused_move_changes_nothing_even_without_a_rollback(table, refused):
    token = challenges.create(table.seat(1), "zebra", "en").token
    game = starting.start(table.seat(2, GROUP), f"challenge_{token}").game
    before = table.stored()
    with pytest.raises(Refusal):
        refused(table.seat(3, GROUP), game)
    assert table.stored() == before
