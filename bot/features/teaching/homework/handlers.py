"""The teacher's page of one homework, and what she can do with it."""

from collections.abc import Sequence

from bot.core import access
from bot.core.chat.button import DANGER, Key, Keyboard, link, page_of, rows
from bot.core.chat.chat_context import ChatContext
from bot.core.chat.keyboards import share
from bot.core.context import NotAllowed
from bot.features.teaching import messages, view
from bot.features.teaching.homework import buttons, notices, overview_handlers, service
from bot.features.teaching.homework.queries import KIND, Homework
from bot.features.teaching.planning import buttons as planning
from bot.features.teaching.results import service as results
from bot.features.teaching.results.marks import Mark
from bot.game.standings import score_of
from bot.view.markup import bold, html
from bot.view.texts import Texts

_PUPILS_A_PAGE = 20
_HARDEST = 5
_NOT_BEGUN, _NOT_FINISHED, _FINISHED, _EXCUSED = range(4)
_HEADINGS = (
    "homework-group-not-begun",
    "homework-group-not-finished",
    "homework-group-finished",
    "homework-group-excused",
)


def page(
    context: ChatContext, token: str, number: int = 0, *, note: str = "", offers: Sequence[Key] = ()
) -> None:
    text, keyboard = _page(context, service.mine(context, token), number)
    if note:
        text = html(note, "", text)
    context.show(text, [*rows(list(offers), 1), *keyboard])


def tell_of_deadline(context: ChatContext, token: str) -> None:
    work = service.stored(context, token)
    if work and work.is_open and work.is_due(context.now):
        _tell(context, work, context.texts("homework-deadline-passed"))


def tell_all_done(context: ChatContext, token: str) -> None:
    work = service.stored(context, token)
    if work and notices.is_all_done(results.of_homework(context, work)):
        _tell(context, work, context.texts("homework-all-done"))


def _tell(context: ChatContext, work: Homework, news: str) -> None:
    if service.teaches(context, work):
        text, keyboard = _page(context, work, 0)
        context.say(html(news, "", text), keyboard)


def _page(context: ChatContext, work: Homework, number: int) -> tuple[str, Keyboard]:
    found = sorted(results.of_homework(context, work), key=_order)
    shown, turn = page_of(
        found, _PUPILS_A_PAGE, number, lambda label, to: buttons.RESULTS(label, work.token, to)
    )
    lines = [
        *overview_handlers.facts(context, work),
        *_counts(context, work, found),
        *_pupils(context.texts, found, shown),
        *_legend(context.texts, shown),
        *_hardest(context, work, found),
    ]
    return html(*lines), [turn, *_controls(context.texts, work, found)]


def _group(mark: Mark) -> int:
    if mark.is_excused:
        return _EXCUSED
    if not mark.tries:
        return _NOT_BEGUN
    if mark.has_work_left:
        return _NOT_FINISHED
    return _FINISHED


def _order(mark: Mark) -> tuple[int, int, int]:
    score = score_of(mark.counted.results)
    return _group(mark), -score.solved, score.mistakes


def _counts(context: ChatContext, work: Homework, found: list[Mark]) -> list[str]:
    texts = context.texts
    found = [mark for mark in found if mark.is_owed]
    finished = sum(not mark.has_work_left for mark in found)
    lines = [texts("homework-counts", begun=len(found), finished=finished)]
    if work.class_token:
        lines = [texts("homework-finished", finished=finished, count=len(found))]
    if forgotten := service.count_forgotten(context, work):
        lines.append(texts("homework-forgotten", count=forgotten))
    return lines


def _pupils(texts: Texts, found: list[Mark], shown: list[Mark]) -> list[str]:
    lines: list[str] = []
    for group, heading in enumerate(_HEADINGS):
        if members := [_pupil(texts, mark) for mark in shown if _group(mark) == group]:
            count = sum(_group(mark) == group for mark in found)
            lines += ["", bold(texts(heading, count=count)), *members]
    return lines


def _legend(texts: Texts, shown: list[Mark]) -> list[str]:
    """It stands apart, or it would pass for one more pupil of the last group."""
    if signs := view.signs(texts, [mark.pupil for mark in shown]):
        return ["", *signs]
    return []


def _pupil(texts: Texts, mark: Mark) -> str:
    who = view.pupil_name(mark.pupil)
    if mark.is_excused or not (mark.tries or mark.has_erased_try):
        return who
    if not mark.is_done:
        return f"{who} – {view.result(texts, mark)}"
    return f"{view.percent(mark.share)} · {who} – {view.result(texts, mark)}"


def _hardest(context: ChatContext, work: Homework, found: list[Mark]) -> list[str]:
    troubles = results.hardest_of(context, work, found)[:_HARDEST]
    if not troubles:
        return []
    lines = [view.trouble(context.texts, each) for each in troubles]
    return ["", bold(context.texts("homework-hardest")), *lines]


def _controls(texts: Texts, work: Homework, found: list[Mark]) -> Keyboard:
    token = work.token
    remind = []
    waiting = sum(mark.can_be_reminded for mark in found)
    if waiting and work.is_open:
        remind = [buttons.REMIND(texts("button-hw-remind", count=waiting), token)]
    refresh = buttons.RESULTS(texts("button-refresh"), token, 0)
    usual = [remind, [refresh, buttons.DOWNLOAD(texts("button-download"), token)]]
    deadline = planning.DEADLINE(texts("button-hw-deadline"), "work", token)
    if not work.class_token:
        answers = buttons.TRIES(texts("button-hw-answers"), token, 0)
        back = buttons.ASSIGNMENTS(texts("button-back"), 0)
        return [*usual, [deadline, answers], *_rare_controls(texts, work), [back]]
    answers = buttons.TRIES(texts("button-hw-tries"), token, 0)
    back = buttons.OF_CLASS(texts("button-back"), work.class_token, 0)
    return [*usual, [answers], [back, deadline, buttons.MORE(texts("button-more"), token)]]


def _rare_controls(texts: Texts, work: Homework) -> Keyboard:
    token = work.token
    way_in = buttons.LINK(texts("button-hw-link"), token)
    if work.class_token:
        way_in = buttons.OPEN_AS_PUPIL(texts("button-hw-preview"), token)
    switch = buttons.SET_OPEN(texts("button-hw-open"), token, True)
    if not work.is_closed:
        switch = buttons.SET_OPEN(texts("button-hw-close"), token, False)
    return [
        [way_in, buttons.SET_AGAIN(texts("button-hw-again"), token)],
        [switch, buttons.ASK_TO_DELETE(texts("button-delete"), token)],
    ]


def more(context: ChatContext, token: str) -> None:
    texts = context.texts
    work = service.mine(context, token)
    text = html(*overview_handlers.facts(context, work), "", texts("homework-more"))
    back = [buttons.RESULTS(texts("button-back"), token, 0)]
    context.show(text, [*_rare_controls(texts, work), back])


def send_link(context: ChatContext, token: str) -> None:
    texts = context.texts
    work = service.mine(context, token)
    if work.class_token:
        raise NotAllowed("error-outdated")
    payload = f"{KIND}_{token}"
    title = texts("homework-title", form=work.form, name=work.name)
    keys = [
        share(texts, context.me.link(payload), title),
        link(texts("button-post-in-group"), context.me.link(payload, "startgroup")),
    ]
    facts = overview_handlers.facts(context, work)
    messages.send_link(
        context, payload, facts, keys, admits=access.may_admit(context, work.owner_id)
    )


def set_state(context: ChatContext, token: str, is_open: bool) -> None:
    service.set_open(context, token, is_open)
    note = ""
    if not is_open:
        note = context.texts("homework-just-closed")
    page(context, token, note=note)


def ask_to_delete(context: ChatContext, token: str) -> None:
    texts = context.texts
    work = service.mine(context, token)
    yes = buttons.DELETE(texts("button-delete-sure"), token) | DANGER
    keep = buttons.RESULTS(texts("button-cancel"), token, 0)
    context.show(texts("homework-delete-sure", name=work.name), [[keep, yes]])


def delete(context: ChatContext, token: str) -> None:
    if class_token := service.delete(context, token).class_token:
        return overview_handlers.of_class(context, class_token, 0)
    return overview_handlers.turn_page(context, 0)
