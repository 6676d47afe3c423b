"""A challenge: its command sets a word, and its author hears of each ending."""

from typing import ClassVar

from bot.chat import challenges as pages
from bot.chat.keyboards import WORD, Button, button, command
from bot.chat.modes.screens import Routes, Screens
from bot.chat.talk import Talk
from bot.play import challenges
from bot.storage.games import Game
from bot.view.markup import name
from bot.view.texts import ChatTexts


class _Challenge(Screens):
    command = staticmethod(pages.create)
    private_command = True
    private_buttons: ClassVar[Routes] = {
        f"peek:{WORD}": pages.peek,
        f"join:{WORD}": pages.join,
        f"shut:{WORD}": pages.close,
        f"back:{WORD}": pages.ask_back,
        f"send:{WORD}": pages.send_back,
        "close": pages.close_oldest,
    }

    def note(self, talk: Talk, game: Game) -> list[str]:
        challenge = challenges.behind(talk.seat, game)
        if challenge and challenge.setter_name:
            return [talk.texts("note-challenge-from", name=name(challenge.setter_name))]
        return super().note(talk, game)

    def last_buttons(self, talk: Talk, game: Game) -> list[Button]:
        if not talk.seat.place.is_private:
            return []
        if challenge := challenges.behind(talk.seat, game):
            return [button(talk.texts("button-challenge-back"), "back", challenge.token)]
        return [command(talk.texts, "challenge")]

    def after_ending(self, talk: Talk, game: Game) -> None:
        challenge = challenges.behind(talk.seat, game)
        if not challenge:
            return
        texts = ChatTexts(challenge.language)
        session = game.session
        who = texts("challenge-a-group")
        if talk.seat.place.is_private:
            who = name(talk.seat.player.name)
        news = texts(
            "challenge-news", name=who, word=session.entry.spelling, outcome=session.outcome,
            attempts=session.attempts, mistakes=session.mistakes,
        )  # fmt: skip
        talk.tell(challenge.setter_id, news, [[command(texts, "challenge")]])


SCREENS = _Challenge()
