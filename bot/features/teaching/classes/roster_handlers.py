"""The teacher's list of her pupils, and her page of each."""

from collections.abc import Callable, Sequence

from bot.core.chat import keyboards
from bot.core.chat.button import DANGER, PRIMARY, Key, Keyboard, page_of, rows_that_fit
from bot.core.chat.chat_context import ChatContext
from bot.features.teaching import messages, view
from bot.features.teaching.classes import buttons, code_handlers, handlers, names, roster, service
from bot.features.teaching.classes.queries import Class, Pupil
from bot.features.teaching.classes.roster import Added
from bot.features.teaching.homework import buttons as homework_buttons
from bot.features.teaching.homework import notices
from bot.features.teaching.results import handlers as result_pages
from bot.features.teaching.results import service as results
from bot.features.teaching.results.marks import Standing
from bot.view import standings
from bot.view.markup import bold, html, name
from bot.view.texts import Texts

_A_PAGE = 12
_NAMES_SHOWN = 40
_MAY_GO_ON = 3500
"""Telegram cuts a long paste into messages, of which all but the last are longer than this."""


def show_pupils(context: ChatContext, token: str, number: int, notes: Sequence[str] = ()) -> None:
    texts = context.texts
    class_ = service.mine(context, token)
    pupils = roster.pupils(context, token)
    shown, turn = page_of(
        pupils, _A_PAGE, number, lambda label, to: buttons.PUPILS(label, token, to)
    )
    keys = [_key(each) for each in results.term_of(context, token, shown).standings()]
    others = [buttons.ADD_NAMES(texts("button-add-names"), token)]
    if removed := roster.pupils(context, token, removed=True):
        others.append(buttons.REMOVED(texts("button-removed", count=len(removed)), token, 0))
    lines = [*notes, handlers.title(class_), texts("roster", count=len(pupils))]
    last_row = [buttons.PAGE(texts("button-back"), token)]
    last_row += code_handlers.class_keys(context, token, pupils)
    keyboard = [*rows_that_fit(keys), turn, others, last_row]
    context.show(html(*lines, *view.signs(texts, shown)), keyboard)


def _key(standing: Standing) -> Key:
    label = view.pupil_name(standing.pupil, 30)
    if standing.average is not None:
        label = f"{label} · {view.percent(standing.average)}"
    return buttons.PUPIL(label, standing.pupil.token, 0)


def show_removed(context: ChatContext, token: str, number: int) -> None:
    texts = context.texts
    class_ = service.mine(context, token)
    pupils = roster.pupils(context, token, removed=True)
    shown, turn = page_of(
        pupils, _A_PAGE, number, lambda label, to: buttons.REMOVED(label, token, to)
    )
    keys = [buttons.PUPIL(standings.label(each.name, 36), each.token, 0) for each in shown]
    keyboard = [*rows_that_fit(keys), turn, [buttons.PUPILS(texts("button-back"), token, 0)]]
    context.show(html(handlers.title(class_), texts("roster-removed")), keyboard)


def ask_for_names(context: ChatContext, token: str) -> None:
    service.mine(context, token)
    context.await_answer(f"register:{token}")
    context.say(context.texts("register-ask"), keyboards.cancel(context.texts))


def take_names(context: ChatContext, token: str, text: str) -> None:
    headings = context.texts("register-headings").split() + Texts()("register-headings").split()
    added = roster.add_names(context, token, names.read_register(text, headings))
    if len(text) > _MAY_GO_ON:
        context.await_answer(f"register:{token}")
    show_pupils(context, token, 0, [*_what_was_added(context.texts, added), ""])


def _what_was_added(texts: Texts, added: Added) -> list[str]:
    lines = [texts("register-added", count=len(added.new))]
    if added.known:
        lines.append(texts("register-known", count=added.known))
    if added.repeated:
        repeated = ", ".join(name(each, names.MAX_NAME) for each in added.repeated[:_NAMES_SHOWN])
        lines.append(texts("register-repeated", names=repeated))
    return lines


def show_pupil(context: ChatContext, token: str, number: int = 0) -> None:
    texts = context.texts
    pupil = roster.of_mine(context, token)
    about = [name(service.find(context, pupil.class_token).name, names.MAX_NAME)]
    if pupil.account:
        about.append(name(pupil.account, 40))
    if pupil.is_removed:
        about.append(texts("pupil-removed"))
    lines, turn = result_pages.term(
        context, pupil, number, lambda label, to: buttons.PUPIL(label, token, to)
    )
    head = [bold(view.pupil_name(pupil)), " · ".join(about), *view.signs(texts, [pupil])]
    context.show(html(*head, *lines), [turn, *_controls(context, pupil)])


def _controls(context: ChatContext, pupil: Pupil) -> Keyboard:
    texts = context.texts
    token = pupil.token
    if pupil.is_removed:
        back = buttons.REMOVED(texts("button-back"), pupil.class_token, 0)
        return [[buttons.READMIT(texts("button-readmit"), token) | PRIMARY], [back]]
    keys = [
        buttons.RENAME_PUPIL(texts("button-class-rename"), token),
        buttons.REMOVE_PUPIL(texts("button-remove-pupil"), token),
    ]
    if pupil.has_joined and pupil.is_listed:
        keys.append(buttons.ASK_TO_FREE(texts("button-wrong-person"), token))
    keys += code_handlers.pupil_keys(context, pupil)
    answers = homework_buttons.OF_PUPIL(texts("button-hw-tries"), token, 0)
    back = buttons.PUPILS(texts("button-back"), pupil.class_token, 0)
    return [[answers], *rows_that_fit(keys), [back]]


def ask_name(context: ChatContext, token: str) -> None:
    pupil = roster.of_mine(context, token)
    context.await_answer(f"pupil-rename:{token}")
    question = context.texts("pupil-ask-name", name=name(pupil.name, names.MAX_NAME))
    context.say(question, keyboards.cancel(context.texts))


def take_name(context: ChatContext, token: str, text: str) -> None:
    show_pupil(context, roster.rename(context, token, text).token)


def _tell(
    context: ChatContext, pupil: Pupil, news: str, way_on: Callable[[Texts, Class], list[Key]]
) -> None:
    class_ = service.find(context, pupil.class_token)
    messages.tell(
        context,
        notices.reachable(context, [pupil]),
        f"class:{class_.token}",
        lambda texts: (html(handlers.title(class_), texts(news)), [way_on(texts, class_)]),
    )


def remove(context: ChatContext, token: str) -> None:
    pupil = roster.remove(context, token)
    if not pupil.has_joined:
        return show_pupils(context, pupil.class_token, 0)
    _tell(context, pupil, "pupil-told-removed", lambda texts, class_: [])
    return show_pupil(context, token)


def readmit(context: ChatContext, token: str) -> None:
    _tell(context, roster.readmit(context, token), "pupil-told-readmitted", _way_to_class)
    show_pupil(context, token)


def _way_to_class(texts: Texts, class_: Class) -> list[Key]:
    return [buttons.OWN_TERM(texts("button-my-class"), class_.token, 0)]


def ask_to_free(context: ChatContext, token: str) -> None:
    texts = context.texts
    pupil = roster.of_mine(context, token)
    who = {"name": name(pupil.name, names.MAX_NAME), "account": name(pupil.account, 40)}
    state = handlers.state(context, service.find(context, pupil.class_token))
    yes = buttons.FREE_NAME(texts("button-free-name"), token) | DANGER
    keep = buttons.PUPIL(texts("button-cancel"), token, 0)
    context.show(html(texts("pupil-free-sure", **who), *state), [[keep, yes]])


def free_name(context: ChatContext, token: str) -> None:
    _tell(context, roster.free_name(context, token), "pupil-told-freed", _way_to_names)
    show_pupil(context, token)


def _way_to_names(texts: Texts, class_: Class) -> list[Key]:
    return [buttons.NAMES(texts("button-pick-name"), class_.code, 0)]
