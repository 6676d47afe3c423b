"""A duel: a set for two, which each plays within a day."""

from typing import NamedTuple

from bot.game.standings import UNPLAYED
from bot.play import own_lists, sets
from bot.play.seat import NotAllowed, Seat
from bot.play.sets import Row
from bot.storage import sets as stored
from bot.storage import spent_tries, timers
from bot.storage.database import Db
from bot.storage.sets import OPEN, OVER, Contest
from bot.storage.timers import Timer
from bot.util.days import DAY

KIND = "duel"
CLOCK = "duel-clock"
RESULT = "duel-result"
_MAX_OPEN = 20


class Outcome(NamedTuple):
    duel: Contest
    rows: list[Row]
    wins: list[int]
    """For each row, the duels that its player has won against the other."""


def create(seat: Seat, count: int, list_key: str = "") -> Contest:
    duels = stored.in_chat(seat.db, seat.place.chat_id, KIND)
    if sum(each.state == OPEN for each in duels) >= _MAX_OPEN:
        raise NotAllowed("error-too-many-duels", most=_MAX_OPEN)
    if not seat.has_list(list_key):
        list_key = seat.list_key
    duel = sets.create(
        seat, KIND, sets.draw(seat, list_key, count), list_key=list_key, ends_at=seat.now + DAY,
        picture=own_lists.picture_of(seat, list_key),
    )  # fmt: skip
    sets.join(seat, duel, most=2)
    seat.set_timer(CLOCK, duel.ends_at, duel.token)
    return duel


def join(seat: Seat, token: str) -> Contest:
    duel = sets.to_change(seat, token, KIND)
    if duel.state == OVER:
        raise NotAllowed("error-duel-over")
    if not sets.own_row(seat, token) and stored.count_entrants(seat.db, token) >= 2:
        raise NotAllowed("error-duel-taken")
    sets.join(seat, duel, most=2)
    return duel


def rematch(seat: Seat, token: str) -> tuple[Contest, Row | None]:
    """The next duel, and the rival to be told of it, unless the rival asked for it first."""
    old = sets.to_change(seat, token, KIND)
    if old.state != OVER or not sets.own_row(seat, token):
        raise NotAllowed("error-outdated")
    if (following := stored.find(seat.db, old.rematch)) and following.state == OPEN:
        return following, None
    duel = create(seat, old.size, old.list_key)
    stored.save(seat.db, old._replace(rematch=duel.token))
    for row in sets.table(seat, old):
        if row.entrant.user_id != seat.player.id:
            fresh = stored.Entrant(duel.token, *row.entrant[1:5], UNPLAYED * duel.size, seat.now)
            stored.save_entrant(seat.db, fresh)
            return duel, row
    return duel, None


def finish_if_due(seat: Seat, token: str) -> None:
    duel = sets.lock_and_find(seat, token)
    if not duel or duel.state == OVER:
        return
    rows = sets.table(seat, duel)
    both_done = len(rows) == 2 and all(row.entrant.score.is_complete for row in rows)
    if not both_done and seat.sent_at < duel.ends_at:
        return
    stored.save(seat.db, duel._replace(state=OVER))
    spent_tries.clear(seat.db, token)
    timers.cancel(seat.db, duel.chat_id, 0, CLOCK, token)
    # Nobody wins against a rival who never played.
    if len(rows) == 2 and rows[0].place < rows[1].place and rows[1].entrant.score.played:
        stored.add_duel_win(seat.db, rows[0].entrant.user_id, rows[1].entrant.user_id)
    sets.tell_each(seat, [row.entrant for row in rows], RESULT)


def give_time_back(db: Db, since: float, now: float) -> None:
    """Its players are told only if they would otherwise think that it is over."""
    for duel in stored.postpone(db, KIND, since, now):
        timers.put(db, sets.timer_at_home(duel, CLOCK, duel.ends_at))
        if duel.ends_at - (now - since) > now:
            continue
        for each in sets.still_playing(db, duel.token):
            timers.put(db, Timer(each.user_id, 0, sets.TIME_BACK, duel.token, each.language, now))


def outcome(seat: Seat, token: str) -> Outcome | None:
    """With the player's own row first."""
    if not (duel := stored.find(seat.db, token)):
        return None
    rows = sorted(sets.table(seat, duel), key=lambda row: row.entrant.user_id != seat.player.id)
    ids = [row.entrant.user_id for row in rows]
    wins = [stored.duel_wins(seat.db, *pair) for pair in zip(ids, reversed(ids), strict=True)]
    return Outcome(duel, rows, wins)
