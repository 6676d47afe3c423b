"""The words that a player has lost and not yet won back."""

from typing import NamedTuple

from bot.core.items import Leftovers, Takedown
from bot.core.queries import entries
from bot.game.word import Entry, make_entry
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


def take_down(db: Db, takedown: Takedown, leftovers: Leftovers) -> None:
    """Takes the words out of everyone's practice, and ends the practice games on them."""
    condition = "list_key = :list_key"
    if takedown.words is not None:
        condition += " AND word IN :words"
    if takedown.author_id:
        condition = "author_id = :author_id"
    db.run(f"DELETE FROM practice WHERE {condition}", **takedown._asdict())
    sql = f"DELETE FROM games WHERE finished = 0 AND mode = 'practice' AND {condition}"
    db.run(sql, **takedown._asdict())


def erase_words_by(db: Db, author_id: int) -> None:
    db.run("DELETE FROM practice WHERE author_id = :author", author=author_id)
