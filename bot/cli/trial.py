"""`hangman web`: the whole bot in a browser on this machine, with no token and no network."""

import os
import socket
import sys
import threading
import webbrowser
from functools import partial

import typer
from pydantic import SecretStr

from bot.app import wiring
from bot.app.settings import USUAL_PORT, Settings
from bot.cli.onboarding import EXPLANATION

_HOST = "127.0.0.1"


def serve(settings: Settings, opens: bool) -> None:
    trial = settings_for(settings, settings.port or _free_port())
    wiring.run(trial, token="", on_trial=partial(_announce, trial, opens))


def settings_for(settings: Settings, port: int) -> Settings:
    """The owner's words and rules, but nothing that belongs to the real bot."""
    changes = {
        "host": _HOST,
        "port": port,
        "web_url": f"http://{_HOST}:{port}",
        "database_url": SecretStr(settings.trial_database_url),
        "metrics_port": None,
        "access": "open",
        "owner_ids": (),
        "rate_limit": False,
    }
    return settings.model_copy(update=changes)


def _free_port() -> int:
    """The usual one if it can be had, so that bookmarks and links keep working."""
    try:
        probe = socket.create_server((_HOST, USUAL_PORT))
    except OSError:
        probe = socket.create_server((_HOST, 0))
    with probe:
        return int(probe.getsockname()[1])


def _announce(settings: Settings, opens: bool) -> None:
    path = settings.database_url.get_secret_value().removeprefix("sqlite:///")
    typer.echo(f"Hangman is at {settings.web_url} on this machine only. Ctrl+C stops it.")
    typer.echo(f"Its games are kept apart from a real bot's, in {path}.")
    if not settings.token:
        typer.echo(f"\nTo run it in Telegram, add a token and start it again:\n{EXPLANATION}")
    if opens and _has_a_browser():
        # Some browsers return only when they are closed.
        threading.Thread(target=webbrowser.open, args=[settings.web_url], daemon=True).start()


def _has_a_browser() -> bool:
    """On a server, Python would start one for the terminal, which cannot show the page."""
    if sys.platform in ("win32", "darwin"):
        return True
    return any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
