"""One open transaction, and what its errors mean."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeVar, cast

from bot.storage.parameters import for_driver
from bot.util.errors import OwnerError

if TYPE_CHECKING:
    import sqlalchemy as sa

T = TypeVar("T")
Row = tuple[Any, ...]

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

    def __init__(
        self, cursor: Any, is_postgres: bool, for_sqlalchemy: Callable[[], "sa.Connection"]
    ) -> None:
        self.is_postgres = is_postgres
        self.statements = 0
        """How many have run. What was read is surely still true while this stays the same."""
        self.has_scheduled = False
        """Whether the transaction has set a timer, or has left a reply to be sent later."""
        self._cursor = cursor
        self._for_sqlalchemy = for_sqlalchemy
        self._depth = 0
        self._finished_savepoint = ""

    @cached_property
    def connection(self) -> "sa.Connection":
        """The same transaction, for migrations and for copying whole tables."""
        return self._for_sqlalchemy()

    def table_names(self) -> list[str]:
        sql = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB 'sqlite_*'"
        if self.is_postgres:
            sql = "SELECT tablename FROM pg_tables WHERE schemaname = ANY(current_schemas(false))"
        return self.all(str, sql)

    def run(self, sql: str, /, **values: object) -> list[Row]:
        self.statements += 1
        self._cursor.execute(for_driver(sql, self.is_postgres), values)
        if not self._cursor.description:
            return []
        return cast(list[Row], self._cursor.fetchall())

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
            self.statements += 1
            self._cursor.executemany(for_driver(sql, self.is_postgres), rows)

    def run_each(self, sql: str, rows: Sequence[Mapping[str, object]]) -> list[Row | None]:
        """Like `run_many`, for a statement that returns at most one row each time."""
        if not rows:
            return []
        self.statements += 1
        cursor = self._cursor
        sql = for_driver(sql, self.is_postgres)
        if not self.is_postgres:
            return [next(iter(cursor.execute(sql, row).fetchall()), None) for row in rows]
        # They all share one round trip.
        cursor.executemany(sql, rows, returning=True)
        return [result.fetchone() for result in cursor.results()]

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
        """Undoes the block if it raises. The next savepoint releases it, or else the commit."""
        if self._finished_savepoint:
            self.run(f"RELEASE {self._finished_savepoint}")
            self._finished_savepoint = ""
        name = f"step{self._depth}"
        self.run(f"SAVEPOINT {name}")
        self._depth += 1
        try:
            yield
        except Exception as error:
            if not is_outage(error):
                self.run(f"ROLLBACK TO {name}")
            raise
        finally:
            self._depth -= 1
            self._finished_savepoint = name
