"""The one-time question which language the words should be in.

Its answer becomes the chat's list, which is why it never comes again.
"""

import re
from collections.abc import Callable
from typing import Annotated

from bot.core import preferences
from bot.core.chat.button import Button, Key, Matching, one_of
from bot.core.chat.chat_context import ChatContext
from bot.core.mode import GameRequest
from bot.util import languages
from bot.words.file_lists import MAIN, SHIPPED

QUESTION = "first-words"
_NUMBER = "[0-9]{0,8}"
_ListKey = Annotated[str, one_of([MAIN, *SHIPPED])]

# Each chooses a list, and goes on with what the player had asked for.
THEN_GAME = Button[_ListKey, GameRequest]("firstgame")
THEN_COMMAND = Button[_ListKey, str, Annotated[str, Matching(_NUMBER)]]("firstdo")


def asks_before_game(context: ChatContext, request: GameRequest) -> bool:
    """False if there is nothing to ask."""
    if not (found := context.features.mode_for(request)):
        return False
    mode, token = found
    if token or not mode.asks_for_words:
        return False
    return _asks(context, mode.name, request, lambda label, key: THEN_GAME(label, key, request))


def asks_before_command(context: ChatContext, name: str, text: str) -> bool:
    """Text that is no number is left to the command, which refuses it."""
    mode = context.features.commands[name].asks_for_words_of
    if not (mode and re.fullmatch(_NUMBER, text)):
        return False
    return _asks(
        context, mode, f"/{name} {text}", lambda label, key: THEN_COMMAND(label, key, name, text)
    )


def _asks(
    context: ChatContext, mode: str, asked_for: str, key_for: Callable[[str, str], Key]
) -> bool:
    """`key_for` takes a label and a list's key."""
    if not (native := preferences.list_to_ask_about(context, context.native_language, mode)):
        return False
    keys = [key_for(_language_of(context, key), key) for key in (native, MAIN)]
    context.say(context.texts("which-words"), [keys])
    if not context.running_game():
        context.await_answer(f"{QUESTION}:{asked_for}")
    return True


def answer(context: ChatContext, list_key: str) -> None:
    """The question turns into its answer."""
    if list_key == MAIN:
        preferences.choose_list(context, list_key)
    else:
        preferences.take_offer(context, list_key)
    context.show(context.texts("words-chosen", language=_language_of(context, list_key)))


def _language_of(context: ChatContext, list_key: str) -> str:
    return languages.ALL[context.services.library.files.language_of(list_key)].name
