"""When any instance was last able to take moves. An outage is measured from then."""

from bot.storage import seen
from bot.storage.db import Db


def note_alive(db: Db, now: float) -> None:
    sql = """INSERT INTO uptime (number, alive_at) VALUES (1, :now)
             ON CONFLICT (number) DO UPDATE SET alive_at = :now"""
    db.run(sql, now=now)


def alive_at(db: Db) -> float:
    """It is noted only every few seconds, so the last update that was played may be later."""
    noted = db.one(float, "SELECT alive_at FROM uptime") or 0
    return max(noted, seen.latest(db))
