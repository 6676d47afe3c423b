"""One bot on a SQLite file."""

import pytest

from bot.storage import occupancy
from bot.storage.copying import copy_to_postgres
from bot.storage.database import Database
from bot.storage.db import StorageError
from tests.support.postgres import free_port
from tests.support.world import until


@pytest.fixture
def database_url(sqlite_url):
    return sqlite_url


async def polling(world):
    process = await world.spawn()
    await until(lambda: "is polling" in process.log)
    return process


@pytest.mark.slow
async def test_a_second_bot_is_refused_until_the_first_is_killed(world):
    first, ann = await polling(world), world.person()
    (world.folder / "link.db").symlink_to(world.database.path)
    second = await world.spawn(database_url="sqlite:///link.db")
    assert await second.ended() == 1 and second.log.startswith("[ERROR] Another bot is running")
    assert world.server.calls["getMe"] == 1
    for command in (["backup", "copy.db"], ["ban", "7"], ["stats"]):
        assert await (await world.spawn(*command)).ended() == 0
    await ann.says("/new")
    await first.kill()
    await polling(world)
    assert "You won!" in await ann.says("cake")


@pytest.mark.slow
async def test_a_running_bots_file_is_not_copied_to_postgresql(world):
    bot = await polling(world)
    away = Database(f"postgresql://me@127.0.0.1:{free_port()}/hangman")
    with pytest.raises(StorageError, match=r"^A bot is running.*Stop the bot first"):
        copy_to_postgres(world.database, away)
    await bot.kill()
    with pytest.raises(StorageError, match=r"^Cannot copy to hangman"):
        copy_to_postgres(world.database, away)


def test_no_bot_starts_during_a_copy(sqlite_url):
    with occupancy.running_on(sqlite_url):
        pass
    with occupancy.without_a_bot(Database(sqlite_url).path):
        with pytest.raises(StorageError, match="being copied"), occupancy.running_on(sqlite_url):
            pass
