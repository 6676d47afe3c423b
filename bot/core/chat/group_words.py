"""What a lobby or a card says in a group that was left with words in another language."""

from collections.abc import Callable, Iterable

from bot.core import preferences, rights
from bot.core.chat.button import Key
from bot.core.chat.chat_context import ChatContext
from bot.core.chat.keyboards import for_starter
from bot.words.file_lists import MAIN


def note(context: ChatContext, list_key: str) -> list[str]:
    """Names the language of the words, which come from that list."""
    if not _native_list(context, list_key):
        return []
    title = context.services.library.files.lists[MAIN].alphabet.title
    return [context.texts("words-chosen", language=title)]


def offer(
    context: ChatContext,
    list_key: str,
    starters: Iterable[int | None],
    key_for: Callable[[str, str], Key],
) -> list[Key]:
    """Anyone's tap may redraw the message, so it goes by what its starter may do.

    `key_for` takes a label and the key of the list in the group's language.
    """
    native = _native_list(context, list_key)
    if not (native and rights.hosts(context).intersection(starters)):
        return []
    return [for_starter(context.texts, key_for(context.texts("button-native-words"), native))]


def _native_list(context: ChatContext, list_key: str) -> str:
    if context.place.is_group and list_key == MAIN:
        return preferences.native_list(context, context.texts.language)
    return ""
