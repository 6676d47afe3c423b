"""Whether a file is an earlier backup of a database, and so the one thing a backup may replace.

Before each backup the database gets a random mark, so an earlier backup holds no mark that the
database lacks. One fixed id would not do: a database that was restored from an old backup would
share it with the newer backups, which hold games that it has never had.
"""

import secrets
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from bot.storage.db import StorageError

_SQLITE_HEADER = b"SQLite format 3\0"
# A bot puts its file into WAL mode, which these bytes record. `VACUUM INTO` never does.
_FORMAT_VERSIONS = slice(18, 20)
_WAL = b"\2\2"
_OUR_TABLES = {"alembic_version", "challenges", "games", "lists", "seen"}
# Random keys, and times to the microsecond, which two databases do not share by chance.
_TELLTALES = {
    "games": "id, moved_at",
    "seen": "update_id, seen_at",
    "lists": "list_key",
    "challenges": "token",
    "invitations": "code",
}
_WENT_FURTHER = """
    SELECT 1 FROM old.sqlite_sequence theirs LEFT JOIN main.sqlite_sequence ours USING (name)
    WHERE name = 'games' AND theirs.seq > coalesce(ours.seq, 0)"""
_ENDED_OTHERWISE = """
    SELECT 1 FROM old.games theirs JOIN main.games ours USING (id)
    WHERE theirs.finished <> 0 AND theirs.moved_at <> ours.moved_at"""

_ADVICE = "Choose another name, or move that file away"
_NO_BACKUP = f"that file is not a backup and would be lost. {_ADVICE}"
_REAL = f"that is a database on which a bot has run, and not a backup. {_ADVICE}"
_FOREIGN = f"that is another program's database, and not a backup. {_ADVICE}"
_DAMAGED = f"that file is damaged, so whose it is cannot be told. {_ADVICE}"
_OF_ANOTHER = (
    "that is a backup of another database. Check DATABASE_URL, and run this under the bot's "
    "account. If both are right, choose another name, or move that file away"
)
_LATER = (
    "that backup holds changes that this database lacks, as it does after an older backup "
    f"was restored. {_ADVICE}"
)


def mark(path: Path) -> None:
    # A database that is not migrated yet, read-only or on a full disk needs its backup even more.
    with closing(sqlite3.connect(path, timeout=30)) as db, suppress(sqlite3.OperationalError), db:
        # If the source is itself a backup, its database must still know it afterwards.
        if db.execute("PRAGMA journal_mode").fetchone() == ("wal",):
            db.execute("INSERT INTO backup_marks (mark) VALUES (?)", [secrets.token_hex(12)])


def check_kind(target: Path) -> None:
    """Raises unless the name is free, or the file's first bytes could be a backup's."""
    if any(Path(f"{target}{end}").exists() for end in ("-wal", "-journal")):
        raise StorageError(f"a database of that name is in use. {_ADVICE}")
    if not target.exists():
        return
    if not target.is_file():
        raise StorageError(_NO_BACKUP)
    with target.open("rb") as file:
        header = file.read(100)
    if not header.startswith(_SQLITE_HEADER):
        raise StorageError(_NO_BACKUP)
    if header[_FORMAT_VERSIONS] == _WAL:
        raise StorageError(_kind_of_live_database(target))


def _kind_of_live_database(path: Path) -> str:
    with suppress(sqlite3.DatabaseError), closing(sqlite3.connect(_frozen(path), uri=True)) as db:
        if _tables(db, "main") >= _OUR_TABLES:
            return _REAL
        return _FOREIGN
    return _DAMAGED


def check_earlier(target: Path, snapshot: Path) -> None:
    """Raises unless the name is free, or the file is an earlier state of the snapshot."""
    check_kind(target)
    if not target.exists():
        return
    try:
        with closing(sqlite3.connect(_frozen(snapshot), uri=True)) as db:
            db.execute("ATTACH ? AS old", [_frozen(target)])
            _compare(db)
    except sqlite3.DatabaseError:
        raise StorageError(_DAMAGED) from None


def _frozen(path: Path) -> str:
    """Opened so, SQLite takes no lock, repairs nothing and makes no file beside it."""
    return f"{path.as_uri()}?mode=ro&immutable=1"


def _compare(db: sqlite3.Connection) -> None:
    if not _tables(db, "old") >= _OUR_TABLES:
        raise StorageError(_FOREIGN)
    theirs = _marks(db, "old")
    ours = _marks(db, "main")
    if not (theirs & ours or _share_a_past(db) or (not theirs and _holds_nothing(db))):
        raise StorageError(_OF_ANOTHER)
    if theirs - ours or _finds(db, _WENT_FURTHER):
        raise StorageError(_LATER)
    if not theirs and _finds(db, _ENDED_OTHERWISE):
        raise StorageError(_LATER)


def _marks(db: sqlite3.Connection, schema: str) -> set[str]:
    if "backup_marks" not in _tables(db, schema):
        return set()
    return {each for (each,) in db.execute(f"SELECT mark FROM {schema}.backup_marks")}


def _share_a_past(db: sqlite3.Connection) -> bool:
    """A backup from before the marks is known by its rows."""
    tables = _tables(db, "old") & _tables(db, "main")
    return any(
        _finds(db, f"SELECT 1 FROM old.{table} JOIN main.{table} USING ({columns})")
        for table, columns in _TELLTALES.items()
        if table in tables
    )


def _holds_nothing(db: sqlite3.Connection) -> bool:
    """An unmarked backup from before anyone played has no row to be known by, and none to lose."""
    tables = _tables(db, "old") - {"alembic_version", "sqlite_sequence"}
    quoted = (name.replace('"', '""') for name in tables)
    return not any(_finds(db, f'SELECT 1 FROM old."{name}"') for name in quoted)


def _tables(db: sqlite3.Connection, schema: str) -> set[str]:
    sql = f"SELECT name FROM {schema}.sqlite_master WHERE type = 'table'"
    return {name for (name,) in db.execute(sql)}


def _finds(db: sqlite3.Connection, select: str) -> bool:
    return db.execute(f"{select} LIMIT 1").fetchone() is not None
