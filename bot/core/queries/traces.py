"""What pruned games leave behind for those who would have read them. It holds no word or guess."""

from collections.abc import Iterable

from bot.storage.db import Db


def keep_last_moves(db: Db, users_and_times: Iterable[tuple[int, float]]) -> None:
    sql = """INSERT INTO last_moves (user_id, moved_at) VALUES (:user, :at)
             ON CONFLICT (user_id) DO UPDATE SET moved_at = :at WHERE last_moves.moved_at < :at"""
    db.run_many(sql, [{"user": user, "at": at} for user, at in users_and_times])


def last_move(db: Db, user_id: int) -> float:
    """When the latest of the player's pruned private games ended, or 0."""
    return db.one(float, "SELECT moved_at FROM last_moves WHERE user_id = :user", user=user_id) or 0


def keep_ended(db: Db, inline_ids: Iterable[str]) -> None:
    sql = "INSERT INTO ended_inline (inline_id) VALUES (:id) ON CONFLICT DO NOTHING"
    db.run_many(sql, [{"id": inline_id} for inline_id in inline_ids])


def has_ended(db: Db, inline_id: str) -> bool:
    """Whether the game of this inline message has been pruned."""
    return bool(db.run("SELECT 1 FROM ended_inline WHERE inline_id = :id", id=inline_id))
