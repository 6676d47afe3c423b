"""The ending of a practice word: its progress, and the next one that is due."""

from bot.chat.keyboards import Button, Keyboard, button
from bot.chat.modes.screens import Screens
from bot.chat.talk import Talk
from bot.play import practice
from bot.play.endings import Ending
from bot.storage.games import Game


class _Practice(Screens):
    in_command_menu = False

    def epilogue(self, talk: Talk, game: Game, ending: Ending) -> tuple[list[str], Keyboard]:
        wins = ending.practice_wins
        most = practice.WINS_NEEDED
        return ["", talk.texts("practice-progress", wins=wins, most=most)], []

    def last_buttons(self, talk: Talk, game: Game) -> list[Button]:
        if practice.is_any_due(talk.seat):
            return [button(talk.texts("button-practice-next"), "start", "practice")]
        return []


SCREENS = _Practice()
