"""A race: a group's set, played against one clock.

Players act in their private chats, and only ask the group's chat for an update. That chat alone
begins and ends the race, so it does each once.
"""

from typing import NamedTuple

from bot.play import own_lists, rights, sets
from bot.play.seat import NotAllowed, Seat
from bot.play.sets import Row
from bot.storage import scores, spent_tries, timers
from bot.storage import sets as stored
from bot.storage.database import Db
from bot.storage.sets import LOBBY, OPEN, OVER, Contest

KIND = "race"
UPDATE = "race-update"
CLOCK = "race-clock"
DEAL = "race-deal"
RESULT = "race-result"
RESUME = "race-resume"
USUAL_WORDS = 5
MAX_WORDS = 20
_MAX_PLAYERS = 100
SECONDS_A_WORD = 45
_LOBBY_SECONDS = 60
_LONGEST_LOBBY = 300
_STALE_LOBBY = _LONGEST_LOBBY + 60
"""Only an outage keeps a lobby open so long, and by then its players have gone."""
_OUTAGE_WORTH_TELLING = 15


class Standing(NamedTuple):
    race: Contest
    rows: list[Row]


def current(seat: Seat) -> Contest | None:
    here = stored.in_chat(seat.db, seat.place.chat_id, KIND)
    going = [race for race in here if race.state != OVER and race.thread_id == seat.place.thread_id]
    return next(iter(going), None)


def open_lobby(seat: Seat, count: int, own_list: str = "") -> Contest:
    """With `own_list` it is a teacher's race on her words, in which time decides nothing."""
    list_key = seat.list_key
    rights.take_start(seat)
    if own_list:
        rights.check_may_bring(seat)
        list_key = own_lists.mine(seat, own_list).key
    race = sets.create(
        seat, KIND, sets.draw(seat, list_key, count), state=LOBBY, list_key=list_key,
        lives=seat.lives, picture=own_lists.picture_of(seat, list_key) or seat.chat.picture,
        by_time=int(not own_list), shows_clue=int(bool(own_list)),
        scores=int(list_key == seat.list_key),
    )  # fmt: skip
    seat.set_timer(CLOCK, seat.now + _LOBBY_SECONDS, race.token)
    return race


def rematch(seat: Seat, token: str) -> Contest:
    old = _here(seat, token)
    if old.by_time:
        return open_lobby(seat, old.size)
    if seat.player.id != old.owner_id:
        raise NotAllowed("error-teachers-race")
    return open_lobby(seat, old.size, old.list_key)


def join(seat: Seat, token: str) -> Contest:
    """Latecomers may join while it runs, and have only the time that is left."""
    race = sets.to_change(seat, token, KIND)
    if race.state == OVER or _is_out_of_time(seat, race):
        raise NotAllowed("error-race-over")
    entrant = sets.join(seat, race, _MAX_PLAYERS)
    if entrant.has_left:
        stored.save_entrant(seat.db, entrant._replace(has_left=0))
    sets.ask_for_update(seat, race, UPDATE)
    return race


def leave_all(seat: Seat) -> None:
    """Nobody waits for a player who has left."""
    for race in stored.joined_by(seat.db, seat.player.id, KIND):
        if race.state != OVER and (entrant := sets.own_row(seat, race.token)):
            stored.save_entrant(seat.db, entrant._replace(has_left=1))
            sets.ask_for_update(seat, race, UPDATE)


def _is_out_of_time(seat: Seat, race: Contest) -> bool:
    return 0 < race.ends_at <= seat.sent_at


def begin(seat: Seat, token: str) -> Standing:
    race = _for_its_starter(seat, token)
    if race.state != LOBBY:
        raise NotAllowed("error-race-begun")
    if not (rows := sets.table(seat, race)):
        raise NotAllowed("error-race-empty")
    return _begin(seat, race, rows)


def stop(seat: Seat, token: str) -> Standing:
    race = _for_its_starter(seat, token)
    return _finish(seat, race, sets.table(seat, race))


def _for_its_starter(seat: Seat, token: str) -> Contest:
    race = _here(seat, token)
    if race.state == OVER:
        raise NotAllowed("error-race-over")
    if seat.player.id != race.owner_id and not seat.is_admin():
        raise NotAllowed("error-not-race-starter")
    return race


def _here(seat: Seat, token: str) -> Contest:
    race = sets.to_change(seat, token, KIND)
    if race.chat_id != seat.place.chat_id:
        raise NotAllowed("error-outdated")
    return race


def advance(seat: Seat, token: str) -> Standing | None:
    """Begins or ends the race if it is time to. None if it was over before."""
    race = sets.lock_and_find(seat, token)
    if not race or race.state == OVER:
        return None
    rows = sets.table(seat, race)
    if race.state == LOBBY:
        return _advance_lobby(seat, race, rows)
    all_done = all(row.entrant.has_left or row.entrant.score.is_complete for row in rows)
    if all_done or _is_out_of_time(seat, race):
        return _finish(seat, race, rows)
    _set_clock(seat, race, race.ends_at)
    return Standing(race, rows)


def _advance_lobby(seat: Seat, race: Contest, rows: list[Row]) -> Standing:
    waited = seat.now - race.made_at
    if waited < _LOBBY_SECONDS:
        _set_clock(seat, race, race.made_at + _LOBBY_SECONDS)
        return Standing(race, rows)
    if len(rows) >= 2 and not is_stale(seat, race):
        return _begin(seat, race, rows)
    if not rows or waited >= _LONGEST_LOBBY:
        return _finish(seat, race, rows)
    _set_clock(seat, race, race.made_at + _LONGEST_LOBBY)
    return Standing(race, rows)


def is_stale(seat: Seat, lobby: Contest) -> bool:
    return seat.now - lobby.made_at >= _STALE_LOBBY


def _set_clock(seat: Seat, race: Contest, due_at: float) -> None:
    timers.put(seat.db, sets.timer_at_home(race, CLOCK, due_at))


def _begin(seat: Seat, race: Contest, rows: list[Row]) -> Standing:
    last_board_at = sets.tell_each(seat, [row.entrant for row in rows], DEAL)
    ends_at = last_board_at + SECONDS_A_WORD * race.size
    stored.save(seat.db, race := race._replace(state=OPEN, began_at=seat.now, ends_at=ends_at))
    _set_clock(seat, race, ends_at)
    return Standing(race, rows)


def note_first_board(seat: Seat, token: str) -> None:
    """First boards go out one after another, and nobody should lose a tie for that."""
    race = sets.to_change(seat, token, KIND)
    entrant = sets.own_row(seat, token)
    if entrant and entrant.joined_at <= race.began_at:
        stored.save_entrant(seat.db, entrant._replace(delay=seat.now - race.began_at))


def give_time_back(db: Db, since: float, now: float) -> None:
    for race in stored.postpone(db, KIND, since, now):
        if now - since >= _OUTAGE_WORTH_TELLING:
            timers.put(db, sets.timer_at_home(race, RESUME, now))


def resume(seat: Seat, token: str) -> Standing | None:
    """Calls back whoever has words left. None if there is no longer anything to go on with."""
    race = sets.lock_and_find(seat, token)
    waiting = sets.still_playing(seat.db, token)
    if not (race and race.state == OPEN and waiting) or _is_out_of_time(seat, race):
        return None
    sets.tell_each(seat, waiting, sets.TIME_BACK)
    return Standing(race, sets.table(seat, race))


def _finish(seat: Seat, race: Contest, rows: list[Row]) -> Standing:
    stored.save(seat.db, race := race._replace(state=OVER))
    spent_tries.clear(seat.db, race.token)
    timers.cancel(seat.db, race.chat_id, race.thread_id, CLOCK, race.token)
    sets.tell_each(seat, [row.entrant for row in rows if not row.entrant.has_left], RESULT)
    players = [row.entrant for row in rows if row.entrant.score.played]
    if race.scores and players:
        for player in players:
            scores.save_name(seat.db, race.chat_id, player.user_id, player.name, player.account)
        scores.add_points(seat.db, race.chat_id, seat.week, {p.user_id: p.points for p in players})
    return Standing(race, rows)


def standing(seat: Seat, token: str) -> Standing | None:
    if race := stored.find(seat.db, token):
        return Standing(race, sets.table(seat, race))
    return None
