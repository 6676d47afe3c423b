"""The ending of the daily word: squares to share, the streak, and how others did."""

from bot.chat import boards, keyboards
from bot.chat.keyboards import Keyboard, command
from bot.chat.modes.screens import Screens
from bot.chat.talk import Talk
from bot.play import daily
from bot.play.endings import Ending
from bot.storage.games import Game
from bot.view import reports


class _Daily(Screens):
    def epilogue(self, talk: Talk, game: Game, ending: Ending) -> tuple[list[str], Keyboard]:
        texts, summary = talk.texts, daily.summary(talk.seat, game)
        squares = reports.daily_card(texts, game.session, summary.date)
        card = "\n".join([squares, *boards.list_note(talk, game)])
        average = round(summary.average_mistakes, 1)
        crowd = texts(
            "daily-crowd", players=summary.players, winners=summary.winners, average=average
        )
        notes = ["", card, texts("daily-streak", days=summary.streak), crowd]
        share = keyboards.share(texts, talk.me.link("daily"), card)
        if summary.seconds_to_next <= 0:
            return [*notes, texts("daily-ready")], [[share, command(texts, "daily")]]
        wait = texts("daily-next", time=reports.duration(texts, summary.seconds_to_next))
        return [*notes, wait], [[share]]


SCREENS = _Daily()
