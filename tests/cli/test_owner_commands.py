"""What the commands say, so that an owner is not misled."""

import re
import sqlite3
import sys
from contextlib import closing

import pytest

from bot.app.settings import SettingsError
from bot.storage.db import StorageError
from bot.storage.schema import open_database
from bot.util import program
from tests.support.dumps import DUMPS, restore


@pytest.fixture
def database_url(sqlite_url):
    return sqlite_url


async def test_the_version_and_the_short_help(hangman):
    assert re.fullmatch(r"hangman \d+\.\d+\.\d+\n", (await hangman("--version")).text)
    for command in ([], ["doctor"], ["words", "check"]):
        shown = await hangman(*command, "-h")
        assert shown.code == 0 and "Usage:" in shown


async def test_any_command_warns_of_a_harmless_near_miss_and_goes_on(hangman):
    listed = await hangman("words", "list", max_mistake=5)
    (warning,) = listed.lines("WARNING")
    assert "MAX_MISTAKE in the environment" in warning and listed.code == 0 and "cake" in listed


@pytest.mark.parametrize(
    "command",
    ["", "run", "backup a.db", "copy-database a.db", "stats", "ban 7", "unban 7", "invite"],
)
async def test_no_command_goes_on_to_the_wrong_database(hangman, world, command):
    with pytest.raises(SettingsError, match="DATABASE_ULR"):
        await hangman(*command.split(), database_ulr="sqlite:///meant.db")
    assert not world.database.path.exists() and not world.server.calls


async def test_the_doctor_lists_near_misses_as_errors(hangman, world):
    (world.folder / ".env").write_text("MAX_MISTAKE=sesame\n")
    report = await hangman("doctor", acces="sesame", port="many")
    assert report.code == 1 and len(report.lines("ERROR")) == 3 and "sesame" not in report


async def test_a_backup_names_its_source_and_what_is_in_it(clock, ann, world, hangman):
    await ann.plays("/new", "cake", "/new", "/addwords volga\ndanube")
    assert (await hangman("backup", "copy.db")).text == (
        f"Backed up {world.database.path} to {world.folder / 'copy.db'}, and checked.\n"
        "It holds 1 chat, 2 games, 1 list and 0 homework assignments; "
        "the last move was on 2026-12-23 at 12:00 UTC.\n"
    )


@pytest.mark.skipif(sys.platform != "linux", reason="XDG_DATA_HOME")
async def test_a_backup_of_another_accounts_empty_database_says_so(world, hangman):
    open_database(f"sqlite:///{world.folder}/hangman/hangman.db").disconnect()
    said = await hangman("backup", "copy.db", database_url="", xdg_data_home=world.folder)
    assert "this account's own database" in said and "[WARNING] Nobody has played" in said


async def test_a_backup_counts_an_older_database_and_refuses_a_foreign_one(world, hangman):
    restore(DUMPS["0001"], world.database.path)
    assert "the last move was" in await hangman("backup", "copy.db")
    with closing(sqlite3.connect(world.folder / "other.db")) as other:
        other.execute("CREATE TABLE notes (text)")
    with pytest.raises(StorageError, match="not this bot's database"):
        await hangman("backup", "second.db", database_url="sqlite:///other.db")
    assert not (world.folder / "second.db").exists()


def test_advice_names_the_command_as_it_can_be_typed(tmp_path, monkeypatch):
    script = tmp_path / "hangman"
    script.touch(mode=0o755)
    monkeypatch.setattr(sys, "argv", [str(script)])
    monkeypatch.setenv("PATH", "")
    assert program.command() == str(script)
    monkeypatch.setenv("PATH", str(tmp_path))
    assert program.command() == "hangman"
    monkeypatch.setattr(sys, "argv", ["bot/__main__.py"])
    assert program.command() == f"{sys.executable} -m bot"


async def test_with_a_page_an_invitation_has_a_link_for_telegram_too(ann, hangman):
    shown = (await hangman("invite", web_url="https://play.example.org")).text
    (code,) = set(re.findall(r"\?start=(invite_\S+)", shown))
    assert f"play.example.org/?start={code}" in shown and f"Bot?start={code}" in shown
