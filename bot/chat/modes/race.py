"""`/race`: a live race in a group, and a duel in private."""

from typing import ClassVar

from bot.chat.keyboards import WORD
from bot.chat.modes.screens import Routes, Timers, even_if_late
from bot.chat.sets import duels, races, set_boards
from bot.chat.sets.set_boards import SetScreens
from bot.chat.talk import Talk
from bot.play import races as rules
from bot.play import sets


def _race_or_duel(talk: Talk, text: str = "") -> None:
    count = sets.read_count(text, rules.USUAL_WORDS, rules.MAX_WORDS)
    if talk.seat.place.is_private:
        return duels.create(talk, count)
    return races.open_lobby(talk, count)


class _Race(SetScreens):
    command = staticmethod(_race_or_duel)
    has_group_command = True
    links: ClassVar[Routes] = {"race": races.join, "classrace": races.from_own_list}
    chat_buttons: ClassVar[Routes] = {
        f"go:{WORD}": races.begin,
        f"halt:{WORD}": races.stop,
        f"rerace:{WORD}": races.rematch,
    }
    timers: ClassVar[Timers] = {
        rules.UPDATE: even_if_late(races.update),
        rules.CLOCK: even_if_late(races.update),
        rules.RESUME: even_if_late(races.resume),
        rules.DEAL: set_boards.paced(rules.DEAL, races.deal),
        rules.RESULT: set_boards.paced(rules.RESULT, races.tell_result),
        sets.TIME_BACK: set_boards.paced(sets.TIME_BACK, set_boards.tell_of_time_back),
    }


SCREENS = _Race()
