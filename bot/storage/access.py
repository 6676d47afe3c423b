"""Who is banned, who has been let in, and the invitations. A person's id is that of their chat."""

from bot.storage.database import Db

NOT_BANNED = "NOT IN (SELECT chat_id FROM bans)"
"""After an author's id. What a banned person wrote is out of reach until the ban is lifted."""


def ban(db: Db, chat_id: int) -> bool:
    """False if that was so already, as with the next three."""
    return _add(db, "bans", chat_id)


def unban(db: Db, chat_id: int) -> bool:
    return _remove(db, "bans", chat_id)


def admit(db: Db, chat_id: int) -> bool:
    return _add(db, "admitted", chat_id)


def dismiss(db: Db, chat_id: int) -> bool:
    return _remove(db, "admitted", chat_id)


def _add(db: Db, table: str, chat_id: int) -> bool:
    sql = f"INSERT INTO {table} (chat_id) VALUES (:id) ON CONFLICT DO NOTHING RETURNING chat_id"
    return bool(db.run(sql, id=chat_id))


def _remove(db: Db, table: str, chat_id: int) -> bool:
    return bool(db.run(f"DELETE FROM {table} WHERE chat_id = :id RETURNING chat_id", id=chat_id))


def is_banned(db: Db, one: int, other: int = 0) -> bool:
    """Whether either is."""
    return bool(db.run("SELECT 1 FROM bans WHERE chat_id IN (:one, :other)", one=one, other=other))


def banned(db: Db) -> list[int]:
    return db.all(int, "SELECT chat_id FROM bans ORDER BY chat_id")


def is_admitted(db: Db, chat_id: int) -> bool:
    return bool(db.run("SELECT 1 FROM admitted WHERE chat_id = :id", id=chat_id))


def move_group(db: Db, old: int, new: int) -> None:
    for table in ("bans", "admitted"):
        if _remove(db, table, old):
            _add(db, table, new)


def add_invitation(db: Db, code: str, now: float) -> None:
    db.run("INSERT INTO invitations (code, made_at) VALUES (:code, :now)", code=code, now=now)


def has_invitation(db: Db, code: str) -> bool:
    return bool(db.run("SELECT 1 FROM invitations WHERE code = :code", code=code))


def invitations(db: Db) -> dict[str, float]:
    """When each was made, the oldest first."""
    return dict(db.run("SELECT code, made_at FROM invitations ORDER BY made_at"))


def withdraw(db: Db, code: str) -> bool:
    return bool(db.run("DELETE FROM invitations WHERE code = :code RETURNING code", code=code))
