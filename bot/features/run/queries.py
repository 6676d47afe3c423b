"""Each player's latest run, their best scores on each list, and the names that may be shown."""

from typing import NamedTuple

from bot.features.run.rules import Run
from bot.storage.db import Db
from bot.storage.parameters import upsert


class Latest(NamedTuple):
    run: Run
    list_key: str
    to_beat: int
    """The player's best on that list when the run began."""


class Best(NamedTuple):
    ever: int = 0
    week: int = 0
    """The last in which the player scored."""
    of_week: int = 0


class Leader(NamedTuple):
    user_id: int
    name: str
    """Empty unless the player has asked for it to be shown."""
    score: int


_OF_WEEK = """list_key = :key AND week = :week
              AND user_id NOT IN (SELECT chat_id FROM bans)"""


def latest(db: Db, user_id: int) -> Latest | None:
    sql = "SELECT lives, score, solved, list_key, to_beat FROM runs WHERE user_id = :user"
    return db.one(_latest, sql, user=user_id)


def _latest(lives: int, score: int, solved: str, list_key: str, to_beat: int) -> Latest:
    return Latest(Run(lives, score, tuple(solved.splitlines())), list_key, to_beat)


def save(db: Db, user_id: int, new: Latest) -> None:
    row = {
        "user_id": user_id,
        "lives": new.run.lives,
        "score": new.run.score,
        "solved": "\n".join(new.run.solved),
        "list_key": new.list_key,
        "to_beat": new.to_beat,
    }
    db.run(upsert("runs", list(row), key=1), **row)


def best(db: Db, user_id: int, list_key: str) -> Best:
    sql = "SELECT ever, week, of_week FROM run_bests WHERE user_id = :user AND list_key = :key"
    return db.one(Best, sql, user=user_id, key=list_key) or Best()


def save_best(db: Db, user_id: int, list_key: str, new: Best) -> None:
    sql = upsert("run_bests", ("user_id", "list_key", *Best._fields), key=2)
    db.run(sql, user_id=user_id, list_key=list_key, **new._asdict())


def leaders(db: Db, list_key: str, week: int, most: int) -> list[Leader]:
    sql = f"""SELECT user_id, coalesce(name, ''), of_week
              FROM run_bests LEFT JOIN run_names USING (user_id)
              WHERE {_OF_WEEK} ORDER BY of_week DESC, user_id LIMIT :most"""
    return db.all(Leader, sql, key=list_key, week=week, most=most)


def count_above(db: Db, list_key: str, week: int, score: int) -> int:
    sql = f"SELECT count(*) FROM run_bests WHERE {_OF_WEEK} AND of_week > :score"
    return db.one(int, sql, key=list_key, week=week, score=score) or 0


def shown_name(db: Db, user_id: int) -> str | None:
    return db.one(str, "SELECT name FROM run_names WHERE user_id = :user", user=user_id)


def show_name(db: Db, user_id: int, name: str) -> None:
    db.run(upsert("run_names", ("user_id", "name"), key=1), user_id=user_id, name=name)


def hide_name(db: Db, user_id: int) -> None:
    db.run("DELETE FROM run_names WHERE user_id = :user", user=user_id)
