"""Who is banned, who has been let in, and the invitations. A person's id is that of their chat."""

from typing import NamedTuple

from bot.storage.db import Db
from bot.storage.parameters import upsert

NOT_BANNED = "NOT IN (SELECT chat_id FROM bans)"
"""After an author's id. What a banned person wrote is out of reach until the ban is lifted."""
BY_INVITATION = "invitation"
AS_A_GROUP = "group"


class Admission(NamedTuple):
    chat_id: int
    way: str
    """One of the two above, or the name of the link that let them in."""
    admitted_at: float
    """0 if it is not known."""
    name: str = ""
    sponsor_id: int | None = None
    """Whose link it was, or whoever added the bot to the group."""
    invitation: str = ""
    """Its code."""


_ADMISSIONS = f"SELECT {', '.join(Admission._fields)} FROM admitted"


def ban(db: Db, chat_id: int) -> bool:
    """False if that was so already."""
    sql = "INSERT INTO bans (chat_id) VALUES (:id) ON CONFLICT DO NOTHING RETURNING chat_id"
    return bool(db.run(sql, id=chat_id))


def unban(db: Db, chat_id: int) -> bool:
    return _remove(db, "bans", chat_id)


def admit(db: Db, admission: Admission) -> None:
    db.run(upsert("admitted", Admission._fields, key=1), **admission._asdict())


def dismiss(db: Db, chat_id: int) -> bool:
    return _remove(db, "admitted", chat_id)


def _remove(db: Db, table: str, chat_id: int) -> bool:
    return bool(db.run(f"DELETE FROM {table} WHERE chat_id = :id RETURNING chat_id", id=chat_id))


def is_banned(db: Db, chat_id: int) -> bool:
    return bool(db.run("SELECT 1 FROM bans WHERE chat_id = :id", id=chat_id))


def banned(db: Db) -> list[int]:
    return db.all(int, "SELECT chat_id FROM bans ORDER BY chat_id")


def admission_of(db: Db, chat_id: int) -> Admission | None:
    return db.one(Admission, f"{_ADMISSIONS} WHERE chat_id = :id", id=chat_id)


def admissions(db: Db) -> list[Admission]:
    return db.all(Admission, f"{_ADMISSIONS} ORDER BY admitted_at, chat_id")


def move_group(db: Db, old: int, new: int) -> None:
    if unban(db, old):
        ban(db, new)
    if admission := admission_of(db, old):
        dismiss(db, old)
        admit(db, admission._replace(chat_id=new))


def add_invitation(db: Db, code: str, now: float) -> None:
    db.run("INSERT INTO invitations (code, made_at) VALUES (:code, :now)", code=code, now=now)


def has_invitation(db: Db, code: str) -> bool:
    return bool(db.run("SELECT 1 FROM invitations WHERE code = :code", code=code))


def invitations(db: Db) -> dict[str, float]:
    """When each was made, the oldest first."""
    return dict(db.run("SELECT code, made_at FROM invitations ORDER BY made_at"))


def withdraw(db: Db, code: str) -> bool:
    return bool(db.run("DELETE FROM invitations WHERE code = :code RETURNING code", code=code))
