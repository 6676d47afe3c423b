"""Connections and the transaction."""

import json
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

import sqlalchemy as sa
from sqlalchemy.exc import ArgumentError

from bot.storage.parameters import for_driver
from bot.util.errors import OwnerError

T = TypeVar("T")

_POSTGRES_OPTIONS = {
    "connect_timeout": 3,
    "tcp_user_timeout": 5000,
    "keepalives_idle": 5,
}
# A frozen instance must not keep its chats locked, nor a locked row stall this instance. They are
# set by a statement, because PgBouncer refuses them as start-up options.
_POSTGRES_SESSION = "SET idle_in_transaction_session_timeout = '15s'; SET lock_timeout = '200ms'"
_SQLITE_WAIT = 2
_LOCK_TIMEOUT = "55P03"
_DEADLOCK = "40P01"


class StorageError(OwnerError):
    """The database cannot be used."""


def is_outage(error: BaseException) -> bool:
    """Whether the database is at fault (locked, full, away, damaged) rather than our query."""
    # SQLite calls a mistake in a query operational too, and PostgreSQL a value that is too large.
    codes = (str(getattr(error, name, "")) for name in ("sqlite_errorname", "sqlstate"))
    is_ours = any(code.startswith(("SQLITE_ERROR", "54", "25P02")) for code in codes)
    if is_ours or is_contention(error):
        return False
    # Both drivers, and SQLAlchemy around them, use the names that PEP 249 gives these errors.
    names = [kind.__name__ for kind in type(error).__mro__]
    outages = {"OperationalError", "InterfaceError", "InternalError"}
    return names[0] == "DatabaseError" or not outages.isdisjoint(names)


def is_contention(error: BaseException) -> bool:
    """Whether another transaction on PostgreSQL held something that this one needed."""
    return getattr(getattr(error, "orig", error), "sqlstate", None) in (_LOCK_TIMEOUT, _DEADLOCK)


def cause(error: BaseException) -> str:
    """The driver's first line: the later ones may quote stored values."""
    return str(getattr(error, "orig", error)).strip().partition("\n")[0]


class Db:
    """One open transaction. Values always travel as parameters; a list fills an `IN :name`.

    Queries go straight to the driver's cursor: SQLAlchemy's handling of a statement takes several
    times as long as SQLite takes to run it.
    """

    def __init__(self, connection: sa.Connection) -> None:
        self.connection = connection
        self.is_postgres = connection.dialect.name == "postgresql"
        self._cursor = connection.connection.cursor()

    def run(self, sql: str, /, **values: object) -> list[tuple[Any, ...]]:
        if not self.is_postgres:
            values |= {name: json.dumps(v) for name, v in values.items() if isinstance(v, list)}
        self._cursor.execute(for_driver(sql, self.is_postgres), values)
        if not self._cursor.description:
            return []
        return list(map(tuple, self._cursor.fetchall()))

    def all(self, make: Callable[..., T], sql: str, /, **values: object) -> list[T]:
        return [make(*row) for row in self.run(sql, **values)]

    def one(self, make: Callable[..., T], sql: str, /, **values: object) -> T | None:
        rows = self.run(sql, **values)
        if not rows:
            return None
        return make(*rows[0])

    def named_rows(self, sql: str, /, **values: object) -> list[dict[str, Any]]:
        rows = self.run(sql, **values)
        names = [column[0] for column in self._cursor.description or ()]
        return [dict(zip(names, row, strict=True)) for row in rows]

    def run_many(self, sql: str, rows: Sequence[Mapping[str, object]]) -> None:
        if rows:
            self._cursor.executemany(for_driver(sql, self.is_postgres), rows)

    def locking(self, select: str, clause: str) -> str:
        """The query with a row lock, where there are such."""
        if self.is_postgres:
            return f"{select} {clause}"
        return select

    def lock(self, names: Iterable[object]) -> None:
        """Keeps other instances off these chats until the commit. SQLite has one writer anyway."""
        if self.is_postgres and (ordered := sorted(set(map(str, names)))):
            sql = """SELECT pg_advisory_xact_lock(hashtextextended(name, 0))
                     FROM unnest(CAST(:names AS text[])) name"""
            self.run(sql, names=ordered)

    def lock_if_free(self, names: Iterable[str]) -> set[str]:
        """Like `lock`, but it never waits. Returns the names that someone else holds."""
        if not (self.is_postgres and (wanted := list(set(names)))):
            return set()
        sql = """SELECT name FROM unnest(CAST(:names AS text[])) name
                 WHERE NOT pg_try_advisory_xact_lock(hashtextextended(name, 0))"""
        return set(self.all(str, sql, names=wanted))

    @contextmanager
    def savepoint(self) -> Iterator[None]:
        self.run("SAVEPOINT step")
        try:
            yield
        except Exception as error:
            if not is_outage(error):
                self.run("ROLLBACK TO step")
                self.run("RELEASE step")
            raise
        self.run("RELEASE step")


class Database:
    def __init__(self, url: str, *, read_only: bool = False) -> None:
        """With `read_only`, the database itself refuses every change, and no file is created."""
        self.url = _parse(url)
        self.path: Path | None = None
        if self.url.drivername != "sqlite":
            self.engine = _postgres_engine(self.url, read_only)
            return
        self.path = Path(self.url.database or "").expanduser().absolute()
        self.engine = _sqlite_engine(self.path, read_only)

    def __str__(self) -> str:
        if self.path:
            return str(self.path)
        if self.url.host:
            return f"{self.url.database} on {self.url.host}"
        return f"{self.url.database} on PostgreSQL"

    @contextmanager
    def transaction(self) -> Iterator[Db]:
        """Commits at the end of the block, or rolls back if it raises."""
        with self.engine.begin() as connection:
            db = Db(connection)
            if self.path:
                # Taking the write lock first means that no statement in between can be refused it.
                db.run("BEGIN IMMEDIATE")
            yield db

    @contextmanager
    def reading(self) -> Iterator[Db]:
        with self.engine.begin() as connection:
            yield Db(connection)

    def checkpoint(self) -> None:
        """Moves SQLite's log into the database file and empties it, unless it is being read.

        Until then the file alone lacks the latest games, and both may hold what was erased.
        """
        if not self.path:
            return
        with suppress(sqlite3.Error, sa.exc.DBAPIError), self.reading() as db:
            db.run("PRAGMA busy_timeout = 0")
            try:
                db.run("PRAGMA wal_checkpoint(TRUNCATE)")
            finally:
                db.run(f"PRAGMA busy_timeout = {_SQLITE_WAIT * 1000}")

    def close(self) -> None:
        self.checkpoint()
        self.engine.dispose()


def _parse(text: str) -> sa.URL:
    try:
        url = sa.make_url(text)
    except (ArgumentError, ValueError):
        url = sa.URL.create("unknown")
    if "@" in (url.host or ""):
        raise StorageError("In the password of DATABASE_URL, write @ as %40.")
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.drivername == "sqlite" and not url.host and url.database not in (None, "", ":memory:"):
        return url
    raise StorageError("DATABASE_URL should be sqlite:///FILE or postgresql://USER@HOST/NAME.")


def _connect_to_read(path: Path) -> sqlite3.Connection:
    # With mode=ro, SQLite would leave its -wal and -shm files behind.
    connection = sqlite3.connect(
        f"{path.as_uri()}?mode=rw", _SQLITE_WAIT, isolation_level=None, uri=True
    )
    connection.execute("PRAGMA query_only=ON")
    return connection


def _sqlite_engine(path: Path, read_only: bool) -> sa.Engine:
    def connect() -> sqlite3.Connection:
        if read_only:
            return _connect_to_read(path)
        connection = sqlite3.connect(
            path, timeout=_SQLITE_WAIT, isolation_level=None, check_same_thread=False
        )
        connection.execute("PRAGMA synchronous=FULL")
        connection.execute("PRAGMA secure_delete=ON")
        return connection

    url = sa.URL.create("sqlite", database=str(path))
    return sa.create_engine(url, creator=connect, hide_parameters=True, pool_use_lifo=True)


def _postgres_engine(url: sa.URL, read_only: bool) -> sa.Engine:
    options = {name: value for name, value in _POSTGRES_OPTIONS.items() if name not in url.query}
    try:
        engine = sa.create_engine(
            url, connect_args=options, hide_parameters=True, pool_use_lifo=True
        )
    except ImportError:
        raise StorageError('PostgreSQL needs its driver: pip install ".[postgres]"') from None
    sa.event.listen(engine, "connect", _set_up_session)
    if read_only:
        sa.event.listen(engine, "connect", _forbid_changes)
    return engine


def _forbid_changes(connection: Any, _: object) -> None:
    # The driver says so with each transaction, so nothing stays behind in a pooled session.
    connection.read_only = True


def _set_up_session(connection: Any, _: object) -> None:
    connection.execute(_POSTGRES_SESSION)
    connection.commit()
