"""Connections to a SQLite file. They do without SQLAlchemy, which would take 11 MB."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from bot.storage.db import Db

if TYPE_CHECKING:
    import sqlalchemy as sa

# See `parameters.for_driver`.
sqlite3.register_adapter(list, json.dumps)


class SqliteFile:
    def __init__(self, path: Path, read_only: bool, wait: int = 2) -> None:
        """It waits this many seconds for another connection's lock."""
        self._wait = wait
        self._path = path
        self._read_only = read_only
        self._idle: list[sqlite3.Connection] = []

    def __str__(self) -> str:
        return str(self._path)

    @contextmanager
    def connect(self) -> Iterator[Db]:
        connection = self._take()
        try:
            with connection, closing(connection.cursor()) as cursor:
                yield Db(cursor, False, lambda: _for_sqlalchemy(connection))
        finally:
            if not connection.in_transaction:
                self._idle.append(connection)

    def _take(self) -> sqlite3.Connection:
        with suppress(IndexError):
            return self._idle.pop()
        connect = partial(
            sqlite3.connect, timeout=self._wait, isolation_level=None, check_same_thread=False
        )
        if self._read_only:
            # With mode=ro, SQLite would leave its -wal and -shm files behind.
            connection = connect(f"{self._path.as_uri()}?mode=rw", uri=True)
            connection.execute("PRAGMA query_only=ON")
            return connection
        connection = connect(self._path)
        connection.execute("PRAGMA synchronous=FULL")
        connection.execute("PRAGMA secure_delete=ON")
        # Otherwise each savepoint copies the pages that it changes to a temporary file.
        connection.execute("PRAGMA temp_store=MEMORY")
        return connection

    def checkpoint(self) -> None:
        with suppress(sqlite3.Error), self.connect() as db:
            db.run("PRAGMA busy_timeout = 0")
            try:
                db.run("PRAGMA wal_checkpoint(TRUNCATE)")
            finally:
                db.run(f"PRAGMA busy_timeout = {self._wait * 1000}")

    def disconnect(self) -> None:
        while self._idle:
            self._idle.pop().close()


class _Borrowed:
    """A connection whose transaction the borrower cannot end."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection

    def __getattr__(self, name: str) -> Any:
        if name in ("commit", "rollback", "close"):
            return lambda: None
        return getattr(self._connection, name)


def _for_sqlalchemy(connection: sqlite3.Connection) -> "sa.Connection":
    import sqlalchemy as sa

    return sa.create_engine(
        "sqlite://",
        creator=lambda: _Borrowed(connection),
        poolclass=sa.NullPool,
        hide_parameters=True,
    ).connect()
