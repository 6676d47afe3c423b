"""Deleting the many rows of a list or a contest a few at a time, so that no move waits for it.

Its own row is gone by then, so nothing can reach the rows that are left.
"""

from collections.abc import Sequence
from typing import NamedTuple

from bot.storage.db import Db

LIST = "list"
CONTEST = "set"
_ROWS_AT_ONCE = 100
_ROWS_IN_A_STEP = 500
_NAMES_IN_A_STEP = 20


class Rows(NamedTuple):
    """Those of one table that go with something of this kind."""

    kind: str
    table: str
    column: str
    """It holds that thing's name."""
    rest_of_key: str


def begin(db: Db, first: Sequence[Rows], names: list[str]) -> None:
    """A few of the rows that `first` describes go at once, and `step` erases all the rest."""
    sql = "INSERT INTO erasures (kind, name) VALUES (:kind, :name) ON CONFLICT DO NOTHING"
    db.run_many(sql, [{"kind": first[0].kind, "name": name} for name in names])
    left = _ROWS_AT_ONCE
    for name in names[:_NAMES_IN_A_STEP]:
        left = _erase(db, first, name, left)


def step(tables: Sequence[Rows], db: Db) -> bool:
    """False if there was nothing to do, or another instance is doing it."""
    waiting = db.run("SELECT kind, name FROM erasures LIMIT :most", most=_NAMES_IN_A_STEP)
    if not waiting or db.lock_if_free(["erasures"]):
        return False
    left = _ROWS_IN_A_STEP
    for kind, name in waiting:
        left = _erase(db, [each for each in tables if each.kind == kind], name, left)
        if left:
            db.run("DELETE FROM erasures WHERE kind = :kind AND name = :name", kind=kind, name=name)
    return True


def _erase(db: Db, tables: Sequence[Rows], name: str, most: int) -> int:
    """Returns how many more rows it could have erased."""
    for _, table, column, rest in tables:
        some = f"SELECT {rest} FROM {table} WHERE {column} = :name LIMIT :most"
        sql = f"DELETE FROM {table} WHERE {column} = :name AND ({rest}) IN ({some}) RETURNING 1"
        most -= len(db.run(sql, name=name, most=most))
    return most
