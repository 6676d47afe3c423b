"""Plays with an installed `hangman`, in the terminal, through the test server and by its page.

`.ci/check-install` runs it from a folder outside the checkout.
"""

import asyncio
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from types import SimpleNamespace

# Last, so that the checkout lends its test server and not its `bot`.
sys.path.append(str(Path(__file__).parents[1]))

import bot
from tests.support.postgres import free_port
from tests.support.server import TOKEN, BotApiServer
from tests.support.visitors import Device
from tests.support.world import ROOT, World, until


def check_terminal(hangman):
    for language, ending in {"en": "You gave up.", "ru": "Вы сдались.", "ko": "포기"}.items():
        command = [hangman, "play", "--lang", language, "--list", language]
        assert ending in subprocess.check_output(command, input="", encoding="utf-8")
    assert len(subprocess.check_output([hangman, "words", "list"]).splitlines()) >= 2000


def run(*command):
    return subprocess.run(command, input="", capture_output=True, encoding="utf-8")


def check_adding(hangman, folder):
    """Returns the owner's list."""
    shipped, own = Path(bot.__file__).parent / "words/lists/en.md", folder / "hangman/words.md"
    before, words = shipped.read_bytes(), run(hangman, "words", "list").stdout.splitlines()
    assert f"copies it to {own}" in run(hangman, "doctor").stdout
    assert run(hangman, "words", "add", "cake").returncode == 1 and not own.exists()
    assert run(hangman, "words", "add", "zyzzyva", "--file", shipped).stderr.startswith("[ERROR]")
    for word in ("zyzzyva", "quokka"):
        assert str(own) in run(hangman, "words", "add", word).stdout
    added = set(run(hangman, "words", "list").stdout.splitlines()) ^ set(words)
    assert added == {"zyzzyva\t\t", "quokka\t\t"} and shipped.read_bytes() == before
    return own


async def check_bot(hangman, folder):
    server, url = await BotApiServer().start(), f"sqlite:///{folder}/hangman.db"
    os.environ.update(TELEGRAM_API_URL=server.url, DATABASE_URL=url)
    env = {"TELEGRAM_BOT_TOKEN": TOKEN}
    process = await asyncio.create_subprocess_exec(hangman, env=os.environ | env, cwd=folder)
    try:
        await until(lambda: server.calls["getUpdates"])
        world = World(server, Path(folder), url)
        ann = world.person()
        await ann.says("/start")
        assert "You won!" in await ann.says(world.secret(ann.id))
        own = await asyncio.to_thread(check_adding, hangman, Path(folder))
        own.write_text("quokka\n")
        await ann.says("/new")
        assert "You won!" in await ann.says("quokka")
        assert "quokka" in run(hangman, "play").stdout
        assert f"1 in {own}" in run(hangman, "doctor").stdout
    finally:
        process.terminate()
        assert await process.wait() == 0
        await server.stop()


async def check_page(hangman, folder):
    """It serves every file of the checkout's page, and so they are all in the wheel."""
    port, url = free_port(), f"sqlite:///{folder}/hangman-web.db"
    env = os.environ | {"PORT": str(port)}
    process = await asyncio.create_subprocess_exec(hangman, "web", "--no-open", env=env, cwd=folder)
    world = World(SimpleNamespace(url=""), Path(folder), url)
    world.settings |= {"port": port, "web_url": f"http://127.0.0.1:{port}"}
    try:
        await (alex := Device(world)).waits_for_the_bot()
        for path in (ROOT / "bot/web/page").iterdir():
            assert (await alex.request("GET", f"/page/{path.name}")).body == path.read_bytes()
        await (await alex.enters()).says("/start")
        assert "You won!" in await alex.says(world.secret(alex.id))
    finally:
        await world.close()
        process.terminate()
        assert await process.wait() == 0


if __name__ == "__main__":
    assert "site-packages" in bot.__file__
    with tempfile.TemporaryDirectory() as folder:
        os.environ["XDG_DATA_HOME"] = folder
        check_terminal(sys.argv[1])
        asyncio.run(check_bot(sys.argv[1], folder))
        asyncio.run(check_page(sys.argv[1], folder))
