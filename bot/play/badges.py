"""A player's progress toward the badges. Only games in the private chat count."""

from collections.abc import Sequence

from bot.game import badges
from bot.game.badges import Badge
from bot.play import modes, tallies
from bot.play.seat import Seat
from bot.storage import dailies, games, lists, progress
from bot.storage.games import Game, Mode
from bot.storage.progress import Progress

_WHOLE = 100


def record(seat: Seat, game: Game) -> None:
    """Counts a game that has just ended, and has its ending announce what is new."""
    state = progress.find(seat.db, seat.player.id)
    if state:
        _count(seat, state, [game])
    else:
        state = _from_history(seat)
    for badge in badges.earned(state.counts):
        state.announced.setdefault(badge.name, game.id)
    progress.save(seat.db, seat.player.id, state)


def announced_by(seat: Seat, game: Game) -> tuple[Badge, ...]:
    state = progress.find(seat.db, seat.player.id) or Progress()
    return tuple(badge for badge in badges.ALL if state.announced.get(badge.name) == game.id)


def so_far(seat: Seat) -> Progress:
    if state := progress.find(seat.db, seat.player.id):
        return state
    state = _from_history(seat)
    if state.counts.total():
        progress.save(seat.db, seat.player.id, state)
    return state


def preserve(seat: Seat) -> None:
    """For a player without totals: makes them while the games are still there to be counted."""
    progress.save(seat.db, seat.player.id, _from_history(seat))


def _from_history(seat: Seat) -> Progress:
    """For a player whose games are older than the badges. It is needed once."""
    state = Progress()
    _count(seat, state, games.all_finished(seat.db, seat.place))
    return state


def _count(seat: Seat, state: Progress, finished: Sequence[Game]) -> None:
    won = [game for game in finished if game.session.won]
    if not won:
        return
    for game in won:
        rules = modes.of(game)
        state.counts[f"won-{rules.name}"] += 1
        if not rules.word_is_known:
            badges.count_win(state.counts, game.session)
        if day := rules.day_of(game):
            badges.count_day(state.counts, day)
    state.counts["best-streak"] = tallies.stats(seat, Mode.CLASSIC).best_streak
    # The stored streak also knows of days that were won out of order.
    days = dailies.streak(seat.db, seat.player.id).days
    state.counts["best-days"] = max(state.counts["best-days"], days)
    _count_categories(seat, state, won)


def _count_categories(seat: Seat, state: Progress, won: Sequence[Game]) -> None:
    """Keeps the largest share of any one category that the player has solved."""
    listed = [game for game in won if game.list_key and game.session.entry.category]
    if state.counts["category-percent"] >= _WHOLE:
        return
    progress.add_solved(seat.db, seat.player.id, listed)
    for key, category in {(game.list_key, game.session.entry.category) for game in listed}:
        if (size := _size_of(seat, key, category)) >= badges.SMALLEST_CATEGORY:
            percent = _WHOLE * progress.count_solved(seat.db, seat.player.id, key, category) // size
            state.counts["category-percent"] = max(state.counts["category-percent"], percent)


def _size_of(seat: Seat, list_key: str, category: str) -> int:
    if files := seat.services.library.files.lists.get(list_key):
        return len(files.categories.get(category, ()))
    return lists.count_category(seat.db, list_key, category)
