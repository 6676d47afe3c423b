"""A word of a match: its board calls on the player on turn, and its ending has the standings."""

from functools import partial
from typing import ClassVar

from bot.chat import keyboards, match_pages
from bot.chat import matches as actions
from bot.chat.keyboards import ID, WORD, Keyboard
from bot.chat.modes.screens import Routes, Screens
from bot.chat.talk import Talk
from bot.delivery.clocks import Clock
from bot.game.match import CLOCKS, setters_points
from bot.play import matches, tallies
from bot.play.endings import Ending
from bot.storage.games import Game
from bot.view import matches as view
from bot.view.markup import bold, spaced

_SECONDS = f"({'|'.join(map(str, CLOCKS))})"
_REMATCH = f"rematch:([0-9]{{1,2}}):{_SECONDS}:(0|1)"


class _Match(Screens):
    command = staticmethod(actions.command_given)
    is_for_groups = True
    has_usual_buttons = False
    links: ClassVar[Routes] = {"setword": actions.ask_for_word}
    answers: ClassVar[Routes] = {actions.QUESTION: actions.take_word}
    chat_buttons: ClassVar[Routes] = {
        f"match-join:{WORD}": actions.join,
        f"match-leave:{WORD}": actions.leave,
        f"match-clock:{WORD}:{_SECONDS}": partial(actions.set_option, option="seconds"),
        f"match-words:{WORD}:(0|1)": partial(actions.set_option, option="own_words"),
        f"match-go:{WORD}": actions.begin,
        f"match-end:{WORD}": actions.stop,
        _REMATCH: actions.rematch,
        f"{_REMATCH}:{ID}": actions.rematch,
    }
    timers: ClassVar[Routes] = {
        matches.CLOCK: actions.time_out,
        matches.UPDATE: actions.update,
        matches.ASK: actions.call_on_setter,
        actions.SURE: lambda talk, subject: None,
    }

    def heading(self, talk: Talk, game: Game) -> list[str]:
        if not (match := matches.current(talk.seat)):
            return []
        texts, state = talk.texts, match.state
        title = texts("note-match", number=state.dealt, size=state.words)
        if setter := view.names(state).get(state.setter):
            title += f" · {texts('match-set-by', name=setter)}"
        call = bold(spaced(texts("match-turn"), view.call(state, state.on_turn)))
        return [call, match_pages.time_left(talk, match, "match-turn-ends"), title, ""]

    def note(self, talk: Talk, game: Game) -> list[str]:
        return []

    def keyboard(self, talk: Talk, game: Game) -> Keyboard:
        *letters, last_row = super().keyboard(talk, game)
        if match := matches.current(talk.seat):
            last_row = keyboards.hint_buttons(talk.texts, game) + match_pages.ways_out(talk, match)
        return [*letters, last_row]

    def clock(self, talk: Talk, game: Game) -> Clock | None:
        if match := matches.current(talk.seat):
            return match_pages.clock(talk, match)
        return None

    def calls_on_another(self, talk: Talk, game: Game) -> bool:
        if match := matches.current(talk.seat):
            return not match.state.has_number(talk.seat.player.id, match.state.on_turn)
        return False

    def shows_ending(self, game: Game) -> bool:
        return not game.session.gave_up

    def epilogue(self, talk: Talk, game: Game, ending: Ending) -> tuple[list[str], Keyboard]:
        if not (match := matches.current(talk.seat)):
            return [], []
        gains, state = tallies.points_by_mover(game), match.state
        if game.setter_id and (earned := setters_points(game.session)):
            gains[game.setter_id] = earned
        title = talk.texts("match-standings", number=state.dealt, size=state.words)
        return ["", bold(title), *view.standings(talk.texts, state, gains)], []

    def after_ending(self, talk: Talk, game: Game) -> None:
        if not (match := matches.current(talk.seat)):
            return talk.remove(game.slot)
        if game.session.gave_up:
            return actions.finish(talk, match, cut_short=game)
        return actions.go_on(talk, match, anew=True)

    def after_upgrade(self, talk: Talk) -> None:
        actions.after_upgrade(talk)


SCREENS = _Match()
