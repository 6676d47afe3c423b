"""The running totals that a mode may add a finished game to, and the reading of them."""

from collections import Counter

from bot.game.scoring import Record, points
from bot.play.seat import Seat
from bot.storage import lists, scores
from bot.storage.games import Game
from bot.storage.scores import Standing


def add_to_stats(seat: Seat, game: Game, line: str) -> None:
    """`line` names a line of `/stats`."""
    scores.save_record(seat.db, seat.place.chat_id, line, stats(seat, line).after(game.session))


def stats(seat: Seat, line: str) -> Record:
    """A group plays as one, so there it is the group's record."""
    return scores.record(seat.db, seat.place.chat_id, line)


def add_to_list(seat: Seat, game: Game) -> None:
    """For the words missed most, which only a player's own list keeps."""
    if game.list_key in seat.house.library.shelf.lists:
        return
    own, players = lists.find(seat.db, game.list_key), {seat.player.id, *game.movers}
    # Its owner is only trying it out.
    if own and players != {own.owner_id}:
        lists.count_game(seat.db, game.list_key, game.session)


def is_borrowed(seat: Seat, game: Game) -> bool:
    """Whether a member brought the game's list, and no admin has made it the group's."""
    return game.list_key not in (seat.chat.list_key, *seat.house.library.shelf.lists)


def add_points(seat: Seat, game: Game) -> None:
    if totals := _points_by_player(seat, game):
        scores.add_points(seat.db, seat.place.chat_id, seat.week, totals)


def earned(seat: Seat, game: Game) -> list[tuple[str, int]]:
    """Names and points, the most first."""
    totals = _points_by_player(seat, game)
    if not totals:
        return []
    names = scores.names(seat.db, seat.place.chat_id, list(totals))
    return [(names.get(player, ""), total) for player, total in totals.most_common()]


def _points_by_player(seat: Seat, game: Game) -> Counter[int]:
    session, totals = game.session, Counter[int]()
    # Whoever brought a list knows its words.
    if not seat.place.is_group or is_borrowed(seat, game):
        return totals
    for mover, move, worth in zip(game.movers, session.moves, points(session), strict=False):
        if mover > 0 and move in session.guesses:
            totals[mover] += worth
    return totals


def leaders(seat: Seat, week: int, most: int) -> tuple[list[Standing], Standing | None]:
    """The top of the group's table, and the asker's own place in it."""
    top = scores.leaders(seat.db, seat.place.chat_id, week, most)
    return top, scores.standing(seat.db, seat.place.chat_id, week, seat.player.id)
