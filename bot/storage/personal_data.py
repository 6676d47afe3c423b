"""A copy of what is stored about one person. It holds nobody else's id, key or secret word."""

from typing import Any

from bot.storage.database import Db
from bot.storage.entries import COLUMNS
from bot.storage.people import ABOUT_A_USER

Row = dict[str, Any]

_TABLES = ABOUT_A_USER | {
    "set_players": "user_id",
    "duel_wins": "user_id",
    "lists": "owner_id",
    "sets": "owner_id",
    "bans": "chat_id",
}
_OTHER_PEOPLE = {"author_id", "setter_id", "sponsor_id", "rival_id", "invitation"}
# A game may have come by a link to the daily word alone, and a list's key opens the whole list.
_KNOWN_KEYS = {"chats", "list_followers", "lists", "drafts"}
_PARTS_OF_A_WORD = set(COLUMNS.split(", "))
_OWN_WORDS = {
    "list_words": """SELECT * FROM list_words WHERE list_key IN (
                     SELECT list_key FROM lists WHERE owner_id = :user) ORDER BY list_key, place""",
    "set_words": """SELECT * FROM set_words WHERE token IN (SELECT token FROM sets
                    WHERE owner_id = :user AND kind = 'homework') ORDER BY token, place""",
    "words_set_in_chats": f"SELECT {COLUMNS} FROM games WHERE setter_id = :user",
}


def of(db: Db, user_id: int) -> dict[str, list[Row]]:
    """By table. Empty tables are left out."""
    found = {}
    for table, column in _TABLES.items():
        rows = db.named_rows(f"SELECT * FROM {table} WHERE {column} = :user", user=user_id)
        found[table] = [_without_others(table, row) for row in rows]
    _hide_secret_words(found)
    for name, sql in _OWN_WORDS.items():
        found[name] = db.named_rows(sql, user=user_id)
    return {name: rows for name, rows in found.items() if rows}


def _without_others(table: str, row: Row) -> Row:
    hidden = set(_OTHER_PEOPLE)
    if table not in _KNOWN_KEYS:
        hidden.add("list_key")
    if "ticket" in row:
        row["ticket"] = row["ticket"].partition(":")[0]
    return {name: value for name, value in row.items() if name not in hidden}


def _hide_secret_words(found: dict[str, list[Row]]) -> None:
    secret_words = set()
    for game in found["games"]:
        if not game["finished"]:
            secret_words.add(game["word"])
            game.update(dict.fromkeys(_PARTS_OF_A_WORD))
    for table in ("met_words", "practice"):
        found[table] = [row for row in found[table] if row["word"] not in secret_words]
