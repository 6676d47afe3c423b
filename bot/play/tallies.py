"""The running totals that a mode may add a finished game to, and the reading of them."""

from collections import Counter

from bot.game import standings
from bot.game.scoring import Record, points
from bot.play.seat import Seat
from bot.storage import lists, scores
from bot.storage.games import Game
from bot.storage.scores import Standing

_MAX_PLACES = 200
"""An ending tells of changes among so many of the week's best."""


def add_to_stats(seat: Seat, game: Game, line: str) -> None:
    """`line` names a line of `/stats`."""
    scores.save_record(seat.db, seat.place.chat_id, line, stats(seat, line).after(game.session))


def stats(seat: Seat, line: str) -> Record:
    """A group plays as one, so there it is the group's record."""
    return scores.record(seat.db, seat.place.chat_id, line)


def add_to_list(seat: Seat, game: Game) -> None:
    """For the words missed most, which only a player's own list keeps."""
    if game.list_key in seat.services.library.files.lists:
        return
    own = lists.find(seat.db, game.list_key)
    players = {seat.player.id, *game.movers}
    # Its owner is only trying it out.
    if own and players != {own.owner_id}:
        lists.count_game(seat.db, game.list_key, game.session)


def is_borrowed(seat: Seat, game: Game) -> bool:
    """Whether a member brought the game's list, and no admin has made it the group's."""
    return game.list_key not in (seat.chat.list_key, *seat.services.library.files.lists)


def add_points(seat: Seat, game: Game) -> None:
    if totals := _points_by_player(seat, game):
        scores.add_points(seat.db, seat.place.chat_id, seat.week, totals)


def counts_in_top(seat: Seat, game: Game) -> bool:
    # Whoever brought a list knows its words.
    return seat.place.is_group and not is_borrowed(seat, game)


def earned(seat: Seat, game: Game) -> list[tuple[str, int]]:
    """Names and points, the most first."""
    totals = _points_by_player(seat, game)
    labels = _labels(seat, list(totals))
    return [(labels.get(player, ""), total) for player, total in totals.most_common()]


def place_changes(seat: Seat, game: Game) -> tuple[tuple[int, int], ...]:
    """In the order of `earned`, once `add_points` has run. See `Ending.places`."""
    if not (totals := _points_by_player(seat, game)):
        return ()
    now = scores.top_points(seat.db, seat.place.chat_id, seat.week, _MAX_PLACES)
    # Someone whose points all come from this game had no place before it.
    before = {user: total - totals[user] for user, total in now.items() if total != totals[user]}
    was = _places(before)
    has = _places(now)
    return tuple((was.get(user, 0), has.get(user, 0)) for user, _ in totals.most_common())


def _places(totals: dict[int, int]) -> dict[int, int]:
    places = standings.places_by([-total for total in totals.values()])
    return dict(zip(totals, places, strict=True))


def _labels(seat: Seat, user_ids: list[int]) -> dict[int, str]:
    if not user_ids:
        return {}
    members = scores.with_namesakes(seat.db, seat.place.chat_id, user_ids)
    labels = standings.labels([(name, account) for _, name, account in members])
    return dict(zip((user for user, _, _ in members), labels, strict=True))


def _points_by_player(seat: Seat, game: Game) -> Counter[int]:
    if not counts_in_top(seat, game):
        return Counter()
    return points_by_mover(game)


def points_by_mover(game: Game) -> Counter[int]:
    session = game.session
    totals = Counter[int]()
    for mover, move, worth in zip(game.movers, session.moves, points(session), strict=False):
        if mover > 0 and move in session.guesses:
            totals[mover] += worth
    return totals


def leaders(seat: Seat, week: int, most: int) -> tuple[list[Standing], Standing | None]:
    """The top of the group's table, and the asker's own place in it."""
    totals = scores.top_points(seat.db, seat.place.chat_id, week, most)
    places = _places(totals)
    labels = _labels(seat, list(totals))
    top = [Standing(places[user], labels.get(user, ""), total) for user, total in totals.items()]
    return top, scores.standing(seat.db, seat.place.chat_id, week, seat.player.id)
