"""In a private chat no game blocks another: the running one is parked, and comes back."""

from dataclasses import replace

from bot.core.context import GameContext, NotAllowed
from bot.core.queries import games
from bot.core.queries.games import Game

MAX_PARKED = 20


def waiting(context: GameContext) -> list[Game]:
    """The next to come back is the first."""
    if not context.place.is_private:
        return []
    return games.parked(context.db, context.place)


def park(context: GameContext, running: Game) -> None:
    if len(waiting(context)) >= MAX_PARKED:
        raise NotAllowed("error-too-many-games", most=MAX_PARKED)
    _put_aside(context, running)


def _put_aside(context: GameContext, running: Game) -> None:
    games.park(context.db, running.id, context.now)
    context.close_board(running)


def bring_back(context: GameContext, game: Game) -> Game:
    """Makes it the running game. It changes places with the one that was running."""
    if not game.parked_at:
        return game
    if running := context.running_game():
        _put_aside(context, running)
    games.park(context.db, game.id, 0)
    return replace(game, parked_at=0)
