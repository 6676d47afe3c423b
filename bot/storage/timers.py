"""Things that should happen in a chat at a set time.

A timer is named by its place, its kind and its subject. Setting it again gives it a new id, so a
job that was made from the old row finds that row gone and does nothing.
"""

from typing import NamedTuple

from bot.storage.db import Db
from bot.storage.visitors import FIRST_ID


class Timer(NamedTuple):
    chat_id: int
    thread_id: int
    kind: str
    """Names the action to run."""
    subject: str
    """What the action is about, such as the id of a game. It is the action's one argument."""
    language: str
    """To speak in, if the chat has chosen none: a timer has no update to take it from."""
    due_at: float | None
    """None once its time has come and it waits behind its chat's earlier updates."""
    id: int = 0

    def lasts_past(self, moment: float) -> bool:
        """An overdue timer may still be stored, since waiting updates are played before it."""
        return self.due_at is not None and self.due_at > moment


_SELECT = f"SELECT {', '.join(Timer._fields)} FROM timers"
_INSERT = """INSERT INTO timers (chat_id, thread_id, kind, subject, language, due_at)
             VALUES (:chat_id, :thread_id, :kind, :subject, :language, :due_at)"""
_NAMED = "chat_id = :chat_id AND thread_id = :thread_id AND kind = :kind AND subject = :subject"


def put(db: Db, timer: Timer) -> None:
    """Sets a timer, or moves the one of that name."""
    cancel(db, timer.chat_id, timer.thread_id, timer.kind, timer.subject)
    db.run(_INSERT, **timer._asdict())
    db.has_scheduled = True


def put_unless_set(db: Db, timer: Timer) -> None:
    db.run(f"{_INSERT} ON CONFLICT DO NOTHING", **timer._asdict())
    db.has_scheduled = True


def cancel(db: Db, chat_id: int, thread_id: int, kind: str, subject: str) -> None:
    sql = f"DELETE FROM timers WHERE {_NAMED}"
    db.run(sql, chat_id=chat_id, thread_id=thread_id, kind=kind, subject=subject)


def of_kind(db: Db, chat_id: int, kind: str) -> list[Timer]:
    """In all of a chat's topics."""
    return db.all(
        Timer, f"{_SELECT} WHERE chat_id = :chat AND kind = :kind", chat=chat_id, kind=kind
    )


def due(db: Db, now: float, most: int) -> list[Timer]:
    """The earliest whose time has come, apart from those that another instance is running."""
    sql = f"{_SELECT} WHERE due_at <= :now ORDER BY due_at LIMIT :most"
    return db.all(Timer, db.locking(sql, "FOR UPDATE SKIP LOCKED"), now=now, most=most)


def due_in_browsers(db: Db, now: float, most: int) -> list[Timer]:
    sql = f"{_SELECT} WHERE due_at <= :now AND chat_id >= :first ORDER BY due_at LIMIT :most"
    locking = db.locking(sql, "FOR UPDATE SKIP LOCKED")
    return db.all(Timer, locking, now=now, first=FIRST_ID, most=most)


def next_due(db: Db) -> float | None:
    sql = "SELECT due_at FROM timers WHERE due_at IS NOT NULL ORDER BY due_at LIMIT 1"
    return db.one(float, sql)


def last_due(db: Db, kinds: list[str], start: float, end: float) -> float | None:
    sql = """SELECT due_at FROM timers WHERE due_at BETWEEN :start AND :end AND kind IN :kinds
             ORDER BY due_at DESC LIMIT 1"""
    return db.one(float, sql, kinds=kinds, start=start, end=end)


def take(db: Db, timer_id: int) -> bool:
    """Removes a timer to run it. False if it has run, or was moved or cancelled."""
    return bool(db.run("DELETE FROM timers WHERE id = :id RETURNING id", id=timer_id))


def hold(db: Db, timer_id: int) -> bool:
    """Keeps a timer from falling due again while it waits. False if it is gone or held already."""
    sql = "UPDATE timers SET due_at = NULL WHERE id = :id AND due_at IS NOT NULL RETURNING id"
    return bool(db.run(sql, id=timer_id))
