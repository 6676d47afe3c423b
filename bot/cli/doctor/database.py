"""The database, looked at as it is: nothing is created, migrated or written."""

import os
from collections.abc import Iterator
from pathlib import Path

from bot.app.settings import Settings
from bot.cli.doctor.findings import ERROR, OK, WARNING, Finding
from bot.storage import contents, schema
from bot.storage.database import Database
from bot.storage.db import Db, StorageError
from bot.util import program

_SUBJECT = "Database"
_MAY_WRITE = """
    SELECT NOT pg_is_in_recovery() AND coalesce(
        has_table_privilege(to_regclass('games'), 'INSERT'),
        has_schema_privilege(current_schema(), 'CREATE'), false)"""


def check(settings: Settings) -> Iterator[Finding]:
    try:
        yield from _examine(Database(settings.database_url.get_secret_value(), read_only=True))
    except StorageError as error:
        advice = "Check DATABASE_URL, and that this is the account that runs the bot."
        yield Finding(ERROR, _SUBJECT, f"{error} {advice}")


def _examine(database: Database) -> Iterator[Finding]:
    with schema.explained(f"Cannot use the database {database}"):
        is_missing = database.path is not None and not _is_there(database.path)
    if is_missing:
        advice = "If the bot has run already, this is another account or another DATABASE_URL."
        yield Finding(WARNING, _SUBJECT, f"The first start will create {database}. {advice}")
        return
    with schema.looking_at(database) as db:
        findings = list(_look_inside(database, db))
    yield from findings


def _is_there(path: Path) -> bool:
    """Raises if the file cannot be used, or is missing and could not be made."""
    schema.check_sqlite_version()
    if path.exists():
        schema.check_file(path)
        return True
    folder = next(parent for parent in path.parents if parent.exists())
    if not (folder.is_dir() and os.access(folder, os.W_OK)):
        raise StorageError(f"it cannot be created, since {folder} is no writable folder")
    return False


def _look_inside(database: Database, db: Db) -> Iterator[Finding]:
    is_up_to_date = schema.is_up_to_date(db)
    found = contents.of(db)
    if db.is_postgres:
        yield from (Finding(ERROR, _SUBJECT, problem) for problem in _postgres_problems(db))
    if not found:
        yield Finding(OK, _SUBJECT, f"{database} is empty. The first start will set it up.")
        return
    yield Finding(OK, _SUBJECT, f"{database} holds {found}.")
    if not is_up_to_date:
        advice = "Take a backup, then start the bot, which upgrades it."
        yield Finding(WARNING, _SUBJECT, f"It is from an older release. {advice}")
        return
    if waiting := db.one(int, "SELECT count(DISTINCT item) FROM reports"):
        advice = f"Read them with `{program.command()} reports`."
        yield Finding(WARNING, "Reports", f"Waiting for an owner: {waiting}. {advice}")


def _postgres_problems(db: Db) -> Iterator[str]:
    if db.one(str, "SHOW server_encoding") != "UTF8":
        yield "It is not in UTF-8, so it cannot hold every word. Create it with ENCODING 'UTF8'."
    if not db.one(bool, _MAY_WRITE):
        yield "The bot could not write to it. Use the primary server, as the database's owner."
