"""A challenge: its command sets a word, and its author hears of each ending."""

from typing import ClassVar

from bot.chat import challenges as pages
from bot.chat.keyboards import WORD, Button, command
from bot.chat.modes.screens import Routes, Screens
from bot.chat.talk import Talk
from bot.play import challenges
from bot.storage.games import Game
from bot.view.markup import name
from bot.view.texts import Texts


class _Challenge(Screens):
    command = staticmethod(pages.create)
    private_command = True
    private_buttons: ClassVar[Routes] = {f"peek:{WORD}": pages.peek, "close": pages.close_oldest}

    def last_buttons(self, talk: Talk, game: Game) -> list[Button]:
        if talk.seat.place.is_private:
            return [command(talk.texts, "challenge")]
        return []

    def tell_others(self, talk: Talk, game: Game) -> None:
        challenge = challenges.behind(talk.seat, game)
        if not challenge:
            return
        texts, session = Texts(challenge.language), game.session
        who = texts("challenge-a-group")
        if talk.seat.place.is_private:
            who = name(talk.seat.player.name)
        news = texts(
            "challenge-news", name=who, word=session.entry.text, outcome=session.outcome,
            attempts=session.attempts, mistakes=session.mistakes,
        )  # fmt: skip
        talk.tell(challenge.setter_id, news, [[command(texts, "challenge")]])


SCREENS = _Challenge()
