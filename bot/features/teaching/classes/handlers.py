"""`/classes`, and the teacher's page of one class."""

from bot.core import access
from bot.core.chat import keyboards
from bot.core.chat.button import PRIMARY, Key, Keyboard, page_of, rows_that_fit
from bot.core.chat.chat_context import ChatContext
from bot.features.teaching import messages, view
from bot.features.teaching.classes import buttons, names, roster, service
from bot.features.teaching.classes.queries import Class
from bot.features.teaching.homework import buttons as homework_buttons
from bot.features.teaching.homework import service as homework
from bot.features.teaching.homework.overview_handlers import progress
from bot.features.teaching.planning import buttons as planning
from bot.features.teaching.results import buttons as results
from bot.view import standings
from bot.view.markup import bold, html, name

_CLASSES_A_PAGE = 10
_LATEST_HOMEWORK = 3


def title(class_: Class) -> str:
    return bold(f"🏫 {name(class_.name, names.MAX_NAME)}")


def overview(context: ChatContext) -> None:
    context.say(*_overview(context, 0))


def turn_page(context: ChatContext, number: int) -> None:
    context.show(*_overview(context, number))


def _overview(context: ChatContext, number: int) -> tuple[str, Keyboard]:
    keys = [
        buttons.OWN_TERM(_label("🎒", each), each.token, 0) for each in roster.attended(context)
    ]
    keys += [buttons.PAGE(_label("🏫", each), each.token) for each in service.taught(context)]
    shown, turn = page_of(keys, _CLASSES_A_PAGE, number, buttons.CLASSES)
    if access.is_guest(context):
        return context.texts("classes-of-guest", count=len(keys)), [*rows_that_fit(shown), turn]
    new = buttons.NEW(context.texts("button-new-class"))
    if not keys:
        new |= PRIMARY
    keyboard = [*rows_that_fit(shown), turn, [new]]
    return context.texts("classes-overview", count=len(keys)), keyboard


def _label(sign: str, class_: Class) -> str:
    if class_.is_archived:
        sign = "📦"
    return f"{sign} {standings.label(class_.name, 34)}"


def ask_name(context: ChatContext) -> None:
    service.check_room(context)
    context.await_answer("class")
    context.say(context.texts("class-ask-name"), keyboards.cancel(context.texts))


def take_name(context: ChatContext, token: str, text: str) -> None:
    """Of a new class, unless there is a token."""
    if token:
        service.rename(context, token, text)
        return page(context, token)
    token = service.create(context, text).token
    send_link(context, token)
    return page(context, token)


def page(context: ChatContext, token: str) -> None:
    context.show(*screen(context, service.mine(context, token)))


def screen(context: ChatContext, class_: Class) -> tuple[str, Keyboard]:
    texts = context.texts
    pupils = roster.pupils(context, class_.token)
    works = homework.of_class(context, class_.token)
    joined = sum(each.has_joined for each in pupils)
    lines = [title(class_), texts("class-size", count=len(pupils), absent=len(pupils) - joined)]
    lines += state(context, class_)
    if not pupils:
        lines += ["", texts("class-empty")]
    if works:
        lines += ["", texts("class-latest")]
    lines += [
        f"{view.label(each)} – {progress(context, each)}" for each in works[:_LATEST_HOMEWORK]
    ]
    return html(*lines), _controls(context, class_, bool(pupils), bool(works))


def state(context: ChatContext, class_: Class) -> list[str]:
    if class_.is_archived:
        return [context.texts("class-archived")]
    if not class_.is_joinable:
        return [context.texts("class-joining-closed")]
    return []


def _controls(context: ChatContext, class_: Class, has_pupils: bool, has_work: bool) -> Keyboard:
    """A button comes once it has something to show."""
    texts = context.texts
    token = class_.token
    pupils = buttons.ADD_NAMES(texts("button-paste-register"), token)
    if has_pupils or roster.pupils(context, token, removed=True):
        pupils = buttons.PUPILS(texts("button-pupils"), token, 0)
    keyboard = [_new_work(context, class_)]
    if has_work:
        keyboard += _results(context, token)
    return [
        *keyboard,
        [pupils, buttons.LINK(texts("button-hw-link"), token)],
        [buttons.CLASSES(texts("button-back"), 0), buttons.SETTINGS(texts("button-manage"), token)],
    ]


def _new_work(context: ChatContext, class_: Class) -> list[Key]:
    if class_.is_archived:
        return []
    keys = [planning.FOR_CLASS(context.texts("button-class-assign"), class_.token) | PRIMARY]
    if context.features.runs_races:
        keys.append(planning.RACE(context.texts("button-room-race"), class_.token))
    return keys


def _results(context: ChatContext, token: str) -> Keyboard:
    texts = context.texts
    return [
        [
            results.BEHIND(texts("button-behind"), token, 0),
            results.HARDEST(texts("button-teach-again"), token),
        ],
        [
            homework_buttons.OF_CLASS(texts("button-homework"), token, 0),
            results.GRADEBOOK(texts("button-gradebook"), token),
        ],
    ]


def send_link(context: ChatContext, token: str) -> None:
    texts = context.texts
    class_ = service.mine(context, token)
    payload = f"{service.KIND}_{class_.code}"
    invite = keyboards.share(
        texts, context.me.link(payload), texts("class-invite", name=class_.name)
    )
    admits = any(
        access.may_admit(context, each.user_id) for each in service.teachers(context, token)
    )
    lines = [title(class_), *state(context, class_)]
    messages.send_link(context, payload, lines, [invite], admits=admits)
