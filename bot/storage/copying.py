"""Copies of a SQLite database: a backup while it runs, and the move to PostgreSQL."""

import hashlib
import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path
from urllib.parse import quote

import sqlalchemy as sa

from bot.storage import contents, lineage, occupancy
from bot.storage.contents import Contents
from bot.storage.database import Database
from bot.storage.db import Db, StorageError
from bot.storage.schema import check_whole, explained, migrate, open_database


def backup(database: Database, target: Path) -> Contents:
    """Writes a checked snapshot, and says what is in it. `target` appears whole or not at all."""
    source = _sqlite_file(database)
    with explained(f"Cannot back up {source} to {target}"):
        target = target.resolve()
        _check_name(target, source.resolve())
        lineage.mark(source)
        with tempfile.TemporaryDirectory(dir=target.parent) as folder:
            snapshot = _snapshot(source, Path(folder) / "snapshot.db")
            found = _contents_of(snapshot)
            lineage.check_earlier(target, snapshot)
            snapshot.replace(target)
    return found


def _check_name(target: Path, source: Path) -> None:
    if target in [Path(f"{source}{end}") for end in ("", "-wal", "-shm", "-journal", "-lock")]:
        raise StorageError("that is the database itself; choose another name")
    if target.is_dir():
        raise StorageError("that is a folder; add a file name, such as backup.db")
    lineage.check_kind(target)


def _contents_of(path: Path) -> Contents:
    database = Database(f"sqlite:///{quote(str(path))}", read_only=True)
    try:
        with database.reading() as db:
            found = contents.of(db)
    finally:
        database.disconnect()
    if not found:
        raise StorageError("it is not this bot's database; check DATABASE_URL")
    return found


def _sqlite_file(database: Database) -> Path:
    if not database.path:
        raise StorageError("This command reads SQLite only. For PostgreSQL, use pg_dump.")
    if not database.path.is_file():
        raise StorageError(
            f"There is no database at {database}. "
            "Check DATABASE_URL, and run this under the bot's account."
        )
    return database.path


def _snapshot(source: Path, target: Path) -> Path:
    target.touch(mode=0o600)
    with closing(sqlite3.connect(source, timeout=30)) as connection:
        connection.execute("VACUUM INTO ?", [str(target)])
    check_whole(target)
    with target.open("r+b") as file:
        os.fsync(file.fileno())
    return target


def copy_to_postgres(source: Database, target: Database) -> dict[str, int]:
    """Copies and compares every table in one transaction. Returns the rows of each."""
    path = _sqlite_file(source)
    if target.path:
        raise StorageError("The target should be a postgresql:// address.")
    with (
        occupancy.without_a_bot(path),
        explained(f"Cannot copy to {target}"),
        tempfile.TemporaryDirectory() as folder,
    ):
        # A snapshot is consistent, and migrating it leaves the original as it was.
        snapshot = open_database(f"sqlite:///{_snapshot(path, Path(folder) / 'snapshot.db')}")
        try:
            return _copy(snapshot, target)
        finally:
            snapshot.disconnect()


def _copy(source: Database, target: Database) -> dict[str, int]:
    with source.reading() as old, target.transaction() as new:
        new.run("SET LOCAL idle_in_transaction_session_timeout = 0")
        migrate(new)
        schema = sa.MetaData()
        schema.reflect(old.connection, only=lambda name, _: name != "alembic_version")
        rows = {name: _copy_table(table, old, new) for name, table in schema.tables.items()}
        for name, last_id in old.run("SELECT name, seq FROM sqlite_sequence WHERE seq > 0"):
            new.run(
                "SELECT setval(pg_get_serial_sequence(:name, 'id'), :id)", name=name, id=last_id
            )
        return rows


def _copy_table(table: sa.Table, old: Db, new: Db) -> int:
    if new.run(f"SELECT 1 FROM {table.name} LIMIT 1"):
        raise StorageError(f"it is not empty (table {table.name} has rows)")
    names = table.columns.keys()
    insert = f"INSERT INTO {table.name} ({', '.join(names)}) VALUES (:{', :'.join(names)})"
    for rows in old.connection.execute(table.select()).mappings().partitions(5000):
        new.run_many(insert, [dict(row) for row in rows])
    copied = _digest(table, new)
    if copied != _digest(table, old):
        raise StorageError(f"table {table.name} differs after the copy, so nothing was kept")
    return copied[0]


def _digest(table: sa.Table, db: Db) -> tuple[int, int]:
    """The number of rows and a sum of their hashes, which no sorting order can change."""
    rows = total = 0
    for row in db.connection.execute(table.select().execution_options(yield_per=5000)):
        rows += 1
        total += int.from_bytes(hashlib.sha256(repr(tuple(row)).encode()).digest())
    return rows, total
