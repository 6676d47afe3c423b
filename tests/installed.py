"""Plays with the `hangman` beside this Python: in the terminal, through the test server and by its
page.

`.ci/check-install` runs it for a clean clone, a wheel and a git URL, from a folder outside them.
"""

import asyncio
import os
import signal
import subprocess
import sys
import tempfile
import tomllib
from contextlib import chdir
from pathlib import Path
from types import SimpleNamespace

# Last, so that the checkout lends its test server and not its `bot`.
sys.path.append(str(Path(__file__).resolve().parents[1]))

import bot
from bot.app.settings import Settings
from bot.view.texts import LANGUAGES, Texts
from bot.words.file_lists import ALL_SHIPPED
from tests.support.postgres import free_port
from tests.support.server import TOKEN, BotApiServer
from tests.support.visitors import Device
from tests.support.world import ROOT, World, until

VERSION = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]


def check_nothing_is_left_out():
    package = Path(bot.__file__).parent
    tracked = run("git", "-C", ROOT / "bot", "ls-files").stdout.splitlines()
    assert tracked and [name for name in tracked if not (package / name).exists()] == []


def check_terminal(hangman):
    for language in LANGUAGES:
        for name in {language, f"basic-{language}"} & ALL_SHIPPED.keys():
            command = [hangman, "play", "--lang", language, "--list", name]
            game = subprocess.check_output(command, input="/hint\n", encoding="utf-8")
            assert Texts(language)("gave-up") in game and "[ERROR]" not in game, game
    assert len(subprocess.check_output([hangman, "words", "list"]).splitlines()) >= 2000


def check_settings(hangman):
    example = (ROOT / ".env.example").read_text(encoding="utf-8")
    assert run(hangman, "settings").stdout == example
    assert run(hangman, "settings", "--write").returncode == 0
    assert Path(".env").read_text(encoding="utf-8") == example
    assert run(hangman, "--version").stdout.startswith(f"hangman {VERSION}")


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


async def check_page(command, folder):
    port, url = free_port(), f"sqlite:///{folder}/hangman-web.db"
    env = os.environ | {"PORT": str(port), "DATABASE_URL": f"sqlite:///{folder}/hangman.db"}
    process = await asyncio.create_subprocess_exec(*command, env=env, start_new_session=True)
    world = World(SimpleNamespace(url=""), Path(folder), url)
    world.settings |= {"port": port, "web_url": f"http://127.0.0.1:{port}"}
    try:
        await (device := Device(world)).waits_for_the_bot()
        assert b"<html" in (await device.request("GET", "/")).body
        for path in (ROOT / "bot/web/page").iterdir():
            assert (await device.request("GET", f"/page/{path.name}")).body == path.read_bytes()
        for language in LANGUAGES:
            await wins_on_the_page(world, language)
    finally:
        await world.close()
        # Make may stand between us and the bot.
        os.killpg(process.pid, signal.SIGTERM)
        await process.wait()
    assert process.returncode == 0 or command[0] == "make"


async def wins_on_the_page(world, language):
    player = await Device(world, language).enters()
    await player.sends("/start")
    ending = await player.says(world.secret(player.id))
    assert Texts(language)("attempts", attempts=1) in ending, ending.text


def check_all(hangman, folder):
    check_settings(hangman)
    check_terminal(hangman)
    if Path(bot.__file__).is_relative_to(ROOT):
        asyncio.run(check_page(["make", "-s", "-C", ROOT, "run"], folder))
        return
    check_nothing_is_left_out()
    asyncio.run(check_bot(hangman, folder))
    asyncio.run(check_page([hangman, "web"], folder))


if __name__ == "__main__":
    for name in Settings.model_fields:
        os.environ.pop(name.upper(), None)
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        os.environ.update(XDG_DATA_HOME=folder, BROWSER="true")
        check_all(Path(sys.executable).with_name("hangman"), folder)
