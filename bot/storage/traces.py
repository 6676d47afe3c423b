"""What pruned games leave behind for those who would have read them. It holds no word or guess."""

from collections import Counter
from collections.abc import Iterable

from bot.storage.database import Db


def count_games(db: Db, days_and_modes: Iterable[tuple[int, str]]) -> None:
    sql = """INSERT INTO pruned_games (day, mode, games) VALUES (:day, :mode, :games)
             ON CONFLICT (day, mode) DO UPDATE SET games = pruned_games.games + :games"""
    counts = Counter(days_and_modes).items()
    db.run_many(sql, [{"day": day, "mode": mode, "games": games} for (day, mode), games in counts])


def keep_last_moves(db: Db, users_and_times: Iterable[tuple[int, float]]) -> None:
    sql = """INSERT INTO last_moves (user_id, moved_at) VALUES (:user, :at)
             ON CONFLICT (user_id) DO UPDATE SET moved_at = :at WHERE last_moves.moved_at < :at"""
    db.run_many(sql, [{"user": user, "at": at} for user, at in users_and_times])


def last_move(db: Db, user_id: int) -> float:
    """When the latest of the player's pruned private games ended, or 0."""
    return db.one(float, "SELECT moved_at FROM last_moves WHERE user_id = :user", user=user_id) or 0


def keep_days_won(db: Db, users_and_days: Iterable[tuple[int, int]]) -> None:
    sql = "INSERT INTO daily_wins (user_id, day) VALUES (:user, :day) ON CONFLICT DO NOTHING"
    db.run_many(sql, [{"user": user, "day": day} for user, day in users_and_days])


def days_won(db: Db, user_id: int) -> set[int]:
    """The days whose daily word the player won, in games that have been pruned."""
    return set(db.all(int, "SELECT day FROM daily_wins WHERE user_id = :user", user=user_id))


def keep_ended(db: Db, inline_ids: Iterable[str]) -> None:
    sql = "INSERT INTO ended_inline (inline_id) VALUES (:id) ON CONFLICT DO NOTHING"
    db.run_many(sql, [{"id": inline_id} for inline_id in inline_ids])


def has_ended(db: Db, inline_id: str) -> bool:
    """Whether the game of this inline message has been pruned."""
    return bool(db.run("SELECT 1 FROM ended_inline WHERE inline_id = :id", id=inline_id))
