"""The daily word's ending, its past words, and the button that leads to it from other screens."""

from bot.core import zones
from bot.core.chat import boards, keyboards, time_zone
from bot.core.chat.button import Key, Keyboard, rows, rows_that_fit
from bot.core.chat.chat_context import ChatContext
from bot.core.chat.screens import Screens
from bot.core.feature import Extra
from bot.core.queries.games import Game
from bot.features.daily import buttons, reminder_handlers, service, streaks
from bot.game.standings import squares_of
from bot.view import standings
from bot.view.markup import bold, countdown, html, spaced

_MARKS = {"won": "✓", "lost": "✗", "gave-up": "✗"}


class DailyScreens(Screens):
    has_short_ending = True

    def note(self, context: ChatContext, game: Game) -> list[str]:
        if game.mode == service.LATE:
            return [context.texts("note-daily-late", number=_number(game))]
        if service.day_of(game.try_key) < context.today:
            return [context.texts("note-daily-earlier", number=_number(game))]
        return [context.texts("note-daily", number=_number(game))]

    def below_ending(self, context: ChatContext, game: Game) -> tuple[list[str], Keyboard]:
        lines = [
            "",
            f"📅 {_number(game)} {squares_of(game.session)}",
            _against_the_others(context, game),
            _streak(context, game),
            _next_word(context),
        ]
        return lines, rows_that_fit(_keys(context, game))


def _keys(context: ChatContext, game: Game) -> list[Key]:
    keys = [_share(context, game)]
    if service.has_past_words(context, game.list_key):
        token = service.token_for(context, game.list_key)
        keys.append(buttons.PAST_WORDS(context.texts("button-past-words"), token))
    if not context.chat.time_zone:
        keys.append(buttons.SET_ZONE(context.texts("button-daily-zone")))
    return [*keys, *reminder_handlers.offer(context)]


def _number(game: Game) -> str:
    return service.number_of(service.day_of(game.try_key))


def _against_the_others(context: ChatContext, game: Game) -> str:
    place, players, winners = service.standing(context, game)
    if players <= 1:
        return context.texts("daily-first")
    if game.session.won:
        return context.texts("daily-place", place=place, players=players, winners=winners)
    return context.texts("daily-solvers", players=players, winners=winners)


def _streak(context: ChatContext, game: Game) -> str:
    if game.mode == service.LATE:
        return context.texts("daily-late")
    return context.texts("daily-streak", days=streaks.current(context))


def _next_word(context: ChatContext) -> str:
    """It stays true on an old ending: it counts down, and says so if it goes by UTC."""
    texts = context.texts
    if (seconds := service.seconds_to_next(context)) <= 0:
        return texts("daily-ready")
    time_left = texts("daily-next-in", time=standings.duration(texts, seconds))
    line = spaced(texts("daily-next"), countdown(round(context.now + seconds), time_left))
    if context.chat.time_zone:
        return line
    return spaced(line, texts("daily-next-utc"))


def _share(context: ChatContext, game: Game) -> Key:
    """How the game went, without a letter of it."""
    session = game.session
    heading = context.texts(
        "daily-heading", number=_number(game), outcome=session.outcome, mistakes=session.mistakes
    )
    text = "\n".join([heading, squares_of(session), *boards.list_note(context, game)])
    address = context.me.chat_link(service.request_for(context, game.list_key))
    return keyboards.share(context.texts, address, text)


def ask_for_zone(context: ChatContext) -> None:
    time_zone.ask(context, back=buttons.NEXT_WORD(""))


def after_zone(context: ChatContext) -> None:
    midnight = context.texts("daily-midnight-utc")
    if context.chat.time_zone:
        midnight = context.texts("daily-midnight", time=zones.clock_of(context.zone, context.now))
    keyboard = [*_offer(context), boards.way_on(context)]
    context.show(html(midnight, _next_word(context)), keyboard)


def past_words(context: ChatContext, token: str) -> None:
    texts = context.texts
    found = service.past_words(context, service.list_for(context, token))
    keys = [
        keyboards.START(_label(day, game), service.request_for_day(token, day))
        for day, game in found.items()
    ]
    text = html(bold(texts("button-past-words")), texts("daily-past", days=service.PAST_WORDS))
    context.say(text, [*rows(keys, 5), *_offer(context)])


def _label(day: int, game: Game | None) -> str:
    number = service.number_of(day)
    if game and game.session.over:
        return number.replace("#", _MARKS[game.session.outcome])
    return number


def _offer(context: ChatContext) -> Keyboard:
    if not context.place.is_private or (habit := service.habit(context)).is_played:
        return []
    return [[buttons.play(context.texts, habit)]]


def on_endings(context: ChatContext, game: Game) -> Extra:
    return Extra(rows=_offer(context))


def in_statistics(context: ChatContext) -> Extra:
    if days := streaks.current(context):
        return Extra([context.texts("daily-streak", days=days)], rows=_offer(context))
    return Extra(rows=_offer(context))
