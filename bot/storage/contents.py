"""A few counts by which an owner can tell one database from another, whatever its release."""

from datetime import UTC, datetime
from typing import NamedTuple

from bot.storage.db import Db

_COUNTS = """
    SELECT (SELECT count(*) FROM (SELECT chat_id FROM chats UNION
                                  SELECT chat_id FROM games WHERE chat_id <> 0) known),
           (SELECT count(*) FROM lists), count(*), coalesce(max(moved_at), 0) FROM games"""


class Contents(NamedTuple):
    chats: int
    lists: int
    games: int
    last_move_at: float
    homework: int = 0

    def __str__(self) -> str:
        counts = (
            f"{_counted(self.chats, 'chat')}, {_counted(self.games, 'game')}, "
            f"{_counted(self.lists, 'list')} and {_counted(self.homework, 'homework assignment')}"
        )
        if not self.last_move_at:
            return counts
        last = datetime.fromtimestamp(self.last_move_at, UTC)
        return f"{counts}; the last move was on {last:%Y-%m-%d at %H:%M} UTC"


def _counted(number: int, noun: str) -> str:
    if number == 1:
        return f"1 {noun}"
    return f"{number:,} {noun}s"


def of(db: Db) -> Contents | None:
    """None if the bot has never made its tables here."""
    tables = set(db.table_names())
    if not tables >= {"alembic_version", "chats", "games", "lists"}:
        return None
    found = Contents(*db.run(_COUNTS)[0])
    if "sets" not in tables:
        return found
    ((homework,),) = db.run("SELECT count(*) FROM sets WHERE kind = 'homework'")
    return found._replace(homework=homework)


def is_unused(db: Db) -> bool:
    return not db.run("SELECT 1 FROM games LIMIT 1")
