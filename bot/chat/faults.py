"""What the player hears when an action does not happen."""

import logging

from bot.chat import boards, keyboards
from bot.chat.keyboards import Keyboard, button, cancel, command
from bot.chat.talk import Talk
from bot.delivery.job import Flooded, SlowCallFailed
from bot.game.errors import Refusal, UntidyGuess
from bot.play import moves, parking
from bot.play.challenges import CLOSED_AT_ONCE
from bot.storage.games import Game

log = logging.getLogger(__name__)

_TROUBLES: dict[type[Exception], str] = {Flooded: "error-flood", SlowCallFailed: "error-telegram"}
# For each refusal, the commands that its buttons offer.
_WAYS_ON = {
    "error-no-game": "new",
    "error-between-games": "new daily help",
    "error-too-many-games": "new",
    "error-nothing-to-review": "new",
    "error-challenge-gone": "new",
    "error-already-tried": "new",
    "error-own-word": "new",
    "error-list-gone": "new",
    "error-unknown-command": "help",
    "error-too-many-lists": "lists",
    "error-too-many-words": "lists",
    "error-tried-before-forget": "new",
    "error-draft-gone": "lists",
    "error-set-gone": "new",
    "error-set-closed": "new",
    "error-set-done": "new",
    "error-set-full": "new",
    "error-race-over": "new",
    "error-duel-over": "race",
    "error-duel-taken": "race",
    "error-card-old": "daily",
    "error-too-much-homework": "homework",
}
_FOR_ADMINS = (
    "error-admins-only",
    "error-not-starter",
    "error-admin-unknown",
    "error-not-race-starter",
    "error-not-match-starter",
    "error-match-give-up",
    "error-admins-start",
    "error-admins-bring",
)
_OUT_OF_TURN = (
    "error-not-your-turn",
    "error-match-not-in",
    "error-match-your-word",
    "error-word-over",
)
_NO_GAME = ("error-no-game", "error-between-games")
_CANNOT_PLAY = ("error-already-tried", "error-try-running")


def explain(talk: Talk, error: Exception) -> None:
    if isinstance(error, Refusal) and error.reason in _OUT_OF_TURN:
        return talk.refuse_in_private(talk.texts.refusal(error))
    if isinstance(error, Refusal):
        return talk.refuse(_sentence(talk, error), _buttons(talk, error))
    if type(error) not in _TROUBLES:
        log.error("A fault in chat %s; its move was rolled back", talk.queue, exc_info=error)
    return talk.refuse(talk.texts.error(_TROUBLES.get(type(error), "error-fault")))


def _sentence(talk: Talk, refusal: Refusal) -> str:
    sentence = talk.texts.refusal(refusal)
    if refusal.reason in _NO_GAME and parking.waiting(talk.seat):
        return talk.texts.error("error-game-parked")
    # Telegram does not say that a tap comes from an anonymous admin, so any tapper may be one.
    if refusal.reason in _FOR_ADMINS and talk.incoming.tap and talk.seat.place.is_group:
        talk.toast_stays = True
        return f"{sentence} {talk.texts('anonymous-admin', code=talk.admin_code)}"
    return sentence


def _buttons(talk: Talk, refusal: Refusal) -> Keyboard | None:
    if talk.incoming.tap:
        return None
    if isinstance(refusal, UntidyGuess):
        game = moves.running(talk.seat)
        return keyboards.capitals(talk.texts, game, refusal.lowered, refusal.spelling)
    if refusal.reason == "error-compound":
        return keyboards.parts(moves.running(talk.seat), str(refusal.details["letter"]))
    if refusal.reason in _NO_GAME and parking.waiting(talk.seat):
        return [[boards.back_to_game(talk)]]
    return _way_on(talk, refusal.reason)


def _way_on(talk: Talk, reason: str) -> Keyboard | None:
    is_stuck = reason in _CANNOT_PLAY and talk.seat.place.is_group
    if is_stuck and (game := talk.seat.running_game()):
        return _skip(talk, game)
    if reason in _WAYS_ON:
        return [[command(talk.texts, name) for name in _WAYS_ON[reason].split()]]
    if reason == "error-too-many-challenges":
        return [[button(talk.texts("button-close-oldest", count=CLOSED_AT_ONCE), "close")]]
    if reason == "error-layout" and (native_words := boards.offer(talk)):
        return [native_words]
    if talk.awaited and talk.seat.place.is_private:
        return cancel(talk.texts)
    return None


def _skip(talk: Talk, game: Game) -> Keyboard | None:
    if moves.may_decide_as_a_member(talk.seat, game):
        return [[keyboards.skip(talk.texts, game)]]
    return None
