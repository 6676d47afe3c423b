"""Players' own word lists, who follows them, and how their words fare."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.game.session import Session
from bot.game.word import Entry, make_entry
from bot.storage.database import Db
from bot.storage.entries import COLUMNS, PARAMETERS, values


class OwnList(NamedTuple):
    key: str
    """Random, and so also the secret part of the share link."""
    owner_id: int
    name: str
    size: int = 0
    picture: str = ""
    """If set, the list's games are drawn with it for everyone."""


class Trouble(NamedTuple):
    word: str
    games: int
    losses: int
    misses: int


_SELECT = "SELECT list_key, owner_id, name, size, picture FROM lists"


def find(db: Db, key: str) -> OwnList | None:
    return db.one(OwnList, f"{_SELECT} WHERE list_key = :key", key=key)


def owned(db: Db, owner_id: int) -> list[OwnList]:
    sql = f"{_SELECT} WHERE owner_id = :owner ORDER BY name"
    return db.all(OwnList, sql, owner=owner_id)


def followed(db: Db, chat_id: int) -> list[OwnList]:
    sql = f"{_SELECT} JOIN list_followers USING (list_key) WHERE chat_id = :chat ORDER BY name"
    return db.all(OwnList, sql, chat=chat_id)


def add(db: Db, new: OwnList) -> None:
    sql = """INSERT INTO lists (list_key, owner_id, name, size, picture)
             VALUES (:key, :owner_id, :name, :size, :picture)"""
    db.run(sql, **new._asdict())


def add_words(db: Db, key: str, entries: Sequence[Entry]) -> None:
    sql = f"""INSERT INTO list_words (list_key, {COLUMNS}, games, losses, misses)
              VALUES (:key, {PARAMETERS}, 0, 0, 0)"""
    db.run_many(sql, [values(entry) | {"key": key} for entry in entries])
    db.run("UPDATE lists SET size = size + :more WHERE list_key = :key", key=key, more=len(entries))


def entries(db: Db, key: str) -> list[Entry]:
    sql = f"SELECT {COLUMNS} FROM list_words WHERE list_key = :key ORDER BY word"
    return db.all(make_entry, sql, key=key)


def entry(db: Db, key: str, word: str) -> Entry | None:
    sql = f"SELECT {COLUMNS} FROM list_words WHERE list_key = :key AND word = :word"
    return db.one(make_entry, sql, key=key, word=word)


def word_at(db: Db, key: str, place: int) -> str:
    sql = "SELECT word FROM list_words WHERE list_key = :key ORDER BY word LIMIT 1 OFFSET :place"
    return db.one(str, sql, key=key, place=place) or ""


def count_category(db: Db, key: str, category: str) -> int:
    sql = "SELECT count(*) FROM list_words WHERE list_key = :key AND category = :category"
    return db.one(int, sql, key=key, category=category) or 0


def set_picture(db: Db, key: str, picture: str) -> None:
    db.run("UPDATE lists SET picture = :picture WHERE list_key = :key", key=key, picture=picture)


def remove(db: Db, key: str) -> None:
    for table in ("lists", "list_words", "list_followers", "dailies"):
        db.run(f"DELETE FROM {table} WHERE list_key = :key", key=key)


def follow(db: Db, chat_id: int, key: str) -> None:
    sql = """INSERT INTO list_followers (chat_id, list_key) VALUES (:chat, :key)
             ON CONFLICT DO NOTHING"""
    db.run(sql, chat=chat_id, key=key)


def unfollow(db: Db, chat_id: int, key: str) -> None:
    sql = "DELETE FROM list_followers WHERE chat_id = :chat AND list_key = :key"
    db.run(sql, chat=chat_id, key=key)


def count_game(db: Db, key: str, session: Session) -> None:
    db.run(
        """UPDATE list_words SET games = games + 1, losses = losses + :lost,
           misses = misses + :misses WHERE list_key = :key AND word = :word""",
        key=key,
        word=session.entry.text,
        lost=int(not session.won),
        misses=len(session.misses),
    )


def most_missed(db: Db, key: str, most: int) -> list[Trouble]:
    sql = """SELECT word, games, losses, misses FROM list_words
             WHERE list_key = :key AND losses + misses > 0
             ORDER BY losses DESC, misses DESC, word LIMIT :most"""
    return db.all(Trouble, sql, key=key, most=most)
