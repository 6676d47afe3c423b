"""Counting games and moves, for a chat's record, the badges and the owner's figures."""

from bot.core.context import GameContext
from bot.core.queries.games import Game, Place
from bot.features.stats import activity, badges, queries
from bot.game.scoring import Record
from bot.storage.db import Db
from bot.util.days import DAY


def record_of(context: GameContext, mode: str) -> Record:
    """A group plays as one, so there it is the group's record."""
    return queries.record(context.db, context.place.chat_id, mode)


def count_game(context: GameContext, game: Game) -> None:
    if mode := context.mode_of(game).counts_as:
        record = record_of(context, mode).after(game.session)
        queries.save_record(context.db, context.place.chat_id, mode, record)
    if context.place.is_private:
        badges.record(context, game)


def note_activity(context: GameContext, game: Game) -> None:
    """Notes that the chat and the player have played today."""
    chat_ids = set()
    if not context.place.inline_id:
        chat_ids.add(context.place.chat_id)
    # A negative player is a channel or an anonymous admin, and no person.
    if context.player.id > 0:
        chat_ids.add(context.player.id)
    activity.note(context.db, chat_ids, game.moved_at)


def count_pruned(db: Db, pruned: list[tuple[Place, Game]]) -> None:
    finished = [game for _, game in pruned if game.session.over]
    queries.count_games(db, [(int(game.moved_at // DAY), game.mode) for game in finished])
