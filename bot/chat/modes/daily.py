"""The daily word: squares to share, the streak, how others did, and the reminder."""

from typing import ClassVar

from bot.chat import boards, keyboards, reminders
from bot.chat.keyboards import Keyboard
from bot.chat.modes.screens import Routes, Screens, TimerAction, Timers, even_if_late
from bot.chat.sets import cards
from bot.chat.talk import Talk
from bot.play import daily
from bot.play.cards import EVERY_DAY, UPDATE
from bot.play.endings import Ending
from bot.play.reminders import TIMER
from bot.storage.games import Game
from bot.util.days import HOUR
from bot.view import reports


class _Daily(Screens):
    command = staticmethod(cards.daily)
    has_group_command = True
    private_buttons: ClassVar[Routes] = {"remind:(on|off)": reminders.switch}
    chat_buttons: ClassVar[Routes] = {"cards:(on|off)": cards.switch}
    timers: ClassVar[Timers] = {
        TIMER: TimerAction(reminders.remind, reminders.skip, late_after=3 * HOUR),
        UPDATE: even_if_late(cards.update),
        EVERY_DAY: TimerAction(cards.post_again, cards.post_late, late_after=3 * HOUR),
    }
    links: ClassVar[Routes] = {"card": cards.join}

    def note(self, talk: Talk, game: Game) -> list[str]:
        if daily.day_of(game) < talk.seat.today:
            return [talk.texts("note-daily-earlier", date=str(daily.date_of(game)))]
        return super().note(talk, game)

    def epilogue(self, talk: Talk, game: Game, ending: Ending) -> tuple[list[str], Keyboard]:
        texts = talk.texts
        summary = daily.summary(talk.seat, game)
        squares = reports.daily_card(texts, game.session, summary.date)
        card = "\n".join([squares, *boards.list_note(talk, game)])
        average = round(summary.average_mistakes, 1)
        crowd = texts(
            "daily-crowd", players=summary.players, winners=summary.winners, average=average
        )
        next_word = texts("daily-ready")
        if summary.seconds_to_next > 0:
            next_word = texts("daily-next", time=reports.duration(texts, summary.seconds_to_next))
        notes = ["", card, texts("daily-streak", days=summary.streak), crowd, next_word]
        share = keyboards.share(
            texts, talk.me.link(daily.request_for(talk.seat, game.list_key)), card
        )
        return notes, [[share], reminders.offer(talk)]


SCREENS = _Daily()
