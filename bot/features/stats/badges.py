"""A player's progress toward the badges. Only games in the private chat count."""

from collections.abc import Sequence

from bot.core.context import GameContext
from bot.core.queries import games, lists
from bot.core.queries.games import Game
from bot.features.stats import progress, queries
from bot.features.stats.progress import Progress
from bot.game import badges
from bot.game.badges import Badge

_WHOLE = 100
MAX_HISTORIES = 20
"""Players in one step of pruning whose badges must first be worked out from all their games."""


def record(context: GameContext, game: Game) -> None:
    """Counts a game that has just ended, and has its ending announce what is new."""
    state = progress.find(context.db, context.player.id)
    if state:
        _count(context, state, [game])
    else:
        state = _from_history(context)
    for badge in badges.earned(state.counts):
        state.announced.setdefault(badge.name, game.id)
    progress.save(context.db, context.player.id, state)


def announced_by(context: GameContext, game: Game) -> tuple[Badge, ...]:
    state = progress.find(context.db, context.player.id) or Progress()
    return tuple(badge for badge in badges.ALL if state.announced.get(badge.name) == game.id)


def so_far(context: GameContext) -> Progress:
    if state := progress.find(context.db, context.player.id):
        return state
    state = _from_history(context)
    if state.counts.total():
        progress.save(context.db, context.player.id, state)
    return state


def preserve(players: list[GameContext]) -> list[GameContext]:
    """Makes the totals of players who have none, while their games are still there to be counted.
    Returns those whose games may now go."""
    if not players:
        return []
    missing = progress.missing(players[0].db, [each.player.id for each in players])
    for each in players:
        # Another instance may have forgotten the player just before we got the lock.
        if each.player.id in missing[:MAX_HISTORIES] and games.last_finished(each.db, each.place):
            progress.save(each.db, each.player.id, _from_history(each))
    return [each for each in players if each.player.id not in missing[MAX_HISTORIES:]]


def _from_history(context: GameContext) -> Progress:
    """For a player whose games are older than the badges. It is needed once."""
    state = Progress()
    _count(context, state, games.all_finished(context.db, context.place))
    return state


def _count(context: GameContext, state: Progress, finished: Sequence[Game]) -> None:
    won = [game for game in finished if game.session.won]
    if not won:
        return
    for game in won:
        state.counts[f"won-{context.mode_of(game).name}"] += 1
        if _is_a_feat(context, game):
            badges.count_win(state.counts, game.session)
    state.counts["best-streak"] = queries.record(
        context.db, context.player.id, queries.CLASSIC
    ).best_streak
    days = max(mode.days_in_a_row(context) for mode in context.features.modes.values())
    state.counts["best-days"] = max(state.counts["best-days"], days)
    _count_categories(context, state, won)


def _is_a_feat(context: GameContext, game: Game) -> bool:
    """A typed answer has no board, so each would pass for a flawless guess at a hidden word."""
    return not (game.session.is_typed or context.mode_of(game).word_is_known)


def _count_categories(context: GameContext, state: Progress, won: Sequence[Game]) -> None:
    """Keeps the largest share of any one category that the player has solved."""
    unaided = [game for game in won if _is_a_feat(context, game)]
    listed = [game for game in unaided if game.list_key and game.session.entry.category]
    if state.counts["category-percent"] >= _WHOLE:
        return
    progress.add_solved(context.db, context.player.id, listed)
    for key, category in {(game.list_key, game.session.entry.category) for game in listed}:
        if (size := _size_of(context, key, category)) >= badges.SMALLEST_CATEGORY:
            percent = (
                _WHOLE * progress.count_solved(context.db, context.player.id, key, category) // size
            )
            state.counts["category-percent"] = max(state.counts["category-percent"], percent)


def _size_of(context: GameContext, list_key: str, category: str) -> int:
    if files := context.services.library.files.lists.get(list_key):
        return len(files.categories.get(category, ()))
    return lists.count_category(context.db, list_key, category)
