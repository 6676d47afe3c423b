"""The databases that releases left behind, as `tests.storage.make_dump` printed them."""

import sqlite3
import time
from contextlib import closing
from datetime import timedelta
from pathlib import Path

from alembic import command
from alembic.config import Config

from bot.storage.database import Database
from bot.storage.schema import MIGRATIONS
from tests.support.world import NOON

DUMPS = {path.stem: path for path in sorted(Path(__file__).parents[1].glob("storage/dumps/*.sql"))}


class SlowClock:
    """Starts at NOON and crawls, so that even on a busy machine no short timer runs out unasked."""

    def __init__(self):
        self._start, self._began = NOON, time.monotonic()

    def time(self):
        return self._start + (time.monotonic() - self._began) / 20

    def advance(self, **span):
        self._start += timedelta(**span).total_seconds()


def restore(dump, path):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(dump.read_text(encoding="utf-8"))
    return Database(f"sqlite:///{path}")


def restore_into(world, dump):
    """On PostgreSQL too, the rows lie in the old schema, so that it is migrated with them in it."""
    old = restore(dump, world.database.path or world.folder / "old.db")
    if world.database.path:
        return
    with old.reading() as source, world.database.transaction() as target:
        ((revision,),) = source.run("SELECT version_num FROM alembic_version")
        config = Config(attributes={"connection": target.connection})
        config.set_main_option("script_location", str(MIGRATIONS))
        command.upgrade(config, revision)
        for name in set(source.table_names()) - {"alembic_version"}:
            for row in source.run(f"SELECT * FROM {name}"):
                places = ", ".join(["%s"] * len(row))
                target.connection.exec_driver_sql(f"INSERT INTO {name} VALUES ({places})", row)
        for name, last in source.run("SELECT name, seq FROM sqlite_sequence WHERE seq > 0"):
            target.run(
                "SELECT setval(pg_get_serial_sequence(:name, 'id'), :id)", name=name, id=last
            )
    old.disconnect()
