"""Homework as a pupil meets it."""

from contextlib import suppress

from bot.contests import service as contests
from bot.contests.handlers import ContestScreens
from bot.contests.queries import Entrant
from bot.core import items, rights
from bot.core.chat import boards, keyboards, new_games, reporting
from bot.core.chat.button import PRIMARY, Key, Keyboard, link
from bot.core.chat.chat_context import ChatContext
from bot.core.chat.lesson_screens import LessonScreens
from bot.core.context import NotAllowed
from bot.core.queries.games import Game
from bot.features.teaching import view
from bot.features.teaching.classes import buttons as class_buttons
from bot.features.teaching.classes import names, roster
from bot.features.teaching.homework import buttons, changes, doing, service
from bot.features.teaching.homework.overview_handlers import facts
from bot.features.teaching.homework.queries import KIND, LEARN, Homework
from bot.game.word import Entry
from bot.view.markup import bold, html, name


class OneTryScreens(ContestScreens):
    """The pupil taps Next after a board. A test goes on by itself."""

    shows_clock = False

    def below_ending(self, context: ChatContext, game: Game) -> tuple[list[str], Keyboard]:
        if _goes_on(context, game):
            return [], []
        return _so_far(context, contests.step_of(game).token)

    def after_ending(self, context: ChatContext, game: Game) -> None:
        if _goes_on(context, game):
            new_games.start(context, f"{KIND}_{contests.step_of(game).token}")


def _goes_on(context: ChatContext, game: Game) -> bool:
    """A refusal of the next word would undo the answer to this one."""
    token = contests.step_of(game).token
    entrant = contests.own_row(context, token)
    if game.session.is_typed and entrant and not entrant.score.is_complete:
        with suppress(NotAllowed):
            doing.to_do(context, token)
            return True
    return False


class StudyScreens(LessonScreens):
    def after_session(self, context: ChatContext, token: str) -> tuple[list[str], Keyboard]:
        return _so_far(context, token)


def report(context: ChatContext, token: str) -> None:
    reporting.report(context, changes.item_of(service.find(context, token)), Entry(""))


def welcome(context: ChatContext, token: str) -> None:
    work = doing.given(context, token)
    if not context.place.is_private:
        return _post_in_group(context, work)
    entrant = contests.own_row(context, token)
    if not (entrant and entrant.joined_at):
        return _introduce(context, doing.to_do(context, token), entrant)
    lines, keyboard = _progress(context, work, entrant)
    return context.say(html(*facts(context, work), *lines), [*keyboard, _rename(context, work)])


def _rename(context: ChatContext, work: Homework) -> list[Key]:
    if work.class_token:
        return []
    return [buttons.GIVE_NAME(context.texts("button-pupil-name"), work.token)]


def _post_in_group(context: ChatContext, work: Homework) -> None:
    rights.check_may_bring(context)
    play = link(context.texts("button-open-homework"), context.me.link(f"{KIND}_{work.token}"))
    text = html(*facts(context, work), context.texts("homework-in-group"))
    item = changes.item_of(work)
    keyboard = [[play]]
    if items.may_report(context, item):
        keyboard.append([buttons.REPORT(context.texts("button-report"), work.token)])
    context.say(text, keyboard)
    reporting.note_shown(context, item)


def _introduce(context: ChatContext, work: Homework, entrant: Entrant | None) -> None:
    texts = context.texts
    notes = [view.rules(texts, work.form, work.accents_count)]
    known_as = context.player.name
    if entrant:
        known_as = entrant.name
    notice = "homework-notice"
    if context.place.is_in_browser:
        notice = "homework-notice-in-browser"
    if not work.class_token:
        notes.insert(0, texts(notice, name=name(known_as, names.MAX_NAME)))
    if work.is_due(context.now):
        notes.append(texts("homework-will-be-late"))
    start = buttons.BEGIN(texts("button-start"), work.token) | PRIMARY
    context.say(html(*facts(context, work), "", " ".join(notes)), [[start], _rename(context, work)])


def ask_name(context: ChatContext, token: str) -> None:
    doing.to_name_oneself(context, token)
    context.await_answer(f"pupil:{token}")
    context.say(context.texts("homework-ask-name"), keyboards.cancel(context.texts))


def take_name(context: ChatContext, token: str, text: str) -> None:
    doing.give_name(context, token, text)
    welcome(context, token)


def begin(context: ChatContext, token: str) -> None:
    new_games.start(context, changes.request_for(doing.join(context, token)))


def _so_far(context: ChatContext, token: str) -> tuple[list[str], Keyboard]:
    work = service.stored(context, token)
    entrant = contests.own_row(context, token)
    if not (work and entrant and doing.is_for_player(context, work)):
        return ["", context.texts("homework-closed")], [boards.way_on(context)]
    return _progress(context, work, entrant)


def _progress(context: ChatContext, work: Homework, entrant: Entrant) -> tuple[list[str], Keyboard]:
    texts = context.texts
    score = entrant.score
    if work.is_open and not score.is_complete:
        so_far = texts("homework-so-far", form=work.form, played=score.played, size=score.size)
        go_on = keyboards.START(texts("button-next"), changes.request_for(work))
        return ["", so_far], [[go_on | PRIMARY]]
    verdict: str = bold(texts("homework-done"))
    if not score.is_complete:
        verdict = view.why_shut(texts, work)
    lines = [
        "",
        verdict,
        f"{view.percent(score.solved / score.size)} · {view.score(texts, work, score)}",
    ]
    if entrant.is_late and not doing.was_done_in_time(context, work):
        lines.append(texts("homework-was-late"))
    return lines, _ways_on(context, work, has_misses=score.solved < score.played)


def _ways_on(context: ChatContext, work: Homework, has_misses: bool) -> Keyboard:
    texts = context.texts
    practise = []
    if has_misses and work.form != LEARN and context.features.mode_for("practice"):
        practise = [keyboards.START(texts("button-practise-misses"), "practice")]
    own_term = []
    if roster.is_member(context, work.class_token):
        own_term = [class_buttons.OPEN_OWN_TERM(texts("button-my-class"), work.class_token)]
    return [practise, own_term, boards.way_on(context)]
