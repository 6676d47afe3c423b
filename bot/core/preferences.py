"""Changing a chat's settings. A running game keeps its word and its lives."""

from bot.core import rights
from bot.core.context import AdminsOnly, GameContext, NotAllowed
from bot.core.mode import NEW
from bot.core.queries import chats, games, lists
from bot.core.queries.chats import Chat
from bot.core.queries.games import NOBODY
from bot.words.file_lists import MAIN


def may_change(context: GameContext) -> bool:
    return context.place.is_private or context.is_admin()


def change(context: GameContext, changed: Chat, *, hosts_may: bool = False) -> None:
    if context.place.is_private:
        return context.remember(changed)
    if hosts_may and rights.is_host(context) and not rights.is_surely_admin(context):
        return context.remember(changed)
    if not context.is_admin():
        raise AdminsOnly("error-admins-only")
    return context.remember(changed._replace(adder_id=NOBODY, first_starter_id=NOBODY))


def choose_list(context: GameContext, key: str) -> None:
    if not context.has_list(key):
        raise NotAllowed("error-list-gone")
    category = ""
    if key == (context.chat.list_key or MAIN):
        category = context.chat.category
    change(context, context.chat._replace(list_key=key, category=category), hosts_may=True)
    follow_list(context, key)


def follow_list(context: GameContext, key: str) -> None:
    if (own := lists.find(context.db, key)) and own.owner_id != context.place.chat_id:
        lists.follow(context.db, context.place.chat_id, key)


def list_to_offer(context: GameContext, language: str) -> str:
    if context.place.is_group and not rights.is_host(context):
        return ""
    return native_list(context, language)


def native_list(context: GameContext, language: str) -> str:
    """The shipped list in that language, until the chat has chosen any list."""
    files = context.services.library.files.lists
    if context.chat.list_key or language == files[MAIN].alphabet.name or language not in files:
        return ""
    return language


def list_to_ask_about(context: GameContext, language: str, mode: str) -> str:
    """Like `native_list`, for someone who has never played this mode on the main list."""
    key = native_list(context, language)
    if not (key and context.place.is_private):
        return ""
    if games.has_played(context.db, context.place, mode, MAIN):
        return ""
    return key


def take_offer(context: GameContext, key: str) -> None:
    """The first time, an untouched game makes way: the player has not chosen its language."""
    first_choice = not context.chat.list_key
    choose_list(context, key)
    game = context.running_game()
    if first_choice and game and context.mode_of(game).request == NEW and not game.session.moves:
        context.drop_game(game)
        chats.unmeet(context.db, context.place.chat_id, [game.session.entry.text])
