"""Who acts, where, and with what at hand: the first argument of every action."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

from bot.game.errors import Refusal
from bot.play.library import Library
from bot.storage import chats
from bot.storage.chats import Chat
from bot.storage.database import Db
from bot.storage.games import Place
from bot.words.dictionary import Dictionary
from bot.words.shelf import MAIN

DAY = 24 * 3600


class NotAllowed(Refusal):
    """The action is well formed, but not for this player, or not now."""


class Player(NamedTuple):
    id: int
    """Negative for a channel or an anonymous admin."""
    name: str


@dataclass(frozen=True)
class House:
    """What all chats share."""

    library: Library
    lives: int
    accept_capitals: bool
    random: Random


@dataclass
class Seat:
    house: House
    db: Db
    now: float
    place: Place
    player: Player
    chat: Chat
    is_admin: Callable[[], bool]
    prepare: Callable[[str, bool], object]
    """Has `Library.prepare` run where it delays nobody else."""

    @property
    def today(self) -> int:
        return int(self.now // DAY)

    @property
    def week(self) -> int:
        """Weeks begin on Monday, and 1970 began on a Thursday."""
        return (self.today + 3) // 7

    @property
    def lives(self) -> int:
        return self.chat.lives or self.house.lives

    @property
    def accepts_capitals(self) -> bool:
        if self.chat.capitals is None:
            return self.house.accept_capitals
        return bool(self.chat.capitals)

    @property
    def list_key(self) -> str:
        """The chosen list, or the main one if that is gone."""
        if self.chat.list_key and self.house.library.find(self.db, self.chat.list_key):
            return self.chat.list_key
        return MAIN

    def dictionary(self, key: str, *, study: bool = False) -> Dictionary:
        library = self.house.library
        found = library.find(self.db, key)
        if not found:
            raise NotAllowed("error-list-gone")
        if library.is_ready(key, found, study):
            return found
        self.prepare(key, study)
        return library.find(self.db, key) or found

    def remember(self, **changes: Any) -> None:
        self.chat = self.chat._replace(**changes)
        chats.save(self.db, self.chat)
