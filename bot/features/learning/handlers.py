"""`/learn`, with the progress on each list, and what follows a lesson."""

import math

from bot.core import access
from bot.core.chat import boards, keyboards, setting_options
from bot.core.chat.button import PRIMARY, Button, Key, Keyboard, pager, rows, rows_that_fit
from bot.core.chat.chat_context import ChatContext
from bot.core.chat.lesson_screens import LessonScreens
from bot.core.feature import Page, Waiting
from bot.features.learning import service
from bot.features.learning.service import PRACTICE, Progress
from bot.view import standings
from bot.view.markup import bold, html
from bot.view.texts import Texts

OVERVIEW = Button[int]("learning")
SHIPPED = Button[()]("learn-shipped")
STOP = Button[str]("unlearn")
_LISTS_A_PAGE = 5
_BAR = 10


class LearnScreens(LessonScreens):
    def after_session(self, context: ChatContext, token: str) -> tuple[list[str], Keyboard]:
        if not context.has_list(token):
            return ["", context.texts("learn-list-gone")], _ways_on(context)
        progress = service.progress(context, token)
        lines = ["", *_progress_lines(context.texts, progress)]
        if progress.due or progress.met < progress.size:
            return lines, [[_more(context, service.lesson_on(token))], *_ways_on(context)]
        return [*lines, _next_review(context, progress.next_at)], _ways_on(context)

    def when_paused(self, context: ChatContext, token: str) -> Keyboard:
        stop = STOP(context.texts("button-stop-learning"), token)
        return [_exits(context), [stop]]


class PracticeScreens(LessonScreens):
    heading = "practice-heading"

    def after_session(self, context: ChatContext, token: str) -> tuple[list[str], Keyboard]:
        next_at = service.next_in_practice(context)
        if next_at is None:
            return [], _ways_on(context)
        if next_at <= context.now:
            return [], [[_more(context, PRACTICE)], *_ways_on(context)]
        return [_next_review(context, next_at)], _ways_on(context)


def _more(context: ChatContext, lesson: str) -> Key:
    return keyboards.START(context.texts("button-learn-more"), lesson) | PRIMARY


def _exits(context: ChatContext) -> list[Key]:
    return [keyboards.COMMAND(context.texts("button-progress"), "learn"), boards.way_on(context)[0]]


def _ways_on(context: ChatContext) -> Keyboard:
    return [_exits(context), *context.features.extras(Page.LEARNING, context).rows]


def _next_review(context: ChatContext, at: float) -> str:
    return context.texts("learn-next", time=standings.duration(context.texts, at - context.now))


def _progress_lines(texts: Texts, progress: Progress) -> list[str]:
    line = texts("learn-known", known=progress.known, size=progress.size)
    if progress.due:
        line += f" · {texts('learn-due', count=progress.due)}"
    return [_bar(progress), line]


def _bar(progress: Progress) -> str:
    """The first word shows at once, and the bar is all green only when every word is known."""
    known = max(_BAR * progress.known // progress.size, min(progress.known, 1))
    met = math.ceil(_BAR * progress.met / progress.size)
    return "🟩" * known + "🟨" * (met - known) + "⬜" * (_BAR - met)


def overview(context: ChatContext) -> None:
    context.say(*_overview(context, 0))


def turn_page(context: ChatContext, number: int) -> None:
    context.show(*_overview(context, number))


def _overview(context: ChatContext, number: int) -> tuple[str, Keyboard]:
    texts = context.texts
    keys = service.lists_to_learn(context)
    first, turn = pager(len(keys), _LISTS_A_PAGE, number, OVERVIEW)
    shown = keys[first : first + _LISTS_A_PAGE]
    lines: list[str] = [bold(texts("learn-title")), texts("learn-intro", lists=len(keys))]
    for key in shown:
        title = bold(setting_options.list_name(context, key))
        lines += ["", title, *_progress_lines(texts, service.progress(context, key))]
    others = [SHIPPED(texts("button-learn-shipped"))]
    if not access.is_guest(context):
        others += context.command_keys("addwords")
    keyboard = [*rows(_lesson_keys(context, shown), 1), turn, *rows_that_fit(others)]
    return html(*lines), [*keyboard, *context.features.extras(Page.LEARNING, context).rows]


def _lesson_keys(context: ChatContext, list_keys: list[str]) -> list[Key]:
    """A lesson that was left in the middle says so."""
    texts = context.texts
    left = service.begun(context)
    labels = {service.lesson_on(key): setting_options.list_name(context, key) for key in list_keys}
    if (due := service.due_in_practice(context)) or left.get(PRACTICE):
        labels[PRACTICE] = _practice_label(texts, due)
    for lesson in labels.keys() & filter(left.get, left):
        labels[lesson] = texts("learn-continue", name=labels[lesson])
    return [keyboards.START(label, lesson) for lesson, label in labels.items()]


def _practice_label(texts: Texts, due: int) -> str:
    if not due:
        return texts("button-practice")
    if due == service.MAX_COUNTED:
        return texts("learn-practice-due", count=f"{due}+")
    return texts("learn-practice-due", count=due)


def show_shipped(context: ChatContext) -> None:
    keys = {
        key: keyboards.START(label, service.lesson_on(key))
        for key, label in setting_options.file_labels(context).items()
    }
    text = html(context.texts("learn-shipped"), context.texts("list-basic-legend"))
    back = [OVERVIEW(context.texts("button-back"), 0)]
    context.show(text, [*setting_options.list_rows(keys), back])


def stop(context: ChatContext, list_key: str) -> None:
    service.stop(context, list_key)
    context.toast = context.texts("learn-stopped")
    turn_page(context, 0)


def in_reminder(context: ChatContext) -> Waiting | None:
    if not (reviews := service.reviews(context)):
        return None
    label = context.texts("button-review-words")
    key = keyboards.COMMAND(label, "learn")
    if reviews.lesson:
        key = keyboards.START(label, reviews.lesson)
    return Waiting(reviews.first_at, context.texts("learn-reminder", count=reviews.due), key)
