"""Plays with an installed `hangman`, in the terminal and through the test server.

`.ci/check-install` runs it from a folder outside the checkout.
"""

import asyncio
import os
import subprocess
import sys
import tempfile
from pathlib import Path

# Last, so that the checkout lends its test server and not its `bot`.
sys.path.append(str(Path(__file__).parents[1]))

import bot
from tests.support.server import TOKEN, BotApiServer
from tests.support.world import World, until


def check_terminal(hangman):
    for language, ending in {"en": "You gave up.", "ru": "Вы сдались.", "ko": "포기"}.items():
        command = [hangman, "play", "--lang", language, "--list", language]
        assert ending in subprocess.check_output(command, input="", encoding="utf-8")
    assert len(subprocess.check_output([hangman, "words", "list"]).splitlines()) >= 2000


async def check_bot(hangman, folder):
    server, url = await BotApiServer().start(), f"sqlite:///{folder}/hangman.db"
    env = {"TELEGRAM_BOT_TOKEN": TOKEN, "TELEGRAM_API_URL": server.url, "DATABASE_URL": url}
    process = await asyncio.create_subprocess_exec(hangman, env=os.environ | env, cwd=folder)
    try:
        await until(lambda: server.calls["getUpdates"])
        world = World(server, Path(folder), url)
        ann = world.person()
        await ann.says("/start")
        assert "You won!" in await ann.says(world.secret(ann.id))
    finally:
        process.terminate()
        assert await process.wait() == 0
        await server.stop()


if __name__ == "__main__":
    assert "site-packages" in bot.__file__
    check_terminal(sys.argv[1])
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(check_bot(sys.argv[1], folder))
