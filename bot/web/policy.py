"""What the page must be told by the application."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum

from bot.storage.db import Db


class Entrance(StrEnum):
    """What a link is to a stranger."""

    CLOSED = "closed"
    NAMED = "named"
    """It lets them in once they have given a name."""
    NAMELESS = "nameless"
    """What it leads to will ask for the name."""


@dataclass(frozen=True)
class Policy:
    url: str
    is_trial: bool
    """Under `hangman web`. Only then are there pretend people and a group."""
    places: Sequence[str]
    """The commands that are always one tap away."""
    max_upload_mb: int
    entrance: Callable[[Db, str], Entrance]
    """Takes a link's payload."""
    is_guest: Callable[[Db, int], bool]
    adopt_zone: Callable[[Db, int, str], None]
    """Takes a new visitor's id, and whatever the browser calls its time zone."""
    telegram_link: Callable[[str], str]
    """Takes a link's payload. It gives "" if the bot is not in Telegram."""
