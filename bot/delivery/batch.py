"""The transaction: record what was sent, play what has arrived, store the replies, claim the due.

It is synchronous, so nothing in it may take long. All that waits shares one commit.
"""

import logging
import time
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple

from bot.delivery import backlog, browsers, old_boards
from bot.delivery.job import Answer, Arrival, Flooded, JobContext, Json, SlowCallNeeded
from bot.delivery.outcome import Outcome, follow_up, release_of
from bot.delivery.queues import is_in_browser, lease_for, pace_of, queue_lock, slow_calls_of
from bot.storage import outbox, seen, timers
from bot.storage.db import Db, is_contention, is_outage
from bot.storage.outbox import Claim, Kind, QueueState, Reply

log = logging.getLogger(__name__)


class _Wait(NamedTuple):
    """A job cannot be played yet: it needs this slow call, or with None its chat is not free."""

    request: list[object] | None = None


@dataclass
class Batch:
    db: Db
    now: float
    holder: str
    rate_limit: bool
    room: int = 0
    """How many replies it may claim as it stores them."""
    claims: list[Claim] = field(default_factory=list)
    answers: list[Answer] = field(default_factory=list)
    unstored: list[Reply] = field(default_factory=list)
    """See `old_boards`."""
    after_commit: list[Callable[[], object]] = field(default_factory=list)
    _replies: list[Reply] = field(default_factory=list)
    _moved_queues: list[tuple[str, str]] = field(default_factory=list)
    postponed: list[Outcome] = field(default_factory=list)
    """Outcomes whose queues another instance has locked. The next batch should try them again."""
    _taken: set[str] = field(default_factory=set)
    """The locks that someone else holds. The batch goes on without them."""
    troubled_at: float = 0
    _browsers_moves: dict[int, Json] = field(default_factory=dict)
    changed_pages: set[int] = field(default_factory=set)
    """The chats in a browser that have something new to show."""

    def run(self, outcomes: Sequence[Outcome], arrivals: Sequence[Arrival]) -> None:
        playing = [*arrivals, *(each.then for each in outcomes if each.then)]
        chats = {each.job.queue for each in playing}
        queues = chats | {each.claim.reply.queue for each in outcomes}
        self._taken = self.db.lock_if_free([*chats, *map(queue_lock, queues)])
        self._settle(outcomes)
        self._play_new(arrivals)
        self._store_replies()
        for old, new in self._moved_queues:
            self.db.lock([queue_lock(old), queue_lock(new)])
            outbox.move(self.db, old, new, self.now)

    def park(self, arrival: Arrival) -> None:
        """Stores an update to be played later, without touching anything else of its chat."""
        self._taken = {arrival.job.queue}
        self._play_new([arrival])
        self._store_replies()

    def _settle(self, outcomes: Sequence[Outcome]) -> None:
        settled = []
        for outcome in outcomes:
            if queue_lock(outcome.claim.reply.queue) in self._taken:
                self.postponed.append(outcome)
                continue
            if outcome.at > self.now:
                # The clock has gone back since.
                outcome = replace(outcome, at=self.now)
            settled.append(self._resume(self._follow_up(outcome)))
        outbox.remove(self.db, [each.claim.id for each in settled if each.done])
        releases = [release_of(each, self.rate_limit) for each in settled]
        outbox.release(self.db, self.holder, releases)

    def _follow_up(self, outcome: Outcome) -> Outcome:
        retirement = follow_up(self.db, outcome)
        if not retirement:
            return outcome
        if old_boards.may_go_at_once(outcome, self.rate_limit):
            self.unstored.append(retirement)
            return replace(outcome, calls=2)
        self._replies.append(retirement)
        return outcome

    def _resume(self, outcome: Outcome) -> Outcome:
        """Plays the job that an outcome brings, and returns what then becomes of its row."""
        claim = outcome.claim
        arrival = outcome.then
        is_slow_call = claim.reply.kind == Kind.SLOW_CALL
        # A row that is gone was played by another instance, or by a commit that we never heard of.
        if not arrival or (is_slow_call and not outbox.exists(self.db, claim.id)):
            return outcome
        wait = self._play(arrival)
        if not wait:
            return replace(outcome, done=outcome.done or is_slow_call)
        if not (is_slow_call and wait.request):
            return replace(outcome, failed=True)
        outbox.rewrite(self.db, claim.id, arrival.parked(wait.request))
        return outcome

    def _play_new(self, arrivals: Sequence[Arrival]) -> None:
        if not arrivals:
            return
        unseen = seen.mark(self.db, {each.key for each in arrivals if each.key}, self.now)
        queues = list({slow_calls_of(each.job.queue) for each in arrivals})
        parked = Counter(outbox.count(self.db, queues, Kind.SLOW_CALL))
        for arrival in arrivals:
            if arrival.key in unseen or not arrival.key:
                unseen -= {arrival.key}
                self._play_or_park(arrival, parked)

    def _play_or_park(self, arrival: Arrival, parked: Counter[str]) -> None:
        if arrival.job.traceless:
            self._play(arrival)
            return
        queue = slow_calls_of(arrival.job.queue)
        wait = _Wait()
        if not parked[queue]:
            if not (needed := self._play(arrival)):
                return
            wait = needed
        if self._may_park(arrival, parked[queue]):
            parked[queue] += 1
            self._replies.append(Reply(queue, arrival.parked(wait.request), Kind.SLOW_CALL))

    def _may_park(self, arrival: Arrival, waiting: int) -> bool:
        if arrival.timer:
            return timers.hold(self.db, arrival.timer.id)
        if self._is_only_talk(arrival):
            return False
        if waiting >= backlog.MAX_SLOW_CALLS:
            self._fail(arrival, Flooded())
        return waiting < backlog.MAX_SLOW_CALLS

    def _is_only_talk(self, arrival: Arrival) -> bool:
        verdicts: list[bool] = []
        if judge := arrival.job.is_only_talk:
            self._attempt(arrival, lambda context: verdicts.append(judge(context)))
        return any(verdicts)

    def _play(self, arrival: Arrival) -> _Wait | None:
        if {arrival.job.queue, queue_lock(arrival.job.queue)} & self._taken:
            return _Wait()
        error = self._attempt(arrival, arrival.job.play)
        if isinstance(error, SlowCallNeeded) and not arrival.job.traceless:
            return _Wait(error.request)
        if error and is_contention(error):
            return _Wait()
        if error:
            self._fail(arrival, error)
        return None

    def _fail(self, arrival: Arrival, error: Exception) -> None:
        if second := self._attempt(arrival, lambda context: arrival.job.fail(context, error)):
            log.error("Could not even apologise for a fault", exc_info=second)
        if arrival.timer:
            timers.take(self.db, arrival.timer.id)

    def _attempt(self, arrival: Arrival, step: Callable[[JobContext], None]) -> Exception | None:
        """Runs a step whole or not at all. Only an outage gets past, and fails the batch."""
        flooded = partial(self._is_flooded, arrival.job.queue)
        context = JobContext(self.db, self.now, flooded, arrival.fetched, earlier=arrival.earlier)
        context.troubled_at = self.troubled_at
        if arrival.sent_at:
            context.waited = max(0, self.now - arrival.sent_at)
        context.is_short_of_calls = partial(self._is_short_of_calls, arrival.job.queue)
        try:
            with self.db.savepoint():
                self._run_once(arrival, step, context)
        except Exception as error:
            if is_outage(error):
                raise
            return error
        self._keep(arrival, context)
        return None

    def _run_once(
        self, arrival: Arrival, step: Callable[[JobContext], None], context: JobContext
    ) -> None:
        """A timer whose row is gone has run, or was moved or cancelled while it waited."""
        if not arrival.timer or timers.take(self.db, arrival.timer.id):
            step(context)

    def _is_short_of_calls(self, queue: str) -> bool:
        pace = pace_of(queue, self.rate_limit)
        if not pace.interval:
            return False
        paced_until = outbox.queues(self.db, [queue]).get(queue, QueueState()).paced_until
        queued = len(outbox.waiting(self.db, queue)) + sum(r.queue == queue for r in self._replies)
        return pace.spare(paced_until, self.now) - queued < 2

    def _keep(self, arrival: Arrival, context: JobContext) -> None:
        self._replies += context.replies
        if not is_in_browser(arrival.job.queue):
            self.answers += context.answers
        elif not arrival.timer:
            answer = next((each.body for each in context.answers), {})
            self._browsers_moves[int(arrival.job.queue)] = answer
        self._moved_queues += context.moved_queues
        self.after_commit += context.after_commit

    def _is_flooded(self, queue: str) -> bool:
        if not self.rate_limit:
            return False
        unstored = sum(each.queue == queue and each.kind == Kind.FINAL for each in self._replies)
        stored = outbox.count(self.db, [queue], Kind.FINAL).get(queue, 0)
        return stored + unstored >= backlog.MAX_FINALS

    def _store_replies(self) -> None:
        shown, self._replies = browsers.separate(self._replies)
        self.changed_pages |= browsers.deliver(self.db, shown, self._browsers_moves, self.now)
        self.db.lock(queue_lock(reply.queue) for reply in self._replies)
        self._claim_lone_replies()
        added = Counter(reply.queue for reply in self._replies)
        if not added:
            return
        queues = dict.fromkeys(added, QueueState()) | outbox.queues(self.db, list(added))
        outbox.add(self.db, self._replies, self.now)
        due = {}
        for name, queue in queues.items():
            due[name] = pace_of(name, self.rate_limit).due(queue.paced_until, self.now)
            if queue.due_at or added[name] > 1:
                self._thin(name, queue)
        outbox.wake(self.db, due)

    def _claim_lone_replies(self) -> None:
        """Most moves have one reply, and nothing waits before it, so it need not be read back."""
        if self._moved_queues:
            return
        added = Counter(reply.queue for reply in self._replies)
        lone = [
            (reply, pace_of(reply.queue, self.rate_limit).latest(self.now))
            for reply in self._replies
            if added[reply.queue] == 1 and reply.kind != Kind.SLOW_CALL
        ]
        until = time.time() + lease_for(0)
        self.claims = outbox.add_claimed(self.db, lone[: self.room], self.holder, self.now, until)
        claimed = {each.reply.queue for each in self.claims}
        self._replies = [reply for reply in self._replies if reply.queue not in claimed]

    def _thin(self, name: str, queue: QueueState) -> None:
        pace = pace_of(name, self.rate_limit)
        if not pace.most_notices:
            return
        waiting = outbox.waiting(self.db, name)
        if len(waiting) <= pace.spare(queue.paced_until, self.now):
            return
        if queue.holder:
            # The oldest reply is being sent, so it can be neither dropped nor merged.
            waiting = waiting[1:]
        thinning = backlog.thin(waiting, pace.most_notices)
        outbox.remove(self.db, thinning.dropped)
        outbox.send_anew(self.db, thinning.send_anew)
        outbox.renumber(self.db, thinning.promoted)
