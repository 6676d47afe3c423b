"""A group's points and its members' names. Reading the totals never adds up games."""

from typing import NamedTuple

from bot.storage.db import Db
from bot.storage.parameters import upsert

ALL_TIME = 0
"""The `week` of the totals that never reset."""


class Standing(NamedTuple):
    place: int
    name: str
    points: int


def save_name(db: Db, chat_id: int, user_id: int, name: str, account: str = "") -> None:
    sql = upsert("members", ("chat_id", "user_id", "name", "account"), key=2)
    db.run(sql, chat_id=chat_id, user_id=user_id, name=name, account=account)


def with_namesakes(db: Db, chat_id: int, user_ids: list[int]) -> list[tuple[int, str, str]]:
    """The id, name and account of these members, and of all who share a name with one of them."""
    sql = """SELECT user_id, name, account FROM members WHERE chat_id = :chat AND name IN (
             SELECT name FROM members WHERE chat_id = :chat AND user_id IN :users)
             ORDER BY user_id"""
    return [
        (user, name, account) for user, name, account in db.run(sql, chat=chat_id, users=user_ids)
    ]


def add_points(db: Db, chat_id: int, week: int, earned: dict[int, int]) -> None:
    db.run(
        "DELETE FROM scores WHERE chat_id = :chat AND week BETWEEN 1 AND :last",
        chat=chat_id,
        last=week - 1,
    )
    db.run_many(
        """INSERT INTO scores (chat_id, week, user_id, points)
           VALUES (:chat, :week, :user, :points)
           ON CONFLICT (chat_id, week, user_id) DO UPDATE SET points = scores.points + :points""",
        [
            {"chat": chat_id, "week": period, "user": user, "points": points}
            for period in (ALL_TIME, week)
            for user, points in earned.items()
        ],
    )


_STANDINGS = """
    SELECT 1 + (SELECT count(*) FROM scores ahead
                WHERE ahead.chat_id = :chat AND ahead.week = :week AND ahead.points > s.points),
           m.name, s.points
    FROM scores s JOIN members m ON m.chat_id = s.chat_id AND m.user_id = s.user_id
    WHERE s.chat_id = :chat AND s.week = :week"""


_TOP = "ORDER BY s.points DESC, s.user_id DESC LIMIT :most"


def top_points(db: Db, chat_id: int, week: int, most: int) -> dict[int, int]:
    """By user, the most first."""
    sql = f"SELECT user_id, points FROM scores s WHERE chat_id = :chat AND week = :week {_TOP}"
    return dict(db.run(sql, chat=chat_id, week=week, most=most))


def standing(db: Db, chat_id: int, week: int, user_id: int) -> Standing | None:
    return db.one(
        Standing, f"{_STANDINGS} AND s.user_id = :user", chat=chat_id, week=week, user=user_id
    )
