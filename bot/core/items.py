"""An *item* is something that a player wrote, and that others may report and an owner remove."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.core.context import GameContext, NotAllowed
from bot.core.queries import admissions, games, lists
from bot.core.queries.games import NOBODY, Game
from bot.game.word import Entry
from bot.storage.db import Db
from bot.storage.showings import Shown

GAME = "game"
"""The kind of a single word, which has nothing but its game."""
LIST = "list"


class Item(NamedTuple):
    kind: str
    token: str
    author_id: int = NOBODY
    name: str = ""
    version: int = 0

    @property
    def key(self) -> str:
        return f"{self.kind}_{self.token}"


class Takedown(NamedTuple):
    """The words that must go from wherever they were copied to."""

    list_key: str | None = None
    """Those of this list, where "" stands for words of no list."""
    words: list[str] | None = None
    """Only these of them."""
    try_key: str = ""
    """What the try keys of the games on them begin with, if they are not a whole list."""
    author_id: int | None = None
    """Or else all that this person wrote."""


@dataclass
class Leftovers:
    """What went with a takedown, and the messages that still show it."""

    items: list[Item] = field(default_factory=list)
    boards: list[tuple[str, str]] = field(default_factory=list)
    """Queues, each with a live message key."""
    messages: list[Shown] = field(default_factory=list)


class ItemKind(NamedTuple):
    find: Callable[[Db, str], Item | None]
    """Takes the token of a link. It finds the item whether or not its author is banned."""
    remove: Callable[[Db, str], Takedown] | None = None
    """None if such a link only leads to an item of another kind."""


def of_game(context: GameContext, game: Game) -> Item | None:
    """None if no player wrote the game's word. If its author has since erased what it came from,
    the game itself stands for that."""
    if game.list_key in context.services.library.files.lists:
        return None
    if item := context.mode_of(game).item_of(context, game):
        return item
    if game.list_key and (own := lists.find(context.db, game.list_key)):
        return Item(LIST, own.key, own.owner_id, own.name, own.version)
    if game.author_id is not None or game.list_key:
        return Item(GAME, str(game.id), game.author_id or NOBODY)
    return None


def reported_game(context: GameContext, game_id: int) -> tuple[Item, Entry]:
    game = games.by_id(context.db, context.place, game_id)
    if not game or game.list_key in context.services.library.files.lists:
        raise NotAllowed("error-outdated")
    return of_game(context, game) or Item(GAME, str(game.id)), game.session.entry


def find_list(db: Db, key: str) -> Item | None:
    if owner_id := lists.owner_of(db, key):
        return Item(LIST, key, owner_id)
    return None


def may_report(context: GameContext, item: Item) -> bool:
    is_own = context.place.is_private and item.author_id == context.player.id
    return context.features.takes_reports and not is_own


def check_author(context: GameContext, user_id: int) -> None:
    if admissions.is_banned(context.db, user_id):
        raise NotAllowed("error-set-gone")
