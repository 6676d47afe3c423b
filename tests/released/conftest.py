import sqlite3
from contextlib import closing

import pytest

from tests.storage.make_dump import UPLOAD, UPLOAD_ID, WORDS
from tests.support.dumps import DUMPS, restore_into
from tests.support.server import Shown
from tests.support.world import GROUP


async def resume(world, clock):
    clock.advance(minutes=5)
    world.server.next_update_id, world.server.files[UPLOAD_ID] = 5000, UPLOAD
    world.server.messages[GROUP, 4] = Shown(GROUP, 4, "a board", "a board", [], 77)
    await world.start(WORDS)
    await world.settle()
    return world


@pytest.fixture
async def upgraded(clock, world):
    """Today's bot, five minutes after the first release was killed with work still waiting."""
    restore_into(world, DUMPS["0001-errand"])
    return await resume(world, clock)


@pytest.fixture(scope="module")
def copy_after_the_upgrade(tmp_path_factory):
    return tmp_path_factory.mktemp("released") / "copy.db"


@pytest.fixture
async def released(clock, world, copy_after_the_upgrade):
    """The same on SQLite, from a copy: the migrations and the waiting upload take half a second."""
    if copy_after_the_upgrade.exists():
        world.database.path.write_bytes(copy_after_the_upgrade.read_bytes())
        return await resume(world, clock)
    restore_into(world, DUMPS["0001-errand"])
    await resume(world, clock)
    with closing(sqlite3.connect(world.database.path)) as source:
        source.execute("VACUUM INTO ?", [str(copy_after_the_upgrade)])
    return world
