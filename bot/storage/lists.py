"""Players' own word lists, who follows them, and how their words fare."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.game.session import Session
from bot.game.word import Entry
from bot.storage.database import Db


class OwnList(NamedTuple):
    key: str
    """Random, and so also the secret part of the share link."""
    owner_id: int
    name: str
    size: int = 0


class Trouble(NamedTuple):
    word: str
    games: int
    losses: int
    misses: int


_SELECT = "SELECT list_key, owner_id, name, size FROM lists"


def find(db: Db, key: str) -> OwnList | None:
    return db.one(OwnList, f"{_SELECT} WHERE list_key = :key", key=key)


def owned(db: Db, owner_id: int) -> list[OwnList]:
    sql = f"{_SELECT} WHERE owner_id = :owner ORDER BY name"
    return db.all(OwnList, sql, owner=owner_id)


def followed(db: Db, chat_id: int) -> list[OwnList]:
    sql = f"{_SELECT} JOIN list_followers USING (list_key) WHERE chat_id = :chat ORDER BY name"
    return db.all(OwnList, sql, chat=chat_id)


def add(db: Db, new: OwnList) -> None:
    sql = """INSERT INTO lists (list_key, owner_id, name, size)
             VALUES (:key, :owner_id, :name, :size)"""
    db.run(sql, **new._asdict())


def add_words(db: Db, key: str, entries: Sequence[Entry]) -> None:
    sql = """INSERT INTO list_words (list_key, word, category, clue, games, losses, misses)
             VALUES (:key, :text, :category, :clue, 0, 0, 0)"""
    db.run_many(sql, [entry._asdict() | {"key": key} for entry in entries])
    db.run("UPDATE lists SET size = size + :more WHERE list_key = :key", key=key, more=len(entries))


def entries(db: Db, key: str) -> list[Entry]:
    sql = "SELECT word, category, clue FROM list_words WHERE list_key = :key ORDER BY word"
    return db.all(Entry, sql, key=key)


def entry(db: Db, key: str, word: str) -> Entry | None:
    sql = "SELECT word, category, clue FROM list_words WHERE list_key = :key AND word = :word"
    return db.one(Entry, sql, key=key, word=word)


def word_at(db: Db, key: str, place: int) -> str:
    sql = "SELECT word FROM list_words WHERE list_key = :key ORDER BY word LIMIT 1 OFFSET :place"
    return db.one(str, sql, key=key, place=place) or ""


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
