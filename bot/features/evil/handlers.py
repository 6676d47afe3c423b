"""An evil game says how many lives it has, since that depends on the word."""

from bot.core.chat.chat_context import ChatContext
from bot.core.chat.screens import Screens
from bot.core.queries.games import Game


class EvilScreens(Screens):
    def note(self, context: ChatContext, game: Game) -> list[str]:
        return [context.texts("note-evil", lives=game.session.lives)]
