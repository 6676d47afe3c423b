"""The daily word's ending, and the button that leads to it from other screens."""

import datetime

from bot.core.chat import boards, keyboards
from bot.core.chat.button import Keyboard
from bot.core.chat.chat_context import ChatContext
from bot.core.chat.screens import Screens
from bot.core.feature import Extra
from bot.core.queries.games import Game
from bot.features.daily import buttons, reminder_handlers, service
from bot.game.session import Session
from bot.game.standings import squares_of
from bot.view import standings
from bot.view.texts import Texts


class DailyScreens(Screens):
    def note(self, context: ChatContext, game: Game) -> list[str]:
        if service.day_of(game) < context.today:
            return [context.texts("note-daily-earlier", date=str(service.date_of(game)))]
        return [context.texts("note-daily")]

    def below_ending(self, context: ChatContext, game: Game) -> tuple[list[str], Keyboard]:
        texts = context.texts
        summary = service.summary(context, game)
        squares = _squares(texts, game.session, summary.date)
        shared = "\n".join([squares, *boards.list_note(context, game)])
        average = round(summary.average_mistakes, 1)
        crowd = texts(
            "daily-crowd", players=summary.players, winners=summary.winners, average=average
        )
        next_word = texts("daily-ready")
        if summary.seconds_to_next > 0:
            next_word = texts("daily-next", time=standings.duration(texts, summary.seconds_to_next))
        notes = ["", shared, texts("daily-streak", days=summary.streak), crowd, next_word]
        share = keyboards.share(
            texts, context.me.link(service.request_for(context, game.list_key)), shared
        )
        return notes, [[share], reminder_handlers.offer(context)]


def _squares(texts: Texts, session: Session, day: datetime.date) -> str:
    """How the game went, without a letter of it."""
    squares = squares_of(session)
    outcome = session.outcome
    mistakes = session.mistakes
    return f"{texts('daily-heading', date=str(day), outcome=outcome, mistakes=mistakes)}\n{squares}"


def offer(context: ChatContext, game: Game) -> Extra:
    if not context.place.is_private or (habit := service.habit(context)).is_played:
        return Extra()
    return Extra(rows=[[buttons.play(context.texts, habit)]])


def in_statistics(context: ChatContext) -> Extra:
    habit = service.habit(context)
    extra = Extra()
    if habit.streak:
        extra = Extra(lines=[context.texts("daily-streak", days=habit.streak)])
    if habit.is_played:
        return extra
    return extra._replace(rows=[[buttons.play(context.texts, habit)]])
