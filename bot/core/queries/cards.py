"""Cards: one word in one person's memory. In SQL their table is `practice`."""

from typing import Any, NamedTuple

from bot.core.queries import entries
from bot.game.word import Entry, make_entry
from bot.storage.db import Db
from bot.storage.parameters import upsert


class Studied(NamedTuple):
    """A word, and where it comes from."""

    entry: Entry
    list_key: str = ""
    author_id: int | None = None


class Card(NamedTuple):
    word: Studied
    due_at: float = 0
    wins: int = 0
    """Since its last miss."""
    in_practice: int = 0
    state: int = 1
    """This and the rest are what FSRS keeps."""
    step: int | None = None
    stability: float | None = None
    difficulty: float | None = None
    reviewed_at: float | None = None


class Standing(NamedTuple):
    """As much of a card as it takes to count a list's progress."""

    word: str
    due_at: float
    stability: float | None


_NAMES = [*entries.COLUMNS.split(", "), *Studied._fields[1:], *Card._fields[1:]]
_SELECT = f"SELECT {', '.join(_NAMES)} FROM practice WHERE user_id = :user"
_SAVE = upsert("practice", ["user_id", *_NAMES], key=2)
_STANDINGS = "SELECT word, due_at, stability FROM practice WHERE user_id = :user"


def _card(*row: Any) -> Card:
    list_key, author_id, *rest = row[entries.COUNT :]
    return Card(Studied(make_entry(*row[: entries.COUNT]), list_key, author_id), *rest)


def find(db: Db, user_id: int, word: str) -> Card | None:
    return db.one(_card, f"{_SELECT} AND word = :word", user=user_id, word=word)


def save(db: Db, user_id: int, card: Card) -> None:
    entry, list_key, author_id = card.word
    values = dict(zip(_NAMES, [*entry, list_key, author_id, *card[1:]], strict=True))
    db.run(_SAVE, user_id=user_id, **values)


def soonest_in_practice(db: Db, user_id: int, most: int) -> list[Card]:
    sql = f"{_SELECT} AND in_practice = 1 ORDER BY due_at LIMIT :most"
    return db.all(_card, sql, user=user_id, most=most)


def count_due_in_practice(db: Db, user_id: int, now: float, most: int) -> int:
    sql = """SELECT count(*) FROM (SELECT 1 FROM practice
             WHERE user_id = :user AND in_practice = 1 AND due_at <= :now LIMIT :most) due"""
    return db.one(int, sql, user=user_id, now=now, most=most) or 0


def of_practice(db: Db, user_id: int) -> list[Standing]:
    return db.all(Standing, f"{_STANDINGS} AND in_practice = 1", user=user_id)


def of_words(db: Db, user_id: int, words: list[str]) -> list[Standing]:
    return db.all(Standing, f"{_STANDINGS} AND word IN :words", user=user_id, words=words)


def of_list(db: Db, user_id: int, list_key: str) -> list[Standing]:
    """Those of a player's list, wherever each was learned."""
    sql = f"{_STANDINGS} AND word IN (SELECT word FROM list_words WHERE list_key = :key)"
    return db.all(Standing, sql, user=user_id, key=list_key)


def of_person(db: Db, user_id: int) -> list[Standing]:
    return db.all(Standing, _STANDINGS, user=user_id)
