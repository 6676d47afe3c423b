"""The database that DATABASE_URL names, and its transactions."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import unquote

from bot.storage.db import Db
from bot.storage.sqlite import SqliteFile

if TYPE_CHECKING:
    from bot.storage.postgres import PostgresServer

_SQLITE = "sqlite:///"


class Database:
    def __init__(self, url: str, *, read_only: bool = False) -> None:
        """With `read_only`, the database itself refuses every change, and no file is created."""
        self.path = _file_in(url)
        self._source = self._without_waiting = _source(url, self.path, read_only)
        if self.path:
            self._without_waiting = SqliteFile(self.path, read_only, wait=0)

    def __str__(self) -> str:
        return str(self._source)

    @contextmanager
    def transaction(self, *, waits: bool = True) -> Iterator[Db]:
        """Commits at the end of the block, or rolls back if it raises.

        Unless it `waits`, it fails at once if someone else is writing to the SQLite file.
        """
        source = self._source
        if not waits:
            source = self._without_waiting
        with source.connect() as db:
            if self.path:
                # Taking the write lock first means that no statement in between can be refused it.
                db.run("BEGIN IMMEDIATE")
            yield db

    def reading(self) -> AbstractContextManager[Db]:
        return self._source.connect()

    def checkpoint(self) -> None:
        """Moves SQLite's log into the database file and empties it, unless it is being read.

        Until then the file alone lacks the latest games, and both may hold what was erased.
        """
        self._source.checkpoint()

    def disconnect(self) -> None:
        """Closes the idle connections. The next transaction opens a new one."""
        self._source.disconnect()
        self._without_waiting.disconnect()

    def close(self) -> None:
        self.checkpoint()
        self.disconnect()


def _file_in(url: str) -> Path | None:
    name = unquote(url.removeprefix(_SQLITE).partition("?")[0])
    if not url.startswith(_SQLITE) or name in ("", ":memory:"):
        return None
    return Path(name).expanduser().absolute()


def _source(url: str, path: Path | None, read_only: bool) -> "SqliteFile | PostgresServer":
    if path:
        return SqliteFile(path, read_only)
    from bot.storage.postgres import PostgresServer  # It loads SQLAlchemy.

    return PostgresServer(url, read_only)
