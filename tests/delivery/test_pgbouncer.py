"""Behind PgBouncer, pooling by session."""

import os
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

import pytest
import sqlalchemy as sa

from tests.support.postgres import free_port
from tests.support.world import until

PGBOUNCER = shutil.which("pgbouncer", path=f"{os.environ['PATH']}:/usr/sbin")
CONFIG = """
[databases]
{url.database} = host={url.host} port={url.port} user={url.username} password={url.password}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = any
pool_mode = session
"""

pytestmark = pytest.mark.slow


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.fixture
async def database_url(postgres_url):
    if not PGBOUNCER:
        pytest.skip("pgbouncer is not installed")
    url, port = sa.make_url(postgres_url), free_port()
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        Path(folder, "pgbouncer.ini").write_text(CONFIG.format(url=url, port=port))
        # PgBouncer refuses to run as root.
        user = "postgres" if os.geteuid() == 0 else None
        with subprocess.Popen([PGBOUNCER, "-q", "pgbouncer.ini"], cwd=folder, user=user) as pooler:
            try:
                await until(lambda: is_listening(port))
                yield url.set(port=port).render_as_string(hide_password=False)
            finally:
                pooler.kill()


async def test_it_migrates_plays_and_keeps_its_time_limits(ann, world):
    assert "Attempts: 4" in await ann.plays("/new", *"cake")
    assert world.rows("SHOW lock_timeout") == [("200ms",)]
    assert world.rows("SHOW idle_in_transaction_session_timeout") == [("15s",)]
