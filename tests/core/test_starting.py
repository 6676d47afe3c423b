"""One game at a time, and one try at a try key."""

import pytest

from bot.core import moves, starting
from bot.core.context import NotAllowed
from bot.core.starting import Begun, InTheWay, PlayedBefore, PrivateOnly, Resumed
from bot.features.challenges import service as challenges

GROUP = -5


def test_asking_for_the_running_game_resumes_it(table):
    ann = table.context(1)
    begun = starting.start(ann, "evil")
    assert isinstance(begun, Begun)
    assert starting.start(ann, "evil") == starting.start(ann) == Resumed(begun.game)


def test_another_game_begins_only_once_the_running_one_is_given_up(table):
    ann = table.context(1, GROUP)
    first = starting.start(ann).game
    assert starting.start(ann, "evil") == InTheWay(first)
    given_up, begun = starting.switch(ann, first, "evil")
    assert given_up.session.gave_up and moves.running(ann) == begun.game


def test_a_spent_daily_word_is_shown_again_and_a_spent_challenge_refused(table):
    ann, token = table.context(1), challenges.create(table.context(2), "zebra", "en").token
    ended = moves.play_give_up(ann, starting.start(ann, "daily").game)
    assert starting.start(ann, "daily") == PlayedBefore(ended)
    moves.play_give_up(ann, starting.start(ann, f"challenge_{token}").game)
    with pytest.raises(NotAllowed, match="already-tried"):
        starting.start(ann, f"challenge_{token}")


@pytest.mark.parametrize("asked", ["daily", "practice"])
def test_some_modes_are_for_private_chats(table, asked):
    with pytest.raises(PrivateOnly):
        starting.start(table.context(1, GROUP), asked)


@pytest.mark.parametrize("asked", ["", "inline", "chess", "_x"])
def test_a_request_that_names_no_mode_is_refused(table, asked):
    with pytest.raises(NotAllowed, match="outdated"):
        starting.start(table.context(1), asked)
