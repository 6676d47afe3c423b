"""The reminder of the daily word, and its buttons."""

from bot.chat import boards
from bot.chat.keyboards import Button, button
from bot.chat.talk import Talk
from bot.play import daily, modes, reminders
from bot.play.reminders import Due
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
    text, play = talk.texts("reminder", days=habit.streak), boards.daily_button(talk.texts, habit)
    if due is Due.LAST_REMINDER:
        talk.say_in_bulk(
            html(text, talk.texts("reminder-last")), [[play], [_on(talk)]], reminders.TIMER
        )
        return
    talk.say_in_bulk(text, [[play], [_off(talk)]], reminders.TIMER)


def blocked(talk: Talk) -> None:
    for rules in modes.ALL:
        rules.on_blocked(talk.seat)
