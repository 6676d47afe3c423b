"""The two changes that cut across every table: erasing a user, and giving a group a new id."""

from dataclasses import replace

from bot.storage import access, activity, chats, games, lists, outbox, sets
from bot.storage.database import Db
from bot.storage.games import NOBODY, Game, Place
from bot.storage.outbox import queue_of

# A private chat has the id of its user.
ABOUT_A_USER = {
    "chats": "chat_id",
    "games": "chat_id",
    "met_words": "chat_id",
    "records": "chat_id",
    "list_followers": "chat_id",
    "members": "user_id",
    "scores": "user_id",
    "daily_streaks": "user_id",
    "practice": "user_id",
    "tries": "player_id",
    "challenges": "setter_id",
    "timers": "chat_id",
    "drafts": "user_id",
    "progress": "user_id",
    "solved_words": "user_id",
    "inline_clues": "user_id",
    "activity": "chat_id",
    "last_moves": "user_id",
    "daily_wins": "user_id",
    "match_players": "user_id",
    "lobby_watchers": "user_id",
    "admitted": "chat_id",
}
# Each table about a group, with its key: the group's column first.
_ABOUT_A_GROUP = {
    "met_words": ("chat_id", "word"),
    "records": ("chat_id", "mode"),
    "list_followers": ("chat_id", "list_key"),
    "members": ("chat_id", "user_id"),
    "scores": ("chat_id", "week", "user_id"),
    "tries": ("player_id", "ticket"),
    "sets": ("chat_id", "token"),
    "matches": ("chat_id", "thread_id"),
    "lobby_watchers": ("chat_id", "user_id"),
    "timers": ("chat_id", "thread_id", "kind", "subject"),
}


def knows(db: Db, user_id: int) -> bool:
    """Whether `erase_user` would find anything."""
    tables = ABOUT_A_USER | {"lists": "owner_id", "set_players": "user_id"}
    queries = (f"SELECT 1 FROM {name} WHERE {tables[name]} = :user LIMIT 1" for name in tables)
    return any(db.run(sql, user=user_id) for sql in queries)


def erase_user(db: Db, user_id: int) -> None:
    lists.remove(db, lists.keys_of(db, user_id))
    for table, column in ABOUT_A_USER.items():
        db.run(f"DELETE FROM {table} WHERE {column} = :user", user=user_id)
    outbox.withdraw_bulk(db, user_id)
    sets.erase_user(db, user_id)
    for place in _shared_games_of(db, user_id):
        db.lock([queue_of(place.chat_id, place.inline_id)])
        if game := games.running(db, place):
            games.save_players(db, _without(game, user_id))
    db.run("UPDATE games SET setter_id = NULL WHERE setter_id = :user", user=user_id)
    db.run("UPDATE admitted SET sponsor_id = NULL WHERE sponsor_id = :user", user=user_id)
    db.run("DELETE FROM practice WHERE author_id = :user", user=user_id)
    # `play.pruning` then deletes these games, which are other people's.
    db.run("UPDATE games SET author_id = 0 WHERE author_id = :user", user=user_id)
    for host in ("adder_id", "first_starter_id"):
        db.run(f"UPDATE chats SET {host} = 0 WHERE {host} = :user AND {host} <> 0", user=user_id)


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


def move_group(db: Db, old: int, new: int) -> bool:
    """Carries a group over to its new id. Returns False if that was done before."""
    db.lock([old, new])
    chat = chats.load(db, old)
    if chat.moved_to:
        return False
    if chat != chats.Chat(old):
        chats.save(db, chat._replace(chat_id=new))
    chats.save(db, chats.Chat(old, moved_to=new))
    _move_games(db, old, new)
    activity.move_group(db, old, new)
    access.move_group(db, old, new)
    db.run(_ADD_POINTS, old=old, new=new)
    for table, key in _ABOUT_A_GROUP.items():
        _move_rows(db, table, key, old, new)
    return True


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


def _move_rows(db: Db, table: str, key: tuple[str, ...], old: int, new: int) -> None:
    """Where both ids have a row, the old id's row is kept, since it has the history."""
    column = key[0]
    rest = ", ".join(key[1:])
    twins = f"SELECT {rest} FROM {table} WHERE {column} = :old"
    db.run(f"DELETE FROM {table} WHERE {column} = :new AND ({rest}) IN ({twins})", old=old, new=new)
    db.run(f"UPDATE {table} SET {column} = :new WHERE {column} = :old", old=old, new=new)
