"""Counting a finished game, once."""

from bot.play import modes
from bot.play.modes.rules import Ending
from bot.play.seat import Seat
from bot.storage import games
from bot.storage.games import Game

__all__ = ["Ending", "record"]


def record(seat: Seat, game: Game) -> Ending:
    """The last move calls this. A second call counts nothing, and gives the same ending."""
    rules = modes.of(game)
    if games.mark_counted(seat.db, game.id):
        rules.record(seat, game)
    return rules.ending(seat, game)
