"""A run's boards and endings, and the week's best."""

from bot.core.chat import boards, keyboards, setting_options
from bot.core.chat.button import PRIMARY, Button, Key, Keyboard, OnOff, rows_that_fit
from bot.core.chat.chat_context import ChatContext
from bot.core.chat.screens import Frame, Screens
from bot.core.feature import Extra
from bot.core.queries.games import Game
from bot.features.run import rules, service
from bot.features.run.queries import Latest, Leader
from bot.features.run.rules import Run
from bot.game.standings import places_by
from bot.view.markup import bold, html, name
from bot.view.standings import medal

# The first field of each is a list's key.
WEEK = Button[str]("run-week")
SHOW_NAME = Button[str, OnOff]("run-name")

_SQUARES = {"easy": "🟩", "medium": "🟨", "hard": "🟧"}


class RunScreens(Screens):
    has_usual_buttons = False
    has_short_ending = True

    def frame(self, context: ChatContext, game: Game) -> Frame:
        run = service.latest(context).run
        level = context.texts(f"option-difficulty-{rules.level_of(run.number)}")
        heading = context.texts("run-word", number=run.number, level=level, score=run.score)
        return Frame([bold(heading)])

    def note(self, context: ChatContext, game: Game) -> list[str]:
        texts = context.texts
        number = service.latest(context).run.number
        if number > rules.WORDS_THAT_GIVE_LIVES:
            return [texts("run-no-lives-back")]
        if number > 1:
            return []
        lines = [texts("note-run", back=rules.LIVES_BACK, words=rules.WORDS_THAT_GIVE_LIVES)]
        if game.list_key != context.list_key:
            lines.append(
                texts("run-other-list", name=setting_options.list_name(context, game.list_key))
            )
        return lines

    def above_ending(self, context: ChatContext, game: Game) -> list[str]:
        latest = service.latest(context)
        if latest.run.is_over:
            return [*_result(context, latest), ""]
        return []

    def below_ending(self, context: ChatContext, game: Game) -> tuple[list[str], Keyboard]:
        latest = service.latest(context)
        if not latest.run.is_over:
            go_on = self.again(context, game, context.texts("button-next-in-series"))
            return ["", *_gains(context, latest.run, game)], [[go_on]]
        again = self.again(context, game, context.texts("button-run-again"))
        keys = [_share(context, latest), _week_key(context, latest.list_key)]
        return [], [[again], *rows_that_fit(keys), boards.way_on(context)]

    def give_up_series(self, context: ChatContext, last: Game) -> None:
        service.give_up(context)
        _, keyboard = self.below_ending(context, last)
        context.say(html(*_result(context, service.latest(context))), keyboard)


def _gains(context: ChatContext, run: Run, game: Game) -> list[str]:
    points = rules.points(len(run.solved), game.session)
    back = run.lives - game.session.lives_left
    return [
        context.texts("run-score", score=run.score, points=points),
        context.texts("run-lives", lives=run.lives, back=back),
    ]


def _result(context: ChatContext, latest: Latest) -> list[str]:
    texts = context.texts
    run = latest.run
    lines: list[str] = [bold(texts("run-over", result=_totals(context, run)))]
    if run.score > latest.to_beat:
        lines.append(texts("run-new-best"))
    elif latest.to_beat:
        lines.append(texts("run-best", score=latest.to_beat))
    return [*lines, *_own_place(context, latest.list_key)]


def _totals(context: ChatContext, run: Run) -> str:
    return context.texts("run-result", score=run.score, words=len(run.solved))


def _own_place(context: ChatContext, list_key: str) -> list[str]:
    if own := service.standing(context, list_key):
        return [context.texts("run-place", place=own.place, players=own.players, score=own.score)]
    return []


def _share(context: ChatContext, latest: Latest) -> Key:
    """A square for each word, and a link to a run on the same list."""
    run = latest.run
    squares = "".join(_SQUARES[rules.level_of(number)] for number in range(1, run.number))
    if not run.lives:
        squares += "🟥"
    heading = context.texts("run-shared", result=_totals(context, run))
    address = context.me.link(service.request_for(latest.list_key))
    return keyboards.share(context.texts, address, f"{heading}\n{squares}")


def _week_key(context: ChatContext, list_key: str) -> Key:
    return WEEK(context.texts("button-run-week"), list_key)


def week(context: ChatContext, list_key: str) -> None:
    context.say(*_table(context, list_key))


def show_name(context: ChatContext, list_key: str, is_wanted: bool) -> None:
    service.show_name(context, is_wanted)
    context.show(*_table(context, list_key))


def _table(context: ChatContext, list_key: str) -> tuple[str, Keyboard]:
    service.check_list(context, list_key)
    texts = context.texts
    title = bold(texts("run-week-title", name=setting_options.list_name(context, list_key)))
    rows = _rows(context, service.leaders(context, list_key))
    about_name, switch = _name_choice(context, list_key)
    play = keyboards.START(texts("button-run-play"), service.request_for(list_key)) | PRIMARY
    return html(title, *rows, "", *_own_place(context, list_key), about_name), [[switch], [play]]


def _rows(context: ChatContext, leaders: list[Leader]) -> list[str]:
    if not leaders:
        return [context.texts("run-week-empty")]
    places = places_by([-each.score for each in leaders])
    return [_row(context, *each) for each in zip(places, leaders, strict=True)]


def _row(context: ChatContext, place: int, leader: Leader) -> str:
    if leader.user_id == context.player.id:
        return bold(f"{medal(place, leader.score)} {context.texts('run-you')}: {leader.score}")
    label = name(leader.name or context.texts("run-anonymous"))
    return f"{medal(place, leader.score)} {label}: {leader.score}"


def _name_choice(context: ChatContext, list_key: str) -> tuple[str, Key]:
    texts = context.texts
    if (shown := service.shown_name(context)) is not None:
        hide = SHOW_NAME(texts("button-run-hide-name"), list_key, False)
        return texts("run-name-shown", name=name(shown)), hide
    show = SHOW_NAME(texts("button-run-show-name"), list_key, True)
    return texts("run-name-hidden", name=name(context.player.name)), show


def in_statistics(context: ChatContext) -> Extra:
    if not (list_key := service.last_list(context)):
        return Extra()
    rows = [[_week_key(context, list_key)]]
    if best := service.best(context, list_key):
        return Extra([context.texts("run-best", score=best)], rows=rows)
    return Extra(rows=rows)
