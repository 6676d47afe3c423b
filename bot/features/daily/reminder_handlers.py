"""The reminder of the daily word and of what other features have waiting, and its buttons."""

from bot.core.chat import settings
from bot.core.chat.button import Key
from bot.core.chat.chat_context import ChatContext
from bot.core.feature import Extra, Waiting
from bot.features.daily import buttons, reminders, schedule, service
from bot.util.days import DAY
from bot.view.markup import html


def offer(context: ChatContext) -> list[Key]:
    if reminders.is_on(context):
        return []
    return [_on(context)]


def for_learners(context: ChatContext) -> Extra:
    return Extra(rows=[offer(context)])


def in_settings(context: ChatContext) -> Extra:
    if not context.place.is_private:
        return Extra()
    if reminders.is_on(context):
        return Extra(rows=[[buttons.REMIND_SETTING(context.texts("setting-reminder-on"), False)]])
    return Extra(rows=[[buttons.REMIND_SETTING(context.texts("setting-reminder-off"), True)]])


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
    others = [each.in_reminder(context) for each in context.features if each.in_reminder]
    due = reminders.on_timer(context, subject, [each.due_at for each in others if each])
    waiting = [each for each in others if each and each.due_at <= context.now]
    if due.has_word:
        waiting.insert(0, _daily_word(context))
    if not waiting:
        return
    lines = [each.line for each in waiting]
    switch = _off(context)
    if due.is_last:
        lines.append(context.texts("reminder-last"))
        switch = _on(context)
    reminders.withdraw(context)
    keyboard = [*([each.key] for each in waiting), [switch]]
    context.say_in_bulk(html(*lines), keyboard, reminders.TIMER, expires_at=context.now + DAY / 2)


def _daily_word(context: ChatContext) -> Waiting:
    habit = service.habit(context)
    line = context.texts("reminder", days=habit.streak)
    return Waiting(context.now, line, buttons.play(context.texts, habit))


def skip(context: ChatContext, subject: str) -> None:
    """A late reminder might come in the middle of the night, so the next has its usual time."""
    schedule.restart(context, reminders.TIMER, subject)
