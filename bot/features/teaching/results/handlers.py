"""Who is behind, what to teach again, a pupil's term, and the workbooks."""

from collections.abc import Callable

from bot.core.chat.button import PRIMARY, Key, page_of, rows_that_fit
from bot.core.chat.chat_context import ChatContext
from bot.features.teaching import view
from bot.features.teaching.classes import buttons as class_buttons
from bot.features.teaching.classes import service as classes
from bot.features.teaching.classes.handlers import title
from bot.features.teaching.classes.queries import Pupil
from bot.features.teaching.homework import buttons as homework_buttons
from bot.features.teaching.homework import service as homework
from bot.features.teaching.planning import buttons as planning
from bot.features.teaching.planning.service import MISSED_WORDS
from bot.features.teaching.results import buttons, service, slow_calls
from bot.features.teaching.results.marks import LOW_AVERAGE, Standing
from bot.view import standings
from bot.view.markup import bold, html, italic
from bot.view.texts import Texts

_BEHIND_A_PAGE = 10
_HOMEWORK_A_PAGE = 12
_WEAKEST = 8


def show_behind(context: ChatContext, token: str, number: int) -> None:
    texts = context.texts
    class_ = classes.mine(context, token)
    found = context.result_of(slow_calls.find_behind, token)
    shown, turn = page_of(
        found, _BEHIND_A_PAGE, number, lambda label, to: buttons.BEHIND(label, token, to)
    )
    pupils = [each.pupil for each in shown]
    lines = [title(class_), bold(texts("behind", count=len(found)))]
    lines += [_behind_line(texts, each) for each in shown]
    lines += [
        "",
        *view.signs(texts, pupils),
        italic(texts("behind-rule", low=view.percent(LOW_AVERAGE))),
    ]
    keys = [class_buttons.PUPIL(standings.label(each.name, 36), each.token, 0) for each in pupils]
    back = [class_buttons.PAGE(texts("button-back"), token)]
    context.show(html(*lines), [*rows_that_fit(keys), turn, back])


def _behind_line(texts: Texts, standing: Standing) -> str:
    return " – ".join(
        filter(None, [view.pupil_name(standing.pupil), view.standing(texts, standing)])
    )


def show_hardest(context: ChatContext, token: str) -> None:
    texts = context.texts
    class_ = classes.mine(context, token)
    found = context.result_of(slow_calls.find_missed, token)
    lines = [title(class_), bold(texts("teach-again", count=len(found)))]
    lines += [view.trouble(texts, each) for each in found[:MISSED_WORDS]]
    if more := len(found[MISSED_WORDS:]):
        lines.append(texts("list-and-more", count=more))
    keyboard = [[class_buttons.PAGE(texts("button-back"), token)]]
    if found and not class_.is_archived:
        lines += ["", italic(texts("teach-again-rule"))]
        keyboard.insert(0, [planning.FROM_MISSED(texts("button-set-homework"), token) | PRIMARY])
    context.show(html(*lines), keyboard)


def term(
    context: ChatContext, pupil: Pupil, number: int, to_page: Callable[[str, int], Key]
) -> tuple[list[str], list[Key]]:
    """For the teacher and the pupil alike: the lines, and the row that turns their pages."""
    texts = context.texts
    found = service.term_of(context, pupil.class_token, [pupil])
    marks = [mark for mark in reversed(found.marks[0]) if mark.is_set]
    if pupil.user_id == context.player.id:
        # The rest are above, among what is to do.
        marks = [mark for mark in marks if mark.counts or mark.is_excused]
    if not marks:
        return [], []
    shown, turn = page_of(marks, _HOMEWORK_A_PAGE, number, to_page)
    lines = [
        "",
        bold(texts("term-title")),
        *filter(None, [view.standing(texts, *found.standings())]),
    ]
    lines += [view.term_line(texts, mark) for mark in shown]
    if weakest := service.weakest(context, found):
        lines += ["", bold(texts("term-weakest")), *map(view.word, weakest[:_WEAKEST])]
    return lines, turn


def send_gradebook(context: ChatContext, token: str) -> None:
    texts = context.texts
    class_ = classes.mine(context, token)
    data = context.result_of(
        slow_calls.export_gradebook, token, class_.name, texts.language, context.zone.key
    )
    back = [[class_buttons.PAGE(texts("button-back"), token)]]
    context.send_file(f"{class_.name}.xlsx", data, texts("gradebook-file"), back)


def send_results(context: ChatContext, token: str) -> None:
    texts = context.texts
    work = homework.mine(context, token)
    # In UTC it asks as the last release did, whose call may still be waiting.
    zone = filter(None, [context.chat.time_zone])
    data = context.result_of(slow_calls.export_results, token, texts.language, *zone)
    to_page = [[homework_buttons.RESULTS(texts("button-results"), token, 0)]]
    context.send_file(f"{work.name}.xlsx", data, texts("gradebook-cells", form=work.form), to_page)
