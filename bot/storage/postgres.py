"""Connections to a PostgreSQL server."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import sqlalchemy as sa
from sqlalchemy.exc import ArgumentError

from bot.storage.db import Db, StorageError

_OPTIONS = {
    "connect_timeout": 3,
    "tcp_user_timeout": 5000,
    "keepalives_idle": 5,
}
# A frozen instance must not keep its chats locked, nor a locked row stall this instance. They are
# set by a statement, because PgBouncer refuses them as start-up options.
_SESSION = "SET idle_in_transaction_session_timeout = '15s'; SET lock_timeout = '200ms'"


class PostgresServer:
    def __init__(self, url: str, read_only: bool) -> None:
        self._url = parse(url)
        self._engine = _engine(self._url, read_only)

    def __str__(self) -> str:
        return f"{self._url.database} on {self._url.host or 'PostgreSQL'}"

    @contextmanager
    def connect(self) -> Iterator[Db]:
        with self._engine.begin() as connection:
            yield Db(connection.connection.cursor(), True, lambda: connection)

    def checkpoint(self) -> None:
        """The server sees to that itself."""

    def disconnect(self) -> None:
        self._engine.dispose()


def parse(text: str) -> sa.URL:
    try:
        url = sa.make_url(text)
    except (ArgumentError, ValueError):
        url = sa.URL.create("unknown")
    if "@" in (url.host or ""):
        raise StorageError("In the password of DATABASE_URL, write @ as %40.")
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    raise StorageError("DATABASE_URL should be sqlite:///FILE or postgresql://USER@HOST/NAME.")


def _engine(url: sa.URL, read_only: bool) -> sa.Engine:
    options = {name: value for name, value in _OPTIONS.items() if name not in url.query}
    try:
        engine = sa.create_engine(
            url, connect_args=options, hide_parameters=True, pool_use_lifo=True
        )
    except ImportError:
        raise StorageError('PostgreSQL needs its driver: pip install "psycopg[binary]"') from None
    sa.event.listen(engine, "connect", _set_up_session)
    if read_only:
        sa.event.listen(engine, "connect", _forbid_changes)
    return engine


def _forbid_changes(connection: Any, _: object) -> None:
    # The driver says so with each transaction, so nothing stays behind in a pooled session.
    connection.read_only = True


def _set_up_session(connection: Any, _: object) -> None:
    connection.execute(_SESSION)
    connection.commit()
