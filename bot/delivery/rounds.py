"""One round of database work: chores, a batch, and new claims.

Normally everything that waits shares one transaction. If that fails for any reason but an outage,
each piece gets a transaction of its own, so that the one at fault harms no other.
"""

import logging
import secrets
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field, replace
from functools import partial

from bot.delivery import chores, intake
from bot.delivery.batch import Batch
from bot.delivery.job import Application, Arrival
from bot.delivery.outcome import Outcome
from bot.delivery.queues import is_in_browser, lease_for
from bot.delivery.uptime import Status
from bot.storage import outbox, posts, seen, timers, uptime
from bot.storage.database import Database
from bot.storage.db import Db, is_contention, is_outage
from bot.storage.outbox import Claim

log = logging.getLogger(__name__)

CHORES_EVERY = 10.0
_MAX_TIMERS = 40
"""In one round, so that players' moves get their turn while many timers fall due together."""
_SMALLEST_STEP = 1.0
_SECONDS_BETWEEN_ERASURES = 0.02
_SECONDS_BETWEEN_LOOKS = 1.0


@dataclass
class Round:
    """What a round committed, and what it left."""

    batches: list[Batch] = field(default_factory=list)
    claims: list[Claim] = field(default_factory=list)
    next_due: float = float("inf")
    postponed: list[Outcome] = field(default_factory=list)
    refused_queues: set[str] = field(default_factory=set)
    """The chats of which an update could be neither played nor stored."""


class Rounds:
    def __init__(self, database: Database, application: Application, rate_limit: bool) -> None:
        self._database = database
        self._application = application
        self._rate_limit = rate_limit
        self._holder = secrets.token_hex(8)
        self._chores_at = self._erased_at = self._looked_at = 0.0
        self._next_timer = self._next_reply = 0.0
        self._is_erasing = False
        self._clock_offset: float | None = None
        self._status = Status()
        self._made_up_since: float | None = None

    def run(
        self, outcomes: Sequence[Outcome], arrivals: Sequence[Arrival], most: int, status: Status
    ) -> Round:
        """Claims at most `most` replies. Raises if the database as a whole cannot be used."""
        self.prepare(arrivals, status)
        try:
            with self._database.transaction() as db:
                return self._together(db, outcomes, arrivals, most)
        except Exception as error:
            if is_outage(error):
                raise
        return self._one_by_one(outcomes, arrivals, most)

    def begin(
        self, outcomes: Sequence[Outcome], arrivals: Sequence[Arrival], most: int, status: Status
    ) -> tuple[Round, Callable[[], object]] | None:
        """Like `run` on SQLite, but it waits for nothing: `prepare` and the commit are left out.

        Returns the round with its commit. None if it has failed, and `run` should be tried.
        """
        self._status = status
        with suppress(Exception), ExitStack() as stack:
            db = stack.enter_context(self._database.transaction(waits=False))
            return self._together(db, outcomes, arrivals, most), stack.pop_all().close
        return None

    def needs_preparing(self, status: Status) -> bool:
        """It does at least once a second, to look for erasures."""
        return status.down_since is not None or self._is_time_to_erase()

    def prepare(self, arrivals: Sequence[Arrival], status: Status) -> None:
        self._status = status
        self._check_clock()
        if self._is_time_to_make_up(arrivals):
            self._make_up_for_outage()
        self._do_chores()
        if self._is_time_to_erase():
            self._erase_some()

    def release_all(self) -> None:
        """Lets another instance, or the next start, send at once what this one had claimed."""
        with self._database.transaction() as db:
            outbox.release_held(db, time.time(), self._holder)
            self._note_alive(db, time.time())

    def _note_alive(self, db: Db, now: float) -> None:
        if not self._status.is_behind:
            uptime.note_alive(db, self._status.at)

    def _is_time_to_make_up(self, arrivals: Sequence[Arrival]) -> bool:
        """Browsers play on while Telegram is away. If each of their moves made up for the time so
        far, the outage would be cut into pieces too short to count."""
        if self._application.serves_browsers and self._status.down_since != self._made_up_since:
            return True
        is_from_telegram = any(not is_in_browser(each.job.queue) for each in arrivals)
        return is_from_telegram or not self._status.is_behind

    def _make_up_for_outage(self) -> None:
        if self._status.down_since is not None:
            with self._database.transaction() as db:
                chores.run_each(
                    [partial(self._give_time_back, self._status.down_since)], db, time.time()
                )
            self._looked_at = 0
        self._made_up_since = self._status.down_since

    def _give_time_back(self, down_since: float, db: Db, now: float) -> None:
        """Only for the time in which no other instance took moves either, and only once."""
        db.lock(["uptime"])
        since = max(down_since, uptime.alive_at(db))
        uptime.note_alive(db, now)
        if since < now:
            self._application.on_outage(db, since, now)

    def _together(
        self, db: Db, outcomes: Sequence[Outcome], arrivals: Sequence[Arrival], most: int
    ) -> Round:
        # The other half of the room is for replies that have waited longer.
        batch = self._batch(db, room=most // 2)
        # Updates come first, so that a guess beats its own time-out.
        batch.run(outcomes, [*arrivals, *self._due_timers(db, most)])
        done = Round([batch], batch.claims, postponed=batch.postponed)
        if not (outcomes or arrivals) or self._may_be_due(db):
            self._look(db, done, most - len(done.claims))
        return self._finish(db, done)

    def _batch(self, db: Db, room: int = 0) -> Batch:
        troubled_at = self._status.troubled_at
        return Batch(db, time.time(), self._holder, self._rate_limit, room, troubled_at=troubled_at)

    def _due_timers(self, db: Db, most: int) -> list[Arrival]:
        """Telegram's chats have none while updates may be waiting there, or there is no room to
        send what they would say."""
        if time.time() < self._next_timer:
            return []
        due = []
        if most and not self._status.is_behind:
            due = timers.due(db, self._status.at, _MAX_TIMERS)
        elif self._application.serves_browsers:
            due = timers.due_in_browsers(db, self._status.at, _MAX_TIMERS)
        return [intake.from_timer(timer, self._application) for timer in due]

    def _may_be_due(self, db: Db) -> bool:
        """Another process may store a reply or a timer too, so what we know lasts only a second."""
        now = time.time()
        is_stale = abs(now - self._looked_at) >= _SECONDS_BETWEEN_LOOKS
        return db.has_scheduled or is_stale or min(self._next_reply, self._next_timer) <= now

    def _look(self, db: Db, done: Round, most: int) -> None:
        """Claims the replies that are due, and notes when the next reply and timer will be."""
        now = self._looked_at = time.time()
        done.claims += outbox.claim(db, self._holder, now, now + lease_for(0), most)
        self._next_timer = _or_never(timers.next_due(db))
        self._next_reply = _or_never(outbox.next_due(db))

    def _finish(self, db: Db, done: Round) -> Round:
        now = time.time()
        for claim in done.claims:
            if claim.is_first_of_message_key:
                posts.add(db, claim.reply.queue, claim.reply.message_key, posts.UNKNOWN)
        retried = [each for each in done.claims if each.failures]
        outbox.extend(db, {each.reply.queue: now + lease_for(each.failures) for each in retried})
        done.next_due = self._next_reply
        if not self._status.is_behind:
            done.next_due = min(done.next_due, self._next_timer)
        if self._is_erasing:
            done.next_due = min(done.next_due, self._erased_at + _SECONDS_BETWEEN_ERASURES)
        return done

    def _one_by_one(
        self, outcomes: Sequence[Outcome], arrivals: Sequence[Arrival], most: int
    ) -> Round:
        # If even this fails, the fault lies with no one update, and none may be skipped for it.
        with self._database.transaction() as db:
            self._look(db, done := Round(), most=0)
            due = self._due_timers(db, most)
        for outcome in outcomes:
            self._settle_alone(done, outcome)
        for arrival in [*arrivals, *due]:
            if arrival.job.queue not in done.refused_queues:
                self._play_alone(done, arrival)
        with self._database.transaction() as db:
            self._look(db, done, most)
            return self._finish(db, done)

    def _settle_alone(self, done: Round, outcome: Outcome) -> None:
        error = self._try(done, lambda batch: batch.run([outcome], []))
        if not error:
            return
        if is_contention(error):
            done.postponed.append(replace(outcome, then=None, failed=not outcome.done))
            return
        log.error("Dropped a reply or a slow call that could not be recorded", exc_info=error)
        self._try(done, lambda batch: batch.run([Outcome(outcome.claim, done=True)], []))

    def _play_alone(self, done: Round, arrival: Arrival) -> None:
        error = self._try(done, lambda batch: batch.run([], [arrival]))
        if not error:
            return
        if not is_contention(error):
            self._skip(arrival, error)
            return
        if self._try(done, lambda batch: batch.park(arrival)):
            done.refused_queues.add(arrival.job.queue)

    def _skip(self, arrival: Arrival, error: Exception) -> None:
        log.error("Skipped an update or a timer that cannot be stored", exc_info=error)
        with self._database.transaction() as db:
            if arrival.key:
                seen.mark(db, [arrival.key], time.time())
            if arrival.timer:
                timers.take(db, arrival.timer.id)

    def _try(self, done: Round, work: Callable[[Batch], None]) -> Exception | None:
        try:
            with self._database.transaction() as db:
                work(batch := self._batch(db))
        except Exception as error:
            if is_outage(error):
                raise
            return error
        done.batches.append(batch)
        done.postponed += batch.postponed
        return None

    def _check_clock(self) -> None:
        """Queues wait for times of the wall clock, so they must follow when it is set back."""
        now = time.time()
        offset = now - time.monotonic()
        if self._clock_offset is None:
            self._take_over(now)
        if self._clock_offset and self._clock_offset - offset > _SMALLEST_STEP:
            with self._database.transaction() as db:
                _rewind(db, now, self._clock_offset - offset)
        self._clock_offset = offset

    def _take_over(self, now: float) -> None:
        """Once, at the start: the clock may have gone back while no instance ran."""
        with self._database.transaction() as db:
            if (step := seen.latest(db) - now) > _SMALLEST_STEP:
                _rewind(db, now, step)
            if not db.is_postgres:
                # SQLite serves one process, so whoever held these leases is dead.
                outbox.release_held(db, now, holder=None)

    def _do_chores(self) -> None:
        now = time.time()
        if abs(now - self._chores_at) < CHORES_EVERY:
            return
        self._chores_at = now
        with self._database.transaction() as db:
            own = [self._note_alive, seen.prune, outbox.prune]
            chores.run_each([*own, self._application.chores], db, now)
        self._database.checkpoint()
        self._looked_at = 0

    def _is_time_to_erase(self) -> bool:
        pause = _SECONDS_BETWEEN_LOOKS
        if self._is_erasing:
            pause = _SECONDS_BETWEEN_ERASURES
        return abs(time.time() - self._erased_at) >= pause

    def _erase_some(self) -> None:
        self._is_erasing = False
        with self._database.transaction() as db:
            chores.run_each([self._erase_a_step], db, time.time())
        self._erased_at = time.time()

    def _erase_a_step(self, db: Db, now: float) -> None:
        self._is_erasing = self._application.erase_some(db)


def _rewind(db: Db, now: float, seconds: float) -> None:
    log.warning("The clock went back by %.0f s; waiting replies follow it", seconds)
    outbox.rewind(db, seconds, now + lease_for(0))


def _or_never(due_at: float | None) -> float:
    if due_at is None:
        return float("inf")
    return due_at
