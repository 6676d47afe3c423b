"""A copy of what is stored about one person. It holds nobody else's id, key or secret word."""

from collections.abc import Sequence

from bot.core.people import UserData
from bot.core.queries import entries
from bot.storage.db import Db
from bot.words.file_lists import ALL_SHIPPED, MAIN

Row = dict[str, object]

_OF_OTHER_PEOPLE = {"author_id", "setter_id", "sponsor_id", "rival_id", "invitation"}


def of(data: Sequence[UserData], db: Db, user_id: int) -> dict[str, list[Row]]:
    """By table. Empty tables are left out."""
    queries: dict[str, str] = {}
    for each in data:
        queries |= {
            name: f"SELECT * FROM {name} WHERE {each.tables[name]} = :user" for name in each.tables
        }
        queries |= each.also_copied
    found = {name: db.named_rows(sql, user=user_id) for name, sql in queries.items()}
    _hide_secret_words(found, [table for each in data for table in each.dealt_from])
    known_keys = {row["list_key"] for row in found["lists"] + found["list_followers"]}
    known_keys |= {MAIN, *ALL_SHIPPED}
    return {
        name: [_without_others(row, known_keys) for row in rows]
        for name, rows in found.items()
        if rows
    }


def _without_others(row: Row, known_keys: set[object]) -> Row:
    row = {name: value for name, value in row.items() if name not in _OF_OTHER_PEOPLE}
    # A game may have come by a link to one word alone, and a list's key opens the whole list.
    if row.get("list_key") not in known_keys:
        row.pop("list_key", None)
    if "ticket" in row:
        row["ticket"] = str(row["ticket"]).partition(":")[0]
    return row


def _hide_secret_words(found: dict[str, list[Row]], dealt_from: list[str]) -> None:
    secret_words = set()
    for game in found["games"]:
        if not game["finished"]:
            secret_words.add(game["word"])
            game.update(dict.fromkeys(entries.COLUMNS.split(", ")))
    for table in dealt_from:
        found[table] = [row for row in found[table] if row["word"] not in secret_words]
