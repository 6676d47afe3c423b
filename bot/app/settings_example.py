"""`.env.example`, which explains every setting and holds no value."""

import os
from pathlib import Path

from bot.util.errors import OwnerError

_IN_THE_PACKAGE = Path(__file__).with_name("env.example")
_IN_A_CHECKOUT = Path(__file__).parents[2] / ".env.example"


def text() -> str:
    # Building the package copies the file into it.
    if _IN_THE_PACKAGE.exists():
        return _IN_THE_PACKAGE.read_text(encoding="utf-8")
    return _IN_A_CHECKOUT.read_text(encoding="utf-8")


def write(path: Path) -> None:
    """A new file that only its owner may read, since it is going to hold the token."""
    example = text()
    try:
        handle = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600)
        with os.fdopen(handle, "w", encoding="utf-8") as file:
            file.write(example)
    except FileExistsError:
        raise OwnerError(
            f"{path} is there already, and was left as it is. "
            "Leave out --write to see the settings, and copy the lines that you need."
        ) from None
    except OSError as error:
        raise OwnerError(f"Cannot write {path}: {error.strerror}.") from None
