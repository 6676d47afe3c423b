"""The messages that a live slot has had. The newest is the current one."""

from bot.storage.database import Db

REMARKS = ":remarks"
"""After the name of a live slot, it names the other messages about the same thing."""
UNKNOWN = 0
"""Stands for a slot's first message while it is being sent, and for good if a crash or a time-out
hid whether it arrived."""


def add(db: Db, lane: str, slot: str, message_id: int) -> None:
    sql = """INSERT INTO posts (lane, slot, message_id) VALUES (:lane, :slot, :id)
             ON CONFLICT DO NOTHING"""
    db.run(sql, lane=lane, slot=slot, id=message_id)


def has(db: Db, lane: str, slot: str, message_id: int) -> bool:
    """Whether it is one of the slot's messages, or a remark on them."""
    sql = "SELECT 1 FROM posts WHERE lane = :lane AND slot IN :slots AND message_id = :id"
    return bool(db.run(sql, lane=lane, slots=[slot, slot + REMARKS], id=message_id))


def current(db: Db, lane: str, slot: str) -> int | None:
    sql = """SELECT message_id FROM posts WHERE lane = :lane AND slot = :slot
             ORDER BY message_id DESC LIMIT 1"""
    return db.one(int, sql, lane=lane, slot=slot)


def last_before(db: Db, lane: str, slot: str, message_id: int) -> int | None:
    sql = """SELECT message_id FROM posts WHERE lane = :lane AND slot = :slot AND message_id < :id
             ORDER BY message_id DESC LIMIT 1"""
    return db.one(int, sql, lane=lane, slot=slot, id=message_id)


def remove(db: Db, lane: str, slot: str, message_id: int) -> None:
    sql = "DELETE FROM posts WHERE lane = :lane AND slot = :slot AND message_id = :id"
    db.run(sql, lane=lane, slot=slot, id=message_id)


def close(db: Db, lane: str, slot: str) -> None:
    sql = "DELETE FROM posts WHERE lane = :lane AND slot IN :slots"
    db.run(sql, lane=lane, slots=[slot, slot + REMARKS])
