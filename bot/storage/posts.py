"""The messages that a live slot has had. The newest is the current one."""

from bot.storage.database import Db


def add(db: Db, lane: str, slot: str, message_id: int) -> None:
    sql = """INSERT INTO posts (lane, slot, message_id) VALUES (:lane, :slot, :id)
             ON CONFLICT DO NOTHING"""
    db.run(sql, lane=lane, slot=slot, id=message_id)


def has(db: Db, lane: str, slot: str, message_id: int) -> bool:
    sql = "SELECT 1 FROM posts WHERE lane = :lane AND slot = :slot AND message_id = :id"
    return bool(db.run(sql, lane=lane, slot=slot, id=message_id))


def current(db: Db, lane: str, slot: str) -> int | None:
    sql = """SELECT message_id FROM posts WHERE lane = :lane AND slot = :slot
             ORDER BY message_id DESC LIMIT 1"""
    return db.one(int, sql, lane=lane, slot=slot)


def close(db: Db, lane: str, slot: str) -> None:
    db.run("DELETE FROM posts WHERE lane = :lane AND slot = :slot", lane=lane, slot=slot)
