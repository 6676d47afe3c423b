"""The doctor calls more of the Bot API than the bot does."""

import pytest

from tests.support import api_schema
from tests.support.servers import FullerServer


@pytest.fixture
async def server():
    server = await FullerServer(check=api_schema.check).start()
    yield server
    await server.stop()
    assert not server.malformed
