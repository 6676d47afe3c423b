"""Which messages in groups, or inline, show an item that a player wrote and an owner may remove."""

from typing import NamedTuple

from bot.storage.db import Db

KEY = "_shows"
"""In a reply's body it names the item, and has the message recorded here once it is sent."""
_KEPT_FOR = 48 * 3600
"""Telegram lets a bot delete its messages for so long."""


class Shown(NamedTuple):
    queue: str
    message_id: int = 0


def add(db: Db, item: str, shown: Shown, now: float) -> None:
    sql = """INSERT INTO showings (item, lane, message_id, made_at)
             VALUES (:item, :queue, :message_id, :now) ON CONFLICT DO NOTHING"""
    db.run(sql, item=item, now=now, **shown._asdict())


def take_all(db: Db, item: str) -> list[Shown]:
    sql = "DELETE FROM showings WHERE item = :item RETURNING lane, message_id"
    return db.all(Shown, sql, item=item)


def prune(db: Db, now: float) -> None:
    db.run("DELETE FROM showings WHERE made_at < :then", then=now - _KEPT_FOR)
