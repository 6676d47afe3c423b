"""A *series* is several words in a row, such as a run, a lesson or a duel."""

from typing import NamedTuple

from bot.core import lessons, parking
from bot.core.context import GameContext
from bot.core.mode import GameRequest
from bot.core.queries import games
from bot.core.queries.games import Game


class Gap(NamedTuple):
    """The time between two words of a series."""

    last: Game
    next: GameRequest


def gap(context: GameContext) -> Gap | None:
    """None unless the player's last game is of a series whose next word has yet to be dealt."""
    if not context.place.is_private or context.running_game():
        return None
    if not (last := games.last_finished(context.db, context.place)):
        return None
    if any(context.mode_of(last).is_same(each, last) for each in parking.waiting(context)):
        return None
    if request := _request_next(context, last):
        return Gap(last, request)
    return None


def _request_next(context: GameContext, last: Game) -> GameRequest:
    if last.lesson and lessons.words_left(context, last.lesson):
        return last.lesson
    return context.mode_of(last).request_next(context, last)
