"""Deleting old finished games, a few at a time.

Whatever reads finished games must keep what it needs in its feature's `on_pruned`.
"""

from bot.core.context import GameContext, Player, Services
from bot.core.queries import chats, games, traces
from bot.core.queries.chats import Chat
from bot.core.queries.games import Game, Place
from bot.storage import posts
from bot.storage.db import Db
from bot.storage.outbox import queue_of
from bot.util.days import DAY

MAX_GAMES = 500
"""In one step, during which moves wait."""
_DAYS_TO_FINISH_OR_REPORT = 2


def step(services: Services, days: int, db: Db, now: float) -> None:
    if db.lock_if_free(["pruning"]):
        return
    old = games.old(db, list(services.features.modes), now - days * DAY, MAX_GAMES)
    _take_out(services, db, now, old)


def erase_forgotten_words(services: Services, db: Db, now: float) -> None:
    """Deletes other people's games on the words of someone who has been forgotten."""
    doomed = games.of_forgotten_authors(db, now - _DAYS_TO_FINISH_OR_REPORT * DAY, MAX_GAMES)
    if not doomed or db.lock_if_free(["pruning"]):
        return
    for place, game in _take_out(services, db, now, doomed):
        chats.unmeet(db, place.chat_id, [game.session.entry.text])
        posts.close(db, queue_of(place.chat_id), game.message_key)


def _take_out(
    services: Services, db: Db, now: float, old: list[tuple[int, int]]
) -> list[tuple[Place, Game]]:
    if not old:
        return []
    players = _players(services, db, now, {chat_id for _, chat_id in old if chat_id > 0})
    for feature in services.features:
        players = feature.before_pruning(players)
    ready = {each.player.id for each in players}
    ids = [game_id for game_id, chat_id in old if chat_id <= 0 or chat_id in ready]
    gone = games.take_out(db, ids)
    _leave_traces(db, gone)
    for feature in services.features:
        feature.on_pruned(db, gone)
    return gone


def _players(services: Services, db: Db, now: float, user_ids: set[int]) -> list[GameContext]:
    """Locks these players' chats, leaving out any who is moving, or being forgotten, elsewhere.
    Their settings are not loaded."""
    busy = db.lock_if_free(map(queue_of, user_ids))
    free = sorted(each for each in user_ids if queue_of(each) not in busy)
    return [
        GameContext(services, db, now, Place(each), Player(each, ""), Chat(each)) for each in free
    ]


def _leave_traces(db: Db, gone: list[tuple[Place, Game]]) -> None:
    traces.keep_ended(db, [place.inline_id for place, _ in gone if place.inline_id])
    private = [(place.chat_id, game) for place, game in gone if place.is_private]
    traces.keep_last_moves(db, [(user_id, game.moved_at) for user_id, game in private])
