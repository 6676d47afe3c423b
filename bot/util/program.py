"""The program's version, and what the owner must type to call it."""

import shutil
import sys
from pathlib import Path


def version() -> str:
    from importlib import metadata

    try:
        return metadata.version("hangman-bot")
    except metadata.PackageNotFoundError:
        return "(not installed)"


def command() -> str:
    """After `make run` the program is in a virtual environment, and not on the PATH."""
    started_as = Path(sys.argv[0])
    if started_as.stem != "hangman":
        return f"{sys.executable} -m bot"
    on_path = shutil.which("hangman")
    if on_path and Path(on_path).resolve().parent == started_as.resolve().parent:
        return "hangman"
    return sys.argv[0]


def doctor_advice() -> str:
    return (
        f"To check this installation, run `{command()} doctor`. Add `--chat YOUR_TELEGRAM_ID` "
        "to have Telegram try every kind of message."
    )
