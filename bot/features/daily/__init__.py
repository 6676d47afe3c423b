"""`/daily`: one word a day for everyone, with a streak, a reminder and a group's card."""

from bot.core.chat.refusals import offering
from bot.core.context import GameContext
from bot.core.feature import Command, Feature, Link, Menu, Page, TimerAction, even_if_late
from bot.core.items import ItemKind
from bot.core.people import UserData
from bot.features.daily import (
    buttons,
    card_handlers,
    cards,
    handlers,
    mode,
    reminder_handlers,
    reminders,
    service,
    streaks,
)
from bot.storage import erasures
from bot.storage.erasures import Rows
from bot.util.days import HOUR

_LISTED = Menu.IN_TELEGRAM | Menu.WAYS_TO_PLAY


def _before_forget(context: GameContext) -> None:
    cards.redraw_all(context)
    service.keep_spent_tries(context)


FEATURE = Feature(
    modes={mode.Daily(): handlers.DailyScreens(), mode.Late(): handlers.DailyScreens()},
    commands={
        "daily": Command(
            card_handlers.word_or_card,
            in_private=_LISTED | Menu.HELP,
            in_groups=_LISTED,
            has_link=True,
            starts_game=True,
        ),
    },
    buttons=[
        buttons.PAST_WORDS.route(handlers.past_words),
        buttons.SET_ZONE.route(handlers.ask_for_zone),
        buttons.NEXT_WORD.route(handlers.after_zone),
        buttons.REMIND.route(reminder_handlers.switch),
        buttons.REMIND_SETTING.route(reminder_handlers.switch_in_settings),
        buttons.CARD_LIST.route(card_handlers.take_offer),
        buttons.POST_CARDS.route(card_handlers.switch),
    ],
    links={"card": Link(card_handlers.join)},
    timers={
        reminders.TIMER: TimerAction(reminder_handlers.remind, reminder_handlers.skip, 3 * HOUR),
        cards.UPDATE: even_if_late(card_handlers.update),
        cards.EVERY_DAY: TimerAction(card_handlers.post_again, card_handlers.post_late, 3 * HOUR),
    },
    chores=[cards.prune],
    user_data=UserData(tables={"daily_streaks": "user_id"}),
    dependent_rows=[Rows(erasures.LIST, "dailies", "list_key", "day")],
    items={"daily": ItemKind(service.find_list)},
    on_endings=handlers.on_endings,
    on_pages={
        Page.SETTINGS: reminder_handlers.in_settings,
        Page.LEARNING: reminder_handlers.for_learners,
        Page.OWN_STATISTICS: handlers.in_statistics,
    },
    under_refusals={"error-card-old": offering("daily"), "error-daily-gone": offering("daily")},
    on_blocked=reminders.turn_off,
    before_forget=_before_forget,
    after_outage=streaks.note_outage,
)
