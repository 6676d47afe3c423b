"""Guessing, hints and giving up. A move checks first, then stores, and counts any ending."""

from dataclasses import replace

from bot.core import answering, parking
from bot.core.context import AdminsOnly, GameContext, NotAllowed, OutOfTurn
from bot.core.queries import games, scores
from bot.core.queries.games import Game
from bot.game.scoring import points
from bot.game.session import CLUE, Result
from bot.util.days import DAY

IDLE_MINUTES = 10


def running(context: GameContext, game_id: int | None = None) -> Game:
    """The game here. A button names the game that it was made for, and fits no other.

    If that game is parked, it becomes the running one.
    """
    game = context.running_game()
    if game and game_id in (None, game.id):
        return game
    if not game:
        check_place_is_free(context)
    if game_id is None:
        raise NotAllowed("error-no-game")
    named = games.by_id(context.db, context.place, game_id)
    if named and named.session.over and game and context.place.is_group:
        raise OutOfTurn("error-word-over")
    if named and named.session.over and game:
        raise NotAllowed("error-old-board")
    if named and named.session.over:
        raise NotAllowed("error-game-over")
    if named and named.parked_at:
        return parking.bring_back(context, named)
    raise NotAllowed("error-outdated")


def has_ever_played(context: GameContext) -> bool:
    """Here. A game counts from its first board, and also once it has been pruned."""
    return bool(games.last_move_at(context.db, context.place))


def check_place_is_free(context: GameContext) -> None:
    """A mode may hold its group also while no game is running."""
    if context.place.is_group:
        for mode in context.features.modes.values():
            mode.check_place_is_free(context)


def play_guess(context: GameContext, game: Game, text: str) -> Game:
    mode = context.mode_of(game)
    mode.check_may_play(context, game)
    if game.session.is_typed:
        return _store(context, game, answering.answer(context, game, text))
    answering.check_not_a_synonym(context, game, text)
    return _store(context, game, mode.guess(context, game, text))


def drop_to_board(context: GameContext, game: Game) -> Game:
    """A typed recall goes on as hangman."""
    if not context.mode_of(game).allows_letters:
        raise NotAllowed("error-no-letters")
    game = replace(game, session=game.session.on_a_board())
    games.save(context.db, game)
    return game


def play_hint(context: GameContext, game: Game, kind: str | None) -> Game:
    mode = context.mode_of(game)
    mode.check_may_play(context, game)
    result = game.session.hint(kind)
    if result.session.moves[-1] == CLUE and not mode.clue_is_for_all:
        check_may_decide(context, game)
    return _store(context, game, result)


def play_give_up(context: GameContext, game: Game) -> Game:
    check_may_decide(context, game)
    if not may_see_word(context, game):
        raise NotAllowed("error-try-running")
    return _store(context, game, game.session.give_up())


def may_see_word(context: GameContext, game: Game) -> bool:
    """Seeing it here must not help with a try that is going on elsewhere."""
    if not (game.try_key and context.place.is_group):
        return True
    return not games.is_trying_elsewhere(context.db, context.player.id, game)


def check_may_decide(context: GameContext, game: Game) -> None:
    if not may_decide(context, game):
        raise AdminsOnly("error-not-starter", minutes=IDLE_MINUTES)


def may_decide(context: GameContext, game: Game) -> bool:
    """What costs everyone is for the starter and the admins, until the game lies idle."""
    return may_decide_as_a_member(context, game) or context.is_admin()


def may_decide_as_a_member(context: GameContext, game: Game) -> bool:
    # A move that lies in the future was made before the clock was set back.
    is_idle = (
        min(abs(at - game.moved_at) for at in (context.now, context.sent_at)) >= IDLE_MINUTES * 60
    )
    return context.place.is_private or is_idle or context.mode_of(game).is_starter(context, game)


def may_play(context: GameContext, game: Game) -> bool:
    try:
        context.mode_of(game).check_may_play(context, game)
    except NotAllowed:
        return False
    return True


def would_win(context: GameContext, game: Game, move: str) -> bool:
    """False too for someone who may not play, since refusing just the right word would tell the
    others that it is right."""
    if move != game.session.word.plain or not may_play(context, game):
        return False
    # A mode may dodge it.
    return context.mode_of(game).guess(context, game, move).session.won


def points_of_last(context: GameContext, game: Game) -> int | None:
    """What the player's move has earned. None where there are no points to earn."""
    session = game.session
    if session.moves[-1] in session.guesses and context.mode_of(game).earns_points(context, game):
        return points(session)[-1]
    return None


def abandon(context: GameContext, game: Game) -> Game:
    """Ends a game that nobody has given up, because what it was a part of is over."""
    return _store(context, game, game.session.give_up())


def _store(context: GameContext, game: Game, result: Result) -> Game:
    is_counted = context.place.is_private and _has_moved_today(context, game)
    game = replace(game, session=result.session, moved_at=context.now, talk=0)
    if not context.place.is_private:
        game = replace(
            game, movers=(*game.movers, context.player.id), mover_name=context.player.name
        )
    if context.place.is_group:
        _note_member(context, game)
    games.save(context.db, game)
    context.mode_of(game).after_move(context, game)
    if not is_counted:
        for feature in context.features:
            feature.on_active(context, game)
    if game.session.over:
        _record(context, game)
    return game


def _has_moved_today(context: GameContext, game: Game) -> bool:
    return bool(game.session.moves) and game.moved_at // DAY == context.now // DAY


def _record(context: GameContext, game: Game) -> None:
    context.mode_of(game).record(context, game)
    for feature in context.features:
        feature.on_game_end(context, game)


def _note_member(context: GameContext, game: Game) -> None:
    if game.try_key and context.player.id != game.setter_id:
        games.spend_try(context.db, context.player.id, game)
    if context.player.id > 0 and context.mode_of(game).keeps_names:
        scores.save_name(context.db, context.place.chat_id, *context.player, context.account)
