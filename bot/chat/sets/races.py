"""A race as its group sees it (lobby, scoreboard, podium), and as each player does in private."""

from bot.chat import boards, starting, watchers
from bot.chat.keyboards import Keyboard, button, for_starter, link
from bot.chat.sets import set_boards
from bot.chat.talk import Talk
from bot.play import own_lists, races, sets
from bot.play.races import Standing
from bot.play.seat import NotAllowed
from bot.play.sets import Row
from bot.storage.sets import LOBBY, OPEN, Contest
from bot.view import standings
from bot.view.markup import bold, html, name

_MAX_ROWS = 20
_MAX_SQUARES = 10


def open_lobby(talk: Talk, count: int, own_list: str = "") -> None:
    """If a race is on here, it is shown again instead."""
    race = races.current(talk.seat)
    if race and talk.incoming.tap:
        talk.toast = talk.texts("race-is-on")
        return
    if not race:
        race = _announced(talk, races.open_lobby(talk.seat, count, own_list))
    _show(talk, Standing(race, sets.table(talk.seat, race)), anew=True)


def from_own_list(talk: Talk, code: str) -> None:
    if not talk.seat.place.is_group:
        raise NotAllowed("error-groups-only")
    if races.current(talk.seat):
        raise NotAllowed("error-race-is-on")
    open_lobby(talk, races.USUAL_WORDS, own_lists.mine_by_code(talk.seat, code).key)


def rematch(talk: Talk, token: str) -> None:
    if races.current(talk.seat):
        talk.toast = talk.texts("race-is-on")
        return
    _show(talk, Standing(_announced(talk, races.rematch(talk.seat, token)), []), anew=True)


def _announced(talk: Talk, race: Contest) -> Contest:
    watchers.announce(talk, races.KIND, talk.me.link(f"race_{race.token}"))
    return race


def begin(talk: Talk, token: str) -> None:
    _show(talk, races.begin(talk.seat, token))


def stop(talk: Talk, token: str) -> None:
    _show(talk, races.stop(talk.seat, token))


def update(talk: Talk, token: str) -> None:
    if standing := races.advance(talk.seat, token):
        _show(talk, standing)


def resume(talk: Talk, token: str) -> None:
    if standing := races.resume(talk.seat, token):
        lines, keyboard = _scoreboard(talk, standing)
        lines = [talk.texts("set-time-back"), "", *lines]
        set_boards.show_in_group(talk, standing.race, lines, keyboard, anew=True)


def _show(talk: Talk, standing: Standing, anew: bool = False) -> None:
    race = standing.race
    if race.state == LOBBY:
        return set_boards.show_in_group(talk, race, *_lobby(talk, standing), anew=anew)
    if race.state == OPEN:
        return set_boards.show_in_group(talk, race, *_scoreboard(talk, standing), anew=anew)
    lines = [talk.texts("race-not-run")]
    if races.is_stale(talk.seat, race):
        lines.insert(0, talk.texts("lobby-stale"))
    if race.began_at:
        lines = _podium(talk, standing)
    again = [[button(talk.texts("button-rematch"), "rerace", race.token) | {"style": "primary"}]]
    again.append(watchers.offer(talk))
    return set_boards.show_in_group(
        talk, race, lines, again, anew=bool(race.began_at), is_final=True
    )


def _join_row(talk: Talk, race: Contest) -> Keyboard:
    join = link(talk.texts("button-join-race"), talk.me.link(f"race_{race.token}"))
    return [[join | {"style": "primary"}]]


def _lobby(talk: Talk, standing: Standing) -> tuple[list[str], Keyboard]:
    texts = talk.texts
    (race, rows) = standing
    names = ", ".join(name(row.entrant.name) for row in rows[:_MAX_ROWS])
    time = standings.minutes(race.size * races.SECONDS_A_WORD)
    lines = [bold(texts("race-title")), texts("race-lobby", count=race.size, time=time), ""]
    lines.append(texts("race-joined", count=len(rows), names=names))
    controls = [button(texts(f"button-{each}"), each, race.token) for each in ("go", "halt")]
    return lines, [*_join_row(talk, race), [for_starter(texts, key) for key in controls]]


def _scoreboard(talk: Talk, standing: Standing) -> tuple[list[str], Keyboard]:
    texts = talk.texts
    race = standing.race
    played = sum(row.entrant.score.played for row in standing.rows)
    progress = texts("race-progress", played=played, all=race.size * len(standing.rows))
    ends = standings.deadline(texts, "race-ends", race.ends_at)
    lines = [bold(texts("race-title")), ends, progress, ""]
    stop_early = [for_starter(texts, button(texts("button-end-race"), "halt", race.token))]
    return [*lines, *_rows(talk, standing, is_final=False)], [*_join_row(talk, race), stop_early]


def _podium(talk: Talk, standing: Standing) -> list[str]:
    words = ", ".join(entry.spelling for entry in sets.words(talk.seat, standing.race))
    rows = _rows(talk, standing, is_final=True)
    return [bold(talk.texts("race-over")), "", *rows, "", talk.texts("set-words", words=words)]


def _rows(talk: Talk, standing: Standing, is_final: bool) -> list[str]:
    lines = [_row(talk, standing.race, row, is_final) for row in standing.rows[:_MAX_ROWS]]
    if more := len(standing.rows[_MAX_ROWS:]):
        lines.append(talk.texts("list-and-more", count=more))
    return lines


def _row(talk: Talk, race: Contest, row: Row, is_final: bool) -> str:
    entrant = row.entrant
    score = row.entrant.score
    parts = [standings.result(talk.texts, score)]
    if not is_final and race.size <= _MAX_SQUARES:
        parts = [standings.marks(entrant.results)]
    if race.by_time and score.is_complete:
        parts.append(standings.minutes(entrant.played_at - race.began_at - entrant.delay))
    place = standings.place(row.place, score, is_final=is_final)
    return f"{place} {standings.label(row.label)} – {', '.join(parts)}"


def join(talk: Talk, token: str) -> None:
    if not talk.seat.place.is_private:
        return starting.point_to_private(talk, f"race_{token}")
    if races.join(talk.seat, token).state == LOBBY:
        return talk.say(talk.texts("race-you-are-in"))
    return starting.start(talk, f"race_{token}")


def deal(talk: Talk, token: str) -> None:
    try:
        starting.start(talk, f"race_{token}")
    except NotAllowed as refusal:
        talk.say(talk.texts.refusal(refusal), [boards.way_on(talk)])


def tell_result(talk: Talk, token: str) -> None:
    texts = talk.texts
    standing = races.standing(talk.seat, token)
    was_cut_short = sets.drop_games(talk.seat, token)
    if not standing:
        return
    lines = [texts("race-not-run")]
    own = [row for row in standing.rows if row.entrant.user_id == talk.seat.player.id]
    if standing.race.began_at and own:
        place = texts("race-your-place", place=own[0].place, count=len(standing.rows))
        lines = [bold(texts("race-over")), place, standings.result(texts, own[0].entrant.score)]
    if was_cut_short:
        lines.insert(0, texts("set-time-up"))
    talk.say(html(*lines), [boards.way_on(talk)])
