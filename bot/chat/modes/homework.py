"""Homework: the pupil taps Next between words, and the teacher has her own pages."""

from typing import ClassVar

from bot.chat.keyboards import NUMBER, WORD, Keyboard
from bot.chat.modes.screens import Routes, Timers, even_if_late
from bot.chat.sets import assigning, pupils, teaching
from bot.chat.sets.set_boards import SetScreens
from bot.chat.talk import Talk
from bot.play import homework, sets
from bot.play.endings import Ending
from bot.storage.games import Game


class _Homework(SetScreens):
    command = staticmethod(teaching.overview)
    private_command = True
    shows_clock = False
    links: ClassVar[Routes] = {"homework": pupils.welcome}
    answers: ClassVar[Routes] = {"pupil": pupils.take_name}
    private_buttons: ClassVar[Routes] = {
        f"assign:{WORD}": assigning.begin,
        f"plan:{assigning.PLAN}": assigning.show,
        f"scope:{assigning.PLAN}:{NUMBER}": assigning.show_categories,
        f"set-hw:{assigning.PLAN}": assigning.create,
        f"assignments:{NUMBER}": teaching.turn_page,
        f"class:{WORD}:{NUMBER}": teaching.page,
        f"hw-link:{WORD}": teaching.send_link,
        f"hw-file:{WORD}": teaching.download,
        f"hw-again:{WORD}": teaching.set_again,
        f"hw-state:{WORD}:(open|close)": teaching.set_state,
        f"hw-delete:{WORD}": teaching.ask_to_delete,
        f"hw-erase:{WORD}": teaching.delete,
        f"pupil:{WORD}": pupils.welcome,
        f"pupil-name:{WORD}": pupils.ask_name,
        f"pupil-start:{WORD}": pupils.begin,
    }
    timers: ClassVar[Timers] = {
        homework.DEADLINE: even_if_late(teaching.summary),
        homework.REMINDER: even_if_late(pupils.remind),
    }

    def epilogue(self, talk: Talk, game: Game, ending: Ending) -> tuple[list[str], Keyboard]:
        return pupils.after_word(talk, sets.step_of(game).token)

    def after_ending(self, talk: Talk, game: Game) -> None:
        pass


SCREENS = _Homework()
