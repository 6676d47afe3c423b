"""What each player has done toward the badges, kept as running totals."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from bot.core.queries.games import Game
from bot.storage.db import Db
from bot.storage.parameters import upsert


@dataclass
class Progress:
    counts: Counter[str] = field(default_factory=Counter)
    announced: dict[str, int] = field(default_factory=dict)
    """For each badge, the id of the game whose ending announced it."""


def find(db: Db, user_id: int) -> Progress | None:
    state = db.one(json.loads, "SELECT state FROM progress WHERE user_id = :user", user=user_id)
    if not state:
        return None
    return Progress(Counter(state["counts"]), state["announced"])


def missing(db: Db, user_ids: list[int]) -> list[int]:
    """Those of the players who have no totals yet."""
    known = set(db.all(int, "SELECT user_id FROM progress WHERE user_id IN :ids", ids=user_ids))
    return [user_id for user_id in user_ids if user_id not in known]


def save(db: Db, user_id: int, progress: Progress) -> None:
    sql = upsert("progress", ("user_id", "state"), key=1)
    db.run(sql, user_id=user_id, state=json.dumps(vars(progress)))


def add_solved(db: Db, user_id: int, won: Sequence[Game]) -> None:
    sql = """INSERT INTO solved_words (user_id, list_key, category, word)
             VALUES (:user, :key, :category, :text) ON CONFLICT DO NOTHING"""
    rows = [game.session.entry._asdict() | {"user": user_id, "key": game.list_key} for game in won]
    db.run_many(sql, rows)


def count_solved(db: Db, user_id: int, list_key: str, category: str) -> int:
    sql = """SELECT count(*) FROM solved_words
             WHERE user_id = :user AND list_key = :key AND category = :category"""
    return db.one(int, sql, user=user_id, key=list_key, category=category) or 0
