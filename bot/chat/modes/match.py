"""A word of a match: its board calls on the player on turn, and its ending has the standings."""

from functools import partial
from typing import ClassVar

from bot.chat import keyboards
from bot.chat.keyboards import ID, WORD, Keyboard, one_of
from bot.chat.matches import actions, pages, setter
from bot.chat.modes.screens import (
    ONLY_EXPIRES,
    Frame,
    Routes,
    Screens,
    TimerAction,
    Timers,
    even_if_late,
)
from bot.chat.talk import Talk
from bot.game.match import CLOCKS, MAX_WORDS, setters_points
from bot.play import groups, matches, moves, tallies
from bot.play.endings import Ending
from bot.play.seat import NotAllowed
from bot.storage import posts
from bot.storage.games import Game
from bot.storage.matches import GroupMatch
from bot.view import matches as view
from bot.view.markup import bold, spaced

_SECONDS = one_of(CLOCKS)
_WORDS = one_of(range(1, MAX_WORDS + 1))
_REMATCH = f"rematch:([0-9]{{1,2}}):{_SECONDS}:(0|1)"


class _Match(Screens):
    command = staticmethod(actions.command_given)
    is_for_groups = True
    has_usual_buttons = False
    links: ClassVar[Routes] = {"setword": setter.ask}
    answers: ClassVar[Routes] = {setter.QUESTION: setter.take}
    cancels: ClassVar[Routes] = {setter.QUESTION: setter.leave_it_to_the_bot}
    private_buttons: ClassVar[Routes] = {
        f"match-word:{WORD}": setter.confirm,
        f"match-pass:{WORD}": setter.leave_it_to_the_bot,
    }
    chat_buttons: ClassVar[Routes] = {
        f"match-join:{WORD}": actions.join,
        f"match-leave:{WORD}": actions.leave,
        f"match-clock:{WORD}:{_SECONDS}": partial(actions.set_option, option="seconds"),
        f"match-words:{WORD}:(0|1)": partial(actions.set_option, option="own_words"),
        f"match-size:{WORD}:{_WORDS}": partial(actions.set_option, option="words"),
        f"match-list:{WORD}:{WORD}": actions.take_offer,
        f"match-go:{WORD}": actions.begin,
        f"match-end:{WORD}": actions.stop,
        _REMATCH: actions.rematch,
        f"{_REMATCH}:{ID}": actions.rematch,
    }
    timers: ClassVar[Timers] = {
        matches.CLOCK: TimerAction(actions.time_out, actions.time_out_late, late_after=300),
        matches.UPDATE: even_if_late(actions.update),
        matches.GONE: even_if_late(actions.drop),
        matches.ASK: even_if_late(setter.ask_or_stop_asking),
        actions.SURE: ONLY_EXPIRES,
    }

    def frame(self, talk: Talk, game: Game) -> Frame:
        if not (match := matches.current(talk.seat)):
            return Frame()
        return Frame(
            _heading(talk, match),
            [keyboards.hint_buttons(talk.texts, game), pages.ways_out(talk, match)],
            pages.clock(talk, match),
            calls_on_another=not match.state.has_number(talk.seat.player.id, match.state.on_turn),
        )

    def note(self, talk: Talk, game: Game) -> list[str]:
        return []

    def check_typed(self, talk: Talk, game: Game) -> None:
        # The next word begins at once, while the chat still shows the last one for some seconds.
        message = talk.incoming.message
        if game.session.moves or not message:
            return
        above = groups.board_above(talk.seat, game, message.message_id)
        if above is None:
            raise NotAllowed("error-word-over")
        if above == posts.UNKNOWN:
            # If the board is still on its way, we will know its place after the pause.
            talk.turn.ask("pause")

    def is_sure_to_give_up(self, talk: Talk, game: Game) -> bool:
        if not moves.may_decide(talk.seat, game):
            raise NotAllowed("error-match-give-up")
        return actions.is_sure_to_give_up(talk)

    def asks_again(self, talk: Talk) -> bool:
        return setter.ask_again(talk)

    def shows_ending(self, game: Game) -> bool:
        return not game.session.gave_up

    def epilogue(self, talk: Talk, game: Game, ending: Ending) -> tuple[list[str], Keyboard]:
        if not (match := matches.current(talk.seat)):
            return [], []
        gains = tallies.points_by_mover(game)
        state = match.state
        if game.setter_id and (earned := setters_points(game.session)):
            gains[game.setter_id] = earned
        title = talk.texts("match-standings", number=state.dealt, size=state.words)
        return ["", bold(title), *view.standings(talk.texts, state, gains)], []

    def after_ending(self, talk: Talk, game: Game) -> None:
        if not (match := matches.current(talk.seat)):
            return talk.remove(game.message_key)
        if game.session.gave_up:
            return actions.finish(talk, match, cut_short=game)
        return actions.go_on(talk, match, anew=True)

    def after_upgrade(self, talk: Talk) -> None:
        actions.after_upgrade(talk)


def _heading(talk: Talk, match: GroupMatch) -> list[str]:
    texts = talk.texts
    state = match.state
    title = texts("note-match", number=state.dealt, size=state.words)
    if setter_name := view.names(state).get(state.setter):
        title += f" · {texts('match-set-by', name=setter_name)}"
    call = bold(spaced(texts("match-turn"), view.call(state, state.on_turn)))
    return [call, pages.time_left(talk, match, "match-turn-ends"), title, ""]


SCREENS = _Match()
