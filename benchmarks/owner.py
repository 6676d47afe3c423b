"""The owner's figures, pruning and the upgrade, on the large database of `scale`."""

import sqlite3
import tempfile
import time
from contextlib import closing
from functools import partial
from importlib import import_module
from pathlib import Path
from random import Random

from alembic.migration import MigrationContext
from alembic.operations import Operations

from benchmarks import rig, scale
from bot.app.features import FEATURES
from bot.core import pruning
from bot.core.context import Services
from bot.core.library import Library
from bot.features.stats import activity, usage
from bot.storage.schema import open_database
from bot.words.file_lists import FileLists
from tests.support.world import ROOT

NEW_TABLES = ("activity", "pruned_games", "last_moves", "ended_inline")
WITH_BADGES = """INSERT OR IGNORE INTO progress (user_id, state)
                 SELECT chat_id, '{"counts": {}, "announced": {}}' FROM chats"""


def ms(work, runs):
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        work()
        times.append((time.perf_counter() - start) * 1000)
    return f"{rig.spread(times, 1)} ms"


async def command_seconds(url):
    times = []
    async with rig.stage(0, url) as world:
        for _ in range(rig.RUNS):
            start = time.perf_counter()
            assert await (await world.spawn("stats")).ended() == 0
            times.append(time.perf_counter() - start)
    return f"{rig.spread(times, 1)} s"


def note_moves(db, now):
    for player in range(1, scale.CHATS, scale.CHATS // 1000):
        activity.note(db, [player], now)


def prune(database, services):
    with database.transaction() as db:
        pruning.step(services, 30, db, time.time())


def undo_migration(path):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript("".join(f"DROP TABLE {name};" for name in NEW_TABLES))
        connection.executescript("DROP INDEX games_finished")


def migrate(database):
    """That one migration alone, whichever have come after it."""
    with (
        database.transaction() as db,
        Operations.context(MigrationContext.configure(db.connection)),
    ):
        import_module("bot.storage.migrations.versions.0006_usage").upgrade()


async def main():
    services = Services(FEATURES, Library(FileLists(ROOT / "words.md", print)), 7, False, Random())
    with tempfile.TemporaryDirectory() as folder:
        path = scale.fill(Path(folder, "l.db"), scale.CHATS, scale.GAMES)
        database, tomorrow = open_database(f"sqlite:///{path}"), time.time() + 86400
        print(f"{scale.CHATS:,} players, {scale.GAMES:,} games, {path.stat().st_size >> 20} MB")
        with database.transaction() as db:
            print(f"the figures: {ms(partial(usage.read, db, time.time()), 5)}")
            print(f"noting 1,000 first moves of a day: {ms(partial(note_moves, db, tomorrow), 1)}")
            print(f"noting 1,000 later moves: {ms(partial(note_moves, db, tomorrow), 5)}")
        print(f"hangman stats, with its start: {await command_seconds(f'sqlite:///{path}')}")
        step = partial(prune, database, services)
        print(f"a step of pruning that has to count badges: {ms(step, 20)}")
        with database.transaction() as db:
            db.run(WITH_BADGES)
        print(f"a step of {pruning.MAX_GAMES} games: {ms(step, 20)}")
        undo_migration(path)
        print(f"the upgrade: {ms(partial(migrate, database), 1)}")
        database.disconnect()
