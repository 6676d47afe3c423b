"""The owner's commands, run in this process against the test server."""

import asyncio
import logging
from typing import NamedTuple

import pytest
from typer.testing import CliRunner

from bot.cli import commands
from tests.owner.servers import FullerServer
from tests.support import api_schema
from tests.support.server import TOKEN


class Output(NamedTuple):
    code: int
    text: str

    def lines(self, level):
        return [line for line in self.text.splitlines() if line.startswith(f"[{level}]")]

    @property
    def problem(self):
        assert self.code == 1 and len(self.lines("ERROR")) == 1, self.text
        return self.lines("ERROR")[0]

    def __contains__(self, text):
        return text in self.text


@pytest.fixture
async def server():
    server = await FullerServer(check=api_schema.check).start()
    yield server
    await server.stop()
    assert not server.malformed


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
