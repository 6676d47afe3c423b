"""`/homework`, and the teacher's pages of one assignment."""

from bot.chat.keyboards import Keyboard, button, command, link, pager, rows, share
from bot.chat.talk import Talk
from bot.play import access, homework
from bot.play.sets import Row
from bot.storage.sets import OPEN, Contest
from bot.view import qr, standings
from bot.view.markup import address, bold, html, name

_ASSIGNMENTS_A_PAGE = 10
_PUPILS_A_PAGE = 25
_HARDEST = 5


def overview(talk: Talk, text: str = "") -> None:
    talk.say(*_overview(talk, 0))


def turn_page(talk: Talk, number: str) -> None:
    talk.show(*_overview(talk, int(number)))


def _overview(talk: Talk, number: int) -> tuple[str, Keyboard]:
    seat = talk.seat
    keys = [
        button(f"✏️ {name(each.name, 36)}", "pupil", each.token) for each in homework.given_to(seat)
    ]
    keys += [
        button(f"📋 {name(each.name, 36)}", "class", each.token, 0)
        for each in homework.set_by(seat)
    ]
    first, turn = pager(len(keys), _ASSIGNMENTS_A_PAGE, number, "assignments")
    keyboard = rows(keys[first : first + _ASSIGNMENTS_A_PAGE], 1)
    lists = [command(talk.texts, "lists"), command(talk.texts, "addwords")]
    return talk.texts("homework-overview", count=len(keys)), [*keyboard, turn, lists]


def page(talk: Talk, token: str, number: str = "0") -> None:
    talk.show(*_page(talk, homework.mine(talk.seat, token), int(number)))


def summary(talk: Talk, token: str) -> None:
    text, keyboard = _page(talk, homework.mine(talk.seat, token), 0)
    talk.say(html(talk.texts("homework-deadline-passed"), "", text), keyboard)


def _page(talk: Talk, work: Contest, number: int) -> tuple[str, Keyboard]:
    texts = talk.texts
    pupils = homework.pupils(talk.seat, work)
    first, turn = pager(len(pupils), _PUPILS_A_PAGE, number, "class", work.token)
    finished = sum(row.entrant.score.is_complete for row in pupils)
    lines = [*facts(talk, work), texts("homework-counts", begun=len(pupils), finished=finished)]
    if forgotten := homework.count_forgotten(talk.seat, work):
        lines.append(texts("homework-forgotten", count=forgotten))
    lines.append("")
    lines += [_pupil(talk, row) for row in pupils[first : first + _PUPILS_A_PAGE]]
    return html(*lines, *_hardest(talk, work, pupils)), [turn, *_controls(talk, work)]


def _hardest(talk: Talk, work: Contest, pupils: list[Row]) -> list[str]:
    lines = [
        talk.texts("homework-word", word=word.spelling, **score._asdict())
        for word, score in homework.hardest(talk.seat, work, pupils, _HARDEST)
    ]
    if not lines:
        return []
    return ["", bold(talk.texts("homework-hardest")), *lines]


def facts(talk: Talk, work: Contest) -> list[str]:
    texts = talk.texts
    lines: list[str] = [
        bold(texts("homework-title", name=work.name)),
        texts("homework-size", count=work.size),
    ]
    if work.state != OPEN:
        return [*lines, texts("homework-closed")]
    if work.ends_at:
        lines.append(standings.deadline(texts, "homework-deadline", work.ends_at))
    return lines


def _pupil(talk: Talk, row: Row) -> str:
    score = row.entrant.score
    parts = [standings.result(talk.texts, score)]
    if not score.is_complete:
        parts.append(talk.texts("homework-left", count=score.size - score.played))
    if row.entrant.is_late:
        parts.append(talk.texts("homework-late"))
    sign = "⏳"
    if score.is_complete:
        sign = "✅"
    return f"{sign} {standings.label(row.label)} – {', '.join(parts)}"


def _controls(talk: Talk, work: Contest) -> Keyboard:
    texts = talk.texts
    token = work.token
    state = "open"
    if work.state == OPEN:
        state = "close"
    return [
        [
            button(texts("button-refresh"), "class", token, 0),
            button(texts("button-download"), "hw-file", token),
        ],
        [button(texts(f"button-hw-{each}"), f"hw-{each}", token) for each in ("link", "again")],
        [
            button(texts(f"button-hw-{state}"), "hw-state", token, state),
            button(texts("button-delete"), "hw-delete", token),
        ],
        [button(texts("button-back"), "assignments", 0)],
    ]


def send_link(talk: Talk, token: str) -> None:
    texts = talk.texts
    work = homework.mine(talk.seat, token)
    payload = f"homework_{token}"
    url = talk.me.link(payload)
    invite = share(texts, url, texts("homework-title", name=work.name))
    in_group = link(texts("button-post-in-group"), talk.me.link(payload, "startgroup"))
    caption = html(*facts(talk, work), texts("homework-link"), address(url))
    if not access.may_admit(talk.seat, work.owner_id):
        caption = html(caption, "", texts("homework-members-only"))
    talk.send_file("homework.png", qr.png(url), caption, [[invite, in_group]], kind="photo")


def download(talk: Talk, token: str) -> None:
    work = homework.mine(talk.seat, token)
    data = talk.turn.ask("export_results", token, talk.texts.language)
    to_page = [[button(talk.texts("button-results"), "class", token, 0)]]
    talk.send_file(f"{work.name}.xlsx", data, talk.texts("homework-file"), to_page)


def set_again(talk: Talk, token: str) -> None:
    made = homework.set_again(talk.seat, token)
    if not made:
        talk.toast = talk.texts("homework-made-already")
        return
    page(talk, made.token)
    send_link(talk, made.token)


def set_state(talk: Talk, token: str, state: str) -> None:
    homework.set_open(talk.seat, token, state == "open")
    page(talk, token)


def ask_to_delete(talk: Talk, token: str) -> None:
    texts = talk.texts
    work = homework.mine(talk.seat, token)
    yes = button(texts("button-delete-sure"), "hw-erase", token) | {"style": "danger"}
    keep = button(texts("button-cancel"), "class", token, 0)
    talk.show(texts("homework-delete-sure", name=work.name), [[keep, yes]])


def delete(talk: Talk, token: str) -> None:
    homework.delete(talk.seat, token)
    turn_page(talk, "0")
