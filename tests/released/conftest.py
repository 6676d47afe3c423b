import pytest

from tests.storage.make_dump import UPLOAD, UPLOAD_ID, WORDS
from tests.support.dumps import DUMPS, restore_into
from tests.support.server import Shown
from tests.support.world import GROUP


@pytest.fixture
async def released(clock, world):
    """Today's bot, five minutes after the first release was killed with work still waiting."""
    restore_into(world, DUMPS["0001-errand"])
    clock.advance(minutes=5)
    world.server.next_update_id, world.server.files[UPLOAD_ID] = 5000, UPLOAD
    world.server.messages[GROUP, 4] = Shown(GROUP, 4, "a board", "a board", [], 77)
    await world.start(WORDS)
    await world.settle()
    return world
