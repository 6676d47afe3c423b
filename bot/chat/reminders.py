"""The reminder of the daily word, and its buttons."""

from bot.chat import boards
from bot.chat.keyboards import Button, button
from bot.chat.talk import Talk
from bot.play import daily, reminders
from bot.play.reminders import Due
from bot.view.markup import html


def offer(talk: Talk) -> list[Button]:
    if reminders.is_on(talk.seat):
        return []
    return [_on(talk)]


def toggle(talk: Talk) -> Button:
    if reminders.is_on(talk.seat):
        return _off(talk)
    return _on(talk)


def _on(talk: Talk) -> Button:
    return button(talk.texts("button-remind-on"), "remind", "on")


def _off(talk: Talk) -> Button:
    return button(talk.texts("button-remind-off"), "remind", "off")


def switch(talk: Talk, state: str) -> None:
    if state == "on":
        reminders.turn_on(talk.seat)
        return talk.say(talk.texts("reminder-on"), [[_off(talk)]])
    reminders.turn_off(talk.seat)
    return talk.say(talk.texts("reminder-off"), [[_on(talk)]])


def remind(talk: Talk, subject: str) -> None:
    due = reminders.on_timer(talk.seat, subject)
    if due is Due.NOTHING:
        return
    streak = daily.habit(talk.seat).streak
    text, play = talk.texts("reminder", days=streak), boards.daily_button(talk.texts, streak)
    if due is Due.LAST_REMINDER:
        talk.say_in_bulk(html(text, talk.texts("reminder-last")), [[play], [_on(talk)]])
        return
    talk.say_in_bulk(text, [[play], [_off(talk)]])


def blocked(talk: Talk) -> None:
    reminders.turn_off(talk.seat)
