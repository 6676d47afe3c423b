import sqlite3
import time
from contextlib import closing

import pytest

from tests.released import mid_play
from tests.storage.make_dump import UPLOAD, UPLOAD_ID, WORDS
from tests.support.dumps import DUMPS, SlowClock, restore_into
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
        # Past the time at which the copy was made, or its chats would wait for that.
        clock.advance(minutes=1)
        return await resume(world, clock)
    restore_into(world, DUMPS["0001-errand"])
    await resume(world, clock)
    with closing(sqlite3.connect(world.database.path)) as source:
        source.execute("VACUUM INTO ?", [str(copy_after_the_upgrade)])
    return world


@pytest.fixture
def slow_clock(monkeypatch):
    clock = SlowClock()
    monkeypatch.setattr(time, "time", clock.time)
    return clock


@pytest.fixture
async def restarted(slow_clock, world):
    """Today's bot, once it has done the work that release 1.0.0 left waiting."""
    restore_into(world, DUMPS["0008-mid-play"])
    return await mid_play.resume(world, slow_clock)


@pytest.fixture(scope="session")
def copy_in_mid_play(tmp_path_factory):
    return tmp_path_factory.mktemp("mid-play") / "copy.db"


@pytest.fixture
async def playing(slow_clock, world, copy_in_mid_play):
    """The same on SQLite, from a copy: the migrations and the slow calls take seconds."""
    if copy_in_mid_play.exists():
        world.database.path.write_bytes(copy_in_mid_play.read_bytes())
        # Past the time at which the copy was made, or its chats would wait for that.
        slow_clock.advance(seconds=3)
        return await mid_play.resume(world, slow_clock)
    restore_into(world, DUMPS["0008-mid-play"])
    await mid_play.resume(world, slow_clock)
    with closing(sqlite3.connect(world.database.path)) as source:
        source.execute("VACUUM INTO ?", [str(copy_in_mid_play)])
    return world
