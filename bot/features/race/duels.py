"""A duel: a contest for two, which each plays within a day."""

from typing import NamedTuple

from bot.contests import queries as stored_contests
from bot.contests import service as contests
from bot.contests.queries import OPEN, OVER, Contest
from bot.contests.service import Row
from bot.core import own_lists
from bot.core.context import GameContext, NotAllowed
from bot.core.queries import marks
from bot.features.race import queries
from bot.game.standings import UNPLAYED
from bot.storage import timers
from bot.storage.db import Db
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


def create(context: GameContext, count: int, list_key: str = "") -> Contest:
    duels = stored_contests.in_chat(context.db, context.place.chat_id, KIND)
    if sum(each.state == OPEN for each in duels) >= _MAX_OPEN:
        raise NotAllowed("error-too-many-duels", most=_MAX_OPEN)
    if not context.has_list(list_key):
        list_key = context.list_key
    words = contests.draw(context, list_key, count)
    duel = contests.new(context, KIND)._replace(
        list_key=list_key,
        ends_at=context.now + DAY,
        picture=own_lists.picture_of(context, list_key),
    )
    duel = contests.store(context, duel, words)
    contests.join(context, duel, most=2)
    context.set_timer(CLOCK, duel.ends_at, duel.token)
    return duel


def join(context: GameContext, token: str) -> Contest:
    duel = contests.to_change(context, token, KIND)
    if duel.state == OVER:
        raise NotAllowed("error-duel-over")
    if (
        not contests.own_row(context, token)
        and stored_contests.count_entrants(context.db, token) >= 2
    ):
        raise NotAllowed("error-duel-taken")
    contests.join(context, duel, most=2)
    return duel


def rematch(context: GameContext, token: str) -> tuple[Contest, Row | None]:
    """The next duel, and the rival to be told of it, unless the rival asked for it first."""
    old = contests.to_change(context, token, KIND)
    if old.state != OVER or not contests.own_row(context, token):
        raise NotAllowed("error-outdated")
    if (following := stored_contests.find(context.db, old.rematch)) and following.state == OPEN:
        return following, None
    duel = create(context, old.size, old.list_key)
    stored_contests.save(context.db, old._replace(rematch=duel.token))
    for row in contests.table(context, old):
        if row.entrant.user_id != context.player.id:
            fresh = stored_contests.Entrant(
                duel.token, *row.entrant[1:5], UNPLAYED * duel.size, context.now
            )
            stored_contests.save_entrant(context.db, fresh)
            return duel, row
    return duel, None


def finish_if_due(context: GameContext, token: str) -> None:
    duel = contests.lock_and_find(context, token)
    if not duel or duel.state == OVER:
        return
    rows = contests.table(context, duel)
    both_done = len(rows) == 2 and all(row.entrant.score.is_complete for row in rows)
    if not both_done and context.sent_at < duel.ends_at:
        return
    stored_contests.save(context.db, duel._replace(state=OVER))
    marks.clear(context.db, token)
    timers.cancel(context.db, duel.chat_id, 0, CLOCK, token)
    # Nobody wins against a rival who never played.
    if len(rows) == 2 and rows[0].place < rows[1].place and rows[1].entrant.score.played:
        queries.add_duel_win(context.db, rows[0].entrant.user_id, rows[1].entrant.user_id)
    contests.tell_each(context, [row.entrant for row in rows], RESULT)


def give_time_back(db: Db, since: float, now: float) -> None:
    """Its players are told only if they would otherwise think that it is over."""
    for duel in stored_contests.postpone(db, KIND, since, now):
        timers.put(db, contests.timer_at_home(duel, CLOCK, duel.ends_at))
        if duel.ends_at - (now - since) > now:
            continue
        for each in contests.still_playing(db, duel.token):
            timers.put(
                db, Timer(each.user_id, 0, contests.TIME_BACK, duel.token, each.language, now)
            )


def outcome(context: GameContext, token: str) -> Outcome | None:
    """With the player's own row first."""
    if not (duel := stored_contests.find(context.db, token)):
        return None
    rows = sorted(
        contests.table(context, duel), key=lambda row: row.entrant.user_id != context.player.id
    )
    ids = [row.entrant.user_id for row in rows]
    wins = [queries.duel_wins(context.db, *pair) for pair in zip(ids, reversed(ids), strict=True)]
    return Outcome(duel, rows, wins)
