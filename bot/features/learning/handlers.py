"""The ending of a practice word: its progress, and the next one that is due."""

from bot.core.chat import keyboards
from bot.core.chat.button import Key, Keyboard
from bot.core.chat.chat_context import ChatContext
from bot.core.chat.screens import Screens
from bot.core.queries.games import Game
from bot.features.learning import service


class PracticeScreens(Screens):
    def note(self, context: ChatContext, game: Game) -> list[str]:
        return [context.texts("note-practice")]

    def below_ending(self, context: ChatContext, game: Game) -> tuple[list[str], Keyboard]:
        wins = service.wins_after(context, game)
        return ["", context.texts("practice-progress", wins=wins, most=service.WINS_NEEDED)], []

    def last_buttons(self, context: ChatContext, game: Game) -> list[Key]:
        if service.is_any_due(context):
            return [keyboards.START(context.texts("button-practice-next"), "practice")]
        return []
