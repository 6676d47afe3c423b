"""Classes, their teachers and their pupils."""

from typing import NamedTuple

from bot.storage.db import Db
from bot.storage.parameters import upsert


class Class(NamedTuple):
    token: str
    name: str
    code: str
    """The secret part of the pupils' link. Unlike the token, it can be renewed."""
    made_at: float
    teacher_code: str = ""
    """That of the link for a second teacher, until it is used."""
    is_joinable: int = 1
    archived_at: float = 0

    @property
    def is_archived(self) -> bool:
        return self.archived_at > 0


class Teacher(NamedTuple):
    class_token: str
    user_id: int
    name: str
    language: str
    is_first: int
    """Only the first may add or remove the second, and delete the class."""


class Pupil(NamedTuple):
    """A name in a class. Results belong to the user, and so follow them to another name."""

    token: str
    class_token: str
    name: str
    added_at: float
    is_listed: int = 0
    """Whether a teacher put the name on the register, where it stays without the user."""
    user_id: int | None = None
    """None until someone has taken the name."""
    account: str = ""
    language: str = ""
    is_removed: int = 0
    has_blocked: int = 0
    """Whether the bot's last message could not reach them."""
    excused: str = ""
    """The tokens of the homework that this name does not owe, parted by spaces."""

    @property
    def has_joined(self) -> bool:
        return self.user_id is not None


_CLASSES = f"SELECT {', '.join(f'classes.{name}' for name in Class._fields)} FROM classes"
_TEACHERS = f"SELECT {', '.join(Teacher._fields)} FROM teachers"
_PUPILS = f"SELECT {', '.join(Pupil._fields)} FROM pupils"
_SAVE_PUPIL = upsert("pupils", Pupil._fields, 1)


def lock(db: Db, token: str) -> None:
    """A class is changed from many chats, so their own locks do not guard it."""
    db.lock([f"class:{token}"])


def save(db: Db, class_: Class) -> None:
    db.run(upsert("classes", Class._fields, 1), **class_._asdict())


def find(db: Db, token: str) -> Class | None:
    return db.one(Class, f"{_CLASSES} WHERE token = :token", token=token)


def by_code(db: Db, code: str) -> Class | None:
    """By either of its codes."""
    if not code:
        return None
    return db.one(Class, f"{_CLASSES} WHERE code = :code OR teacher_code = :code", code=code)


def taught_by(db: Db, user_id: int) -> list[Class]:
    sql = f"{_CLASSES} JOIN teachers ON class_token = classes.token WHERE user_id = :user"
    return db.all(Class, sql, user=user_id)


def attended_by(db: Db, user_id: int) -> list[Class]:
    sql = f"""{_CLASSES} JOIN pupils ON class_token = classes.token
              WHERE user_id = :user AND is_removed = 0"""
    return db.all(Class, sql, user=user_id)


def remove(db: Db, token: str) -> None:
    db.run("DELETE FROM classes WHERE token = :token", token=token)
    for table in ("teachers", "pupils"):
        db.run(f"DELETE FROM {table} WHERE class_token = :token", token=token)


def save_teacher(db: Db, teacher: Teacher) -> None:
    db.run(upsert("teachers", Teacher._fields, 2), **teacher._asdict())


def teachers(db: Db, class_token: str) -> list[Teacher]:
    """The first comes first."""
    sql = f"{_TEACHERS} WHERE class_token = :token ORDER BY is_first DESC"
    return db.all(Teacher, sql, token=class_token)


def remove_teacher(db: Db, class_token: str, user_id: int) -> None:
    sql = "DELETE FROM teachers WHERE class_token = :token AND user_id = :user"
    db.run(sql, token=class_token, user=user_id)


def save_pupils(db: Db, *saved: Pupil) -> None:
    db.run_many(_SAVE_PUPIL, [pupil._asdict() for pupil in saved])


def pupil(db: Db, token: str) -> Pupil | None:
    return db.one(Pupil, f"{_PUPILS} WHERE token = :token", token=token)


def pupil_of_user(db: Db, class_token: str, user_id: int) -> Pupil | None:
    sql = f"{_PUPILS} WHERE class_token = :token AND user_id = :user"
    return db.one(Pupil, sql, token=class_token, user=user_id)


def pupils(db: Db, class_token: str, *, removed: bool = False) -> list[Pupil]:
    sql = f"{_PUPILS} WHERE class_token = :token AND is_removed = :removed"
    return db.all(Pupil, sql, token=class_token, removed=int(removed))


def in_every_class(db: Db, user_id: int) -> list[Pupil]:
    return db.all(Pupil, f"{_PUPILS} WHERE user_id = :user", user=user_id)


def remove_pupil(db: Db, token: str) -> None:
    db.run("DELETE FROM pupils WHERE token = :token", token=token)


def set_blocked(db: Db, user_ids: list[int], has_blocked: bool) -> None:
    sql = """UPDATE pupils SET has_blocked = :blocked
             WHERE user_id IN :users AND has_blocked <> :blocked"""
    db.run(sql, users=user_ids, blocked=int(has_blocked))


def note_present(db: Db, present: Pupil) -> None:
    sql = "UPDATE pupils SET has_blocked = 0, language = :language WHERE token = :token"
    db.run(sql, token=present.token, language=present.language)
