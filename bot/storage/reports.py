"""What players have reported, and the games and messages that show it. It names no reporter."""

from typing import NamedTuple

from bot.storage.database import Db
from bot.storage.games import Place


class Shown(NamedTuple):
    """A message in a group or an inline one. Both are empty for a private chat's."""

    lane: str = ""
    message_id: int = 0


def add(db: Db, item: str, version: int, shown: Shown, now: float) -> bool:
    """Whether it is the first report of the item in this version."""
    db.lock([f"report:{item}"])
    sql = "SELECT 1 FROM reports WHERE item = :item AND version = :version"
    is_first = not db.run(sql, item=item, version=version)
    sql = """INSERT INTO reports (item, lane, message_id, version, made_at)
             VALUES (:item, :lane, :message_id, :version, :now)
             ON CONFLICT (item, lane, message_id) DO UPDATE SET version = :version"""
    db.run(sql, item=item, version=version, now=now, **shown._asdict())
    return is_first


def take_messages(db: Db, item: str) -> list[Shown]:
    """The reported messages, each only once."""
    sql = "DELETE FROM reports WHERE item = :item AND lane <> '' RETURNING lane, message_id"
    return db.all(Shown, sql, item=item)


def prune(db: Db, made_before: float) -> None:
    db.run("DELETE FROM reports WHERE made_at < :then", then=made_before)


_GAMES_OF = {
    "challenge": "ticket = 'challenge:' || :token",
    "homework": "substr(ticket, 1, length(:token) + 5) = 'set:' || :token || ':'",
    "list": "list_key = :token",
    "game": "id = CAST(:token AS BIGINT)",
    "author": "setter_id = CAST(:token AS BIGINT)",
}


def drop_games(db: Db, kind: str, token: str) -> list[tuple[int, Place]]:
    """Deletes the unfinished games on an item's words, and returns their ids and places."""
    sql = f"""DELETE FROM games WHERE finished = 0 AND {_GAMES_OF[kind]}
              RETURNING id, chat_id, thread_id, inline_id"""
    return [(number, Place(*place)) for number, *place in db.run(sql, token=token)]


_AUTHOR_OF = {
    "challenge": "SELECT setter_id FROM challenges WHERE token = :token",
    "homework": "SELECT owner_id FROM sets WHERE token = :token AND kind = 'homework'",
    "list": "SELECT owner_id FROM lists WHERE list_key = :token",
}


def author_of(db: Db, kind: str, token: str) -> int | None:
    if kind not in _AUTHOR_OF:
        return None
    return db.one(int, _AUTHOR_OF[kind], token=token)
