"""`/homework`, and the teacher's pages of one assignment."""

from functools import partial

from bot.contests.queries import OPEN, Contest
from bot.contests.service import Row
from bot.core import access
from bot.core.chat.button import DANGER, Keyboard, link, pager, rows
from bot.core.chat.chat_context import ChatContext
from bot.core.chat.keyboards import share
from bot.core.chat.slow_calls import Tools, in_a_worker, slow_call
from bot.features.teaching import buttons, gradebook, service
from bot.features.teaching.gradebook import Pupil
from bot.storage.database import Db
from bot.view import qr, standings
from bot.view.markup import address, bold, html, name
from bot.view.texts import Texts
from bot.words import results

_ASSIGNMENTS_A_PAGE = 10
_PUPILS_A_PAGE = 25
_HARDEST = 5


def overview(context: ChatContext) -> None:
    context.say(*_overview(context, 0))


def turn_page(context: ChatContext, number: int) -> None:
    context.show(*_overview(context, number))


def _overview(context: ChatContext, number: int) -> tuple[str, Keyboard]:
    keys = [
        buttons.OPEN_AS_PUPIL(f"✏️ {name(each.name, 36)}", each.token)
        for each in service.given_to(context)
    ]
    keys += [
        buttons.RESULTS(f"📋 {name(each.name, 36)}", each.token, 0)
        for each in service.set_by(context)
    ]
    first, turn = pager(len(keys), _ASSIGNMENTS_A_PAGE, number, buttons.ASSIGNMENTS)
    keyboard = rows(keys[first : first + _ASSIGNMENTS_A_PAGE], 1)
    lists = context.command_keys("lists", "addwords")
    return context.texts("homework-overview", count=len(keys)), [*keyboard, turn, lists]


def page(context: ChatContext, token: str, number: int = 0) -> None:
    context.show(*_page(context, service.mine(context, token), number))


def summary(context: ChatContext, token: str) -> None:
    text, keyboard = _page(context, service.mine(context, token), 0)
    context.say(html(context.texts("homework-deadline-passed"), "", text), keyboard)


def _page(context: ChatContext, work: Contest, number: int) -> tuple[str, Keyboard]:
    texts = context.texts
    pupils = service.pupils(context, work)
    first, turn = pager(
        len(pupils),
        _PUPILS_A_PAGE,
        number,
        lambda label, to: buttons.RESULTS(label, work.token, to),
    )
    finished = sum(row.entrant.score.is_complete for row in pupils)
    lines = [*facts(context, work), texts("homework-counts", begun=len(pupils), finished=finished)]
    if forgotten := service.count_forgotten(context, work):
        lines.append(texts("homework-forgotten", count=forgotten))
    lines.append("")
    lines += [_pupil(context, row) for row in pupils[first : first + _PUPILS_A_PAGE]]
    return html(*lines, *_hardest(context, work, pupils)), [turn, *_controls(context, work)]


def _hardest(context: ChatContext, work: Contest, pupils: list[Row]) -> list[str]:
    lines = [
        context.texts("homework-word", word=word.spelling, **score._asdict())
        for word, score in service.hardest(context, work, pupils, _HARDEST)
    ]
    if not lines:
        return []
    return ["", bold(context.texts("homework-hardest")), *lines]


def facts(context: ChatContext, work: Contest) -> list[str]:
    texts = context.texts
    lines: list[str] = [
        bold(texts("homework-title", name=work.name)),
        texts("homework-size", count=work.size),
    ]
    if work.state != OPEN:
        return [*lines, texts("homework-closed")]
    if work.ends_at:
        lines.append(standings.deadline(texts, "homework-deadline", work.ends_at, context.zone))
    return lines


def _pupil(context: ChatContext, row: Row) -> str:
    score = row.entrant.score
    parts = [standings.result(context.texts, score)]
    if not score.is_complete:
        parts.append(context.texts("homework-left", count=score.size - score.played))
    if row.entrant.is_late:
        parts.append(context.texts("homework-late"))
    sign = "⏳"
    if score.is_complete:
        sign = "✅"
    return f"{sign} {standings.label(row.label)} – {', '.join(parts)}"


def _controls(context: ChatContext, work: Contest) -> Keyboard:
    texts = context.texts
    token = work.token
    switch = buttons.SET_OPEN(texts("button-hw-open"), token, True)
    if work.state == OPEN:
        switch = buttons.SET_OPEN(texts("button-hw-close"), token, False)
    return [
        [
            buttons.RESULTS(texts("button-refresh"), token, 0),
            buttons.DOWNLOAD(texts("button-download"), token),
        ],
        [
            buttons.LINK(texts("button-hw-link"), token),
            buttons.SET_AGAIN(texts("button-hw-again"), token),
        ],
        [
            switch,
            buttons.ASK_TO_DELETE(texts("button-delete"), token),
        ],
        [buttons.ASSIGNMENTS(texts("button-back"), 0)],
    ]


def send_link(context: ChatContext, token: str) -> None:
    texts = context.texts
    work = service.mine(context, token)
    payload = f"homework_{token}"
    url = context.me.link(payload)
    invite = share(texts, url, texts("homework-title", name=work.name))
    in_group = link(texts("button-post-in-group"), context.me.link(payload, "startgroup"))
    caption = html(*facts(context, work), texts("homework-link"), address(url))
    if not access.may_admit(context, work.owner_id):
        caption = html(caption, "", texts("homework-members-only"))
    context.send_file("homework.png", qr.png(url), caption, [[invite, in_group]], kind="photo")


@slow_call
async def export_results(tools: Tools, token: str, language: str) -> bytes:
    texts = Texts(language)
    cells = await tools.read(partial(_gradebook, texts, token))
    return await in_a_worker(
        tools.workers, partial(results.to_xlsx, texts("button-results"), cells)
    )


def _gradebook(texts: Texts, token: str, db: Db) -> list[list[gradebook.Cell]]:
    words, table = service.words_and_results(db, token)
    pupils = [Pupil(row.label, row.entrant.results, bool(row.entrant.is_late)) for row in table]
    return gradebook.rows(texts, [word.spelling for word in words], pupils)


def download(context: ChatContext, token: str) -> None:
    work = service.mine(context, token)
    data = context.result_of(export_results, token, context.texts.language)
    to_page = [[buttons.RESULTS(context.texts("button-results"), token, 0)]]
    context.send_file(f"{work.name}.xlsx", data, context.texts("homework-file"), to_page)


def set_again(context: ChatContext, token: str) -> None:
    made = service.set_again(context, token)
    if not made:
        context.toast = context.texts("homework-made-already")
        return
    page(context, made.token)
    send_link(context, made.token)


def set_state(context: ChatContext, token: str, is_open: bool) -> None:
    service.set_open(context, token, is_open)
    page(context, token)


def ask_to_delete(context: ChatContext, token: str) -> None:
    texts = context.texts
    work = service.mine(context, token)
    yes = buttons.DELETE(texts("button-delete-sure"), token) | DANGER
    keep = buttons.RESULTS(texts("button-cancel"), token, 0)
    context.show(texts("homework-delete-sure", name=work.name), [[keep, yes]])


def delete(context: ChatContext, token: str) -> None:
    service.delete(context, token)
    turn_page(context, 0)
