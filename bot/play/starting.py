"""Beginning a game. A place has one running game, and a try key allows one try."""

from dataclasses import dataclass, replace

from bot.game.session import CATEGORY
from bot.play import modes, moves, own_lists, parking, preferences, rights, spent_tries
from bot.play.modes.rules import Proposal
from bot.play.moves import Played
from bot.play.seat import NotAllowed, Seat
from bot.storage import games, posts
from bot.storage.games import Game
from bot.storage.outbox import queue_of


@dataclass(frozen=True)
class Begun:
    game: Game
    note: str = ""
    has_parked: bool = False
    """Whether a game that was running has made room for it."""


@dataclass(frozen=True)
class Resumed:
    """What was asked for is running already."""

    game: Game


@dataclass(frozen=True)
class InTheWay:
    """Another game is running in a group, and is never dropped unasked."""

    game: Game


@dataclass(frozen=True)
class PlayedBefore:
    game: Game


Start = Begun | Resumed | InTheWay | PlayedBefore


class PrivateOnly(NotAllowed):
    def __init__(self) -> None:
        super().__init__("private-only")


def start(seat: Seat, request: str = "new") -> Start:
    running = seat.running_game()
    unfinished = [game for game in (running, *parking.waiting(seat)) if game]
    if unfinished and request == "new":
        return Resumed(parking.bring_back(seat, unfinished[0]))
    proposal = _follow(seat, request)
    for game in unfinished:
        if is_same_kind(game, proposal.game):
            return Resumed(parking.bring_back(seat, game))
    if game_id := spent_try(seat, proposal.game):
        return _played_before(seat, game_id)
    _check_rights(seat, proposal.game)
    if running and not seat.place.is_private:
        return InTheWay(running)
    if running:
        parking.park(seat, running)
    return Begun(begin(seat, proposal.game), proposal.note, has_parked=bool(running))


def switch(seat: Seat, game: Game, request: str) -> tuple[Played | None, Begun]:
    """Gives the running game up, but only for one that can begin.

    If the player may not see its word, the game is dropped without an ending instead. So whoever
    may decide can always get the chat to a new game.
    """
    proposal = _follow(seat, request)
    if spent_try(seat, proposal.game):
        raise NotAllowed("error-already-tried")
    _check_rights(seat, proposal.game)
    return clear_away(seat, game), _begun(seat, proposal)


def clear_away(seat: Seat, game: Game) -> Played | None:
    if moves.may_see_word(seat, game):
        return moves.play_give_up(seat, game)
    moves.check_may_decide(seat, game)
    games.remove(seat.db, game.id)
    posts.close(seat.db, queue_of(seat.place.chat_id), game.message_key)
    return None


def _check_rights(seat: Seat, game: Game) -> None:
    if not seat.place.is_group:
        return
    if not seat.running_game():
        moves.check_place_is_free(seat)
    rights.take_start(seat)
    if modes.of(game).is_brought(seat, game):
        rights.check_may_bring(seat)


def change_words(seat: Seat, list_key: str) -> Begun | None:
    """Takes the offer of a list in the player's language. None if a running game goes on."""
    before = seat.running_game()
    preferences.take_offer(seat, list_key)
    if seat.running_game():
        return None
    if before:
        posts.close(seat.db, queue_of(seat.place.chat_id), before.message_key)
    proposal = propose(seat, "new")
    _check_rights(seat, proposal.game)
    return _begun(seat, proposal)


def find_or_begin(seat: Seat, game: Game) -> Game:
    """For a place that only ever has one game, such as an inline message."""
    if found := seat.running_game() or games.last_finished(seat.db, seat.place):
        return found
    return begin(seat, game)


def propose(seat: Seat, request: str) -> Proposal:
    """`request` names a mode, and after `_` its token. Links and buttons carry it as it is."""
    rules, token = modes.for_request(request)
    if rules.private_only and not seat.place.is_private:
        raise PrivateOnly
    return rules.propose(seat, token)


def _follow(seat: Seat, request: str) -> Proposal:
    """Proposes the game, and does whatever else a link to it does."""
    proposal = propose(seat, request)
    (rules, token) = modes.for_request(request)
    if token:
        rules.follow_link(seat, token)
    return proposal


def _begun(seat: Seat, proposal: Proposal) -> Begun:
    return Begun(begin(seat, proposal.game), proposal.note)


def begin(seat: Seat, game: Game) -> Game:
    author_id = game.author_id or game.setter_id or own_lists.author_of(seat, game.list_key)
    game = replace(_as_set_up(seat, game), moved_at=seat.now, author_id=author_id)
    if seat.place.is_private:
        game = replace(game, setter_id=None)
    if seat.place.is_group:
        game = replace(game, starter_id=seat.player.id)
    game = games.add(seat.db, seat.place, game)
    if game.try_key:
        games.spend_try(seat.db, seat.place.chat_id, game)
    modes.of(game).after_begin(seat, game)
    return game


def _as_set_up(seat: Seat, game: Game) -> Game:
    """With the picture of its list, and with its category if the chat wants that shown."""
    session = game.session
    if seat.chat.shows_category and session.entry.category and CATEGORY not in session.given:
        game = replace(game, session=replace(session, given=(CATEGORY, *session.given)))
    return replace(game, picture=game.picture or own_lists.picture_of(seat, game.list_key))


def is_same_kind(running: Game, proposed: Game) -> bool:
    return modes.of(proposed).is_same(running, proposed)


def spent_try(seat: Seat, proposed: Game) -> int | None:
    """The id of the game in which this word was already played here, if it allows one try."""
    if not proposed.try_key:
        return None
    if seat.place.is_private:
        spent_tries.check(seat, proposed.try_key)
    return games.tried_in(seat.db, seat.place.chat_id, proposed.try_key)


def _played_before(seat: Seat, game_id: int) -> PlayedBefore:
    if seat.place.is_group:
        raise NotAllowed("error-group-tried")
    game = games.by_id(seat.db, seat.place, game_id)
    if not (game and game.session.over and modes.of(game).shows_result_again):
        raise NotAllowed("error-already-tried")
    return PlayedBefore(game)
