"""Removing and banning. `remove` and `ban` take no Seat, for the terminal's sake."""

from typing import NamedTuple

from bot.play import challenges, homework, sets
from bot.play.seat import NotAllowed, Seat
from bot.storage import access, games, lists, reports, showings, takedown, traces
from bot.storage import challenges as stored_challenges
from bot.storage import sets as stored_sets
from bot.storage.database import Db
from bot.storage.games import NOBODY, Game, Mode
from bot.storage.outbox import queue_of
from bot.storage.showings import Shown
from bot.util.days import DAY

KINDS = ("challenge", "homework", "list", "game")
_SHOWINGS_KEPT_DAYS = 2
"""Telegram lets a bot delete its messages for so long."""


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
    """Queues, each with a live message key."""
    messages: list[Shown]


def item_of(seat: Seat, game: Game) -> Item | None:
    """None if no player wrote the game's word. If its author has since erased what it came from,
    the game itself stands for that."""
    if game.list_key in seat.services.library.files.lists:
        return None
    if game.mode == Mode.CHALLENGE and (challenge := challenges.behind(seat, game)):
        return Item("challenge", challenge.token, challenge.setter_id)
    if game.mode == homework.KIND and (work := stored_sets.find(seat.db, sets.step_of(game).token)):
        return Item("homework", work.token, work.owner_id, work.name)
    if game.list_key and (own := lists.find(seat.db, game.list_key)):
        return Item("list", own.key, own.owner_id, own.name, own.version)
    if game.author_id is not None or game.list_key or game.mode == Mode.CHALLENGE:
        return Item("game", str(game.id), game.author_id or NOBODY)
    return None


def reported_game(seat: Seat, game_id: int) -> tuple[Item, Game]:
    game = games.by_id(seat.db, seat.place, game_id)
    if not game or game.list_key in seat.services.library.files.lists:
        raise NotAllowed("error-outdated")
    return item_of(seat, game) or Item("game", str(game.id)), game


def homework_item(seat: Seat, token: str) -> Item:
    work = sets.find(seat, token, homework.KIND)
    return Item("homework", token, work.owner_id, work.name)


def may_report(seat: Seat, item: Item) -> bool:
    return not seat.place.is_private or item.author_id != seat.player.id


def check_author(seat: Seat, user_id: int) -> None:
    if access.is_banned(seat.db, user_id):
        raise NotAllowed("error-set-gone")


def find(db: Db, payload: str) -> Item | None:
    """What a start link or a report leads to, whether or not its author is banned."""
    way, _, token = payload.partition("_")
    kind = {"classrace": "list", "daily": "list"}.get(way, way)
    if way == "daily":
        token = lists.key_for_daily(db, token) or token
    if author_id := takedown.author_of(db, kind, token):
        return Item(kind, token, author_id)
    for report in reports.about(db, payload):
        return Item(kind, token, report.author_id)
    return None


def remove(db: Db, item: Item) -> Leftovers:
    """Deletes the item and the unfinished games and practice cards on its words."""
    reports.close(db, item.key)
    left = _end_games(db, item.kind, item.token)
    left.messages.extend(showings.take_all(db, item.key))
    if item.kind == "challenge":
        stored_challenges.remove(db, item.token)
    if item.kind == "homework":
        stored_sets.remove(db, [item.token])
    if item.kind == "list":
        _remove_list(db, item.token, left)
    return left


def _remove_list(db: Db, key: str, left: Leftovers) -> None:
    """Its races, duels and homework hold copies of its words, so they go with it."""
    lists.remove(db, [key])
    for contest in stored_sets.made_from(db, key):
        stored_sets.remove(db, [contest.token])
        made = Item(contest.kind, contest.token)
        reports.close(db, made.key)
        left.messages.extend(showings.take_all(db, made.key))
        if contest.chat_id < 0:
            left.boards.append((queue_of(contest.chat_id), contest.message_key))


def ban(db: Db, chat_id: int) -> Leftovers:
    """Also ends the shared games on this person's words, and takes those out of practice."""
    access.ban(db, chat_id)
    reports.close_for_author(db, chat_id)
    return _end_games(db, "author", str(chat_id))


def remove_as_owner(seat: Seat, item: Item) -> Leftovers:
    check_owner(seat)
    if item.kind == "game" and not (item.token.isdigit() and len(item.token) < 19):
        raise NotAllowed("error-outdated")
    return remove(seat.db, item)


def ban_as_owner(seat: Seat, user_id: int) -> Leftovers:
    check_owner(seat)
    if user_id in seat.services.owner_ids:
        raise NotAllowed("error-ban-owner")
    return ban(seat.db, user_id)


def unban_as_owner(seat: Seat, user_id: int) -> None:
    check_owner(seat)
    access.unban(seat.db, user_id)


def check_owner(seat: Seat) -> None:
    if seat.player.id not in seat.services.owner_ids:
        raise NotAllowed("error-outdated")


def _end_games(db: Db, kind: str, token: str) -> Leftovers:
    takedown.drop_practice(db, kind, token)
    dropped = takedown.drop_games(db, kind, token)
    inline_ids = [place.inline_id for _, place in dropped if place.inline_id]
    # A late tap on an inline message's first keys would begin its game again.
    traces.keep_ended(db, inline_ids)
    return Leftovers(
        [(queue_of(place.chat_id), f"game:{game}") for game, place in dropped if place.is_group],
        [Shown(queue_of(0, inline_id)) for inline_id in inline_ids],
    )


def prune(db: Db, now: float) -> None:
    showings.prune(db, made_before=now - _SHOWINGS_KEPT_DAYS * DAY)
