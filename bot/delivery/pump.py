"""The loop that joins the event loop to the database: one batch after another, then the sends.

It keeps nothing about a chat. All that it holds is in flight, and that is bounded.
"""

import asyncio
import logging
import time
from collections.abc import Callable, Coroutine, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from telegram.error import InvalidToken

from bot.delivery import intake, metrics, old_boards, queues, rounds
from bot.delivery.courier import Courier
from bot.delivery.job import Answer, Arrival, Json
from bot.delivery.outcome import Outcome
from bot.delivery.rounds import Round, Rounds
from bot.delivery.uptime import Status, Uptime
from bot.storage import uptime
from bot.storage.database import Database
from bot.storage.db import Db, cause, is_outage
from bot.storage.outbox import Claim, Reply

log = logging.getLogger(__name__)
T = TypeVar("T")

# Together they stay under the usual limit of 1,024 open files.
MAX_SENDS = 500
MAX_ANSWERING = 300
MAX_ANSWERS = 5000
"""Answers beyond this many are dropped, since they would come too late to be shown."""
LEASE = queues.lease_for(0)
IDLE = 1.0
"""Seconds between looks at the outbox, where another instance may have left work."""
LINGER = 0.01
"""A finished send waits this long for others, or for a move, to share its commit."""
CHORES_EVERY = rounds.CHORES_EVERY
LAST_CALL = 1.5
"""No send begins this close to a stop: cut off, it would be repeated after the restart."""


class NotCommitted(Exception):
    """The database did not take these updates. They must not be confirmed."""


class Pump:
    def __init__(self, database: Database, courier: Courier, rate_limit: bool) -> None:
        self.database = database
        self.courier = courier
        self.rate_limit = rate_limit
        self.pulse = metrics.Pulse(patience=15)
        with database.reading() as db:
            self.uptime = Uptime(uptime.alive_at(db) or time.time())
        self._rounds = Rounds(database, courier.application, rate_limit)
        self._thread = ThreadPoolExecutor(1, "database")
        self._thread_work: set[Future[Any]] = set()
        self._wake = asyncio.Event()
        self._waiting: list[tuple[list[Arrival], asyncio.Future[bool]]] = []
        self._outcomes: list[Outcome] = []
        self._sends: set[asyncio.Task[None]] = set()
        self._answers: set[asyncio.Task[None]] = set()
        self._answering = asyncio.Semaphore(MAX_ANSWERING)
        self._next_due = 0.0
        self._stop_at: float | None = None
        self._revoked = self._in_round = False
        self.on_pages_changed: Callable[[set[int]], object] = lambda chat_ids: None

    async def take(self, updates: Sequence[Any], received_at: float) -> None:
        """Returns once the updates' effects are committed, and so may be confirmed."""
        if arrivals := self._read(updates, received_at):
            await self._play(arrivals)
        metrics.UPDATES.inc(len(updates))

    async def take_from_browser(self, update: Json) -> None:
        """Like `take`. It has not waited at Telegram, so it counts as sent now."""
        if arrival := intake.read(update, time.time(), self.courier.application):
            await self._play([arrival])
        metrics.UPDATES.inc()

    async def _play(self, arrivals: list[Arrival]) -> None:
        committed = asyncio.get_running_loop().create_future()
        self._waiting.append((arrivals, committed))
        self._wake.set()
        if not await committed:
            raise NotCommitted

    async def change(self, work: Callable[[Db], T]) -> T:
        """A transaction that is no move. It runs between two batches, so it waits for no lock."""

        def run() -> T:
            with self.database.transaction() as db:
                return work(db)

        return await self._on_thread(run)

    def _read(self, updates: Sequence[Any], received_at: float) -> list[Arrival]:
        earliest = received_at
        if self.uptime.is_behind:
            earliest = min(earliest, self.uptime.caught_up_at)
        arrivals = []
        for raw in updates:
            sent_at = intake.sent_at(raw, earliest, received_at)
            arrivals.append(intake.read(raw, sent_at, self.courier.application))
        return [each for each in arrivals if each]

    def note_caught_up(self, troubles: int) -> None:
        """Nothing waits at Telegram any more, so the timers may run."""
        if self.uptime.is_behind:
            self.uptime.note_caught_up(troubles)
            self._wake.set()

    def stop(self, within: float) -> None:
        """Lets `run` send what it can in this many seconds. The rest stays stored."""
        self._stop_at = time.monotonic() + within
        self._wake.set()

    def wake(self) -> None:
        """Looks for due replies and timers now, rather than within a second."""
        self._wake.set()

    async def run(self) -> None:
        try:
            while not self._is_finished():
                await self._round(self._room())
                await self._rest()
        finally:
            for task in self._sends | self._answers:
                task.cancel()
            await self._round(most=0)
            # If this fails, the leases simply run out.
            with suppress(Exception):
                await self._on_thread(self._rounds.release_all)
            self._thread.shutdown(wait=False)

    @property
    def is_stopping(self) -> bool:
        return self._stop_at is not None

    @property
    def is_busy(self) -> bool:
        return bool(
            self._in_round or self._sends or self._answers or self._waiting or self._outcomes
        )

    def _is_finished(self) -> bool:
        if self._revoked:
            raise InvalidToken
        if self._stop_at is None:
            return False
        left = self._stop_at - time.monotonic()
        return left <= 0 or not (self.is_busy or self._next_due < time.time() + left)

    def _room(self) -> int:
        if self._stop_at and time.monotonic() > self._stop_at - LAST_CALL:
            return 0
        return MAX_SENDS - len(self._sends)

    async def _rest(self) -> None:
        if self._is_finished():
            return
        wait = self._next_due - time.time()
        if self._stop_at:
            wait = 0
        with suppress(TimeoutError):
            async with asyncio.timeout(min(IDLE, max(LINGER, wait))):
                await self._wake.wait()

    async def _round(self, most: int) -> None:
        self._wake.clear()
        if not self.pulse.alive:
            self.uptime.note_outage()
        status = self.uptime.begin_round()
        waiting = self._waiting
        self._waiting = []
        self._in_round = True
        done = await self._commit([each for group, _ in waiting for each in group], most, status)
        for group, future in waiting:
            asyncio.get_running_loop().call_soon(_resolve, future, _is_stored(group, done))
        if done:
            self.uptime.end_round(status)
            await self._dispatch(done)
        self._in_round = False

    async def _commit(self, arrivals: list[Arrival], most: int, status: Status) -> Round | None:
        outcomes = self._outcomes
        self._outcomes = []
        try:
            return await self._run_round(outcomes, arrivals, most, status)
        except Exception as error:
            self._outcomes[:0] = outcomes
            self._note_failure(error)
            return None

    async def _run_round(
        self, outcomes: list[Outcome], arrivals: list[Arrival], most: int, status: Status
    ) -> Round:
        """Beside a busy loop, a thread has to win the GIL back after every statement. So a batch
        on SQLite is played on the loop, and only what may have to wait goes to the thread."""
        if self.database.path and self._rounds.needs_preparing(status):
            await self._on_thread(partial(self._rounds.prepare, arrivals, status))
        # Work that is already on the thread would wait for our lock, and our commit for that work.
        may_begin = self.database.path and not self._thread_work
        if may_begin and (begun := self._rounds.begin(outcomes, arrivals, most, status)):
            done, commit = begun
            # A commit that was cancelled before it began would leave its transaction open.
            await asyncio.shield(self._on_thread(commit))
            return done
        return await self._on_thread(partial(self._rounds.run, outcomes, arrivals, most, status))

    def _on_thread(self, work: Callable[[], T]) -> asyncio.Future[T]:
        future = self._thread.submit(work)
        self._thread_work.add(future)
        future.add_done_callback(self._thread_work.discard)
        return asyncio.wrap_future(future)

    async def _dispatch(self, done: Round) -> None:
        if self.pulse.failures:
            log.info("The database is back")
        self.pulse.beat()
        self._next_due = done.next_due
        self._outcomes[:0] = done.postponed
        if done.postponed:
            self._next_due = min(self._next_due, time.time() + 2 * LINGER)
        for batch in done.batches:
            self.on_pages_changed(batch.changed_pages)
        for claim in done.claims:
            await self._spawn(self._sends, self._deliver(claim))
        for answers in _by_person(done)[: MAX_ANSWERS - len(self._answers)]:
            await self._spawn(self._answers, self._answer(answers))
        unstored = [reply for batch in done.batches for reply in batch.unstored]
        for reply in unstored[: MAX_ANSWERS - len(self._answers)]:
            await self._spawn(self._answers, self._deliver_unstored(reply))
        for batch in done.batches:
            _call_each(batch.after_commit)

    async def _spawn(self, tasks: set[asyncio.Task[None]], work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        tasks.add(task)
        task.add_done_callback(tasks.discard)
        # Yielding now and then lets the next poll go out early, so its round trip overlaps them.
        if len(tasks) % 10 == 0:
            await asyncio.sleep(0)

    async def _answer(self, answers: list[Answer]) -> None:
        async with self._answering:
            for answer in answers:
                await self.courier.answer(answer)

    async def _deliver_unstored(self, reply: Reply) -> None:
        # The next poll or send finds out about a revoked token too.
        with suppress(InvalidToken, NotCommitted):
            async with self._answering:
                outcome = await self.courier.deliver(Claim(0, reply, time.time(), 0, 0, None))
            if not outcome.done:
                await self._play([old_boards.to_store(outcome, self.rate_limit)])

    async def _deliver(self, claim: Claim) -> None:
        try:
            outcome = await self.courier.deliver(claim)
        except InvalidToken:
            self._revoked = True
            self._wake.set()
            return
        if not self._outcomes:
            asyncio.get_running_loop().call_later(LINGER, self._wake_for_outcomes)
        self._outcomes.append(outcome)

    def _wake_for_outcomes(self) -> None:
        if self._outcomes:
            self._wake.set()

    def _note_failure(self, error: Exception) -> None:
        self.pulse.failures += 1
        self.uptime.note_outage()
        self._next_due = time.time() + IDLE / 2
        if not is_outage(error):
            log.error("A batch failed; nothing of it is confirmed", exc_info=error)
            return
        if self.pulse.failures % 60 == 1:
            log.error("The database is unavailable (%s); moves wait at Telegram", cause(error))


def _by_person(done: Round) -> list[list[Answer]]:
    """One person's answers go one after another, so that a burst of taps slows nobody else."""
    answers: dict[int, list[Answer]] = {}
    for batch in done.batches:
        for answer in batch.answers:
            answers.setdefault(answer.user_id, []).append(answer)
    return list(answers.values())


def _resolve(future: asyncio.Future[bool], result: bool) -> None:
    if not future.cancelled():
        future.set_result(result)


def _is_stored(arrivals: list[Arrival], done: Round | None) -> bool:
    return done is not None and done.refused_queues.isdisjoint(each.job.queue for each in arrivals)


def _call_each(callbacks: list[Callable[[], object]]) -> None:
    for callback in callbacks:
        try:
            callback()
        except Exception:
            log.exception("A step after a commit failed")
