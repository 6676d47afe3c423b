"""The reminder of the daily word, and its buttons."""

from bot.core.chat import settings
from bot.core.chat.button import Key
from bot.core.chat.chat_context import ChatContext
from bot.core.feature import Extra
from bot.features.daily import buttons, reminders, schedule, service
from bot.features.daily.reminders import Due
from bot.util.days import DAY
from bot.view.markup import html


def offer(context: ChatContext) -> list[Key]:
    if reminders.is_on(context):
        return []
    return [_on(context)]


def in_settings(context: ChatContext) -> Extra:
    if not context.place.is_private:
        return Extra()
    if reminders.is_on(context):
        return Extra(rows=[[buttons.REMIND_SETTING(context.texts("button-remind-off"), False)]])
    return Extra(rows=[[buttons.REMIND_SETTING(context.texts("button-remind-on"), True)]])


def switch_in_settings(context: ChatContext, is_on: bool) -> None:
    context.toast = _apply(context, is_on)
    settings.show_again(context)


def _on(context: ChatContext) -> Key:
    return buttons.REMIND(context.texts("button-remind-on"), True)


def _off(context: ChatContext) -> Key:
    return buttons.REMIND(context.texts("button-remind-off"), False)


def switch(context: ChatContext, is_on: bool) -> None:
    news = _apply(context, is_on)
    if is_on:
        return context.say(news, [[_off(context)]])
    return context.say(news, [[_on(context)]])


def _apply(context: ChatContext, is_on: bool) -> str:
    """Returns what to tell the player."""
    if is_on:
        reminders.turn_on(context)
        return context.texts("reminder-on")
    reminders.turn_off(context)
    return context.texts("reminder-off")


def remind(context: ChatContext, subject: str) -> None:
    due = reminders.on_timer(context, subject)
    if due is Due.NOTHING:
        return
    habit = service.habit(context)
    text = context.texts("reminder", days=habit.streak)
    switch = _off(context)
    if due is Due.LAST_REMINDER:
        text = html(text, context.texts("reminder-last"))
        switch = _on(context)
    keyboard = [[buttons.play(context.texts, habit)], [switch]]
    context.say_in_bulk(text, keyboard, reminders.TIMER, expires_at=context.now + DAY / 2)


def skip(context: ChatContext, subject: str) -> None:
    """A late reminder might come in the middle of the night, so the next has its usual time."""
    schedule.restart(context, reminders.TIMER, subject)
