"""What the player hears when an action does not happen."""

import logging

from bot.chat import boards, keyboards
from bot.chat.keyboards import Keyboard, button, cancel, command
from bot.chat.talk import Talk
from bot.delivery.job import ErrandFailed, Flooded
from bot.game.errors import CapitalLetter, Refusal
from bot.play import moves
from bot.play.challenges import CLOSED_AT_ONCE

log = logging.getLogger(__name__)

_TROUBLES: dict[type[Exception], str] = {Flooded: "error-flood", ErrandFailed: "error-telegram"}
# For each refusal, the command that its button offers.
_WAYS_ON = {
    "error-no-game": "new",
    "error-nothing-to-review": "new",
    "error-challenge-gone": "new",
    "error-already-tried": "new",
    "error-own-word": "new",
    "error-list-gone": "new",
    "error-unknown-command": "help",
    "error-too-many-lists": "lists",
}


def explain(talk: Talk, error: Exception) -> None:
    if isinstance(error, CapitalLetter):
        ways_out = keyboards.capitals(talk.texts, moves.running(talk.seat), error.lowered)
        return talk.refuse(talk.texts.refusal(error), ways_out)
    if isinstance(error, Refusal):
        return talk.refuse(talk.texts.refusal(error), _way_on(talk, error.reason))
    if type(error) not in _TROUBLES:
        log.error("A fault in chat %s; its move was rolled back", talk.lane, exc_info=error)
    return talk.refuse(talk.texts.error(_TROUBLES.get(type(error), "error-fault")))


def _way_on(talk: Talk, reason: str) -> Keyboard | None:
    if reason in _WAYS_ON:
        return [[command(talk.texts, _WAYS_ON[reason])]]
    if reason == "error-too-many-challenges":
        return [[button(talk.texts("button-close-oldest", count=CLOSED_AT_ONCE), "close")]]
    if reason == "error-layout" and (native_words := boards.offer(talk)):
        return [native_words]
    if talk.awaited:
        return cancel(talk.texts)
    return None
