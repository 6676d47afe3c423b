"""Backups, and the move to PostgreSQL."""

import pytest

from bot.storage.copying import backup
from bot.storage.database import Database
from bot.storage.db import StorageError
from bot.storage.schema import open_database
from tests.support.dumps import DUMPS, restore
from tests.support.world import World

NEWEST = DUMPS[max(DUMPS)]


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
@pytest.mark.slow
async def test_a_backup_taken_during_play_restores_whole(world, tmp_path):
    await world.spawn()
    ann, bob = world.person(1), world.person(2)
    await ann.plays("/new", "cake", "/new", "c", "b")
    copying = await world.spawn("backup", "copy.db")
    while copying.handle.returncode is None:
        await bob.plays("/new", "/giveup")
    assert copying.handle.returncode == 0, copying.log
    await ann.says("a")
    await world.processes[0].kill()
    restored = World(world.server, tmp_path, f"sqlite:///{tmp_path}/copy.db")
    await restored.start()
    await restored.settle()
    assert "Attempts: 3" in await restored.person(1).says("cake")
    assert "Games: 2, wins: 2" in await restored.person(1).says("/stats")
    await restored.close()


def test_a_backup_that_cannot_be_made_says_why(tmp_path):
    database = Database(f"sqlite:///{tmp_path}/live.db")
    with pytest.raises(StorageError, match="no database at"):
        backup(database, tmp_path / "copy.db")
    restore(NEWEST, database.path)
    causes = {"live.db": "itself", "no/folder.db": "No such file", ".": "is a folder"}
    for target, cause in causes.items():
        with pytest.raises(StorageError, match=cause):
            backup(database, tmp_path / target)
    assert list(tmp_path.iterdir()) == [database.path]


@pytest.mark.parametrize("database_url", ["postgres"], indirect=True)
async def test_one_command_copies_everything_to_an_empty_postgresql(world, tmp_path):
    source = World(world.server, tmp_path, f"sqlite:///{restore(NEWEST, tmp_path / 'old.db')}")
    copying = await world.spawn("copy-database", "old.db")
    assert await copying.ended() == 0 and "Copied and verified" in copying.log
    assert source.rows("SELECT version_num FROM alembic_version") == [(max(DUMPS)[:4],)]
    open_database(source.settings["database_url"]).disconnect()
    old, new = source.dump(), world.dump()
    assert {name: set(rows) for name, rows in new.items()} == {n: set(r) for n, r in old.items()}
    again = await world.spawn("copy-database", "old.db")
    assert await again.ended() == 1 and "not empty" in again.log
