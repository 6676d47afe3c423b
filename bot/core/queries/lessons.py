"""The words of each person's learning sessions. They stay until the next one of that name."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.storage.db import Db
from bot.storage.parameters import upsert


class Task(NamedTuple):
    word: str
    list_key: str
    author_id: int | None
    began_at: float
    turn: int = 0
    is_done: int = 0
    misses: int = 0
    was_new: int = 0
    was_known: int = 0


_SAVE = upsert("lesson_words", ["user_id", "lesson", *Task._fields], key=3)
_OF_ONE = "user_id = :user AND lesson = :lesson"


def tasks(db: Db, user_id: int, lesson: str) -> list[Task]:
    sql = f"SELECT {', '.join(Task._fields)} FROM lesson_words WHERE {_OF_ONE} ORDER BY turn, word"
    return db.all(Task, sql, user=user_id, lesson=lesson)


def save(db: Db, user_id: int, lesson: str, changed: Iterable[Task]) -> None:
    whose = {"user_id": user_id, "lesson": lesson}
    db.run_many(_SAVE, [whose | task._asdict() for task in changed])


def remove(db: Db, user_id: int, lesson: str, words: list[str]) -> None:
    sql = f"DELETE FROM lesson_words WHERE {_OF_ONE} AND word IN :words"
    db.run(sql, user=user_id, lesson=lesson, words=words)


def begun(db: Db, user_id: int) -> dict[str, int]:
    """The person's lessons, the latest first, each with how many words it has left."""
    sql = """SELECT lesson, count(*) - sum(is_done) FROM lesson_words WHERE user_id = :user
             GROUP BY lesson ORDER BY max(began_at) DESC, lesson"""
    return dict(db.run(sql, user=user_id))


def drop(db: Db, lesson: str, user_id: int | None = None) -> None:
    """With its unfinished game. Without an id, everyone's."""
    words = "DELETE FROM lesson_words WHERE lesson = :lesson"
    games = "DELETE FROM games WHERE finished = 0 AND lesson = :lesson"
    if user_id:
        words += " AND user_id = :user"
        games += " AND chat_id = :user"
    for sql in (words, games):
        db.run(sql, lesson=lesson, user=user_id)
