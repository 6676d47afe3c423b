"""The updates that have had their effect."""

from collections.abc import Collection

from bot.storage.db import Db

Key = tuple[int, int]
"""An update's id and a fingerprint of it: Telegram may restart its ids and so use one twice."""

# Telegram gives up on an update after 24 hours.
KEPT_FOR = 26 * 3600


def mark(db: Db, keys: Collection[Key], now: float) -> set[Key]:
    """Records these updates and returns the new ones.

    Of two instances that record the same update at once, the second waits for the first's commit.
    """
    sql = """INSERT INTO seen (update_id, fingerprint, seen_at) VALUES (:id, :print, :now)
             ON CONFLICT DO NOTHING RETURNING update_id, fingerprint"""
    rows = [{"id": number, "print": fingerprint, "now": now} for number, fingerprint in keys]
    return {(new[0], new[1]) for new in db.run_each(sql, rows) if new}


def latest(db: Db) -> float:
    """When the last update was played, by the clock of that time."""
    return db.one(float, "SELECT seen_at FROM seen ORDER BY seen_at DESC LIMIT 1") or 0


def prune(db: Db, now: float) -> None:
    # A slice at a time, so that the first pruning after a long stop stalls no move.
    db.run(
        """DELETE FROM seen WHERE (update_id, fingerprint) IN
           (SELECT update_id, fingerprint FROM seen WHERE seen_at < :old LIMIT 20000)""",
        old=now - KEPT_FOR,
    )
