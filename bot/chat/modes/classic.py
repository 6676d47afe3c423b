"""An ordinary game: no note, and an offer of words in the player's language."""

from bot.chat import boards
from bot.chat.keyboards import Button
from bot.chat.modes.screens import Screens
from bot.chat.talk import Talk
from bot.storage.games import Game


class _Classic(Screens):
    def note(self, talk: Talk, game: Game) -> list[str]:
        return []

    def first_buttons(self, talk: Talk, game: Game) -> list[Button]:
        return boards.offer(talk)


SCREENS = _Classic()
