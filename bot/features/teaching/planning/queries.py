"""What a teacher has chosen so far. It is too much for a button."""

from typing import NamedTuple

from bot.features.teaching.homework.queries import HANGMAN
from bot.game.session import FULL_LIVES
from bot.storage.db import Db
from bot.storage.parameters import upsert
from bot.util.days import DAY

RACE = "race"
"""A plan's form may be this, besides those of homework."""
MAX_WORDS = 100
_KEPT_FOR = 7 * DAY
_KEPT_A_TEACHER = 10


class Plan(NamedTuple):
    token: str
    user_id: int
    made_at: float
    form: str = HANGMAN
    classes: str = ""
    """Their tokens. Here and below, several are parted by spaces."""
    list_key: str = ""
    categories: str = ""
    """Their codes. Without any, it has all the words of the list."""
    picks: str = ""
    """In place of a list: words of earlier homework, each as `TOKEN:PLACE`."""
    name: str = ""
    """Of the picks."""
    most_words: int = MAX_WORDS
    ends_at: float = 0
    accents_count: int = 1
    lives: int = FULL_LIVES
    picture: str = ""
    shows_clue: int = 1


def save(db: Db, plan: Plan) -> None:
    db.run(upsert("plans", Plan._fields, 1), **plan._asdict())


def find(db: Db, token: str, user_id: int) -> Plan | None:
    sql = f"SELECT {', '.join(Plan._fields)} FROM plans WHERE token = :token AND user_id = :user"
    return db.one(Plan, sql, token=token, user=user_id)


def remove(db: Db, token: str) -> None:
    db.run("DELETE FROM plans WHERE token = :token", token=token)


def make_room(db: Db, user_id: int) -> None:
    newest = "SELECT token FROM plans WHERE user_id = :user ORDER BY made_at DESC LIMIT :most"
    sql = f"DELETE FROM plans WHERE user_id = :user AND token NOT IN ({newest})"
    db.run(sql, user=user_id, most=_KEPT_A_TEACHER - 1)


def prune(db: Db, now: float) -> None:
    db.run("DELETE FROM plans WHERE made_at < :then", then=now - _KEPT_FOR)
