"""Marks of the tries that people had used when they were forgotten. They name nobody."""

from bot.storage.db import Db


def add(db: Db, subject: str, mark: str, kept_until: float | None) -> None:
    """Without a time, the mark stays while the contest that `subject` names can be played."""
    sql = """INSERT INTO spent_tries (subject, mark, kept_until) VALUES (:subject, :mark, :until)
             ON CONFLICT DO NOTHING"""
    db.run(sql, subject=subject, mark=mark, until=kept_until)


def has(db: Db, subject: str, mark: str) -> bool:
    sql = "SELECT 1 FROM spent_tries WHERE subject = :subject AND mark = :mark"
    return bool(db.run(sql, subject=subject, mark=mark))


def of(db: Db, subject: str) -> set[str]:
    sql = "SELECT mark FROM spent_tries WHERE subject = :subject"
    return set(db.all(str, sql, subject=subject))


def count(db: Db, subject: str) -> int:
    sql = "SELECT count(*) FROM spent_tries WHERE subject = :subject"
    return db.one(int, sql, subject=subject) or 0


def clear(db: Db, subject: str) -> None:
    db.run("DELETE FROM spent_tries WHERE subject = :subject", subject=subject)


def prune(db: Db, now: float) -> None:
    db.run("DELETE FROM spent_tries WHERE kept_until < :now", now=now)
