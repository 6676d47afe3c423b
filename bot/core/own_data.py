"""What the core's own tables hold about a person and about a group."""

from dataclasses import replace

from bot.core import cards
from bot.core.people import GroupData, UserData
from bot.core.queries import admissions, entries, games, lists
from bot.core.queries.games import NOBODY, Game, Place
from bot.storage import outbox, visitors
from bot.storage.db import Db
from bot.storage.outbox import queue_of


def _erase_user(db: Db, user_id: int) -> None:
    lists.remove(db, lists.keys_of(db, user_id))
    cards.erase_words_by(db, user_id)
    outbox.withdraw_bulk(db, user_id)
    if visitors.is_in_browser(user_id):
        db.run("DELETE FROM posts WHERE lane = :queue", queue=queue_of(user_id))
    for place in _shared_games_of(db, user_id):
        db.lock([queue_of(place.chat_id, place.inline_id)])
        if game := games.running(db, place):
            games.save_players(db, _without(game, user_id))
    db.run("UPDATE games SET setter_id = NULL WHERE setter_id = :user", user=user_id)
    db.run("UPDATE admitted SET sponsor_id = NULL WHERE sponsor_id = :user", user=user_id)
    # `pruning` then deletes these games, which are other people's.
    db.run("UPDATE games SET author_id = 0 WHERE author_id = :user", user=user_id)
    for host in ("adder_id", "first_starter_id"):
        db.run(f"UPDATE chats SET {host} = 0 WHERE {host} = :user AND {host} <> 0", user=user_id)


def _move_group(db: Db, old: int, new: int) -> None:
    _move_games(db, old, new)
    admissions.move_group(db, old, new)
    db.run(_ADD_POINTS, old=old, new=new)


def _shared_games_of(db: Db, user_id: int) -> list[Place]:
    sql = """SELECT chat_id, thread_id, inline_id FROM games WHERE starter_id IS NOT NULL
             AND (starter_id = :user OR setter_id = :user OR ' ' || movers || ' ' LIKE :mover)"""
    return db.all(Place, sql, user=user_id, mover=f"% {user_id} %")


def _without(game: Game, user_id: int) -> Game:
    if game.movers[-1:] == (user_id,):
        game = replace(game, mover_name="")
    if game.starter_id == user_id:
        game = replace(game, starter_id=NOBODY)
    if game.setter_id == user_id:
        game = replace(game, setter_id=None)
    return replace(game, movers=tuple(_anonymised(mover, user_id) for mover in game.movers))


def _anonymised(mover: int, user_id: int) -> int:
    if mover == user_id:
        return NOBODY
    return mover


def _move_games(db: Db, old: int, new: int) -> None:
    """If the supergroup began a game before we heard, the one with more moves goes on."""
    carried = games.running(db, Place(old))
    early = games.running(db, Place(new))
    if carried and early and len(early.session.moves) > len(carried.session.moves):
        carried, early = early, carried
    if carried and early:
        games.remove(db, early.id)
    db.run("UPDATE games SET chat_id = :new WHERE chat_id = :old", old=old, new=new)


_ADD_POINTS = """
    UPDATE scores SET points = points + coalesce((
        SELECT points FROM scores since WHERE since.chat_id = :new
        AND since.week = scores.week AND since.user_id = scores.user_id), 0)
    WHERE chat_id = :old"""


# A private chat has the id of its user.
USER_DATA = UserData(
    tables={
        "chats": "chat_id",
        "games": "chat_id",
        "met_words": "chat_id",
        "tries": "player_id",
        "last_moves": "user_id",
        "lists": "owner_id",
        "list_followers": "chat_id",
        "members": "user_id",
        "scores": "user_id",
        "timers": "chat_id",
        "admitted": "chat_id",
        # Its row goes first, so that no other instance adds a message meanwhile.
        "visitors": "id",
        "web_sessions": "visitor_id",
        "web_messages": "chat_id",
        "web_uploads": "visitor_id",
        "practice": "user_id",
        "lesson_words": "user_id",
    },
    erase=_erase_user,
    also_copied={
        # A copy may be passed on, so it has no code, and no message that might hold one.
        "visitors": "SELECT id, name, made_at, seen_at FROM visitors WHERE id = :user",
        "web_sessions": "SELECT made_at FROM web_sessions WHERE visitor_id = :user",
        "web_messages": "SELECT message_id FROM web_messages WHERE chat_id = :user",
        "web_uploads": "SELECT made_at FROM web_uploads WHERE visitor_id = :user",
        "bans": "SELECT * FROM bans WHERE chat_id = :user",
        "list_words": """SELECT * FROM list_words WHERE list_key IN (
            SELECT list_key FROM lists WHERE owner_id = :user) ORDER BY list_key, place""",
        "words_set_in_chats": f"SELECT {entries.COLUMNS} FROM games WHERE setter_id = :user",
    },
    dealt_from=["met_words", "practice", "lesson_words"],
)
GROUP_DATA = GroupData(
    tables={
        "met_words": ("chat_id", "word"),
        "tries": ("player_id", "ticket"),
        "list_followers": ("chat_id", "list_key"),
        "members": ("chat_id", "user_id"),
        "scores": ("chat_id", "week", "user_id"),
        "timers": ("chat_id", "thread_id", "kind", "subject"),
    },
    move=_move_group,
)
