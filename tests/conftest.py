import asyncio
import gc
import logging
import os
import pickle
import secrets
import sqlite3
import time
from functools import cache, partial
from random import Random
from unittest.mock import AsyncMock

import pytest
import sqlalchemy as sa
from hypothesis import settings
from typer.testing import CliRunner

from bot.app.features import FEATURES
from bot.app.settings import Settings
from bot.cli import commands
from bot.core.context import Services
from bot.core.library import Library
from bot.delivery import transport
from bot.storage import postgres
from bot.storage.database import Database
from bot.storage.schema import open_database
from bot.util import workers
from bot.words.file_lists import FileLists
from tests.support.commands import Output
from tests.support.server import TOKEN, BotApiServer
from tests.support.table import Table
from tests.support.world import NOON, World, spare_the_migrations

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

POSTGRES = os.environ.get("TEST_POSTGRES_URL")


def pytest_collection_finish():
    """What is loaded by now stays, and the collector need not look through it again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


@cache
def trust_with(certificate_file, read=transport._trust):
    return read()


@pytest.fixture(autouse=True)
def no_settings_of_the_developer(monkeypatch):
    for name in Settings.model_fields:
        monkeypatch.delenv(name.upper(), raising=False)


@pytest.fixture(autouse=True)
def certificates_are_read_once(monkeypatch):
    """Reading them takes longer than most conversations."""
    monkeypatch.setattr(transport, "_trust", lambda: trust_with(os.environ.get("SSL_CERT_FILE")))


@pytest.fixture(autouse=True)
def draws_are_seeded(monkeypatch, request):
    """A bot in this process deals the same words on every run, so a failure can be repeated."""
    random = Random(os.environ.get("TEST_SEED", "") + request.node.nodeid)
    monkeypatch.setattr("bot.app.wiring.SystemRandom", lambda: random)


@pytest.fixture(autouse=True)
def workers_are_threads(monkeypatch, request):
    """A process takes up to a second to start, so only the slow tests get real ones."""

    async def in_a_thread(self, request):
        return pickle.dumps(await asyncio.to_thread(workers._answer, request))

    if not request.node.get_closest_marker("slow"):
        monkeypatch.setattr(workers.Workers, "_in_a_process", in_a_thread)


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite:///{tmp_path / 'hangman.db'}"


@pytest.fixture
def postgres_url():
    """An empty database on the server that TEST_POSTGRES_URL names."""
    if not POSTGRES:
        pytest.skip("TEST_POSTGRES_URL is not set")
    server, name = postgres.parse(POSTGRES), f"test_{secrets.token_hex(6)}"
    engine = sa.create_engine(server, isolation_level="AUTOCOMMIT", poolclass=sa.NullPool)
    with engine.connect() as connection:
        connection.exec_driver_sql(f"CREATE DATABASE {name}")
    yield server.set(drivername="postgresql", database=name).render_as_string(False)
    with engine.connect() as connection:
        connection.exec_driver_sql(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture(params=["sqlite", "postgres"] if POSTGRES else ["sqlite"])
def database_url(request):
    return request.getfixturevalue(f"{request.param}_url")


@pytest.fixture
def database(database_url):
    spare_the_migrations(Database(database_url))
    database = open_database(database_url)
    yield database
    database.disconnect()


@pytest.fixture
async def server():
    # It takes seconds to import, which a run that needs no server is spared.
    from tests.support import api_schema

    server = await BotApiServer(check=api_schema.check).start()
    yield server
    await server.stop()
    assert not server.malformed


class NotWaitingForTheDisk(sqlite3.Connection):
    def execute(self, sql, *values):
        return super().execute(sql.replace("synchronous=FULL", "synchronous=OFF"), *values)


@pytest.fixture
def short_waits(monkeypatch, request):
    """A conversation would spend half its time waiting for the disk, and for other chats to share
    a commit. The slow tests keep both waits."""
    if not request.node.get_closest_marker("slow"):
        monkeypatch.setattr("bot.delivery.pump.LINGER", 0.001)
        connect = partial(sqlite3.connect, factory=NotWaitingForTheDisk)
        monkeypatch.setattr(sqlite3, "connect", connect)


@pytest.fixture
async def world(server, tmp_path, database_url, request, monkeypatch, short_waits):
    """Everything but the bot, which the test starts or spawns. Its only word is `cake`."""
    if not request.node.get_closest_marker("introduces"):
        monkeypatch.setattr("bot.app.jobs.profile", AsyncMock())
    world = World(server, tmp_path, database_url)
    yield world
    await world.close()


@pytest.fixture
async def ann(world):
    """A player in her private chat with a running bot."""
    await world.start()
    return world.person(1, "Ann")


@pytest.fixture
def clock(monkeypatch):
    """Moves the wall clock of a bot in this process, which starts at NOON."""
    real = time.time

    class Clock:
        offset = NOON - real()

        def advance(self, **span):
            units = {"seconds": 1, "minutes": 60, "hours": 3600, "days": 86400}
            self.offset += sum(units[unit] * amount for unit, amount in span.items())

    clock = Clock()
    monkeypatch.setattr(time, "time", lambda: real() + clock.offset)
    return clock


@pytest.fixture
def hangman(world, monkeypatch):
    """Runs a command with the world's settings, in the world's folder."""
    monkeypatch.chdir(world.folder)
    monkeypatch.setattr("bot.util.logs.configure", lambda *_: logging.getLogger())
    for name in ("https_proxy", "no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)

    async def run(*arguments, **settings):
        settings = {"telegram_bot_token": TOKEN} | world.settings | settings
        assert settings["telegram_api_url"], "the default address must never be called"
        env = {name.upper(): str(value) for name, value in settings.items()}
        result = await asyncio.to_thread(
            CliRunner().invoke,
            commands.app,
            list(map(str, arguments)),
            env=env,
            catch_exceptions=False,
        )
        assert TOKEN.partition(":")[2] not in result.output
        return Output(result.exit_code, result.output)

    return run


@pytest.fixture
def table(database, tmp_path):
    words = tmp_path / "words.md"
    words.write_text("## Food\n- cake — baked for birthdays", encoding="utf-8")
    services = Services(FEATURES, Library(FileLists(words, print)), 7, False, Random(1))
    with database.transaction() as db:
        yield Table(db, services)
