"""The ways to choose a word. Each gives a `Proposal`; once begun, all are the same game."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from bot.game import evil
from bot.game.session import Session
from bot.play import challenges, daily, practice
from bot.play.drawing import draw
from bot.play.seat import NotAllowed, Seat
from bot.storage import chats, games
from bot.storage.games import Game, Mode
from bot.words.shelf import MAIN


class Proposal(NamedTuple):
    game: Game
    note: str = ""


def propose(seat: Seat, wish: str) -> Proposal:
    """`wish` names a way, and after `_` its token. Links and buttons carry it as it is."""
    way, _, token = wish.partition("_")
    if way not in _WAYS:
        raise NotAllowed("error-outdated")
    return _WAYS[way](seat, token)


def begin(seat: Seat, game: Game) -> Game:
    game = replace(game, moved_at=seat.now)
    if seat.place.is_private:
        game = replace(game, setter_id=None)
    if seat.place.is_group:
        game = replace(game, starter_id=seat.player.id)
    game = games.add(seat.db, seat.place, game)
    if game.ticket:
        games.spend_try(seat.db, seat.place.chat_id, game)
    if game.mode in (Mode.CLASSIC, Mode.DAILY):
        chats.meet(seat.db, seat.place.chat_id, game.session.entry.text)
    return game


def is_same_kind(running: Game, proposed: Game) -> bool:
    """Whether asking for the one is only asking to see the other."""
    same_list = running.list_key == proposed.list_key or running.mode != Mode.CLASSIC
    return same_list and (running.mode, running.ticket) == (proposed.mode, proposed.ticket)


def spent_try(seat: Seat, proposed: Game) -> int | None:
    """The id of the game in which this word was already played here, if it allows one try."""
    if not proposed.ticket:
        return None
    return games.tried_in(seat.db, seat.place.chat_id, proposed.ticket)


def _classic(seat: Seat, list_key: str) -> Proposal:
    list_key, category = list_key or seat.list_key, ""
    # The category belongs to the list that it was picked from.
    if list_key == (seat.chat.list_key or MAIN):
        category = seat.chat.category
    entry, note = draw(seat, list_key, category)
    return Proposal(Game(Session(entry, seat.lives), Mode.CLASSIC, list_key), note)


def _evil(seat: Seat, _: str) -> Proposal:
    dictionary = seat.dictionary(list_key := seat.list_key, study=True)
    session = evil.begin(dictionary.entries, dictionary.solvers, seat.house.random)
    return Proposal(Game(session, Mode.EVIL, list_key))


_WAYS: dict[str, Callable[[Seat, str], Proposal]] = {
    "new": _classic,
    "list": _classic,
    "evil": _evil,
    "daily": lambda seat, _: Proposal(daily.game_of_today(seat)),
    "practice": lambda seat, _: Proposal(practice.due_game(seat)),
    "challenge": lambda seat, token: Proposal(challenges.game_of(seat, token)),
}
