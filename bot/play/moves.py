"""Guessing, hints and giving up. A move checks first, then stores, and counts any ending."""

from dataclasses import replace
from typing import NamedTuple

from bot.game import overhearing
from bot.game.scoring import points
from bot.game.session import CLUE, Result
from bot.play import endings, modes, parking
from bot.play.endings import Ending
from bot.play.seat import NotAllowed, Seat
from bot.storage import games, scores
from bot.storage.games import Game

IDLE_MINUTES = 10


class Played(NamedTuple):
    """What a move did."""

    game: Game
    ending: Ending | None = None
    """What the game left behind, if this move finished it."""


def running(seat: Seat, game_id: str = "") -> Game:
    """The game here. A button names the game that it was made for, and fits no other.

    If that game is parked, it becomes the running one.
    """
    game = seat.running_game()
    if game and game_id in ("", str(game.id)):
        return game
    if not game:
        check_place_is_free(seat)
    if not game_id:
        raise NotAllowed("error-no-game")
    named = games.by_id(seat.db, seat.place, int(game_id))
    if named and named.session.over and game and seat.place.is_group:
        raise NotAllowed("error-word-over")
    if named and named.session.over:
        raise NotAllowed("error-game-over")
    if named and named.parked_at:
        return parking.bring_back(seat, named)
    raise NotAllowed("error-outdated")


def check_place_is_free(seat: Seat) -> None:
    """A match holds its group also while no game is running."""
    if seat.place.is_group:
        for rules in modes.ALL:
            rules.check_place_is_free(seat)


def play_guess(seat: Seat, game: Game, text: str) -> Played:
    rules = modes.of(game)
    rules.check_may_play(seat, game)
    return _store(seat, game, rules.guess(seat, game, text))


def play_hint(seat: Seat, game: Game, kind: str | None) -> Played:
    rules = modes.of(game)
    rules.check_may_play(seat, game)
    result = game.session.hint(kind)
    if result.session.moves[-1] == CLUE and not rules.clue_is_for_all:
        check_may_decide(seat, game)
    return _store(seat, game, result)


def play_give_up(seat: Seat, game: Game) -> Played:
    check_may_decide(seat, game)
    if not may_see_word(seat, game):
        raise NotAllowed("error-try-running")
    return _store(seat, game, game.session.give_up())


def may_see_word(seat: Seat, game: Game) -> bool:
    """Seeing it here must not help with a try that is going on elsewhere."""
    if not (game.try_key and seat.place.is_group):
        return True
    return not games.is_trying_elsewhere(seat.db, seat.player.id, game)


def check_may_decide(seat: Seat, game: Game) -> None:
    if not may_decide(seat, game):
        raise NotAllowed("error-not-starter", minutes=IDLE_MINUTES)


def may_decide(seat: Seat, game: Game) -> bool:
    """What costs everyone is for the starter and the admins, until the game lies idle."""
    return may_decide_as_a_member(seat, game) or seat.is_admin()


def may_decide_as_a_member(seat: Seat, game: Game) -> bool:
    # A move that lies in the future was made before the clock was set back.
    is_idle = min(abs(at - game.moved_at) for at in (seat.now, seat.sent_at)) >= IDLE_MINUTES * 60
    return seat.place.is_private or is_idle or modes.of(game).is_starter(seat, game)


def winning_guess(seat: Seat, game: Game, text: str, *, is_reply: bool) -> str:
    """The right word in a group's message. It is "" too for someone who may not play, since
    refusing just this message would tell the others that it is right."""
    rules = modes.of(game)
    session = game.session
    if not (word := overhearing.right_word_in(session, text, is_reply=is_reply)):
        return ""
    try:
        rules.check_may_play(seat, game)
    except NotAllowed:
        return ""
    # Evil mode may dodge it, and then it was only talk.
    if rules.guess(seat, game, session.word.plain).session.won:
        return word
    return ""


def points_of_last(seat: Seat, game: Game) -> int | None:
    """What the player's move has earned. None where there are no points to earn."""
    session = game.session
    if session.moves[-1] in session.guesses and modes.of(game).earns_points(seat, game):
        return points(session)[-1]
    return None


def abandon(seat: Seat, game: Game) -> Played:
    """Ends a game that nobody has given up, because what it was a part of is over."""
    return _store(seat, game, game.session.give_up())


def _store(seat: Seat, game: Game, result: Result) -> Played:
    game = replace(game, session=result.session, moved_at=seat.now)
    if not seat.place.is_private:
        game = replace(game, movers=(*game.movers, seat.player.id), mover_name=seat.player.name)
    if seat.place.is_group:
        _note_member(seat, game)
    games.save(seat.db, game)
    modes.of(game).after_move(seat, game)
    if game.session.over:
        return Played(game, endings.record(seat, game))
    return Played(game)


def _note_member(seat: Seat, game: Game) -> None:
    if game.try_key and seat.player.id != game.setter_id:
        games.spend_try(seat.db, seat.player.id, game)
    if seat.player.id > 0 and modes.of(game).keeps_names:
        scores.save_name(seat.db, seat.place.chat_id, *seat.player, seat.account)
