"""A class as a pupil meets it: joining, and their own term."""

from collections.abc import Callable, Sequence

from bot.core import access, items
from bot.core.chat import keyboards, new_games, reporting
from bot.core.chat.button import PRIMARY, Key, Keyboard, link, page_of, rows, rows_that_fit
from bot.core.chat.chat_context import ChatContext
from bot.core.codes import short_code
from bot.core.context import NotAllowed
from bot.features.teaching import view
from bot.features.teaching.classes import (
    buttons,
    handlers,
    names,
    roster,
    service,
    settings_handlers,
)
from bot.features.teaching.classes.queries import Class, Pupil
from bot.features.teaching.homework import buttons as homework_buttons
from bot.features.teaching.homework import doing
from bot.features.teaching.homework.queries import Homework
from bot.features.teaching.results import handlers as result_pages
from bot.game.word import Entry
from bot.view import standings
from bot.view.markup import bold, html, name

_NAMES_A_PAGE = 16
_ALIKE_SHOWN = 4
_WAITING_SHOWN = 5


def opened(context: ChatContext, code: str) -> None:
    """Either of a class's links."""
    if not context.place.is_private:
        return new_games.point_to_private(context, f"{service.KIND}_{code}")
    class_ = service.by_code(context, code)
    if service.teaches(context, class_.token):
        return handlers.page(context, class_.token)
    if code == class_.teacher_code:
        return settings_handlers.offer_teaching(context, class_)
    if roster.is_member(context, class_.token):
        return own_term(context, class_.token)
    return ask_name(context, code)


def ask_name(context: ChatContext, code: str, number: int = 0, notes: Sequence[str] = ()) -> None:
    texts = context.texts
    class_ = roster.to_join(context, code)
    free = roster.free_names(context, class_.token)
    shown, turn = page_of(
        free, _NAMES_A_PAGE, number, lambda label, to: buttons.NAMES(label, code, to)
    )
    keys = [_pick_key(class_, each) for each in shown]
    context.await_answer(f"join:{code}:")
    last_row = [keyboards.CANCEL(texts("button-cancel")), *_report_keys(context, class_)]
    text = html(*notes, handlers.title(class_), texts("join-ask-name", count=len(free)))
    context.show(text, [*rows_that_fit(keys), turn, _code_keys(context), last_row])


def _code_keys(context: ChatContext) -> list[Key]:
    """For a pupil who is in the class already, and whom this browser does not know."""
    if not access.is_guest(context):
        return []
    return [link(context.texts("page-have-code"), f"{context.services.web_url}/?sign-in")]


def under_own_name(context: ChatContext) -> Keyboard:
    return [[key | PRIMARY for key in _code_keys(context)], *keyboards.cancel(context.texts)]


def _pick_key(class_: Class, pupil: Pupil) -> Key:
    return buttons.PICK(standings.label(pupil.name, 38), class_.code, pupil.token)


def _report_keys(context: ChatContext, class_: Class) -> list[Key]:
    if items.may_report(context, service.item_of(context, class_)):
        return [buttons.REPORT(context.texts("button-report"), class_.token)]
    return []


def report(context: ChatContext, token: str) -> None:
    reporting.report(context, service.item_of(context, service.find(context, token)), Entry(""))


def pick(context: ChatContext, code: str, token: str) -> None:
    class_ = roster.to_join(context, code)
    if pupil := _if_still_free(context, class_, roster.picked, token):
        _confirm(context, class_, pupil)


def _if_still_free(
    context: ChatContext, class_: Class, find: Callable[[ChatContext, Class, str], Pupil], key: str
) -> Pupil | None:
    """A class joins all at once, so a name may go between two taps. The pupil is asked again."""
    try:
        return find(context, class_, key)
    except NotAllowed as refusal:
        ask_name(context, class_.code, notes=[context.texts.refusal(refusal), ""])
        return None


def take_name(context: ChatContext, argument: str, text: str) -> None:
    class_ = roster.to_join(context, argument.partition(":")[0])
    _confirm(context, class_, roster.typed(context, class_, text))


def _confirm(context: ChatContext, class_: Class, pupil: Pupil) -> None:
    """Nothing is stored in the class until Join, since only a teacher changes a name afterwards."""
    texts = context.texts
    context.await_answer(f"join:{class_.code}:{pupil.name}")
    question = "join-confirm"
    if context.place.is_in_browser:
        question = "join-confirm-in-browser"
    lines = [handlers.title(class_), texts(question, name=name(pupil.name, names.MAX_NAME))]
    if access.is_guest(context):
        lines.append(texts("join-code-notice"))
    join = buttons.JOIN_AS_PICKED(texts("button-join-class"), class_.code, pupil.token)
    alike = []
    if not pupil.is_listed:
        join = buttons.JOIN_AS_TYPED(
            texts("button-join-class"), class_.code, short_code(pupil.name)
        )
        free = roster.free_names(context, class_.token)
        alike = [_pick_key(class_, each) for each in free if names.resembles(pupil.name, each.name)]
    if alike:
        lines += ["", texts("join-alike")]
    again = buttons.NAMES(texts("button-other-name"), class_.code, 0)
    context.show(html(*lines), [*rows(alike[:_ALIKE_SHOWN], 1), [again, join | PRIMARY]])


def join_as_picked(context: ChatContext, code: str, token: str) -> None:
    class_ = roster.to_join(context, code)
    if pupil := _if_still_free(context, class_, roster.picked, token):
        _join(context, pupil)


def join_as_typed(context: ChatContext, code: str, name_code: str) -> None:
    class_ = roster.to_join(context, code)
    typed = context.awaited.removeprefix(f"join:{code}:")
    if short_code(typed) != name_code:
        ask_name(context, code)
    elif pupil := _if_still_free(context, class_, roster.typed, typed):
        _join(context, pupil)


def _join(context: ChatContext, pupil: Pupil) -> None:
    roster.join(context, pupil)
    for work in doing.waiting(doing.own_marks(context, pupil.class_token)):
        doing.remind_player_later(context, work)
    text, keyboard = _own_term(context, pupil.class_token, 0)
    done = "join-done"
    if context.place.is_in_browser:
        done = "join-done-in-browser"
    context.show(html(context.texts(done), "", text), keyboard)


def own_term(context: ChatContext, token: str, number: int = 0) -> None:
    text, keyboard = _own_term(context, token, number)
    context.show(text, keyboard)


def open_own_term(context: ChatContext, token: str) -> None:
    """In a new message, since the button is on an ending that should stay."""
    context.say(*_own_term(context, token, 0))


def _own_term(context: ChatContext, token: str, number: int) -> tuple[str, Keyboard]:
    texts = context.texts
    class_ = service.find(context, token)
    pupil = roster.own_row(context, token)
    waiting = doing.waiting(doing.own_marks(context, token))
    lines, turn = result_pages.term(
        context, pupil, number, lambda label, to: buttons.OWN_TERM(label, token, to)
    )
    head = [handlers.title(class_), name(pupil.name, names.MAX_NAME), ""]
    head.append(bold(texts("own-to-do", count=len(waiting))))
    head += [_to_do_line(context, work) for work in waiting[:_WAITING_SHOWN]]
    keys = [homework_buttons.OPEN_AS_PUPIL(view.label(work), work.token) for work in waiting]
    last_row = [buttons.CLASSES(texts("button-back"), 0), *_report_keys(context, class_)]
    if keys[_WAITING_SHOWN:]:
        keys[_WAITING_SHOWN:] = [homework_buttons.ASSIGNMENTS(texts("button-more"), 0)]
    return html(*head, *lines), [*rows(keys, 1), turn, last_row]


def _to_do_line(context: ChatContext, work: Homework) -> str:
    if not work.ends_at:
        return view.label(work)
    return (
        f"{view.label(work)} · {view.deadline(context.texts, work.ends_at, work.zone, context.now)}"
    )
