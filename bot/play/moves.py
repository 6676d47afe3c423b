"""Guessing, hints and giving up: who may, and what is stored."""

from dataclasses import replace

from bot.game import evil
from bot.game.session import CLUE, Result
from bot.play.seat import NotAllowed, Seat
from bot.storage import games, scores
from bot.storage.games import Game, Mode

IDLE_MINUTES = 10


def running(seat: Seat, game_id: str = "") -> Game:
    """The game here. A button names the game that it was made for, and fits no other."""
    game = games.running(seat.db, seat.place)
    if game and game_id in ("", str(game.id)):
        return game
    if not game_id:
        raise NotAllowed("error-no-game")
    named = games.by_id(seat.db, seat.place, int(game_id))
    if named and named.session.over:
        raise NotAllowed("error-game-over")
    raise NotAllowed("error-outdated")


def guess(seat: Seat, game: Game, text: str) -> Game:
    _check_may_play(seat, game)
    capitals = seat.accepts_capitals
    if game.mode == Mode.EVIL and seat.house.library.find(seat.db, game.list_key):
        solvers, random = seat.dictionary(game.list_key, study=True).solvers, seat.house.random
        result = evil.guess(game.session, text, solvers, random, accept_capitals=capitals)
        return _store(seat, game, result)
    return _store(seat, game, game.session.guess(text, accept_capitals=capitals))


def hint(seat: Seat, game: Game, kind: str | None) -> Game:
    _check_may_play(seat, game)
    result = game.session.hint(kind)
    if result.session.moves[-1] == CLUE:
        check_may_decide(seat, game)
    return _store(seat, game, result)


def give_up(seat: Seat, game: Game) -> Game:
    check_may_decide(seat, game)
    # Seeing the word here must not help with a try that is going on elsewhere.
    if seat.player.id != game.setter_id:
        _check_may_play(seat, game)
    return _store(seat, game, game.session.give_up())


def check_may_decide(seat: Seat, game: Game) -> None:
    """What costs everyone is for the starter and the admins, until the game lies idle."""
    if seat.place.is_private or seat.player.id == game.starter_id:
        return
    if seat.now - game.moved_at < IDLE_MINUTES * 60 and not seat.is_admin():
        raise NotAllowed("error-not-starter", minutes=IDLE_MINUTES)


def _check_may_play(seat: Seat, game: Game) -> None:
    if seat.player.id == game.setter_id:
        raise NotAllowed("error-own-word")
    if not (game.ticket and seat.place.is_group):
        return
    games.spend_try(seat.db, seat.player.id, game)
    if games.tried_in(seat.db, seat.player.id, game.ticket) != game.id:
        raise NotAllowed("error-already-tried")


def _store(seat: Seat, game: Game, result: Result) -> Game:
    game = replace(game, session=result.session, moved_at=seat.now)
    if not seat.place.is_private:
        game = replace(game, movers=(*game.movers, seat.player.id), mover_name=seat.player.name)
    if seat.place.is_group and seat.player.id > 0 and game.mode != Mode.CHALLENGE:
        scores.save_name(seat.db, seat.place.chat_id, *seat.player)
    games.save(seat.db, game)
    return game
