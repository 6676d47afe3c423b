"""Deleting old finished games, a few at a time.

Statistics, points, tries, practice words and the results of sets are stored apart from the games.
Whatever else reads a finished game must find what it needs in `_leave_traces`.
"""

from bot.play import badges, modes
from bot.play.seat import Player, Seat, Services, locate
from bot.storage import chats, games, posts, progress, traces
from bot.storage.database import Db
from bot.storage.games import Game, Place
from bot.storage.outbox import queue_of
from bot.util.days import DAY

MAX_GAMES = 500
"""In one step, during which moves wait."""
MAX_HISTORIES = 20
"""Players in one step whose badges must first be worked out from all their games."""
_DAYS_TO_FINISH_OR_REPORT = 2


def step(services: Services, days: int, db: Db, now: float) -> None:
    if db.lock_if_free(["pruning"]):
        return
    old = games.old(db, [str(rules.name) for rules in modes.ALL], now - days * DAY, MAX_GAMES)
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
    players = _free(db, {chat_id for _, chat_id in old if chat_id > 0})
    without_totals = progress.missing(db, players)
    for user_id in without_totals[:MAX_HISTORIES]:
        _preserve_badges(services, db, now, user_id)
    ready = set(players) - set(without_totals[MAX_HISTORIES:])
    ids = [game_id for game_id, chat_id in old if chat_id <= 0 or chat_id in ready]
    gone = games.take_out(db, ids)
    _leave_traces(db, gone)
    return gone


def _free(db: Db, user_ids: set[int]) -> list[int]:
    """Locks these players' chats, leaving out any who is moving, or being forgotten, elsewhere."""
    busy = db.lock_if_free(map(queue_of, user_ids))
    return sorted(user_id for user_id in user_ids if queue_of(user_id) not in busy)


def _preserve_badges(services: Services, db: Db, now: float, user_id: int) -> None:
    place, chat = locate(db, Place(user_id))
    # Another instance may have forgotten the player just before we got the lock.
    if games.last_finished(db, place):
        player = Player(user_id, "")
        prepare = services.library.prepare
        badges.preserve(Seat(services, db, now, place, player, chat, lambda: False, prepare))


def _leave_traces(db: Db, gone: list[tuple[Place, Game]]) -> None:
    traces.count_games(
        db, [(int(game.moved_at // DAY), game.mode) for _, game in gone if game.session.over]
    )
    traces.keep_ended(db, [place.inline_id for place, _ in gone if place.inline_id])
    private = [(place.chat_id, game) for place, game in gone if place.is_private]
    traces.keep_last_moves(db, [(user_id, game.moved_at) for user_id, game in private])
    won = [(user_id, modes.of(game).day_of(game)) for user_id, game in private if game.session.won]
    traces.keep_days_won(db, [(user_id, day) for user_id, day in won if day])
