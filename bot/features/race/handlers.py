"""A race as its group or its room sees it (lobby, scoreboard, podium), and as each player does."""

import math
from typing import Annotated

from bot.contests import handlers as contest_pages
from bot.contests import service as contests
from bot.contests.queries import LOBBY, OPEN, Contest
from bot.contests.service import Row
from bot.core import drawing, own_lists
from bot.core.chat import boards, group_chats, group_words, new_games
from bot.core.chat.button import PRIMARY, Button, Key, Keyboard, Where, link, one_of
from bot.core.chat.chat_context import ChatContext
from bot.core.chat.keyboards import for_starter
from bot.core.context import NotAllowed
from bot.core.feature import Page
from bot.core.queries.lists import OwnList
from bot.features.race import duel_handlers, service
from bot.features.race.service import Standing
from bot.view import standings
from bot.view.markup import bold, html, italic, name
from bot.words.file_lists import SHIPPED

_MAX_ROWS = 20
_MAX_ROWS_IN_A_ROOM = 30
_MAX_SQUARES = 10

# Their field is a race's token.
BEGIN = Button[str]("go", Where.ANY_CHAT)
STOP = Button[str]("halt", Where.ANY_CHAT)
REMATCH = Button[str]("rerace", Where.ANY_CHAT, starts_game=True)
SET_LIST = Button[str, Annotated[str, one_of(SHIPPED)]]("race-list", Where.ANY_CHAT)


def race_or_duel(context: ChatContext, text: str = "") -> None:
    count = drawing.read_count(text, service.USUAL_WORDS, service.MAX_WORDS, service.KIND)
    if context.place.is_private:
        return duel_handlers.create(context, count)
    return open_lobby(context, count)


def on_list_page(context: ChatContext, own: OwnList) -> Key:
    url = context.me.link(f"classrace_{own_lists.public_code(own.key)}", "startgroup")
    return link(context.texts("button-class-race"), url)


def open_lobby(context: ChatContext, count: int, own_list: str = "") -> None:
    """If a race is on here, it is shown again instead."""
    race = service.current(context)
    if race and context.incoming.tap:
        context.toast = context.texts("race-is-on")
        return
    if not race:
        race = _announced(context, service.open_lobby(context, count, own_list))
    _show(context, Standing(race, contests.table(context, race)), anew=True)


def from_own_list(context: ChatContext, code: str) -> None:
    if not context.place.is_group:
        raise NotAllowed("error-groups-only")
    if service.current(context):
        raise NotAllowed("error-race-is-on")
    open_lobby(context, service.USUAL_WORDS, own_lists.mine_by_code(context, code).key)


def rematch(context: ChatContext, token: str) -> None:
    if service.current(context):
        context.toast = context.texts("race-is-on")
        return
    race = _announced(context, service.rematch(context, token))
    _show(context, Standing(race, contests.table(context, race)), anew=True)


def _announced(context: ChatContext, race: Contest) -> Contest:
    group_chats.announce_lobby(context, service.KIND, _join_link(context, race))
    if service.is_starter_outside(context, race):
        context.toast_link = _join_link(context, race)
    return race


def _join_link(context: ChatContext, race: Contest) -> str:
    return context.me.chat_link(f"race_{race.token}")


def begin(context: ChatContext, token: str) -> None:
    standing = service.begin(context, token)
    if contests.own_row(context, token):
        # The clock is running, so the tap also takes the player to the first word.
        context.toast_link = _join_link(context, standing.race)
    _show(context, standing)


def stop(context: ChatContext, token: str) -> None:
    _show(context, service.stop(context, token))


def take_offer(context: ChatContext, token: str, list_key: str) -> None:
    _show(context, service.change_words(context, token, list_key))
    context.toast = context.texts("saved")


def _show_lobby(context: ChatContext, standing: Standing, anew: bool) -> None:
    race = standing.race
    lines, keyboard = _lobby(context, standing)
    offer = group_words.offer(
        context, race.list_key, [race.owner_id], lambda label, key: SET_LIST(label, race.token, key)
    )
    lines += group_words.note(context, race.list_key)
    contest_pages.show_in_group(context, race, lines, [*keyboard, offer], anew=anew)


def update(context: ChatContext, token: str) -> None:
    if standing := service.advance(context, token):
        _show(context, standing)


def show_in_room(context: ChatContext, token: str) -> None:
    if standing := service.advance(context, token):
        _show(context, standing, anew=True)


def resume(context: ChatContext, token: str) -> None:
    if standing := service.resume(context, token):
        lines, keyboard = _scoreboard(context, standing)
        lines = [context.texts("set-time-back"), "", *lines]
        contest_pages.show_in_group(context, standing.race, lines, keyboard, anew=True)


def _show(context: ChatContext, standing: Standing, anew: bool = False) -> None:
    race = standing.race
    if race.state == LOBBY:
        return _show_lobby(context, standing, anew)
    if race.state == OPEN:
        return contest_pages.show_in_group(
            context, race, *_scoreboard(context, standing), anew=anew
        )
    lines = [context.texts("race-not-run")]
    if service.is_stale(context, race):
        lines.insert(0, context.texts("lobby-stale"))
    if race.began_at:
        lines = _podium(context, standing)
    return contest_pages.show_in_group(
        context, race, lines, _afterwards(context, race), anew=bool(race.began_at), is_final=True
    )


def _afterwards(context: ChatContext, race: Contest) -> Keyboard:
    if service.is_in_a_room(race):
        return [context.command_keys("classes")]
    again = REMATCH(context.texts("button-rematch"), race.token) | PRIMARY
    return [[again], *context.features.extras(Page.LOBBY, context).rows]


def _controls(context: ChatContext, race: Contest, *starters_keys: Key) -> Keyboard:
    if service.is_in_a_room(race):
        return [list(starters_keys)]
    join = link(context.texts("button-join-race"), _join_link(context, race))
    row = [join | PRIMARY]
    if (on_page := context.me.link(f"race_{race.token}")) != join["url"]:
        row.append(link(context.texts("button-in-browser"), on_page))
    return [row, [for_starter(context.texts, key) for key in starters_keys]]


def _most_rows(race: Contest) -> int:
    if service.is_in_a_room(race):
        return _MAX_ROWS_IN_A_ROOM
    return _MAX_ROWS


def _lobby(context: ChatContext, standing: Standing) -> tuple[list[str], Keyboard]:
    texts = context.texts
    (race, rows) = standing
    names = ", ".join(name(row.entrant.name) for row in rows[: _most_rows(race)])
    time = standings.minutes(race.size * service.SECONDS_A_WORD)
    rules = texts("race-lobby", count=race.size, time=time)
    joined = texts("race-joined", count=len(rows), names=names)
    if service.is_in_a_room(race):
        rules = texts("race-room-lobby", count=race.size, time=time)
        joined = texts("race-room-joined", count=len(rows), names=names)
    controls = [BEGIN(texts("button-go"), race.token), STOP(texts("button-halt"), race.token)]
    return [bold(texts("race-title")), rules, "", joined], _controls(context, race, *controls)


def _scoreboard(context: ChatContext, standing: Standing) -> tuple[list[str], Keyboard]:
    texts = context.texts
    race = standing.race
    played = sum(row.entrant.score.played for row in standing.rows)
    progress = texts("race-progress", played=played, all=race.size * len(standing.rows))
    ends = standings.deadline(texts, "contest-ends", race.ends_at, context.zone)
    lines = [bold(texts("race-title")), ends, progress, ""]
    keyboard = _controls(context, race, STOP(texts("button-end-race"), race.token))
    return [*lines, *_rows(context, standing, is_final=False)], keyboard


def _podium(context: ChatContext, standing: Standing) -> list[str]:
    texts = context.texts
    words = ", ".join(entry.spelling for entry in contests.words(context, standing.race))
    rows = _rows(context, standing, is_final=True)
    order = italic(texts("race-order", by_time=standing.race.by_time))
    return [bold(texts("race-over")), "", *rows, "", texts("set-words", words=words), order]


def _rows(context: ChatContext, standing: Standing, is_final: bool) -> list[str]:
    most = _most_rows(standing.race)
    lines = [_row(context, standing.race, row, is_final) for row in standing.rows[:most]]
    if more := len(standing.rows[most:]):
        lines.append(context.texts("list-and-more", count=more))
    return lines


def _row(context: ChatContext, race: Contest, row: Row, is_final: bool) -> str:
    entrant = row.entrant
    score = row.entrant.score
    parts = [standings.ranked_result(context.texts, score)]
    if not is_final and race.size <= _MAX_SQUARES:
        parts = [standings.marks(entrant.results)]
    seconds = contests.finishing_time(race, entrant)
    if race.by_time and math.isfinite(seconds):
        parts.append(context.texts("race-time", time=standings.minutes(seconds)))
    elif race.by_time and is_final and score.solved:
        parts.append(context.texts("race-unfinished"))
    place = standings.place(row.place, score, is_final=is_final)
    return f"{place} {standings.label(row.label)} – {', '.join(parts)}"


def join(context: ChatContext, token: str) -> None:
    if not context.place.is_private:
        return new_games.point_to_private(context, f"race_{token}")
    race = service.join(context, token)
    if race.state != LOBBY:
        return new_games.start(context, f"race_{token}")
    if service.is_in_a_room(race):
        return context.say(context.texts("race-room-you-are-in"))
    return context.say(context.texts("race-you-are-in"))


def deal(context: ChatContext, token: str) -> None:
    try:
        new_games.start(context, f"race_{token}")
    except NotAllowed as refusal:
        context.say(context.texts.refusal(refusal), [boards.way_on(context)])


def tell_result(context: ChatContext, token: str) -> None:
    texts = context.texts
    standing = service.standing(context, token)
    was_cut_short = contests.drop_games(context, token)
    if not standing:
        return
    lines = [texts("race-not-run")]
    own = [row for row in standing.rows if row.entrant.user_id == context.player.id]
    if standing.race.began_at and own:
        place = texts("race-your-place", place=own[0].place, count=len(standing.rows))
        lines = [bold(texts("race-over")), place, standings.own_result(texts, own[0].entrant.score)]
        if not any(row.entrant.score.solved for row in standing.rows):
            lines = [bold(texts("race-over")), texts("race-no-winner")]
    if was_cut_short:
        lines.insert(0, texts("set-time-up"))
    context.say(html(*lines), [boards.way_on(context)])
