"""Homework as a pupil meets it."""

from bot.chat import boards, starting
from bot.chat.keyboards import Keyboard, button, cancel, link
from bot.chat.owner import moderation
from bot.chat.sets import set_boards, teaching
from bot.chat.talk import Talk
from bot.play import homework, rights, sets
from bot.play.moderation import check_author, homework_item
from bot.play.seat import NotAllowed
from bot.storage.sets import OPEN, Contest, Entrant
from bot.view import standings
from bot.view.markup import html, name


def welcome(talk: Talk, token: str) -> None:
    texts = talk.texts
    work = sets.find(talk.seat, token, homework.KIND)
    check_author(talk.seat, work.owner_id)
    if not talk.seat.place.is_private:
        return _post_in_group(talk, work)
    entrant = sets.own_row(talk.seat, token)
    if entrant and entrant.joined_at:
        lines, keyboard = _progress(talk, work, entrant)
        rename = [button(texts("button-pupil-name"), "pupil-name", token)]
        return talk.say(html(*teaching.facts(talk, work), *lines), [*keyboard, rename])
    if work.state != OPEN:
        raise NotAllowed("error-set-closed")
    homework.check_first_try(talk.seat, token)
    return _introduce(talk, work, entrant)


def _post_in_group(talk: Talk, work: Contest) -> None:
    rights.check_may_bring(talk.seat)
    play = link(talk.texts("button-open-homework"), talk.me.link(f"homework_{work.token}"))
    text = html(*teaching.facts(talk, work), talk.texts("homework-in-group"))
    talk.say(text, [[play], moderation.homework_row(talk, work.token)])
    moderation.note_shown(talk, homework_item(talk.seat, work.token))


def _introduce(talk: Talk, work: Contest, entrant: Entrant | None) -> None:
    texts = talk.texts
    known_as = talk.seat.player.name
    if entrant:
        known_as = entrant.name
    notice = texts("homework-notice", name=name(known_as, homework.MAX_NAME))
    if 0 < work.ends_at < talk.seat.now:
        notice += f" {texts('homework-will-be-late')}"
    start = button(texts("button-start"), "pupil-start", work.token) | {"style": "primary"}
    rename = button(texts("button-pupil-name"), "pupil-name", work.token)
    talk.say(html(*teaching.facts(talk, work), "", notice), [[start], [rename]])


def ask_name(talk: Talk, token: str) -> None:
    sets.find(talk.seat, token, homework.KIND)
    homework.check_first_try(talk.seat, token)
    talk.seat.remember(awaiting=f"pupil:{token}")
    talk.say(talk.texts("homework-ask-name"), cancel(talk.texts))


def take_name(talk: Talk, token: str, text: str) -> None:
    homework.give_name(talk.seat, token, text)
    welcome(talk, token)


def begin(talk: Talk, token: str) -> None:
    homework.join(talk.seat, token)
    starting.start(talk, f"homework_{token}")


def after_word(talk: Talk, token: str) -> tuple[list[str], Keyboard]:
    entrant = sets.own_row(talk.seat, token)
    if not entrant:
        return ["", talk.texts("homework-closed")], [boards.way_on(talk)]
    return _progress(talk, sets.find(talk.seat, token, homework.KIND), entrant)


def _progress(talk: Talk, work: Contest, entrant: Entrant) -> tuple[list[str], Keyboard]:
    texts = talk.texts
    score = entrant.score
    if work.state == OPEN and not score.is_complete:
        so_far = texts("homework-so-far", played=score.played, size=score.size)
        return ["", so_far], [[set_boards.play_button(texts("button-next"), work)]]
    lines = ["", *set_boards.done(texts, entrant)]
    practise = []
    if not score.is_complete:
        lines = ["", texts("homework-closed"), standings.result(texts, score)]
    if entrant.is_late:
        lines.append(texts("homework-was-late"))
    if score.solved < score.played:
        practise = [button(texts("button-practise-misses"), "start", "practice")]
    return lines, [practise, boards.way_on(talk)]


def remind(talk: Talk, token: str) -> None:
    if not (unfinished := homework.unfinished(talk.seat, token)):
        return
    texts = talk.texts
    (work, entrant) = unfinished
    if work.ends_at <= talk.seat.now:
        return
    left = texts("homework-reminder", count=entrant.score.size - entrant.score.played)
    play = set_boards.play_button(texts("button-next"), work)
    talk.say_in_bulk(
        html(*teaching.facts(talk, work), left), [[play]], homework.REMINDER, work.ends_at
    )
