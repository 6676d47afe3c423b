"""The points that a group's members earn."""

from collections import Counter

from bot.core.context import GameContext
from bot.core.queries import scores
from bot.core.queries.games import Game
from bot.core.queries.scores import Standing
from bot.game import standings
from bot.game.scoring import points

_MAX_PLACES = 200
"""An ending tells of changes among so many of the week's best."""


def is_borrowed(context: GameContext, game: Game) -> bool:
    """Whether a member brought the game's list, and no admin has made it the group's."""
    return game.list_key not in (context.chat.list_key, *context.services.library.files.lists)


def add_points(context: GameContext, game: Game) -> None:
    if totals := _points_by_player(context, game):
        scores.add_points(context.db, context.place.chat_id, context.week, totals)


def counts_in_top(context: GameContext, game: Game) -> bool:
    # Whoever brought a list knows its words.
    return context.place.is_group and not is_borrowed(context, game)


def earned(context: GameContext, game: Game) -> list[tuple[str, int]]:
    """Names and points, the most first."""
    totals = _points_by_player(context, game)
    labels = _labels(context, list(totals))
    return [(labels.get(player, ""), total) for player, total in totals.most_common()]


def place_changes(context: GameContext, game: Game) -> tuple[tuple[int, int], ...]:
    """In the order of `earned`, once `add_points` has run. Each is the place in the week's
    table before and after, where 0 is none."""
    if not (totals := _points_by_player(context, game)):
        return ()
    now = scores.top_points(context.db, context.place.chat_id, context.week, _MAX_PLACES)
    # Someone whose points all come from this game had no place before it.
    before = {user: total - totals[user] for user, total in now.items() if total != totals[user]}
    was = _places(before)
    has = _places(now)
    return tuple((was.get(user, 0), has.get(user, 0)) for user, _ in totals.most_common())


def _places(totals: dict[int, int]) -> dict[int, int]:
    places = standings.places_by([-total for total in totals.values()])
    return dict(zip(totals, places, strict=True))


def _labels(context: GameContext, user_ids: list[int]) -> dict[int, str]:
    if not user_ids:
        return {}
    members = scores.with_namesakes(context.db, context.place.chat_id, user_ids)
    labels = standings.labels([(name, account) for _, name, account in members])
    return dict(zip((user for user, _, _ in members), labels, strict=True))


def _points_by_player(context: GameContext, game: Game) -> Counter[int]:
    if not counts_in_top(context, game):
        return Counter()
    return points_by_mover(game)


def points_by_mover(game: Game) -> Counter[int]:
    session = game.session
    totals = Counter[int]()
    for mover, move, worth in zip(game.movers, session.moves, points(session), strict=False):
        if mover > 0 and move in session.guesses:
            totals[mover] += worth
    return totals


def leaders(context: GameContext, week: int, most: int) -> tuple[list[Standing], Standing | None]:
    """The top of the group's table, and the asker's own place in it."""
    totals = scores.top_points(context.db, context.place.chat_id, week, most)
    places = _places(totals)
    labels = _labels(context, list(totals))
    top = [Standing(places[user], labels.get(user, ""), total) for user, total in totals.items()]
    return top, scores.standing(context.db, context.place.chat_id, week, context.player.id)
