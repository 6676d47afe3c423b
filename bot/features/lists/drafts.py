"""What was pasted or uploaded, kept a while so that its sender can have it read another way."""

from typing import NamedTuple

from bot.storage.db import Db
from bot.storage.parameters import upsert
from bot.words.changes.rewrites import TO_NOTHING


class Draft(NamedTuple):
    token: str
    user_id: int
    made_at: float
    purpose: str
    """`add` or `replace` for the list, or `offer` until its sender agrees to save it. An `edit` of
    one word holds only its reversal."""
    list_key: str = ""
    """Empty until there is a word to make a new list of."""
    version: int = 0
    """Of the list, as this import left it."""
    name: str = ""
    pasted: str = ""
    source: str = ""
    """Of a file: its text, or its rows of cells."""
    choices: str = "{}"
    """As JSON, like the next: where the sender has overruled the reader, or was asked."""
    roles: str = "[]"
    """Of the columns, as they were last read."""
    continues_until: float = 0
    """Telegram's time until which a further text is the rest of this paste."""
    reversal: str = ""
    """The rows that undo its change, as JSON. Empty until its words are saved."""

    @property
    def can_be_undone(self) -> bool:
        return self.reversal not in ("", TO_NOTHING)


_SELECT = f"SELECT {', '.join(Draft._fields)} FROM drafts"
_SAVE = upsert("drafts", Draft._fields, 1)


def save(db: Db, draft: Draft) -> None:
    db.run(_SAVE, **draft._asdict())


def find(db: Db, user_id: int, token: str) -> Draft | None:
    sql = f"{_SELECT} WHERE token = :token AND user_id = :user"
    return db.one(Draft, sql, token=token, user=user_id)


def continued_at(db: Db, user_id: int, sent_at: float) -> Draft | None:
    sql = f"{_SELECT} WHERE user_id = :user AND continues_until >= :at ORDER BY made_at DESC"
    return db.one(Draft, sql, user=user_id, at=sent_at)


def reversing(db: Db, user_id: int, key: str, version: int) -> str | None:
    sql = """SELECT token FROM drafts WHERE user_id = :user AND list_key = :key
             AND version = :version AND reversal NOT IN ('', :nothing)"""
    return db.one(str, sql, user=user_id, key=key, version=version, nothing=TO_NOTHING)


def remove_of_list(db: Db, user_id: int, key: str) -> None:
    db.run("DELETE FROM drafts WHERE user_id = :user AND list_key = :key", user=user_id, key=key)


def keep_newest(db: Db, user_id: int, most: int) -> None:
    newest = "SELECT token FROM drafts WHERE user_id = :user ORDER BY made_at DESC LIMIT :most"
    sql = f"DELETE FROM drafts WHERE user_id = :user AND token NOT IN ({newest})"
    db.run(sql, user=user_id, most=most)


def prune(db: Db, made_before: float) -> None:
    db.run("DELETE FROM drafts WHERE made_at < :then", then=made_before)
