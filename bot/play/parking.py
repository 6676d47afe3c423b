"""In a private chat no game blocks another: the running one is parked, and comes back."""

from dataclasses import replace

from bot.play.seat import NotAllowed, Seat
from bot.storage import games
from bot.storage.games import Game

MAX_PARKED = 20


def waiting(seat: Seat) -> list[Game]:
    """The next to come back is the first."""
    if not seat.place.is_private:
        return []
    return games.parked(seat.db, seat.place)


def park(seat: Seat, running: Game) -> None:
    if len(waiting(seat)) >= MAX_PARKED:
        raise NotAllowed("error-too-many-games", most=MAX_PARKED)
    games.park(seat.db, running.id, seat.now)


def bring_back(seat: Seat, game: Game) -> Game:
    """Makes it the running game. It changes places with the one that was running."""
    if not game.parked_at:
        return game
    if running := seat.running_game():
        games.park(seat.db, running.id, seat.now)
    games.park(seat.db, game.id, 0)
    return replace(game, parked_at=0)
