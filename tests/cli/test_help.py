"""The help, the version and `hangman settings`: what a newcomer types before anything is set up."""

import inspect
import re
import subprocess
import sys

import pytest
import typer

from bot.app.settings import load_settings
from bot.cli import commands
from bot.view.texts import LANGUAGES
from bot.words.file_lists import ALL_SHIPPED
from tests.support.commands import Output
from tests.support.server import TOKEN
from tests.support.world import ROOT, clean_environment

EXAMPLE = (ROOT / ".env.example").read_text(encoding="utf-8")
FOR_THE_BOT = {"aiohttp", "alembic", "sqlalchemy", "telegram", "bot.core", "bot.features"}
FOR_UPLOADS = {"chardet", "docx", "openpyxl"}
FOR_A_GAME = {"asyncio", "fluent", "pydantic_settings", "rich", "bot.game.session", "bot.words"}


def pages(command, *path):
    yield path, command
    for name, each in getattr(command, "commands", {}).items():
        yield from pages(each, *path, name)


PAGES = dict(pages(typer.main.get_command(commands.app)))


@pytest.fixture
def typed(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def typed(*arguments):
        monkeypatch.setattr(sys, "argv", ["hangman", *arguments])
        with pytest.raises(SystemExit) as ending:
            commands.main()
        if isinstance(ending.value.code, str):
            return Output(1, ending.value.code)
        return Output(ending.value.code or 0, "".join(capsys.readouterr()))

    return typed


def unwrapped(text):
    """A line may end after a hyphen, and nowhere else inside a word."""
    return re.sub(r"-\s+", "-", " ".join(text.split()))


@pytest.mark.parametrize("columns", [40, 60, 80, 200])
def test_every_description_is_whole_and_fits_the_terminal(typed, monkeypatch, columns):
    monkeypatch.setenv("COLUMNS", str(columns))
    for path, command in PAGES.items():
        page = typed(*path, "-h").text
        assert max(map(len, page.splitlines())) <= min(columns, 80), page
        listed = getattr(command, "commands", {}).values()
        summaries = [inspect.cleandoc(each.help).split("\n\n")[0] for each in listed]
        for description in (command.help, *summaries, *(each.help for each in command.params)):
            assert description and unwrapped(description) in unwrapped(page), page


def test_the_help_names_every_language_and_a_wrong_list_brings_every_list(typed):
    assert ", ".join(LANGUAGES) in unwrapped(typed("play", "-h").text)
    for name in ("klingon", ""):
        assert ", ".join(ALL_SHIPPED) in typed("play", "--list", name).problem


@pytest.mark.parametrize(
    ("arguments", "needless"),
    [
        ("--version", FOR_A_GAME | {"pydantic"}),
        ("-h", FOR_A_GAME),
        ("words add -h", FOR_A_GAME),
        ("play", set()),
    ],
)
def test_a_command_imports_only_what_it_needs(tmp_path, arguments, needless):
    command = [sys.executable, "-X", "importtime", "-m", "bot", *arguments.split()]
    env = clean_environment()
    done = subprocess.run(command, input=b"", capture_output=True, cwd=tmp_path, env=env)
    imported = set(re.findall(r"(?m)\| +([\w.]+)\r?$", done.stderr.decode()))
    assert done.returncode == 0 and "typer" in imported
    assert imported & (FOR_THE_BOT | FOR_UPLOADS | needless) == set()


def test_settings_prints_the_example_whatever_is_set(typed, tmp_path, monkeypatch):
    (tmp_path / ".env").write_text(f"TELEGRAM_BOT_TOKEN={TOKEN}\nPORT=none\nno setting at all\n")
    monkeypatch.setenv("TELEGRAM_BOT_TOKEN", TOKEN)
    assert typed("settings") == (0, EXAMPLE)


def test_settings_starts_a_private_file_that_changes_nothing(typed, tmp_path):
    defaults, path = load_settings(), tmp_path / ".env"
    assert str(path) in typed("settings", "--write")
    assert path.read_text(encoding="utf-8") == EXAMPLE and load_settings() == defaults
    assert path.stat().st_mode & 0o777 == 0o600


def test_settings_never_writes_over_a_file(typed, tmp_path):
    (tmp_path / ".env").write_text(mine := f"TELEGRAM_BOT_TOKEN={TOKEN}\n")
    problem = typed("settings", "--write").problem
    assert "is there already" in problem and TOKEN not in problem
    assert (tmp_path / ".env").read_text() == mine


def test_a_bad_setting_points_to_the_command_that_explains_it(typed, monkeypatch):
    monkeypatch.setenv("MAX_MISTAKES", "many")
    assert "`hangman settings` explains it." in typed("play").problem
