"""Backups, the move to PostgreSQL, and the database of every release."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.storage.copying import backup, copy_to_postgres
from bot.storage.database import Database, StorageError
from tests.storage.make_dump import WORDS
from tests.support.server import Shown
from tests.support.world import GROUP, World, until

DUMPS = sorted(Path(__file__).with_name("dumps").glob("*.sql"))


def restore(dump, path):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(dump.read_text(encoding="utf-8"))
    return Database(f"sqlite:///{path}")


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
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
    restore(DUMPS[-1], database.path)
    for target, cause in {"live.db": "itself", "no/folder.db": "No such file"}.items():
        with pytest.raises(StorageError, match=cause):
            backup(database, tmp_path / target)
    assert list(tmp_path.iterdir()) == [database.path]


@pytest.mark.parametrize("database_url", ["postgres"], indirect=True)
async def test_one_command_copies_everything_to_an_empty_postgresql(world, tmp_path):
    source = World(world.server, tmp_path, f"sqlite:///{restore(DUMPS[-1], tmp_path / 'old.db')}")
    copying = await world.spawn("copy-database", "old.db")
    assert await copying.ended() == 0 and "Copied and verified" in copying.log
    old, new = source.dump(), world.dump()
    assert all(old.values()), "the newest dump must use every table"
    assert {name: set(rows) for name, rows in new.items()} == {n: set(r) for n, r in old.items()}
    again = await world.spawn("copy-database", "old.db")
    assert await again.ended() == 1 and "not empty" in again.log


@pytest.mark.parametrize("dump", DUMPS, ids=lambda path: path.stem)
async def test_a_released_database_opens_and_plays_on(clock, world, tmp_path, dump):
    old = restore(dump, world.database.path or tmp_path / "old.db")
    if not world.database.path:
        copy_to_postgres(old, world.database)
    clock.advance(minutes=5)
    world.server.next_update_id = 5000
    await world.start(WORDS)
    await until(lambda: world.server.shown_in(5))
    await world.settle()
    ann, bob, eve = world.person(1), world.person(2, "Bob"), world.person(3, "Eve")
    assert "Games: 2, wins: 1" in await ann.says("/stats")
    assert "Daily streak: 1" in await ann.says("/daily")
    assert "lost 1 of 1" in await ann.clicks(await ann.says("/lists"), "My words")
    assert "Review: rhythm" in await bob.says("/review")
    assert "Lives: 5 of 5" in await ann.says("/practice")
    assert "Attempts: 2" in (await bob.sends("zebra"))[-1]
    assert "Hit!" in await eve.says("k")
    board = world.server.messages[GROUP, 900] = Shown(GROUP, 900, "old", "old", [], 77)
    await eve.at(GROUP, 77).taps(board, data=f"key:{game_in(world, 'thread_id = 77')}:9")
    assert "1. Bob" in await eve.at(GROUP).says("/top")
    inline = world.server.messages["inline-board", 0] = Shown("inline-board", 0, "old", "old", [])
    won = await bob.taps(inline, data=f"key:{game_in(world, 'chat_id = 0')}:6")
    assert "You won!" in won.message
    assert "5 letters" in await world.person(9).says(f"/start challenge_{token_of(world)}")


def game_in(world, where):
    return world.rows(f"SELECT id FROM games WHERE finished = 0 AND {where}")[0][0]


def token_of(world):
    return world.rows("SELECT token FROM challenges")[0][0]
