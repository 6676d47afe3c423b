"""One private message when a group next opens a lobby."""

from bot.core.context import GameContext, NotAllowed
from bot.core.queries import chats
from bot.features.lobby_alerts import queries

_MAX_WATCHERS = 200


def toggle(context: GameContext) -> bool:
    """Whether the player is now waiting to be told."""
    if queries.remove(context.db, context.place.chat_id, context.player.id):
        return False
    add(context)
    return True


def add(context: GameContext) -> None:
    if queries.count(context.db, context.place.chat_id) >= _MAX_WATCHERS:
        raise NotAllowed("error-too-many-watchers", most=_MAX_WATCHERS)
    language = chats.load(context.db, context.player.id).language or context.language
    queries.add(context.db, context.place.chat_id, context.player.id, language)


def to_tell(context: GameContext) -> dict[int, str]:
    """Each one's language. Whoever opens the lobby needs no telling."""
    waiting = queries.take_all(context.db, context.place.chat_id)
    waiting.pop(context.player.id, None)
    return waiting
