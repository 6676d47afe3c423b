"""One pupil's answers in one homework, and giving them another try."""

from bot.core.chat.button import PRIMARY, page_of, rows, rows_that_fit
from bot.core.chat.chat_context import ChatContext
from bot.features.teaching import view
from bot.features.teaching.classes import buttons as class_buttons
from bot.features.teaching.classes import roster
from bot.features.teaching.homework import buttons, notice_handlers, notices, service
from bot.features.teaching.homework.overview_handlers import facts
from bot.features.teaching.results import marks
from bot.features.teaching.results import service as results
from bot.features.teaching.results.marks import Mark
from bot.view import standings
from bot.view.markup import bold, html, name

_A_PAGE = 10
_MISSES_SHOWN = 25


def pick_pupil(context: ChatContext, token: str, number: int) -> None:
    texts = context.texts
    work = service.mine(context, token)
    is_any_forgotten = service.count_forgotten(context, work) > 0
    found = [
        mark
        for mark in results.of_homework(context, work)
        if mark.tries or service.may_try_again(mark, is_any_forgotten)
    ]
    shown, turn = page_of(found, _A_PAGE, number, lambda label, to: buttons.TRIES(label, token, to))
    keys = [
        buttons.ANSWERS(
            _with_share(standings.label(mark.pupil.name, 30), mark), token, mark.pupil.token
        )
        for mark in shown
    ]
    text = html(facts(context, work)[0], texts("tries-pick-pupil", count=len(found)))
    context.show(
        text, [*rows_that_fit(keys), turn, [buttons.RESULTS(texts("button-back"), token, 0)]]
    )


def pick_homework(context: ChatContext, pupil_token: str, number: int) -> None:
    texts = context.texts
    pupil = roster.of_mine(context, pupil_token)
    (row,) = results.term_of(context, pupil.class_token, [pupil]).marks
    found = [mark for mark in reversed(row) if mark.tries]
    shown, turn = page_of(
        found, _A_PAGE, number, lambda label, to: buttons.OF_PUPIL(label, pupil_token, to)
    )
    keys = [
        buttons.ANSWERS(_with_share(view.label(mark.work, 28), mark), mark.work.token, pupil_token)
        for mark in shown
    ]
    text = html(bold(view.pupil_name(pupil)), texts("tries-pick-homework", count=len(found)))
    back = [class_buttons.PUPIL(texts("button-back"), pupil_token, 0)]
    context.show(text, [*rows(keys, 1), turn, back])


def _with_share(label: str, mark: Mark) -> str:
    return f"{label} · {view.percent(mark.share)}"


def show_answers(context: ChatContext, token: str, pupil_token: str, note: str = "") -> None:
    texts = context.texts
    work = service.mine(context, token)
    mark = service.mark_of(context, work, pupil_token)
    who = _with_share(view.pupil_name(mark.pupil), mark)
    lines = [facts(context, work)[0], bold(who), view.result(texts, mark), *_misses(context, mark)]
    keyboard = [[buttons.TRIES(texts("button-back"), token, 0)]]
    if service.may_try_again(mark, service.count_forgotten(context, work) > 0):
        lines += ["", texts("tries-explained")]
        keyboard.insert(
            0, [buttons.ANOTHER_TRY(texts("button-hw-retry"), token, pupil_token) | PRIMARY]
        )
    if note:
        lines += ["", note]
    context.show(html(*lines), keyboard)


def _misses(context: ChatContext, mark: Mark) -> list[str]:
    work = mark.work
    answers = work.answers_in(mark.counted.answers)
    by_word = zip(service.words(context, work), marks.by_word([mark]), answers, strict=True)
    lines = [
        _miss(entry.spelling, answer) for entry, (result,), answer in by_word if result.isupper()
    ]
    if more := len(lines[_MISSES_SHOWN:]):
        lines[_MISSES_SHOWN:] = [context.texts("list-and-more", count=more)]
    return lines


def _miss(word: str, answer: str) -> str:
    if answer:
        return f"✗ {name(word, 40)} – “{name(answer, 40)}”"
    return f"✗ {name(word, 40)}"


def give_another_try(context: ChatContext, token: str, pupil_token: str) -> None:
    mark = service.give_another_try(context, token, pupil_token)
    people = notices.reachable(context, [mark.pupil])
    notice_handlers.tell(context, mark.work, people, lambda texts: texts("homework-another-try"))
    notices.remind_later(context, mark.work, people)
    show_answers(context, token, pupil_token, context.texts("tries-given"))
