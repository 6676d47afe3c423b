"""An ordinary game's first board offers words in the player's language."""

from bot.core.chat import boards
from bot.core.chat.button import Key
from bot.core.chat.chat_context import ChatContext
from bot.core.chat.screens import Screens
from bot.core.queries.games import Game


class ClassicScreens(Screens):
    def first_buttons(self, context: ChatContext, game: Game) -> list[Key]:
        return boards.offer(context)
