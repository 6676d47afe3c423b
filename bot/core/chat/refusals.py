"""What the player hears when an action does not happen."""

import logging
from collections.abc import Callable

from bot.core import moves, parking, series
from bot.core.chat import boards, keyboards, playing
from bot.core.chat.button import PRIMARY, Keyboard
from bot.core.chat.chat_context import ChatContext
from bot.core.context import AdminsOnly, NotAllowed, OutOfTurn
from bot.core.queries.games import Game
from bot.delivery.job import Flooded, SlowCallFailed
from bot.game.errors import Refusal, UntidyGuess

log = logging.getLogger(__name__)

_TROUBLES: dict[type[Exception], str] = {Flooded: "error-flood", SlowCallFailed: "error-telegram"}
_NO_GAME = ("error-no-game", "error-between-games")
_NO_WORD = (*_NO_GAME, "error-game-over")
_CANNOT_PLAY = ("error-already-tried", "error-try-running")


def explain(context: ChatContext, error: Exception) -> None:
    if isinstance(error, OutOfTurn):
        return context.refuse_in_private(context.texts.refusal(error))
    if isinstance(error, Refusal) and error.reason in _NO_WORD and (gap := series.gap(context)):
        return _offer_next_word(context, gap)
    if isinstance(error, Refusal):
        return context.refuse(_sentence(context, error), _buttons(context, error))
    if type(error) not in _TROUBLES:
        log.error("A fault in chat %s; its move was rolled back", context.queue, exc_info=error)
    return context.refuse(context.texts.error(_TROUBLES.get(type(error), "error-fault")))


def _offer_next_word(context: ChatContext, gap: series.Gap) -> None:
    """In a message also after a tap, since a toast has no buttons."""
    keyboard = [[keyboards.START(context.texts("button-next-in-series"), gap.next) | PRIMARY]]
    if parking.waiting(context):
        keyboard.append([boards.back_to_game(context)])
    keyboard.append(context.command_keys("help"))
    context.say(context.texts.error("error-between-words"), keyboard)


def _sentence(context: ChatContext, refusal: Refusal) -> str:
    sentence = context.texts.refusal(refusal)
    if refusal.reason in _NO_GAME and parking.waiting(context):
        return context.texts.error("error-game-parked")
    # Telegram does not say that a tap comes from an anonymous admin, so any tapper may be one.
    if isinstance(refusal, AdminsOnly) and context.incoming.tap and context.place.is_group:
        context.toast_stays = True
        return f"{sentence} {context.texts('anonymous-admin', code=context.admin_code)}"
    return sentence


def _buttons(context: ChatContext, refusal: Refusal) -> Keyboard | None:
    if context.incoming.tap:
        return None
    if isinstance(refusal, UntidyGuess):
        game = moves.running(context)
        return keyboards.capitals(context.texts, game, refusal.lowered, refusal.spelling)
    if refusal.reason == "error-compound":
        return keyboards.parts(moves.running(context), str(refusal.details["letter"]))
    if refusal.reason in _NO_GAME and parking.waiting(context):
        return [[boards.back_to_game(context)]]
    return _way_on(context, refusal.reason)


def _way_on(context: ChatContext, reason: str) -> Keyboard | None:
    is_stuck = reason in _CANNOT_PLAY and context.place.is_group
    if is_stuck and (game := context.running_game()):
        return _skip(context, game)
    if reason in context.features.under_refusals:
        return context.features.under_refusals[reason](context)
    if reason == "error-layout" and (native_words := boards.offer(context)):
        return [native_words]
    if context.awaited and context.place.is_private:
        return keyboards.cancel(context.texts)
    return None


def _skip(context: ChatContext, game: Game) -> Keyboard | None:
    if moves.may_decide_as_a_member(context, game):
        return [[keyboards.skip(context.texts, game)]]
    return None


def offering(*commands: str) -> Callable[[ChatContext], Keyboard]:
    """For `Feature.under_refusals`."""
    return lambda context: [context.command_keys(*commands)]


def outdated(context: ChatContext) -> None:
    raise NotAllowed("error-outdated")


def unknown_command(context: ChatContext) -> None:
    raise NotAllowed("error-unknown-command")


def not_text(context: ChatContext) -> None:
    """Telegram suggests a sticker as the first thing to say in an empty chat."""
    if context.awaited or not playing.welcomes(context):
        raise NotAllowed("error-not-text")
