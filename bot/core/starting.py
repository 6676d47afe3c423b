"""Beginning a game. A place has one running game, and a try key allows one try."""

from dataclasses import dataclass, replace

from bot.core import moves, own_lists, parking, preferences, rights, spent_tries
from bot.core.context import GameContext, NotAllowed
from bot.core.mode import NEW, GameRequest, Mode, Proposal
from bot.core.queries import games
from bot.core.queries.games import Game
from bot.game.session import CATEGORY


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


class NothingToPlay(NotAllowed):
    """It is no error, so it is said without `[ERROR]`."""

    def __init__(self, reason: str, seconds: float = 0) -> None:
        super().__init__(reason)
        self.seconds = seconds
        """Until there is something, for the message's `$time`."""


class PrivateOnly(NotAllowed):
    def __init__(self) -> None:
        super().__init__("private-only")


def start(context: GameContext, request: GameRequest = NEW) -> Start:
    running = context.running_game()
    unfinished = [game for game in (running, *parking.waiting(context)) if game]
    if unfinished and request == NEW:
        return Resumed(parking.bring_back(context, unfinished[0]))
    proposal = _follow(context, request)
    if proposal.game.lesson:
        unfinished += games.paused(context.db, context.place)
    for game in unfinished:
        if context.mode_of(proposal.game).is_same(game, proposal.game):
            return Resumed(parking.bring_back(context, game))
    if game_id := spent_try(context, proposal.game):
        return _played_before(context, game_id)
    _check_rights(context, proposal.game)
    if running and not context.place.is_private:
        return InTheWay(running)
    if running:
        parking.park(context, running)
    return Begun(begin(context, proposal.game), proposal.note, has_parked=bool(running))


def switch(context: GameContext, game: Game, request: GameRequest) -> tuple[Game | None, Begun]:
    """Gives the running game up, but only for one that can begin.

    If the player may not see its word, the game is dropped without an ending instead. So whoever
    may decide can always get the chat to a new game.
    """
    proposal = _follow(context, request)
    if spent_try(context, proposal.game):
        raise NotAllowed("error-already-tried")
    _check_rights(context, proposal.game)
    return clear_away(context, game), _begun(context, proposal)


def clear_away(context: GameContext, game: Game) -> Game | None:
    if moves.may_see_word(context, game):
        return moves.play_give_up(context, game)
    moves.check_may_decide(context, game)
    context.drop_game(game)
    return None


def _check_rights(context: GameContext, game: Game) -> None:
    if not context.place.is_group:
        return
    if not context.running_game():
        moves.check_place_is_free(context)
    rights.take_start(context)
    if context.mode_of(game).is_brought(context, game):
        rights.check_may_bring(context)


def change_words(context: GameContext, list_key: str) -> Begun | None:
    """Takes the offer of a list in the player's language. None if a running game goes on."""
    preferences.take_offer(context, list_key)
    if context.running_game():
        return None
    proposal = propose(context, NEW)
    _check_rights(context, proposal.game)
    return _begun(context, proposal)


def find_or_begin(context: GameContext, game: Game) -> Game:
    """For a place that only ever has one game, such as an inline message."""
    if found := context.running_game() or games.last_finished(context.db, context.place):
        return found
    return begin(context, game)


def propose(context: GameContext, request: GameRequest) -> Proposal:
    mode, token = _mode_for(context, request)
    if mode.private_only and not context.place.is_private:
        raise PrivateOnly
    return mode.propose(context, token)


def _mode_for(context: GameContext, request: GameRequest) -> tuple[Mode, str]:
    if found := context.features.mode_for(request):
        return found
    raise NotAllowed("error-outdated")


def _follow(context: GameContext, request: GameRequest) -> Proposal:
    """Proposes the game, and does whatever else a link to it does."""
    proposal = propose(context, request)
    mode, token = _mode_for(context, request)
    if token:
        mode.follow_link(context, token)
    return proposal


def _begun(context: GameContext, proposal: Proposal) -> Begun:
    return Begun(begin(context, proposal.game), proposal.note)


def begin(context: GameContext, game: Game) -> Game:
    author_id = game.author_id or game.setter_id or own_lists.author_of(context, game.list_key)
    game = replace(_as_set_up(context, game), moved_at=context.now, author_id=author_id)
    if context.place.is_private:
        game = replace(game, setter_id=None)
    if context.place.is_group:
        game = replace(game, starter_id=context.player.id)
    game = games.add(context.db, context.place, game)
    if game.try_key:
        games.spend_try(context.db, context.place.chat_id, game)
    context.mode_of(game).after_begin(context, game)
    return game


def _as_set_up(context: GameContext, game: Game) -> Game:
    """With the picture of its list, and with its category if the chat wants that shown."""
    session = game.session
    if context.chat.shows_category and session.entry.category and CATEGORY not in session.given:
        game = replace(game, session=replace(session, given=(CATEGORY, *session.given)))
    return replace(game, picture=game.picture or own_lists.picture_of(context, game.list_key))


def spent_try(context: GameContext, proposed: Game) -> int | None:
    """The id of the game in which this word was already played here, if it allows one try."""
    if not proposed.try_key:
        return None
    if context.place.is_private:
        spent_tries.check(context, proposed.try_key)
    return games.tried_in(context.db, context.place.chat_id, proposed.try_key)


def _played_before(context: GameContext, game_id: int) -> PlayedBefore:
    if context.place.is_group:
        raise NotAllowed("error-group-tried")
    game = games.by_id(context.db, context.place, game_id)
    if not (game and game.session.over and context.mode_of(game).shows_result_again):
        raise NotAllowed("error-already-tried")
    return PlayedBefore(game)
