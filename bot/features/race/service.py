"""A race: a group's contest, played against one clock. In a *room*, its owner's private chat
stands in for the group.

Players act in their private chats, and only ask the group's chat for an update. That chat alone
begins and ends the race, so it does each once.
"""

from typing import NamedTuple

from bot.contests import queries as stored_contests
from bot.contests import service as contests
from bot.contests.queries import LOBBY, OPEN, OVER, Contest
from bot.contests.service import Row
from bot.core import access, groups, own_lists, preferences, rights
from bot.core.context import AdminsOnly, GameContext, NotAllowed
from bot.core.queries import marks, scores
from bot.core.queries.games import Place
from bot.storage import timers
from bot.storage.db import Db
from bot.words.file_lists import MAIN

KIND = contests.RACE
UPDATE = "race-update"
CLOCK = "race-clock"
DEAL = "race-deal"
RESULT = "race-result"
RESUME = "race-resume"
USUAL_WORDS = 5
MAX_WORDS = 20
_MAX_PLAYERS = 300
SECONDS_A_WORD = 45
_LOBBY_SECONDS = 60
_LONGEST_LOBBY = 300
_STALE_LOBBY = _LONGEST_LOBBY + 60
"""Only an outage keeps a lobby open so long, and by then its players have gone."""
_OUTAGE_WORTH_TELLING = 15


class Standing(NamedTuple):
    race: Contest
    rows: list[Row]


def is_in_a_room(race: Contest) -> bool:
    return Place(race.chat_id).is_private


def current(context: GameContext) -> Contest | None:
    here = stored_contests.in_chat(context.db, context.place.chat_id, KIND)
    going = [
        race for race in here if race.state != OVER and race.thread_id == context.place.thread_id
    ]
    return next(iter(going), None)


def open_lobby(context: GameContext, count: int, own_list: str = "") -> Contest:
    """With `own_list` it is a teacher's race on her words, in which time decides nothing."""
    list_key = context.list_key
    rights.take_start(context)
    if own_list:
        rights.check_may_bring(context)
        list_key = own_lists.mine(context, own_list).key
    words = contests.draw(context, list_key, count)
    race = contests.new(context, KIND)._replace(
        state=LOBBY,
        list_key=list_key,
        lives=context.lives,
        picture=own_lists.picture_of(context, list_key) or context.chat.picture,
        by_time=int(not own_list),
        shows_clue=int(bool(own_list)),
        scores=int(list_key == context.list_key),
    )
    race = contests.store(context, race, words)
    context.set_timer(CLOCK, context.now + _LOBBY_SECONDS, race.token)
    if _may_race_as_starter(context, race) and groups.has_private_chat(context):
        _enter_starter(context, race)
    return race


def _may_race_as_starter(context: GameContext, race: Contest) -> bool:
    """A teacher knows her own words, and an anonymous admin has no private chat."""
    user_id = context.player.id
    is_starter = user_id == race.owner_id and user_id > 0
    return is_starter and bool(race.by_time) and access.is_member(context, user_id)


def _enter_starter(context: GameContext, race: Contest) -> None:
    entrant = contests.join(context, race, _MAX_PLAYERS)
    # The words come in private, where the group's language does not apply.
    stored_contests.save_entrant(context.db, entrant._replace(language=context.language))


def is_starter_outside(context: GameContext, race: Contest) -> bool:
    """Whether the player has started it, and must open the private chat to be in it."""
    return _may_race_as_starter(context, race) and not contests.own_row(context, race.token)


def rematch(context: GameContext, token: str) -> Contest:
    old = _here(context, token)
    if is_in_a_room(old):
        raise NotAllowed("error-outdated")
    if old.by_time:
        return open_lobby(context, old.size)
    if context.player.id != old.owner_id:
        raise NotAllowed("error-teachers-race")
    return open_lobby(context, old.size, old.list_key)


def join(context: GameContext, token: str) -> Contest:
    """Latecomers may join while it runs, and have only the time that is left."""
    race = contests.to_change(context, token, KIND)
    if race.state == OVER or _is_out_of_time(context, race):
        raise NotAllowed("error-race-over")
    entrant = contests.join(context, race, _MAX_PLAYERS)
    if entrant.has_left:
        stored_contests.save_entrant(context.db, entrant._replace(has_left=0))
    contests.ask_for_update(context, race, UPDATE)
    return race


def leave_all(context: GameContext) -> None:
    """Nobody waits for a player who has left."""
    for race in stored_contests.joined_by(context.db, context.player.id, KIND):
        if race.state != OVER and (entrant := contests.own_row(context, race.token)):
            stored_contests.save_entrant(context.db, entrant._replace(has_left=1))
            contests.ask_for_update(context, race, UPDATE)


def _is_out_of_time(context: GameContext, race: Contest) -> bool:
    return 0 < race.ends_at <= context.sent_at


def begin(context: GameContext, token: str) -> Standing:
    race = _for_its_starter(context, token)
    if race.state != LOBBY:
        raise NotAllowed("error-race-begun")
    has_room = stored_contests.count_entrants(context.db, token) < _MAX_PLAYERS
    if has_room and is_starter_outside(context, race):
        _enter_starter(context, race)
    if not (rows := contests.table(context, race)):
        raise NotAllowed("error-race-empty")
    return _begin(context, race, rows)


def change_words(context: GameContext, token: str, list_key: str) -> Standing:
    """The group takes the list in its language, and the lobby draws its words again."""
    race = _here(context, token)
    if race.state != LOBBY or race.list_key != MAIN:
        raise NotAllowed("error-outdated")
    preferences.choose_list(context, list_key)
    stored_contests.drop_words(context.db, token)
    words = contests.draw(context, list_key, race.size)
    race = contests.store(context, race._replace(list_key=list_key), words)
    return Standing(race, contests.table(context, race))


def stop(context: GameContext, token: str) -> Standing:
    race = _for_its_starter(context, token)
    return _finish(context, race, contests.table(context, race))


def _for_its_starter(context: GameContext, token: str) -> Contest:
    race = _here(context, token)
    if race.state == OVER:
        raise NotAllowed("error-race-over")
    if context.player.id != race.owner_id and not context.is_admin():
        raise AdminsOnly("error-not-race-starter")
    return race


def _here(context: GameContext, token: str) -> Contest:
    race = contests.to_change(context, token, KIND)
    if race.chat_id != context.place.chat_id:
        raise NotAllowed("error-outdated")
    return race


def advance(context: GameContext, token: str) -> Standing | None:
    """Begins or ends the race if it is time to. None if it was over before."""
    race = contests.lock_and_find(context, token)
    if not race or race.state == OVER:
        return None
    rows = contests.table(context, race)
    if race.state == LOBBY and is_in_a_room(race):
        return _wait_for_its_owner(context, race, rows)
    if race.state == LOBBY:
        return _advance_lobby(context, race, rows)
    all_done = all(row.entrant.has_left or row.entrant.score.is_complete for row in rows)
    if all_done or _is_out_of_time(context, race):
        return _finish(context, race, rows)
    _set_clock(context, race, race.ends_at)
    return Standing(race, rows)


def _advance_lobby(context: GameContext, race: Contest, rows: list[Row]) -> Standing:
    waited = context.now - race.made_at
    if waited < _LOBBY_SECONDS:
        _set_clock(context, race, race.made_at + _LOBBY_SECONDS)
        return Standing(race, rows)
    if len(rows) >= 2 and not is_stale(context, race):
        return _begin(context, race, rows)
    if not rows or waited >= _LONGEST_LOBBY:
        return _finish(context, race, rows)
    _set_clock(context, race, race.made_at + _LONGEST_LOBBY)
    return Standing(race, rows)


def _wait_for_its_owner(context: GameContext, race: Contest, rows: list[Row]) -> Standing:
    closes_at = race.made_at + contests.ROOM_LOBBY_SECONDS
    if context.now >= closes_at:
        return _finish(context, race, rows)
    _set_clock(context, race, closes_at)
    return Standing(race, rows)


def is_stale(context: GameContext, lobby: Contest) -> bool:
    return not is_in_a_room(lobby) and context.now - lobby.made_at >= _STALE_LOBBY


def _set_clock(context: GameContext, race: Contest, due_at: float) -> None:
    timers.put(context.db, contests.timer_at_home(race, CLOCK, due_at))


def _begin(context: GameContext, race: Contest, rows: list[Row]) -> Standing:
    last_board_at = contests.tell_each(context, [row.entrant for row in rows], DEAL)
    ends_at = last_board_at + SECONDS_A_WORD * race.size
    stored_contests.save(
        context.db, race := race._replace(state=OPEN, began_at=context.now, ends_at=ends_at)
    )
    _set_clock(context, race, ends_at)
    return Standing(race, rows)


def note_first_board(context: GameContext, token: str) -> None:
    """First boards go out one after another, and nobody should lose a tie for that."""
    race = contests.to_change(context, token, KIND)
    entrant = contests.own_row(context, token)
    if entrant and entrant.joined_at <= race.began_at:
        stored_contests.save_entrant(
            context.db, entrant._replace(delay=context.now - race.began_at)
        )


def give_time_back(db: Db, since: float, now: float) -> None:
    for race in stored_contests.postpone(db, KIND, since, now):
        if now - since >= _OUTAGE_WORTH_TELLING:
            timers.put(db, contests.timer_at_home(race, RESUME, now))


def resume(context: GameContext, token: str) -> Standing | None:
    """Calls back whoever has words left. None if there is no longer anything to go on with."""
    race = contests.lock_and_find(context, token)
    waiting = contests.still_playing(context.db, token)
    if not (race and race.state == OPEN and waiting) or _is_out_of_time(context, race):
        return None
    contests.tell_each(context, waiting, contests.TIME_BACK)
    return Standing(race, contests.table(context, race))


def _finish(context: GameContext, race: Contest, rows: list[Row]) -> Standing:
    stored_contests.save(context.db, race := race._replace(state=OVER))
    marks.clear(context.db, race.token)
    timers.cancel(context.db, race.chat_id, race.thread_id, CLOCK, race.token)
    contests.tell_each(context, [row.entrant for row in rows if not row.entrant.has_left], RESULT)
    players = [row.entrant for row in rows if row.entrant.score.played]
    if race.scores and players:
        for player in players:
            scores.save_name(context.db, race.chat_id, player.user_id, player.name, player.account)
        scores.add_points(
            context.db, race.chat_id, context.week, {p.user_id: p.points for p in players}
        )
    return Standing(race, rows)


def standing(context: GameContext, token: str) -> Standing | None:
    if race := stored_contests.find(context.db, token):
        return Standing(race, contests.table(context, race))
    return None
