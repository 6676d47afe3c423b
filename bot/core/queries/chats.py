"""A chat's settings, and the words that it has met."""

from collections.abc import Sequence
from typing import NamedTuple
from zoneinfo import ZoneInfo

from bot.storage.db import Db
from bot.storage.parameters import upsert


class Chat(NamedTuple):
    """A setting that is empty or None follows the default."""

    chat_id: int
    language: str = ""
    lives: int | None = None
    capitals: int | None = None
    list_key: str = ""
    category: str = ""
    difficulty: str = ""
    awaiting: str = ""
    """The question that the chat's next text answers, if the bot has asked one."""
    greeted: int = 0
    moved_to: int | None = None
    """The id that this group has had since it became a supergroup."""
    picture: str = ""
    shows_category: int = 0
    adder_id: int | None = None
    """This and the next are a group's *hosts*. Both become 0 once an admin has set something."""
    first_starter_id: int | None = None
    admins_start: int = 0
    """Whether only admins may start games here."""
    admins_bring: int = 0
    """Whether only admins may bring players' own words here, such as a list."""
    time_zone: str = ""
    """Such as `Asia/Seoul`."""

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone or "UTC")


LOAD = f"SELECT {', '.join(Chat._fields)} FROM chats WHERE chat_id = :chat_id"
_SAVE = upsert("chats", Chat._fields, key=1)


def load(db: Db, chat_id: int) -> Chat:
    return db.one(Chat, LOAD, chat_id=chat_id) or Chat(chat_id)


def save(db: Db, chat: Chat) -> None:
    db.run(_SAVE, **chat._asdict())


def meet(db: Db, chat_id: int, word: str) -> None:
    sql = "INSERT INTO met_words (chat_id, word) VALUES (:id, :word) ON CONFLICT DO NOTHING"
    db.run(sql, id=chat_id, word=word)


def has_met(db: Db, chat_id: int, word: str) -> bool:
    sql = "SELECT 1 FROM met_words WHERE chat_id = :id AND word = :word"
    return bool(db.run(sql, id=chat_id, word=word))


def all_met(db: Db, chat_id: int) -> set[str]:
    return set(db.all(str, "SELECT word FROM met_words WHERE chat_id = :id", id=chat_id))


def unmeet(db: Db, chat_id: int, words: Sequence[str]) -> None:
    rows = [{"id": chat_id, "word": word} for word in words]
    db.run_many("DELETE FROM met_words WHERE chat_id = :id AND word = :word", rows)
