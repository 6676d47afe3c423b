"""Opening a database: look before writing, then apply the migrations."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from bot.storage.database import Database
from bot.storage.db import Db, StorageError, cause

MIGRATIONS = Path(__file__).with_name("migrations")
"""The name of each file in its `versions` begins with that migration's revision."""


def open_database(url: str) -> Database:
    """A database at today's schema. One that cannot be used is left as it was."""
    database = Database(url)
    with explained(f"Cannot use the database {database}"):
        if database.path:
            _prepare_file(database.path)
        with database.transaction() as db:
            migrate(db)
        if database.path:
            _use_wal(database)
    return database


@contextmanager
def explained(what: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StorageError(f"{what}: {error.strerror}.") from None
    except Exception as error:
        raise StorageError(f"{what}: {cause(error).rstrip('.')}.") from None


def migrate(db: Db) -> None:
    if db.is_postgres:
        # Another instance may be migrating, for however long.
        db.run("SET LOCAL lock_timeout = 0")
    db.lock(["schema"])
    if not is_up_to_date(db):
        _upgrade(db)
    # Fails now, not at the first move, if we may read but not write.
    db.run("DELETE FROM seen WHERE seen_at < 0")


def is_up_to_date(db: Db) -> bool:
    """It only reads. Raises if no migration could make the database ours."""
    known = sorted(path.name.partition("_")[0] for path in MIGRATIONS.glob("versions/0*.py"))
    tables = db.table_names()
    current = []
    if "alembic_version" in tables:
        current = db.all(str, "SELECT version_num FROM alembic_version")
    if not set(known).issuperset(current):
        raise StorageError("it comes from a newer release; upgrade the bot")
    if not current and not db.is_postgres and tables:
        raise StorageError("it belongs to another program; set DATABASE_URL to a new file")
    return current == known[-1:]


def _upgrade(db: Db) -> None:
    # Alembic takes 15 MB, and only the first start of each release needs it.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": db.connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, "head")


@contextmanager
def looking_at(database: Database) -> Iterator[Db]:
    """Reads a database as it is, beside a running bot, and closes it afterwards."""
    with explained(f"Cannot read the database {database}"), ExitStack() as stack:
        if database.path and not database.path.exists():
            raise StorageError("there is no such file; use the bot's own account or DATABASE_URL")
        stack.callback(database.disconnect)
        yield stack.enter_context(database.reading())


def check_whole(path: Path) -> None:
    try:
        with closing(sqlite3.connect(path)) as connection:
            (verdict,) = connection.execute("PRAGMA quick_check(1)").fetchone()
    except sqlite3.OperationalError:
        # Locked or unreadable, which is not the same as damaged.
        raise
    except sqlite3.DatabaseError as error:
        verdict = error
    if verdict != "ok":
        raise StorageError("it is damaged, or is no database; restore it from a backup")


def _prepare_file(path: Path) -> None:
    check_sqlite_version()
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        path.touch(mode=0o600)
    check_file(path)


def check_sqlite_version() -> None:
    if sqlite3.sqlite_version_info < (3, 35):
        raise StorageError(f"this Python has SQLite {sqlite3.sqlite_version}, and 3.35 is needed")


def check_file(path: Path) -> None:
    # The mode is checked as well because root may write anything, even what was meant to be kept.
    is_writable = os.access(path, os.W_OK) and path.stat().st_mode & 0o222
    if not (is_writable and os.access(path.parent, os.W_OK)):
        raise StorageError("the file or its folder is not writable")
    check_whole(path)


def _use_wal(database: Database) -> None:
    with database.reading() as db:
        db.run("PRAGMA journal_mode=WAL")
