"""The words that a player has lost and not yet won back."""

from typing import NamedTuple

from bot.game.word import Entry, make_entry
from bot.storage import entries
from bot.storage.database import Db


class Card(NamedTuple):
    entry: Entry
    list_key: str
    wins: int
    due_at: float
    author_id: int | None = None


def soonest(db: Db, user_id: int) -> Card | None:
    return _first(db, "ORDER BY due_at LIMIT 1", user=user_id)


def find(db: Db, user_id: int, word: str) -> Card | None:
    return _first(db, "AND word = :word", user=user_id, word=word)


def _first(db: Db, clause: str, **values: object) -> Card | None:
    sql = f"""SELECT {entries.COLUMNS}, list_key, wins, due_at, author_id FROM practice
              WHERE user_id = :user"""
    rows = db.run(f"{sql} {clause}", **values)
    if not rows:
        return None
    return Card(make_entry(*rows[0][: entries.COUNT]), *rows[0][entries.COUNT :])


def save(db: Db, user_id: int, card: Card) -> None:
    db.run(
        f"""INSERT INTO practice (user_id, {entries.COLUMNS}, list_key, wins, due_at, author_id)
           VALUES (:user, {entries.PARAMETERS}, :key, :wins, :due, :author)
           ON CONFLICT (user_id, word) DO UPDATE SET wins = :wins, due_at = :due""",
        user=user_id,
        key=card.list_key,
        wins=card.wins,
        due=card.due_at,
        author=card.author_id,
        **entries.values(card.entry),
    )


def remove(db: Db, user_id: int, word: str) -> None:
    db.run("DELETE FROM practice WHERE user_id = :user AND word = :word", user=user_id, word=word)
