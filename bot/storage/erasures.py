"""Deleting the many rows of a list or a set a few at a time, so that no move waits for it.

The list's or the set's own row is gone by then, so nothing can reach the rows that are left.
"""

from bot.storage.database import Db

LIST = "list"
SET = "set"
_ROWS_AT_ONCE = 100
_ROWS_IN_A_STEP = 500
_NAMES_IN_A_STEP = 20
# For each kind: its tables, each with the column that names it and the rest of the table's key.
_TABLES = {
    LIST: [
        ("list_words", "list_key", "word"),
        ("dailies", "list_key", "day"),
        ("solved_words", "list_key", "user_id, category, word"),
    ],
    SET: [
        ("set_words", "token", "place"),
        ("set_players", "token", "user_id"),
        ("spent_tries", "subject", "mark"),
    ],
}


def begin(db: Db, kind: str, names: list[str]) -> None:
    """What is small goes at once, and `step` erases the rest."""
    sql = "INSERT INTO erasures (kind, name) VALUES (:kind, :name) ON CONFLICT DO NOTHING"
    db.run_many(sql, [{"kind": kind, "name": name} for name in names])
    _erase(db, [(kind, name) for name in names[:_NAMES_IN_A_STEP]], _ROWS_AT_ONCE)


def step(db: Db) -> bool:
    """False if there was nothing to do, or another instance is doing it."""
    waiting = db.run("SELECT kind, name FROM erasures LIMIT :most", most=_NAMES_IN_A_STEP)
    if not waiting or db.lock_if_free(["erasures"]):
        return False
    _erase(db, waiting, _ROWS_IN_A_STEP)
    return True


def _erase(db: Db, waiting: list[tuple[str, str]], most: int) -> None:
    for kind, name in waiting:
        for table, column, rest in _TABLES[kind]:
            some = f"SELECT {rest} FROM {table} WHERE {column} = :name LIMIT :most"
            sql = f"DELETE FROM {table} WHERE {column} = :name AND ({rest}) IN ({some}) RETURNING 1"
            most -= len(db.run(sql, name=name, most=most))
            if not most:
                return
        db.run("DELETE FROM erasures WHERE kind = :kind AND name = :name", kind=kind, name=name)
