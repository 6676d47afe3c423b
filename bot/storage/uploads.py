"""Files that visitors have sent. They wait here to be read, perhaps by another instance."""

import base64
import hashlib

from bot.storage.db import Db

PREFIX = "web:"
"""No file id of Telegram's has a colon."""
MAX_FILES = 3
"""For each visitor."""
_KEPT_FOR = 3600


def add(db: Db, visitor_id: int, data: bytes, now: float) -> str:
    """Returns its file id, which is the same if the file is sent again."""
    file_id = f"{PREFIX}{visitor_id}:{hashlib.sha256(data).hexdigest()}"
    sql = """INSERT INTO web_uploads (file_id, visitor_id, made_at, data)
             VALUES (:file_id, :id, :now, :data)
             ON CONFLICT (file_id) DO UPDATE SET made_at = excluded.made_at"""
    db.run(sql, file_id=file_id, id=visitor_id, now=now, data=base64.b64encode(data).decode())
    latest = """SELECT file_id FROM web_uploads WHERE visitor_id = :id
                ORDER BY made_at DESC LIMIT :most"""
    sql = f"DELETE FROM web_uploads WHERE visitor_id = :id AND file_id NOT IN ({latest})"
    db.run(sql, id=visitor_id, most=MAX_FILES)
    return file_id


def read(db: Db, file_id: str) -> bytes | None:
    return db.one(base64.b64decode, "SELECT data FROM web_uploads WHERE file_id = :id", id=file_id)


def prune(db: Db, now: float) -> None:
    db.run("DELETE FROM web_uploads WHERE made_at < :then", then=now - _KEPT_FOR)
