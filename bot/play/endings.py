"""Counting a finished game, once."""

from bot.play import badges, modes
from bot.play.modes.rules import Ending
from bot.play.seat import Seat
from bot.storage.games import Game

__all__ = ["Ending", "record"]


def record(seat: Seat, game: Game) -> Ending:
    """The last move calls this."""
    rules = modes.of(game)
    rules.record(seat, game)
    if not seat.place.is_private:
        return rules.ending(seat, game)
    badges.record(seat, game)
    return rules.ending(seat, game)._replace(badges=badges.announced_by(seat, game))
