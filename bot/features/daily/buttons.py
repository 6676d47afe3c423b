"""The buttons of the daily word, its reminder and a group's card."""

from bot.core.chat import keyboards
from bot.core.chat.button import Button, Key, OnOff, Where
from bot.features.daily.service import Habit
from bot.view.texts import Texts

REMIND = Button[OnOff]("remind")
REMIND_SETTING = Button[OnOff]("set:reminder")
POST_CARDS = Button[OnOff]("cards", Where.ANY_CHAT)
CARD_LIST = Button[str]("card-list", Where.ANY_CHAT)
PAST_WORDS = Button[str]("past")
"""Takes what `service.token_for` gives."""
SET_ZONE = Button[()]("daily-zone")
NEXT_WORD = Button[()]("daily-next")


def play(texts: Texts, habit: Habit) -> Key:
    label = texts("button-daily-streak", days=habit.streak)
    if habit.request:
        return keyboards.START(label, habit.request)
    return keyboards.COMMAND(label, "daily")
