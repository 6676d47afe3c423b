"""What the games of all sets say, and the one message that shows a set in its group."""

from bot.chat import boards, starting
from bot.chat.keyboards import Button, Keyboard, button
from bot.chat.modes.screens import Action, Frame, Screens, TimerAction
from bot.chat.talk import Talk
from bot.play import sets
from bot.play.endings import Ending
from bot.storage.games import Game
from bot.storage.outbox import CURRENT, Kind
from bot.storage.sets import OPEN, Contest, Entrant
from bot.view import standings
from bot.view.markup import bold, html
from bot.view.texts import Texts


class SetScreens(Screens):
    """Each word is followed by the next at once."""

    has_usual_buttons = False
    shows_clock = True

    def frame(self, talk: Talk, game: Game) -> Frame:
        step = sets.step_of(game)
        lines: list[str] = [
            bold(talk.texts(f"note-{game.mode}", number=step.number, size=step.size))
        ]
        if self.shows_clock and (ends_at := sets.ends_at(talk.seat, step.token)):
            lines.append(standings.deadline(talk.texts, "race-ends", ends_at))
        return Frame(lines)

    def note(self, talk: Talk, game: Game) -> list[str]:
        return []

    def epilogue(self, talk: Talk, game: Game, ending: Ending) -> tuple[list[str], Keyboard]:
        entrant = sets.own_row(talk.seat, sets.step_of(game).token)
        if not entrant:
            return ["", talk.texts("set-ended")], [boards.way_on(talk)]
        if not entrant.score.is_complete:
            return [], []
        return ["", *done(talk.texts, entrant), talk.texts("set-wait")], [boards.way_on(talk)]

    def after_ending(self, talk: Talk, game: Game) -> None:
        entrant = sets.own_row(talk.seat, token := sets.step_of(game).token)
        if entrant and not entrant.score.is_complete:
            starting.start(talk, f"{game.mode}_{token}")


def paced(kind: str, action: Action) -> TimerAction:
    """For a timer of `sets.tell_each`. After an outage all are due at once, so they queue again."""

    def queue_again(talk: Talk, token: str) -> None:
        talk.seat.set_timer(kind, next(sets.free_times(talk.seat)), token)

    return TimerAction(action, queue_again, late_after=5)


def tell_of_time_back(talk: Talk, token: str) -> None:
    contest = sets.lock_and_find(talk.seat, token)
    entrant = sets.own_row(talk.seat, token)
    if not (contest and contest.state == OPEN and entrant) or entrant.score.is_complete:
        return
    ends = standings.deadline(talk.texts, "race-ends", contest.ends_at)
    play = play_button(talk.texts("button-keep-playing"), contest)
    talk.say(html(talk.texts("set-time-back"), ends), [[play]])


def done(texts: Texts, entrant: Entrant) -> list[str]:
    return [bold(texts("set-done")), standings.result(texts, entrant.score)]


def play_button(label: str, contest: Contest) -> Button:
    return button(label, "start", f"{contest.kind}_{contest.token}") | {"style": "primary"}


def show_in_group(
    talk: Talk,
    contest: Contest,
    lines: list[str],
    keyboard: Keyboard,
    *,
    anew: bool = False,
    is_final: bool = False,
) -> None:
    """Edits the set's message, unless `anew` posts it again at the bottom."""
    talk.stay_in_comments(contest.message_id)
    message_id = CURRENT
    kind = Kind.NOTICE
    if is_final:
        kind = Kind.FINAL
    how = {"message_key": contest.message_key, "live": True, "kind": kind, "message_id": message_id}
    if anew:
        del how["message_id"]
    talk.say(html(*lines), keyboard, None, **how)
