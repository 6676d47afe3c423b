"""Connections and the transaction."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import sqlalchemy as sa
from sqlalchemy.exc import ArgumentError, DBAPIError

from bot.errors import OwnerError

T = TypeVar("T")
_statements: dict[str, sa.Executable] = {}

_POSTGRES_OPTIONS = {
    "connect_timeout": 3,
    "tcp_user_timeout": 5000,
    "keepalives_idle": 5,
    # A frozen instance must not keep its chats locked, nor a locked chat stall this instance.
    "options": "-c idle_in_transaction_session_timeout=15s -c lock_timeout=3s",
}


class StorageError(OwnerError):
    """The database cannot be used."""


def is_outage(error: BaseException) -> bool:
    """Whether the database is at fault (locked, full, away, damaged) rather than our query."""
    if not isinstance(error, DBAPIError):
        return False
    outages = (sa.exc.OperationalError, sa.exc.InterfaceError, sa.exc.InternalError)
    return error.connection_invalidated or type(error) in (*outages, sa.exc.DatabaseError)


def cause(error: BaseException) -> str:
    """The driver's first line: the later ones may quote stored values."""
    return str(getattr(error, "orig", error)).strip().partition("\n")[0]


class Db:
    """One open transaction. Values always travel as parameters; a list fills an `IN :name`."""

    def __init__(self, connection: sa.Connection) -> None:
        self.connection = connection
        self.is_postgres = connection.dialect.name == "postgresql"

    def run(self, sql: str, /, **values: object) -> sa.CursorResult[*tuple[Any, ...]]:
        result = self.connection.execute(_statement(sql, values), values)
        if result.returns_rows and isinstance(statement := _statements[sql], sa.TextClause):
            # Told the columns, SQLAlchemy describes a result once and not at every execution.
            _statements[sql] = statement.columns(*map(sa.column, result.keys()))
        return result

    def all(self, make: Callable[..., T], sql: str, /, **values: object) -> list[T]:
        return [make(*row) for row in self.run(sql, **values)]

    def one(self, make: Callable[..., T], sql: str, /, **values: object) -> T | None:
        return next(iter(self.all(make, sql, **values)), None)

    def run_many(self, sql: str, rows: Sequence[Mapping[str, object]]) -> None:
        if rows:
            self.connection.execute(_statement(sql, {}), rows)

    def lock(self, names: Iterable[object]) -> None:
        """Keeps other instances off these chats until the commit. SQLite has one writer anyway."""
        if self.is_postgres and (ordered := sorted(set(map(str, names)))):
            sql = "SELECT pg_advisory_xact_lock(hashtextextended(n, 0)) FROM unnest(%s::text[]) n"
            self.connection.exec_driver_sql(sql, (ordered,))

    @contextmanager
    def savepoint(self) -> Iterator[None]:
        # Not begin_nested(), which compiles two new statements each time.
        self.connection.exec_driver_sql("SAVEPOINT step")
        try:
            yield
        except Exception as error:
            if not is_outage(error):
                self.connection.exec_driver_sql("ROLLBACK TO step")
                self.connection.exec_driver_sql("RELEASE step")
            raise
        self.connection.exec_driver_sql("RELEASE step")


def _statement(sql: str, values: Mapping[str, object]) -> sa.Executable:
    if sql not in _statements:
        lists = [name for name, value in values.items() if isinstance(value, list)]
        expanding = [sa.bindparam(name, expanding=True) for name in lists]
        _statements[sql] = sa.text(sql).bindparams(*expanding)
    return _statements[sql]


class Database:
    def __init__(self, url: str) -> None:
        self.url = _parse(url)
        self.path: Path | None = None
        if self.url.drivername != "sqlite":
            self.engine = _postgres_engine(self.url)
            return
        self.path = Path(self.url.database or "").expanduser().absolute()
        self.engine = _sqlite_engine(self.path)

    def __str__(self) -> str:
        return str(self.path or f"{self.url.database} on {self.url.host or 'PostgreSQL'}")

    @contextmanager
    def transaction(self) -> Iterator[Db]:
        """Commits at the end of the block, or rolls back if it raises."""
        with self.engine.begin() as connection:
            if self.path:
                # Taking the write lock first means that no statement in between can be refused it.
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield Db(connection)

    @contextmanager
    def reading(self) -> Iterator[Db]:
        with self.engine.connect() as connection:
            yield Db(connection)


def _parse(text: str) -> sa.URL:
    try:
        url = sa.make_url(text)
    except (ArgumentError, ValueError):
        url = sa.URL.create("unknown")
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.drivername == "sqlite" and not url.host and url.database not in (None, "", ":memory:"):
        return url
    raise StorageError("DATABASE_URL should be sqlite:///FILE or postgresql://USER@HOST/NAME.")


def _sqlite_engine(path: Path) -> sa.Engine:
    def connect() -> sqlite3.Connection:
        connection = sqlite3.connect(path, timeout=2, isolation_level=None, check_same_thread=False)
        connection.execute("PRAGMA synchronous=FULL")
        connection.execute("PRAGMA secure_delete=ON")
        return connection

    url = sa.URL.create("sqlite", database=str(path))
    return sa.create_engine(url, creator=connect, hide_parameters=True, pool_use_lifo=True)


def _postgres_engine(url: sa.URL) -> sa.Engine:
    options = {name: value for name, value in _POSTGRES_OPTIONS.items() if name not in url.query}
    try:
        return sa.create_engine(url, connect_args=options, hide_parameters=True, pool_use_lifo=True)
    except ImportError:
        raise StorageError('PostgreSQL needs its driver: pip install ".[postgres]"') from None
