"""`hangman web`, and the settings of the page."""

import re

import pytest

from bot.app.page import _PLACES
from bot.app.settings import Settings, SettingsError, load_settings
from bot.cli.trial import settings_for
from bot.web.routes import FILES
from tests.support.postgres import free_port
from tests.support.visitors import Device, serve
from tests.support.world import until
from tests.view.test_texts import catalogue

on_one_database = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


@on_one_database
async def test_every_browser_is_the_same_first_person_who_may_do_everything(world):
    await serve(world, trial=True)
    first, second = await Device(world).enters(), await Device(world).enters()
    assert first.id == second.id
    assert "Added 2 words" in await first.uploads("Pets.txt", b"dog\ncat\n")


@on_one_database
async def test_one_person_plays_a_match_as_two(world):
    await serve(world, trial=True)
    alex = await Device(world).enters()
    ben_id = (await alex.post("enter", name="Ben")).json["id"]
    way_there = (await alex.says("/match")).button("group")
    in_group = {"Alex": await alex.another_tab(in_group=True)}
    in_group["Ben"] = await alex.another_tab(id=ben_id, in_group=True)
    lobby = await in_group["Alex"].says(f"/start {way_there['start']}")
    await in_group["Ben"].sees(lobby.text)
    await in_group["Ben"].taps(lobby, "Join")
    await in_group["Alex"].sees("Ben")
    board = await in_group["Alex"].clicks(lobby, "Start")
    await in_group["Ben"].sees("_ _ _ _")
    await in_group["Ben"].taps(board, "a")
    assert in_group["Ben"].toast.startswith("[ERROR]")
    assert "_ a _ _" in await in_group["Alex"].clicks(board, "a")
    assert not world.server.calls


@pytest.mark.slow
@on_one_database
@pytest.mark.parametrize("command", [["web"], ["run", "--or-web"]])
async def test_it_needs_no_token_or_terminal_and_leaves_the_real_database_alone(world, command):
    port, opened = free_port(), world.folder / "opened"
    browser = world.folder / "browser"
    browser.write_text(f'#!/bin/sh\necho "$1" > {opened}\n')
    browser.chmod(0o700)
    world.settings |= {"port": port, "access": "invite", "telegram_bot_token": ""}
    process = await world.spawn(*command, host="0.0.0.0", environment={"BROWSER": str(browser)})
    url = world.settings["web_url"] = f"http://127.0.0.1:{port}"
    await until(lambda: opened.exists() and opened.read_text() == f"{url}\n")
    assert url in process.log and "@BotFather" in process.log
    alex = await Device(world).enters()
    await alex.says("/start")
    assert "You won!" in await alex.says("cake")
    process.handle.terminate()
    assert await process.ended() == 0
    assert (world.folder / "hangman-web.db").exists() and not world.server.calls
    assert not world.count("games") and not world.count("visitors")


def test_a_trial_listens_on_this_machine_alone_and_never_uses_postgresql():
    real = Settings(database_url="postgresql://bot@localhost/hangman", host="0.0.0.0")
    trial = settings_for(real, 8123)
    assert trial.host == "127.0.0.1" and trial.web_url == "http://127.0.0.1:8123"
    assert re.fullmatch("sqlite:///.*hangman-web.db", trial.database_url.get_secret_value())


@pytest.mark.parametrize(
    ("written", "read", "port"),
    [
        ("https://Play.Example.org/", "https://play.example.org", 8080),
        ("https://play.example.org:443", "https://play.example.org", 8080),
        ("https://play.example.org:8443", "https://play.example.org:8443", 8080),
        ("http://192.168.1.20:8000", "http://192.168.1.20:8000", 8000),
        ("http://localhost:9000/", "http://localhost:9000", 9000),
        ("http://teachers-laptop.local", "http://teachers-laptop.local", 8080),
    ],
)
def test_web_url_is_read_as_an_origin(written, read, port):
    settings = Settings(web_url=written)
    assert (settings.web_url, settings.served_port) == (read, port)


@pytest.mark.parametrize(
    "written",
    ["http://play.example.org", "http://8.8.8.8", "play.example.org", "https://example.org/game"],
)
def test_an_unsafe_or_unusable_web_url_is_refused(written, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("WEB_URL", written)
    with pytest.raises(SettingsError, match="WEB_URL should"):
        load_settings()


def page_source():
    return "\n".join(path.read_text(encoding="utf-8") for path in FILES.iterdir())


def test_the_page_is_small_and_fetches_nothing_from_elsewhere():
    source = page_source()
    assert len(source.encode()) < 100_000
    assert set(re.findall(r"https?://[\w./]+", source)) == {"http://www.w3.org/2000/svg"}
    assert not re.search("innerHTML|outerHTML|insertAdjacentHTML|document.write", source)


def test_the_page_uses_all_its_words_and_no_others():
    used = set(
        re.findall(r'(?:say\(|iconButton\(|field\(|data-(?:label|text)=)"([a-z-]+)"', page_source())
    )
    used |= {f"place-{name}" for name in _PLACES} | {"signed-out", "erased"}
    assert {f"page-{name}" for name in used} == {
        key for key in catalogue("en") if key.startswith("page-")
    }
