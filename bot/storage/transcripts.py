"""The messages of a chat in a browser. Telegram keeps its own chats, and these are kept here.

A chat's *version* grows with every change, so a page asks only for what it lacks. Its *turn* counts
the moves made in it, so a page can tell the answer to the last move from earlier messages.
"""

import base64
import json
from typing import Any, NamedTuple

from bot.storage.db import Db

MAX_MESSAGES = 60
MAX_FILES = 5
_ONE = "chat_id = :chat_id AND message_id = :message_id"


class State(NamedTuple):
    version: int
    turn: int
    answer: str
    """That to the last tap, as JSON."""
    language: str | None
    """The one that the chat has chosen, if any."""


class Message(NamedTuple):
    chat_id: int
    message_id: int
    version: int
    turn: int
    is_news: int
    """It came by itself, and answers no move."""
    message_key: str
    body: str
    """As JSON, without the bytes of its file."""


def advance(db: Db, chat_id: int, steps: int) -> tuple[int, int] | None:
    """The chat's new version, and its turn. None if it has been erased.

    It locks the chat's row, so versions are committed in their order.
    """
    sql = "UPDATE visitors SET version = version + :steps WHERE id = :id RETURNING version, turn"
    return db.one(lambda *row: row, sql, id=chat_id, steps=steps)


def begin_turn(
    db: Db, chat_id: int, steps: int, answer: dict[str, Any], now: float
) -> tuple[int, int] | None:
    """Like `advance`, after a move."""
    sql = """UPDATE visitors
             SET version = version + :steps, turn = turn + 1, answer = :answer, seen_at = :now
             WHERE id = :id RETURNING version, turn"""
    return db.one(
        lambda *row: row, sql, id=chat_id, steps=steps, answer=json.dumps(answer), now=now
    )


def add(db: Db, message: Message, file: str | None) -> None:
    """`file` is in base64."""
    sql = """INSERT INTO web_messages
             (chat_id, message_id, version, turn, is_news, message_key, body, file) VALUES
             (:chat_id, :message_id, :version, :turn, :is_news, :message_key, :body, :file)"""
    db.run(sql, **message._asdict(), file=file)


def edit(db: Db, message: Message) -> bool:
    """False if the message is gone, or is a file."""
    changes = "version = :version, body = :body, message_key = :message_key"
    # A scoreboard that changes by itself stays in its turn, and pulls nobody from another screen.
    if not message.is_news:
        changes += ", turn = :turn, is_news = 0"
    sql = f"UPDATE web_messages SET {changes} WHERE {_ONE} AND file IS NULL RETURNING 1"
    return bool(db.run(sql, **message._asdict()))


def remove(db: Db, chat_id: int, message_id: int) -> None:
    db.run(f"DELETE FROM web_messages WHERE {_ONE}", chat_id=chat_id, message_id=message_id)


def remove_earlier(db: Db, message: Message) -> bool:
    """Those of its key, which it stands for. True if one of them answered the last move."""
    if not message.message_key:
        return False
    sql = """DELETE FROM web_messages WHERE chat_id = :chat_id AND message_key = :message_key
             RETURNING turn, is_news"""
    removed = db.run(sql, chat_id=message.chat_id, message_key=message.message_key)
    return any(turn == message.turn and not is_news for turn, is_news in removed)


def make_room(db: Db, chat_id: int) -> None:
    _keep_latest(db, chat_id, MAX_MESSAGES - 1, "chat_id = :chat_id")


def make_room_for_file(db: Db, chat_id: int) -> None:
    _keep_latest(db, chat_id, MAX_FILES - 1, "chat_id = :chat_id AND file IS NOT NULL")


def _keep_latest(db: Db, chat_id: int, most: int, which: str) -> None:
    latest = f"""SELECT message_id FROM web_messages WHERE {which}
                 ORDER BY version DESC, message_id DESC LIMIT :most"""
    sql = f"DELETE FROM web_messages WHERE {which} AND message_id NOT IN ({latest})"
    db.run(sql, chat_id=chat_id, most=most)


def state(db: Db, chat_id: int) -> State | None:
    sql = """SELECT version, turn, answer, (SELECT language FROM chats WHERE chat_id = :id)
             FROM visitors WHERE id = :id"""
    return db.one(State, sql, id=chat_id)


def versions(db: Db, chat_ids: list[int]) -> dict[int, int]:
    return dict(db.run("SELECT id, version FROM visitors WHERE id IN :ids", ids=chat_ids))


def read(db: Db, chat_id: int, since: int) -> list[Message]:
    """All of them, but those that have not changed since that version have an empty body."""
    sql = """SELECT chat_id, message_id, version, turn, is_news, message_key,
                    CASE WHEN version > :since THEN body ELSE '' END
             FROM web_messages WHERE chat_id = :chat_id ORDER BY message_id"""
    return db.all(Message, sql, chat_id=chat_id, since=since)


def body_of(db: Db, chat_id: int, message_id: int) -> dict[str, Any]:
    """Empty if the chat has no such message."""
    sql = f"SELECT body FROM web_messages WHERE {_ONE}"
    return db.one(json.loads, sql, chat_id=chat_id, message_id=message_id) or {}


def file_of(db: Db, chat_id: int, message_id: int) -> bytes | None:
    sql = f"SELECT file FROM web_messages WHERE {_ONE} AND file IS NOT NULL"
    return db.one(base64.b64decode, sql, chat_id=chat_id, message_id=message_id)
