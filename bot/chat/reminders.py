"""The reminder of the daily word, and its buttons."""

from bot.chat import boards
from bot.chat.keyboards import Button, button
from bot.chat.talk import Talk
from bot.play import daily, modes, reminders
from bot.play.reminders import Due
from bot.util.days import DAY
from bot.view.markup import html


def offer(talk: Talk) -> list[Button]:
    if reminders.is_on(talk.seat):
        return []
    return [_on(talk)]


def toggle(talk: Talk) -> Button:
    """For the page of settings."""
    if reminders.is_on(talk.seat):
        return button(talk.texts("button-remind-off"), "set", "reminder", "off")
    return button(talk.texts("button-remind-on"), "set", "reminder", "on")


def _on(talk: Talk) -> Button:
    return button(talk.texts("button-remind-on"), "remind", "on")


def _off(talk: Talk) -> Button:
    return button(talk.texts("button-remind-off"), "remind", "off")


def switch(talk: Talk, state: str) -> None:
    news = apply(talk, state)
    if state == "on":
        return talk.say(news, [[_off(talk)]])
    return talk.say(news, [[_on(talk)]])


def apply(talk: Talk, state: str) -> str:
    """Returns what to tell the player."""
    if state == "on":
        reminders.turn_on(talk.seat)
        return talk.texts("reminder-on")
    reminders.turn_off(talk.seat)
    return talk.texts("reminder-off")


def remind(talk: Talk, subject: str) -> None:
    due = reminders.on_timer(talk.seat, subject)
    if due is Due.NOTHING:
        return
    habit = daily.habit(talk.seat)
    text = talk.texts("reminder", days=habit.streak)
    switch = _off(talk)
    if due is Due.LAST_REMINDER:
        text = html(text, talk.texts("reminder-last"))
        switch = _on(talk)
    keyboard = [[boards.daily_button(talk.texts, habit)], [switch]]
    talk.say_in_bulk(text, keyboard, reminders.TIMER, expires_at=talk.seat.now + DAY / 2)


def skip(talk: Talk, subject: str) -> None:
    """A late reminder might come in the middle of the night, so the next has its usual time."""
    talk.seat.restart_daily_timer(reminders.TIMER, subject)


def blocked(talk: Talk) -> None:
    for rules in modes.ALL:
        rules.on_blocked(talk.seat)
