"""Visitors, who play in a browser, with their personal codes and their devices' sessions."""

import hashlib
import re
import secrets
from typing import NamedTuple

from bot.storage.db import Db

FIRST_ID = 2**52
"""Telegram's ids have at most 52 bits, and JavaScript counts exactly up to 53."""
PRETEND_GROUP = -FIRST_ID
"""The one group of `hangman web`. It has a visitor's row, since it has a page too."""
MAX_SESSIONS = 10
_CODE_LENGTH = 10
_CODE_SIGNS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
"""None can be mistaken for another. Ten of them make 49 bits."""
_LOOK_ALIKES = str.maketrans("АВЕКМНРСТУХ", "ABEKMHPCTYX")
"""A code that is typed on a Russian keyboard looks right, and so it is."""


class Visitor(NamedTuple):
    id: int
    name: str
    code: str
    """It signs them in on another device. It is stored as it is, so that it can be shown again."""
    seen_at: float
    """The time of their last move."""

    @property
    def written_code(self) -> str:
        half = _CODE_LENGTH // 2
        return f"{self.code[:half]}-{self.code[half:]}"


_SELECT = f"SELECT {', '.join(Visitor._fields)} FROM visitors"


def is_in_browser(chat_id: int) -> bool:
    return abs(chat_id) >= FIRST_ID


def _new_code() -> str:
    return "".join(secrets.choice(_CODE_SIGNS) for _ in range(_CODE_LENGTH))


def add(db: Db, name: str, now: float, chat_id: int = 0) -> Visitor:
    """The id is random, so that no id comes back after it was erased or banned."""
    visitor = Visitor(chat_id or FIRST_ID + secrets.randbelow(FIRST_ID), name, _new_code(), now)
    sql = """INSERT INTO visitors
             (id, name, code, version, turn, answer, made_at, seen_at, checked_at)
             VALUES (:id, :name, :code, 0, 0, '{}', :seen_at, :seen_at, :seen_at)"""
    db.run(sql, **visitor._asdict())
    return visitor


def find(db: Db, visitor_id: int) -> Visitor | None:
    return db.one(Visitor, f"{_SELECT} WHERE id = :id", id=visitor_id)


def among(db: Db, user_ids: list[int]) -> list[Visitor]:
    return db.all(Visitor, f"{_SELECT} WHERE id IN :ids", ids=user_ids)


def everyone(db: Db) -> list[Visitor]:
    return db.all(Visitor, f"{_SELECT} WHERE id > 0 ORDER BY made_at")


def by_code(db: Db, typed: str) -> Visitor | None:
    code = re.sub("[^0-9A-Z]", "", typed.upper().translate(_LOOK_ALIKES))
    return db.one(Visitor, f"{_SELECT} WHERE code = :code AND id > 0", code=code)


def rename(db: Db, visitor_id: int, name: str) -> None:
    db.run("UPDATE visitors SET name = :name WHERE id = :id", id=visitor_id, name=name)


def change_code(db: Db, visitor_id: int) -> None:
    db.run("UPDATE visitors SET code = :code WHERE id = :id", id=visitor_id, code=_new_code())


def take_unchecked(db: Db, before: float, now: float, most: int) -> list[Visitor]:
    """Those that nobody has looked at since `before`. They count as looked at from now on."""
    due = "SELECT id FROM visitors WHERE checked_at < :before ORDER BY checked_at LIMIT :most"
    sql = f"""UPDATE visitors SET checked_at = :now
              WHERE id IN ({db.locking(due, "FOR UPDATE SKIP LOCKED")})
              RETURNING {", ".join(Visitor._fields)}"""
    return db.all(Visitor, sql, before=before, now=now, most=most)


def _hashed(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def open_session(db: Db, visitor_id: int, now: float) -> str:
    """Returns its token, of which only a hash is stored."""
    token = secrets.token_urlsafe(32)
    latest = """SELECT hash FROM web_sessions WHERE visitor_id = :id
                ORDER BY made_at DESC LIMIT :most"""
    sql = f"DELETE FROM web_sessions WHERE visitor_id = :id AND hash NOT IN ({latest})"
    db.run(sql, id=visitor_id, most=MAX_SESSIONS - 1)
    sql = "INSERT INTO web_sessions (hash, visitor_id, made_at) VALUES (:hash, :id, :now)"
    db.run(sql, hash=_hashed(token), id=visitor_id, now=now)
    return token


def by_session(db: Db, token: str) -> Visitor | None:
    sql = f"{_SELECT} WHERE id = (SELECT visitor_id FROM web_sessions WHERE hash = :hash)"
    return db.one(Visitor, sql, hash=_hashed(token))


def close_session(db: Db, token: str) -> None:
    sql = "DELETE FROM web_sessions WHERE hash = :hash RETURNING visitor_id"
    for visitor_id in db.all(int, sql, hash=_hashed(token)):
        _alert_pages(db, visitor_id)


def close_sessions(db: Db, visitor_id: int) -> None:
    db.run("DELETE FROM web_sessions WHERE visitor_id = :id", id=visitor_id)
    _alert_pages(db, visitor_id)


def _alert_pages(db: Db, visitor_id: int) -> None:
    """An open page's session is checked whenever its chat changes."""
    db.run("UPDATE visitors SET version = version + 1 WHERE id = :id", id=visitor_id)
