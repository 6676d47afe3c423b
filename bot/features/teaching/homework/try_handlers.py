"""One pupil's answers in one homework, giving them another try, and excusing them."""

from bot.core.chat.button import PRIMARY, Key, Keyboard, page_of, rows, rows_that_fit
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
from bot.view.texts import Texts

_A_PAGE = 10
_MISSES_SHOWN = 25


def pick_pupil(context: ChatContext, token: str, number: int) -> None:
    texts = context.texts
    work = service.mine(context, token)
    found = results.of_homework(context, work)
    shown, turn = page_of(found, _A_PAGE, number, lambda label, to: buttons.TRIES(label, token, to))
    keys = [_key(texts, standings.label(mark.pupil.name, 24), mark) for mark in shown]
    text = html(facts(context, work)[0], texts("tries-pick-pupil", count=len(found)))
    context.show(
        text, [*rows_that_fit(keys), turn, [buttons.RESULTS(texts("button-back"), token, 0)]]
    )


def pick_homework(context: ChatContext, pupil_token: str, number: int) -> None:
    texts = context.texts
    pupil = roster.of_mine(context, pupil_token)
    (row,) = results.term_of(context, pupil.class_token, [pupil]).marks
    found = [mark for mark in reversed(row) if mark.is_set]
    shown, turn = page_of(
        found, _A_PAGE, number, lambda label, to: buttons.OF_PUPIL(label, pupil_token, to)
    )
    keys = [_key(texts, view.label(mark.work, 24), mark) for mark in shown]
    text = html(bold(view.pupil_name(pupil)), texts("tries-pick-homework", count=len(found)))
    back = [class_buttons.PUPIL(texts("button-back"), pupil_token, 0)]
    context.show(text, [*rows(keys, 1), turn, back])


def _key(texts: Texts, label: str, mark: Mark) -> Key:
    return buttons.ANSWERS(_with_share(texts, label, mark), mark.work.token, mark.pupil.token)


def _with_share(texts: Texts, label: str, mark: Mark) -> str:
    if mark.is_excused:
        return f"{label} · {texts('homework-excused')}"
    if mark.tries or mark.is_missing:
        return f"{label} · {view.percent(mark.share)}"
    return label


def show_answers(context: ChatContext, token: str, pupil_token: str, note: str = "") -> None:
    texts = context.texts
    work = service.mine(context, token)
    mark = service.mark_of(context, work, pupil_token)
    lines = [facts(context, work)[0], bold(_with_share(texts, view.pupil_name(mark.pupil), mark))]
    if not mark.is_excused:
        lines.append(view.result(texts, mark))
    lines += _misses(context, mark)
    explanations, keyboard = _choices(texts, mark)
    if notes := [*explanations, *filter(None, [note])]:
        lines += ["", *notes]
    last_row = [buttons.TRIES(texts("button-back"), token, 0)]
    if work.class_token:
        last_row.append(buttons.OF_PUPIL(texts("button-other-homework"), pupil_token, 0))
    context.show(html(*lines), [*keyboard, last_row])


def _choices(texts: Texts, mark: Mark) -> tuple[list[str], Keyboard]:
    """What she can do about it, with a line to explain each."""
    which = (mark.work.token, mark.pupil.token)
    if mark.is_excused:
        return [texts("excuse-done")], [[buttons.EXCUSE(texts("button-unexcuse"), *which, False)]]
    lines = []
    keyboard = []
    if service.may_try_again(mark):
        lines.append(texts("tries-explained"))
        keyboard.append([buttons.ANOTHER_TRY(texts("button-hw-retry"), *which) | PRIMARY])
    if mark.work.class_token:
        lines.append(texts("excuse-explained"))
        keyboard.append([buttons.EXCUSE(texts("button-excuse"), *which, True)])
    return lines, keyboard


def set_excused(context: ChatContext, token: str, pupil_token: str, is_excused: bool) -> None:
    service.set_excused(context, token, pupil_token, is_excused)
    show_answers(context, token, pupil_token)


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
