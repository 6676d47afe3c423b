"""The clues of inline words that are too long to travel in a button, until the first tap."""

from bot.storage.db import Db
from bot.storage.parameters import upsert


def save(db: Db, user_id: int, word: str, clue: str, now: float) -> None:
    sql = upsert("inline_clues", ("user_id", "word", "clue", "typed_at"), key=2)
    db.run(sql, user_id=user_id, word=word, clue=clue, typed_at=now)


def keep_newest(db: Db, user_id: int, most: int) -> None:
    newest = (
        "SELECT word FROM inline_clues WHERE user_id = :user ORDER BY typed_at DESC LIMIT :most"
    )
    sql = f"DELETE FROM inline_clues WHERE user_id = :user AND word NOT IN ({newest})"
    db.run(sql, user=user_id, most=most)


def find(db: Db, user_id: int, word: str) -> str:
    sql = "SELECT clue FROM inline_clues WHERE user_id = :user AND word = :word"
    return db.one(str, sql, user=user_id, word=word) or ""


def prune(db: Db, typed_before: float) -> None:
    db.run("DELETE FROM inline_clues WHERE typed_at < :then", then=typed_before)
