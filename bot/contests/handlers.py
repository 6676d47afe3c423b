"""What the games of all contests say, and the one message that shows a contest in its group."""

from bot.contests import service
from bot.contests.queries import OPEN, OVER, Contest
from bot.core.chat import boards, keyboards, new_games
from bot.core.chat.button import PRIMARY, Key, Keyboard
from bot.core.chat.chat_context import ChatContext
from bot.core.chat.screens import Frame, Screens
from bot.core.feature import TextHandler, TimerAction
from bot.core.queries.games import Game
from bot.storage.outbox import CURRENT, Kind
from bot.view import standings
from bot.view.markup import bold, html


class ContestScreens(Screens):
    """Each word is followed by the next at once."""

    has_usual_buttons = False
    shows_clock = True

    def frame(self, context: ChatContext, game: Game) -> Frame:
        step = service.step_of(game)
        lines: list[str] = [
            bold(context.texts(f"note-{game.mode}", number=step.number, size=step.size))
        ]
        if (
            self.shows_clock
            and (contest := service.stored(context, step.token))
            and contest.ends_at
        ):
            lines.append(_ends(context, contest))
        return Frame(lines)

    def below_ending(self, context: ChatContext, game: Game) -> tuple[list[str], Keyboard]:
        entrant = service.own_row(context, token := service.step_of(game).token)
        if not entrant:
            return ["", context.texts("set-ended")], [boards.way_on(context)]
        if not entrant.score.is_complete:
            return [], []
        texts = context.texts
        lines = ["", bold(texts("set-done")), standings.own_result(texts, entrant.score)]
        if (contest := service.stored(context, token)) and contest.state != OVER:
            lines.append(texts("set-wait"))
        return lines, [boards.way_on(context)]

    def after_ending(self, context: ChatContext, game: Game) -> None:
        entrant = service.own_row(context, token := service.step_of(game).token)
        if entrant and not entrant.score.is_complete:
            new_games.start(context, f"{game.mode}_{token}")


def _ends(context: ChatContext, contest: Contest) -> str:
    zone = service.zone_for(context, contest)
    return standings.deadline(context.texts, "contest-ends", contest.ends_at, zone)


def paced(kind: str, action: TextHandler) -> TimerAction:
    """For a timer of `tell_each`. After an outage all are due at once, so they queue again."""

    def queue_again(context: ChatContext, token: str) -> None:
        if context.place.is_in_browser:
            return action(context, token)
        return context.set_timer(kind, next(service.free_times(context)), token)

    return TimerAction(action, queue_again, late_after=5, is_paced=True)


def tell_of_time_back(context: ChatContext, token: str) -> None:
    contest = service.lock_and_find(context, token)
    entrant = service.own_row(context, token)
    if not (contest and contest.state == OPEN and entrant) or entrant.score.is_complete:
        return
    play = play_button(context.texts("button-keep-playing"), contest)
    context.say(html(context.texts("set-time-back"), _ends(context, contest)), [[play]])


def play_button(label: str, contest: Contest) -> Key:
    return keyboards.START(label, f"{contest.kind}_{contest.token}") | PRIMARY


def show_in_group(
    context: ChatContext,
    contest: Contest,
    lines: list[str],
    keyboard: Keyboard,
    *,
    anew: bool = False,
    is_final: bool = False,
) -> None:
    """Edits the contest's message, unless `anew` posts it again at the bottom."""
    context.stay_in_comments(contest.message_id)
    message_id: int | None = CURRENT
    if anew:
        message_id = None
    kind = Kind.NOTICE
    if is_final:
        kind = Kind.FINAL
    context.send(
        html(*lines), keyboard, kind=kind, message_id=message_id,
        message_key=contest.message_key, live=True,
    )  # fmt: skip


def tell_of_erasure(context: ChatContext, token: str) -> None:
    text = context.texts("set-erased")
    if context.place.is_private:
        service.drop_games(context, token)
        return context.say(text, [boards.way_on(context)])
    keyboard = [context.command_keys("new")]
    return context.send(
        text, keyboard, kind=Kind.FINAL, message_key=f"set:{token}", live=True, message_id=CURRENT
    )
