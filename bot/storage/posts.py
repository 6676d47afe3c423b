"""The messages that a live message key has had. The newest is the current one."""

from bot.storage.db import Db

REMARKS = ":remarks"
"""After the name of a live message key, it names the other messages about the same thing."""
UNKNOWN = 0
"""Stands for a key's first message while it is being sent, and for good if a crash or a time-out
hid whether it arrived."""


def add(db: Db, queue: str, message_key: str, message_id: int) -> None:
    sql = """INSERT INTO posts (lane, slot, message_id) VALUES (:queue, :message_key, :id)
             ON CONFLICT DO NOTHING"""
    db.run(sql, queue=queue, message_key=message_key, id=message_id)


def has(db: Db, queue: str, message_key: str, message_id: int) -> bool:
    """Whether it is one of the message key's messages, or a remark on them."""
    sql = "SELECT 1 FROM posts WHERE lane = :queue AND slot IN :message_keys AND message_id = :id"
    return bool(
        db.run(sql, queue=queue, message_keys=[message_key, message_key + REMARKS], id=message_id)
    )


def current(db: Db, queue: str, message_key: str) -> int | None:
    sql = """SELECT message_id FROM posts WHERE lane = :queue AND slot = :message_key
             ORDER BY message_id DESC LIMIT 1"""
    return db.one(int, sql, queue=queue, message_key=message_key)


def keys_in(db: Db, queue: str) -> list[str]:
    return db.all(str, "SELECT DISTINCT slot FROM posts WHERE lane = :queue", queue=queue)


def last_before(db: Db, queue: str, message_key: str, message_id: int) -> int | None:
    sql = """SELECT message_id FROM posts WHERE lane = :queue AND slot = :message_key
             AND message_id < :id ORDER BY message_id DESC LIMIT 1"""
    return db.one(int, sql, queue=queue, message_key=message_key, id=message_id)


def remove(db: Db, queue: str, message_key: str, message_id: int) -> None:
    sql = "DELETE FROM posts WHERE lane = :queue AND slot = :message_key AND message_id = :id"
    db.run(sql, queue=queue, message_key=message_key, id=message_id)


def close(db: Db, queue: str, message_key: str) -> None:
    sql = "DELETE FROM posts WHERE lane = :queue AND slot IN :message_keys"
    db.run(sql, queue=queue, message_keys=[message_key, message_key + REMARKS])
