"""Managing a class: its name, its link, its second teacher, and its end."""

from bot.core.chat import keyboards
from bot.core.chat.button import DANGER, PRIMARY, Key, rows_that_fit
from bot.core.chat.chat_context import ChatContext
from bot.features.teaching.classes import buttons, handlers, service
from bot.features.teaching.classes.queries import Class, Teacher
from bot.view.markup import address, html, name
from bot.view.texts import ChatTexts

_QUESTIONS = {
    "renew": "class-renew-sure",
    "archive": "class-archive-sure",
    "delete": "class-delete-sure",
    "leave": "class-leave-sure",
    "dismiss": "class-dismiss-sure",
}
_STEPS = {
    "renew": service.renew_link,
    "archive": service.archive,
    "delete": service.delete,
    "leave": service.leave,
    "dismiss": service.remove_second_teacher,
}


def show(context: ChatContext, token: str) -> None:
    texts = context.texts
    class_ = service.mine(context, token)
    teachers = service.teachers(context, token)
    who = ", ".join(name(each.name, 40) for each in teachers)
    lines = [handlers.title(class_), texts("class-teachers", count=len(teachers), names=who)]
    keys = [
        buttons.RENAME(texts("button-class-rename"), token),
        *_of_joining(context, class_),
        *_of_teachers(context, token, teachers),
        *_of_ending(context, class_, teachers),
    ]
    keyboard = [*rows_that_fit(keys), [buttons.PAGE(texts("button-back"), token)]]
    context.show(html(*lines, *handlers.state(context, class_)), keyboard)


def _ask(context: ChatContext, token: str, step: str) -> Key:
    return buttons.ASK(context.texts(f"button-class-{step}"), token, step)


def _of_joining(context: ChatContext, class_: Class) -> list[Key]:
    if class_.is_archived:
        return []
    switch = buttons.JOINING(context.texts("button-open-joining"), class_.token, True)
    if class_.is_joinable:
        switch = buttons.JOINING(context.texts("button-close-joining"), class_.token, False)
    return [switch, _ask(context, class_.token, "renew")]


def _of_teachers(context: ChatContext, token: str, teachers: list[Teacher]) -> list[Key]:
    if len(teachers) == 1:
        return [buttons.INVITE_TEACHER(context.texts("button-add-teacher"), token)]
    if teachers[0].user_id == context.player.id:
        return [_ask(context, token, "dismiss"), _ask(context, token, "leave")]
    return [_ask(context, token, "leave")]


def _of_ending(context: ChatContext, class_: Class, teachers: list[Teacher]) -> list[Key]:
    keys = [_ask(context, class_.token, "archive")]
    if class_.is_archived:
        keys = [buttons.RESTORE(context.texts("button-class-restore"), class_.token)]
    if teachers[0].user_id == context.player.id:
        keys.append(_ask(context, class_.token, "delete"))
    return keys


def ask_name(context: ChatContext, token: str) -> None:
    service.mine(context, token)
    context.await_answer(f"class:{token}")
    context.say(context.texts("class-ask-name"), keyboards.cancel(context.texts))


def set_joinable(context: ChatContext, token: str, is_joinable: bool) -> None:
    service.set_joinable(context, token, is_joinable)
    show(context, token)


def restore(context: ChatContext, token: str) -> None:
    if lifted := service.restore(context, token):
        context.toast = context.texts("class-deadlines-lifted", count=lifted)
        context.toast_stays = True
    handlers.page(context, token)


def ask(context: ChatContext, token: str, step: str) -> None:
    texts = context.texts
    question = texts(_QUESTIONS[step], name=service.mine(context, token).name)
    yes = buttons.CONFIRM(texts("button-class-yes"), token, step) | DANGER
    context.show(question, [[buttons.SETTINGS(texts("button-cancel"), token), yes]])


def confirm(context: ChatContext, token: str, step: str) -> None:
    _STEPS[step](context, token)
    if step in ("delete", "leave"):
        return handlers.turn_page(context, 0)
    if step != "renew":
        return show(context, token)
    handlers.page(context, token)
    return handlers.send_link(context, token)


def invite_teacher(context: ChatContext, token: str) -> None:
    texts = context.texts
    class_ = service.invite_teacher(context, token)
    url = context.me.link(f"{service.KIND}_{class_.teacher_code}")
    invite = keyboards.share(texts, url, texts("class-teacher-invite", name=class_.name))
    back = buttons.SETTINGS(texts("button-back"), token)
    context.show(html(texts("class-teacher-link"), address(url)), [[invite], [back]])


def offer_teaching(context: ChatContext, class_: Class) -> None:
    texts = context.texts
    first = service.teachers(context, class_.token)[0]
    accept = buttons.BECOME_TEACHER(texts("button-become-teacher"), class_.teacher_code) | PRIMARY
    text = html(handlers.title(class_), texts("class-teacher-offer", name=name(first.name, 40)))
    context.say(text, [[accept], *keyboards.cancel(texts)])


def become_teacher(context: ChatContext, code: str) -> None:
    """The first teacher hears who it was, in case her link went astray."""
    class_ = service.become_teacher(context, code)
    first, second = service.teachers(context, class_.token)
    theirs = ChatTexts(first.language)
    news = html(handlers.title(class_), theirs("class-teacher-added", name=name(second.name, 40)))
    context.tell(first.user_id, news, [[buttons.SETTINGS(theirs("button-manage"), class_.token)]])
    handlers.page(context, class_.token)
