"""Who may do what in a group. In a private chat its one player may do everything.

Asking whether someone is an admin takes a call to Telegram, so it is asked last.
"""

from contextlib import suppress

from bot.core.context import AdminsOnly, GameContext, NotAllowed
from bot.core.queries.games import NOBODY


def hosts(context: GameContext) -> set[int | None]:
    """Whoever added the bot or started its first game, until an admin has set something."""
    return {context.chat.adder_id, context.chat.first_starter_id} - {NOBODY}


def is_host(context: GameContext) -> bool:
    return context.player.id in hosts(context)


def is_surely_admin(context: GameContext) -> bool:
    """False also if Telegram cannot tell."""
    with suppress(NotAllowed):
        return context.is_admin()
    return False


def may_pick_words(context: GameContext) -> bool:
    return context.place.is_private or is_host(context) or context.is_admin()


def note_adder(context: GameContext) -> None:
    if context.chat.adder_id != NOBODY and context.player.id > 0:
        context.remember(context.chat._replace(adder_id=context.player.id))


def take_start(context: GameContext) -> None:
    """The player starts a game here, or a lobby or a card, if that is allowed."""
    if not context.place.is_group:
        return
    if context.chat.admins_start and not context.is_admin():
        raise AdminsOnly("error-admins-start")
    if context.chat.first_starter_id is None and context.player.id > 0:
        context.remember(context.chat._replace(first_starter_id=context.player.id))


def check_may_bring(context: GameContext) -> None:
    """For words that a player has written, such as a list."""
    if context.place.is_group and context.chat.admins_bring and not context.is_admin():
        raise AdminsOnly("error-admins-bring")
