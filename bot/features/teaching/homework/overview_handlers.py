"""`/homework`, and a class's list of it."""

from bot.core.chat.button import Key, Keyboard, page_of, rows
from bot.core.chat.chat_context import ChatContext
from bot.features.teaching import view
from bot.features.teaching.classes import buttons as class_buttons
from bot.features.teaching.classes import roster
from bot.features.teaching.classes import service as classes
from bot.features.teaching.homework import buttons, doing, service
from bot.features.teaching.homework.queries import Homework
from bot.features.teaching.results import service as results
from bot.view import standings
from bot.view.markup import bold, html, name

_A_PAGE = 8


def class_name(context: ChatContext, work: Homework) -> str:
    if work.class_token:
        return classes.find(context, work.class_token).name
    return ""


def facts(context: ChatContext, work: Homework) -> list[str]:
    return view.facts(context.texts, work, class_name(context, work), context.now)


def overview(context: ChatContext) -> None:
    context.say(*_overview(context, 0))


def turn_page(context: ChatContext, number: int) -> None:
    context.show(*_overview(context, number))


def _overview(context: ChatContext, number: int) -> tuple[str, Keyboard]:
    given = doing.given_to_player(context)
    works = given + service.set_by(context)
    shown, turn = page_of(works, _A_PAGE, number, buttons.ASSIGNMENTS)
    keys = [_key(context, work, work in given) for work in shown]
    others = context.command_keys("classes", "lists")
    if not works and roster.attended(context):
        return context.texts("own-to-do", count=0), [others]
    return context.texts("homework-overview", count=len(works)), [*rows(keys, 1), turn, others]


def _key(context: ChatContext, work: Homework, is_given: bool) -> Key:
    label = standings.label(work.name, 32)
    if work.class_token:
        label = f"{name(class_name(context, work), 12)} · {standings.label(work.name, 22)}"
    if is_given:
        return buttons.OPEN_AS_PUPIL(f"{view.SIGNS[work.form]} {label}", work.token)
    return buttons.RESULTS(f"📋 {label}", work.token, 0)


def progress(context: ChatContext, work: Homework) -> str:
    found = [mark for mark in results.of_homework(context, work) if mark.is_owed]
    return f"{sum(not mark.has_work_left for mark in found)}/{len(found)}"


def of_class(context: ChatContext, token: str, number: int) -> None:
    texts = context.texts
    class_ = classes.mine(context, token)
    works = service.of_class(context, token)
    shown, turn = page_of(
        works, _A_PAGE, number, lambda label, to: buttons.OF_CLASS(label, token, to)
    )
    keys = [
        buttons.RESULTS(f"{view.label(work, 28)} · {progress(context, work)}", work.token, 0)
        for work in shown
    ]
    text = html(bold(name(class_.name, 48)), texts("class-homework", count=len(works)))
    context.show(text, [*rows(keys, 1), turn, [class_buttons.PAGE(texts("button-back"), token)]])
