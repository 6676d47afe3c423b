"""Reporting, removing and banning. The last two need no Seat, so the terminal can do them too."""

from typing import NamedTuple

from bot.play import challenges, homework, sets
from bot.play.seat import DAY, NotAllowed, Seat
from bot.storage import access, lists, reports
from bot.storage import challenges as stored_challenges
from bot.storage import sets as stored_sets
from bot.storage.database import Db
from bot.storage.games import NOBODY, Game, Mode, Place
from bot.storage.outbox import lane_of
from bot.storage.reports import Shown

KINDS = ("challenge", "homework", "list", "game")
_REPORTS_KEPT_DAYS = 60


class Item(NamedTuple):
    """Something that a player wrote. A `game` is a single word, set inline or in a match."""

    kind: str
    token: str
    author_id: int = NOBODY
    name: str = ""
    version: int = 0

    @property
    def key(self) -> str:
        return f"{self.kind}_{self.token}"


class Leftovers(NamedTuple):
    """The messages in groups and inline that still show what was taken down."""

    boards: list[tuple[str, str]]
    """Lanes, each with a live slot."""
    messages: list[Shown]


def item_of(seat: Seat, game: Game) -> Item | None:
    """None if no player wrote the game's word, or if what it came from is gone."""
    if game.mode == Mode.CHALLENGE and (challenge := challenges.behind(seat, game)):
        return Item("challenge", challenge.token, challenge.setter_id)
    if game.mode == homework.KIND and (work := stored_sets.find(seat.db, sets.step_of(game).token)):
        return Item("homework", work.token, work.owner_id, work.name)
    if game.setter_id:
        return Item("game", str(game.id), game.setter_id)
    if not _is_from_the_shelf(seat, game) and (own := lists.find(seat.db, game.list_key)):
        return Item("list", own.key, own.owner_id, own.name, own.version)
    return None


def _is_from_the_shelf(seat: Seat, game: Game) -> bool:
    return game.list_key in seat.house.library.shelf.lists


def may_report(seat: Seat, game: Game) -> bool:
    if not seat.house.owner_ids or _is_from_the_shelf(seat, game):
        return False
    item = item_of(seat, game)
    return item is not None and item.author_id != seat.place.chat_id


def report(seat: Seat, game: Game, message_id: int | None) -> Item | None:
    """The item, if the owners have not heard of it yet. Its author may have erased it to escape a
    report, and then the game stands for it."""
    item, shown = item_of(seat, game) or Item("game", str(game.id)), Shown()
    if not seat.place.is_private:
        shown = Shown(lane_of(seat.place.chat_id, seat.place.inline_id), message_id or 0)
    if reports.add(seat.db, item.key, item.version, shown, seat.now):
        return item
    return None


def check_author(seat: Seat, user_id: int) -> None:
    if access.is_banned(seat.db, user_id):
        raise NotAllowed("error-set-gone")


def find(db: Db, payload: str) -> Item | None:
    """What a start link leads to, whether or not its author is banned."""
    way, _, token = payload.partition("_")
    kind = {"classrace": "list", "daily": "list"}.get(way, way)
    if author_id := reports.author_of(db, kind, token):
        return Item(kind, token, author_id)
    return None


def remove(db: Db, item: Item) -> Leftovers:
    """Deletes the item and the unfinished games on its words."""
    if item.kind == "challenge":
        stored_challenges.remove(db, item.token)
    if item.kind == "homework":
        stored_sets.remove(db, [item.token])
    if item.kind == "list":
        lists.remove(db, item.token)
    boards, inline = _shown_by(reports.drop_games(db, item.kind, item.token))
    return Leftovers(boards, list(dict.fromkeys([*inline, *reports.take_messages(db, item.key)])))


def ban(db: Db, chat_id: int) -> Leftovers:
    """Also ends the shared games on words that this person has set."""
    access.ban(db, chat_id)
    return _shown_by(reports.drop_games(db, "author", str(chat_id)))


def _shown_by(dropped: list[tuple[int, Place]]) -> Leftovers:
    return Leftovers(
        [(lane_of(place.chat_id), f"game:{game}") for game, place in dropped if place.is_group],
        [Shown(lane_of(0, place.inline_id)) for _, place in dropped if place.inline_id],
    )


def prune(db: Db, now: float) -> None:
    reports.prune(db, made_before=now - _REPORTS_KEPT_DAYS * DAY)
