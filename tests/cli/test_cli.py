"""Starting the real process: what goes wrong is one clear line, and no secret is logged."""

import asyncio
import os
import pty
import sys
from contextlib import suppress

import pytest

from tests.support.markup import ApiError
from tests.support.people import hearts
from tests.support.postgres import free_port
from tests.support.server import TOKEN
from tests.support.world import Process, clean_environment, until

pytestmark = pytest.mark.slow


@pytest.fixture
def database_url(sqlite_url):
    return sqlite_url


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"telegram_bot_token": "4242:wrong"}, "TELEGRAM_BOT_TOKEN"),
        ({"telegram_bot_token": "no token"}, "TELEGRAM_BOT_TOKEN"),
        ({"acces": "sesame"}, "ACCES in the environment"),
        ({"max_mistakes": "many"}, "MAX_MISTAKES"),
        ({"words_file": "missing.md"}, "missing.md"),
        ({"words_file": "empty.md"}, "empty.md"),
        ({"database_url": "mysql://me:sesame@127.0.0.1/x"}, "DATABASE_URL"),
        ({"database_url": "postgresql://me:open@sesame@127.0.0.1/x"}, "%40"),
        ({"database_url": "sqlite:///words.md"}, "damaged"),
    ],
)
async def test_a_bad_start_is_one_error_line(world, settings, cause):
    (world.folder / "empty.md").touch()
    process = await world.spawn(**settings)
    assert await process.ended() == 1
    *log, error = process.log.splitlines()
    assert error.startswith("[ERROR] ") and cause in error
    assert all(" INFO " in line for line in log)
    assert "4242:" not in process.log and "sesame" not in process.log


async def test_a_port_in_use_is_named(world):
    process = await world.spawn(port=world.server.port)
    assert await process.ended() == 1
    assert process.log.splitlines()[-1].startswith("[ERROR] Cannot listen")


async def test_no_token_off_a_terminal_explains_botfather(world):
    process = await world.spawn("run", telegram_bot_token="")
    assert await process.ended() == 1
    assert process.log.startswith("[ERROR]") and "@BotFather" in process.log


class Terminal:
    async def start(self, world):
        self.screen, (self.master, slave) = "", pty.openpty()
        os.set_blocking(self.master, False)
        process = await asyncio.create_subprocess_exec(
            sys.executable, "-m", "bot", stdin=slave, stdout=slave, stderr=slave, cwd=world.folder,
            env=clean_environment(**world.settings), start_new_session=True,
        )  # fmt: skip
        world.processes.append(Process(process, None))
        os.close(slave)
        return self

    def shows(self, text):
        with suppress(OSError):
            self.screen += os.read(self.master, 65536).decode(errors="replace")
        return self.screen.count(text)

    async def answer(self, prompt, text, time=1):
        await until(lambda: self.shows(prompt) >= time)
        os.write(self.master, f"{text}\n".encode())


async def test_on_a_terminal_the_token_is_hidden_checked_and_saved(world):
    env_file = world.folder / ".env"
    env_file.write_text("MAX_MISTAKES=5\nTELEGRAM_BOT_TOKEN=\n")
    terminal = await Terminal().start(world)
    await terminal.answer("Paste it", "4242:wrong")
    await terminal.answer("Paste it", TOKEN, time=2)
    await until(lambda: terminal.shows("is polling"))
    assert terminal.shows("[ERROR]") == 1 and not terminal.shows("4242:")
    assert env_file.read_text() == f"TELEGRAM_BOT_TOKEN={TOKEN}\nMAX_MISTAKES=5\n"
    assert env_file.stat().st_mode & 0o777 == 0o600
    assert hearts(5, 5) in await world.person().says("/start")


async def test_ctrl_v_at_the_hidden_prompt_gets_one_that_pastes(world):
    terminal = await Terminal().start(world)
    # A Unix terminal passes Ctrl+V on only when it is pressed twice.
    await terminal.answer("Paste it", "\x16\x16")
    await terminal.answer("Paste it here instead", TOKEN)
    await until(lambda: terminal.shows("is polling"))


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
async def test_on_a_terminal_enter_leads_to_the_browser(world, monkeypatch):
    monkeypatch.setenv("BROWSER", "true")
    world.settings["port"] = port = free_port()
    terminal = await Terminal().start(world)
    await terminal.answer("Paste it", "")
    await until(lambda: terminal.shows(f"Hangman is at http://127.0.0.1:{port}"))


async def test_an_unreachable_telegram_is_named_and_retried(world):
    await world.server.stop()
    process = await world.spawn()
    await until(lambda: process.log.count("Telegram is unreachable") >= 2)
    await world.server.start()
    assert "The word:" in await world.person().says("/start")
    assert "Traceback" not in process.log


async def test_no_log_at_any_level_holds_the_token_the_word_or_chat_text(world):
    world.write_words("quixotic\nquixotic\n")
    server, ann = world.server, world.person(name="Annabel")
    process = await world.spawn(log_level="DEBUG", port=free_port())
    server.fail("sendMessage", page=(200, f"<html>/bot{TOKEN}/sendMessage quixotic</html>"))
    server.fail("sendMessage", error=ApiError(400, 'cannot parse "quixotic"'))
    server.redeliver({"update_id": 1, "message": {"text": "my private talk"}})
    for text in ("/start", "my private talk", "/giveup"):
        await ann.sends(text)
    process.handle.terminate()
    assert await process.ended() == 0
    assert "Skipped update 1" in process.log and "Dropped a reply" in process.log
    for secret in (TOKEN.partition(":")[2], "quixotic", "private talk", "Annabel"):
        assert secret not in process.log


async def test_https_proxy_is_used(world):
    asked = []

    async def proxy(reader, writer):
        asked.append(await reader.readline())
        writer.close()

    async with await asyncio.start_server(proxy, "127.0.0.1") as listener:
        address, port = f"http://127.0.0.1:{listener.sockets[0].getsockname()[1]}", free_port()
        env = {"https_proxy": address, "no_proxy": ""}
        await world.spawn(telegram_api_url=f"https://127.0.0.1:{port}", environment=env)
        await until(lambda: asked)
    assert asked[0].startswith(f"CONNECT 127.0.0.1:{port} ".encode())
