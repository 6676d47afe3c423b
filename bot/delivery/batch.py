"""The transaction: record what was sent, play what has arrived, store the replies, claim the due.

It is synchronous and runs off the event loop. All that waits shares one commit.
"""

import logging
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

from bot.delivery import backlog
from bot.delivery.job import Answer, Arrival, Errand, Flooded, Turn
from bot.delivery.lanes import errands_of, owner_of, pace_of
from bot.delivery.outcome import Outcome, follow_up, release_of
from bot.storage import outbox, seen
from bot.storage.database import Db, is_outage
from bot.storage.outbox import Claim, Kind, Lane, Reply

log = logging.getLogger(__name__)


@dataclass
class Batch:
    db: Db
    now: float
    holder: str
    rate_limit: bool
    answers: list[Answer] = field(default_factory=list)
    after_commit: list[Callable[[], object]] = field(default_factory=list)
    _replies: list[Reply] = field(default_factory=list)
    _moved_lanes: list[tuple[str, str]] = field(default_factory=list)

    def run(self, outcomes: Sequence[Outcome], arrivals: Sequence[Arrival]) -> None:
        lanes = [owner_of(each.claim.reply.lane) for each in outcomes]
        self.db.lock(lanes + [each.job.lane for each in arrivals])
        self._settle(outcomes)
        self._play_new(arrivals)
        self._store_replies()
        for old, new in self._moved_lanes:
            outbox.move(self.db, old, new, self.now)

    def _settle(self, outcomes: Sequence[Outcome]) -> None:
        for outcome in outcomes:
            self._replies += follow_up(self.db, outcome)
            if outcome.then:
                self._resume(outcome.claim, outcome.then)
        outbox.remove(self.db, [each.claim.id for each in outcomes if each.done])
        releases = [release_of(each, self.rate_limit) for each in outcomes]
        outbox.release(self.db, self.holder, releases)

    def _resume(self, claim: Claim, arrival: Arrival) -> None:
        if claim.reply.kind != Kind.ERRAND:
            self._play(arrival)
            return
        # Gone means played: by another instance, or by a commit whose answer we never heard.
        if not outbox.exists(self.db, claim.id):
            return
        if errand := self._play(arrival):
            outbox.rewrite(self.db, claim.id, {"update": arrival.raw, "errand": errand.request})
            return
        outbox.remove(self.db, [claim.id])

    def _play_new(self, arrivals: Sequence[Arrival]) -> None:
        if not arrivals:
            return
        unseen = seen.mark(self.db, {each.key for each in arrivals if each.key}, self.now)
        lanes = list({errands_of(each.job.lane) for each in arrivals})
        parked = Counter(outbox.count(self.db, lanes, Kind.ERRAND))
        for arrival in arrivals:
            if arrival.key in unseen or arrival.job.traceless:
                unseen -= {arrival.key}
                self._play_or_park(arrival, parked)

    def _play_or_park(self, arrival: Arrival, parked: Counter[str]) -> None:
        lane, request = errands_of(arrival.job.lane), None
        if arrival.job.traceless or not parked[lane]:
            if not (errand := self._play(arrival)):
                return
            request = errand.request
        if parked[lane] >= backlog.MOST_ERRANDS:
            self._fail(arrival, Flooded())
            return
        parked[lane] += 1
        self._replies.append(Reply(lane, {"update": arrival.raw, "errand": request}, Kind.ERRAND))

    def _play(self, arrival: Arrival) -> Errand | None:
        error = self._attempt(arrival, arrival.job.play)
        if isinstance(error, Errand) and not arrival.job.traceless:
            return error
        if error:
            self._fail(arrival, error)
        return None

    def _fail(self, arrival: Arrival, error: Exception) -> None:
        if second := self._attempt(arrival, lambda turn: arrival.job.fail(turn, error)):
            log.error("Could not even apologise for a fault", exc_info=second)

    def _attempt(self, arrival: Arrival, step: Callable[[Turn], None]) -> Exception | None:
        """Runs a step whole or not at all. Only an outage gets past, and fails the batch."""
        flooded = partial(self._is_flooded, arrival.job.lane)
        turn = Turn(self.db, self.now, flooded, arrival.fetched)
        try:
            with self.db.savepoint():
                step(turn)
        except Exception as error:
            if is_outage(error):
                raise
            return error
        self._keep(turn)
        return None

    def _keep(self, turn: Turn) -> None:
        self._replies += turn.replies
        self.answers += turn.answers
        self._moved_lanes += turn.moved_lanes
        self.after_commit += turn.after_commit

    def _is_flooded(self, lane: str) -> bool:
        if not self.rate_limit:
            return False
        unstored = sum(each.lane == lane and each.kind == Kind.FINAL for each in self._replies)
        stored = outbox.count(self.db, [lane], Kind.FINAL).get(lane, 0)
        return stored + unstored >= backlog.MOST_FINALS

    def _store_replies(self) -> None:
        added = Counter(reply.lane for reply in self._replies)
        if not added:
            return
        self.db.lock(map(owner_of, added))
        lanes = dict.fromkeys(added, Lane()) | outbox.lanes(self.db, list(added))
        outbox.add(self.db, self._replies, self.now)
        due = {}
        for name, lane in lanes.items():
            due[name] = pace_of(name, self.rate_limit).due(lane.paced_until, self.now)
            if lane.due_at or added[name] > 1:
                self._thin(name, lane)
        outbox.wake(self.db, due)

    def _thin(self, name: str, lane: Lane) -> None:
        pace = pace_of(name, self.rate_limit)
        if not pace.interval:
            return
        queue = outbox.waiting(self.db, name)
        if len(queue) <= pace.spare(lane.paced_until, self.now):
            return
        if lane.holder:
            # Its oldest reply is on its way.
            queue = queue[1:]
        thinning = backlog.thin(queue, pace.most_notices)
        outbox.remove(self.db, thinning.dropped)
        outbox.send_anew(self.db, thinning.send_anew)
        outbox.renumber(self.db, thinning.promoted)
