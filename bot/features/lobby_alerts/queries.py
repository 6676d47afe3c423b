"""The members who want to be told when their group next opens a lobby."""

from bot.storage.db import Db
from bot.storage.parameters import upsert


def add(db: Db, chat_id: int, user_id: int, language: str) -> None:
    sql = upsert("lobby_watchers", ("chat_id", "user_id", "language"), key=2)
    db.run(sql, chat_id=chat_id, user_id=user_id, language=language)


def remove(db: Db, chat_id: int, user_id: int) -> bool:
    sql = "DELETE FROM lobby_watchers WHERE chat_id = :chat AND user_id = :user RETURNING user_id"
    return bool(db.run(sql, chat=chat_id, user=user_id))


def count(db: Db, chat_id: int) -> int:
    sql = "SELECT count(*) FROM lobby_watchers WHERE chat_id = :chat"
    return db.one(int, sql, chat=chat_id) or 0


def take_all(db: Db, chat_id: int) -> dict[int, str]:
    """Removes them, and returns each one's language."""
    sql = "DELETE FROM lobby_watchers WHERE chat_id = :chat RETURNING user_id, language"
    return dict(db.run(sql, chat=chat_id))
