"""A duel has no command of its own: `/race` in private makes one."""

from typing import ClassVar

from bot.chat.keyboards import WORD
from bot.chat.modes.screens import Routes, Timers, even_if_late
from bot.chat.sets import duels
from bot.chat.sets.set_boards import SetScreens
from bot.play.duels import CLOCK, RESULT


class _Duel(SetScreens):
    links: ClassVar[Routes] = {"duel": duels.join}
    private_buttons: ClassVar[Routes] = {f"reduel:{WORD}": duels.rematch}
    timers: ClassVar[Timers] = {
        CLOCK: even_if_late(duels.on_clock),
        RESULT: even_if_late(duels.tell_result),
    }


SCREENS = _Duel()
