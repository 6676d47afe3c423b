"""Erasing a person and giving a group a new id. Each feature declares what it has about them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from bot.core.context import GameContext
from bot.core.queries import chats
from bot.storage.db import Db


@dataclass(frozen=True)
class UserData:
    tables: Mapping[str, str] = field(default_factory=dict)
    """Each with its column for the person's id. Such rows are in their copy, and are erased."""
    erase: Callable[[Db, int], None] | None = None
    """Whatever else `/forget` must do. It runs before any of those rows is deleted."""
    also_copied: Mapping[str, str] = field(default_factory=dict)
    """Queries by `:user`, for what else belongs in the copy."""
    dealt_from: Sequence[str] = ()
    """Those of the tables whose `word` may be the secret of a game that is running."""


@dataclass(frozen=True)
class GroupData:
    tables: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """Each with its key, the group's column first."""
    move: Callable[[Db, int, int], None] | None = None
    """Whatever else an upgrade must do. It runs before those rows move."""


def knows(data: Iterable[UserData], db: Db, user_id: int) -> bool:
    for each in data:
        for table, column in each.tables.items():
            if db.run(f"SELECT 1 FROM {table} WHERE {column} = :user LIMIT 1", user=user_id):
                return True
    return False


def forget(context: GameContext) -> None:
    # Asked in a group, this changes the player's private chat as well.
    context.db.lock([context.player.id])
    for feature in context.features:
        feature.before_forget(context)
    erase_user([each.user_data for each in context.features], context.db, context.player.id)


def erase_user(data: Sequence[UserData], db: Db, user_id: int) -> None:
    for each in data:
        if each.erase:
            each.erase(db, user_id)
    for each in data:
        for table, column in each.tables.items():
            db.run(f"DELETE FROM {table} WHERE {column} = :user", user=user_id)


def move_group(data: Iterable[GroupData], db: Db, old: int, new: int) -> bool:
    """Carries a group over to its new id. Returns False if that was done before."""
    db.lock([old, new])
    chat = chats.load(db, old)
    if chat.moved_to:
        return False
    if chat != chats.Chat(old):
        chats.save(db, chat._replace(chat_id=new))
    chats.save(db, chats.Chat(old, moved_to=new))
    for each in data:
        if each.move:
            each.move(db, old, new)
        for table, key in each.tables.items():
            _move_rows(db, table, key, old, new)
    return True


def _move_rows(db: Db, table: str, key: tuple[str, ...], old: int, new: int) -> None:
    """Where both ids have a row, the old id's row is kept, since it has the history."""
    column = key[0]
    rest = ", ".join(key[1:])
    twins = f"SELECT {rest} FROM {table} WHERE {column} = :old"
    db.run(f"DELETE FROM {table} WHERE {column} = :new AND ({rest}) IN ({twins})", old=old, new=new)
    db.run(f"UPDATE {table} SET {column} = :new WHERE {column} = :old", old=old, new=new)
