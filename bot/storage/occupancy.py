"""One bot on a SQLite file. The owner's other commands work beside it, and do not ask.

The lock is SQLite's own, on an empty file beside the database. It works on every system, and the
system lets go of it however the process ends.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from bot.storage.database import Database
from bot.storage.db import StorageError
from bot.storage.schema import explained

_PATIENCE = 1
"""Seconds, so that one of two bots that start together gets it."""


@contextmanager
def running_on(url: str) -> Iterator[None]:
    """Keeps a second bot off the file. PostgreSQL serves any number."""
    if not (path := Database(url).path):
        yield
        return
    with explained(f"Cannot use the database {path}"):
        lock = _lock_file(path)
        lock.parent.mkdir(parents=True, exist_ok=True)
        if not lock.exists():
            lock.touch(mode=0o600)
    refusal = (
        f"Another bot is running on {path}, or it is being copied to PostgreSQL. "
        "Stop that first, or give this bot a DATABASE_URL of its own."
    )
    with closing(_take(lock, refusal)):
        yield


@contextmanager
def without_a_bot(path: Path) -> Iterator[None]:
    """Keeps any bot off the file. Beside one that no bot has used, it makes nothing."""
    if not (lock := _lock_file(path)).exists():
        yield
        return
    refusal = (
        f"A bot is running on {path}, and whatever is played from now on would be missing "
        "from the copy. Stop the bot first."
    )
    with closing(_take(lock, refusal)):
        yield


def _lock_file(path: Path) -> Path:
    return Path(f"{path.resolve()}-lock")


def _take(lock: Path, refusal: str) -> sqlite3.Connection:
    with explained(f"Cannot use the lock file {lock}, which may be deleted while no bot runs"):
        connection = sqlite3.connect(lock, timeout=_PATIENCE, isolation_level=None)
        if _begin(connection):
            return connection
    connection.close()
    raise StorageError(refusal)


def _begin(connection: sqlite3.Connection) -> bool:
    try:
        # Nothing is ever written, and a killed process should leave no journal.
        connection.execute("PRAGMA journal_mode=OFF")
        connection.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        return False
    return True
