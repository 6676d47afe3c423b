"""The interface between delivery and the application: jobs, and what a running job may use."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from bot.delivery.updates import Update
from bot.storage import outbox
from bot.storage.db import Db
from bot.storage.outbox import Kind, Reply
from bot.storage.timers import Timer

Json = dict[str, Any]

_MAX_ASKS = 5
"""Slow calls for one job. One that asks for something new each time must not run for ever."""


class SlowCallNeeded(Exception):
    """Raised by a job that needs something slow. See `JobContext.result_of`."""

    def __init__(self, name: str, arguments: list[object]) -> None:
        super().__init__(name)
        self.request: list[object] = [name, arguments]


class SlowCallFailed(Exception):
    """Telegram refused what the slow call needed, or did not answer in several tries."""


class TryLater(Exception):
    """Raised by a slow call that has no room to run yet. It does not count as a failed try."""


class Flooded(Exception):
    """So much already waits for this chat that the job may not add to it."""


class Fetched(NamedTuple):
    request: list[object] | None = None
    result: object = None


class Answer(NamedTuple):
    """A call that is of use for seconds only, so it is neither stored nor paced."""

    method: str
    body: Json
    user_id: int


@dataclass
class JobContext:
    """One job's share of a transaction. Nothing put here leaves before the commit."""

    db: Db
    now: float
    is_flooded: Callable[[], bool]
    fetched: Fetched
    replies: list[Reply] = field(default_factory=list)
    answers: list[Answer] = field(default_factory=list)
    moved_queues: list[tuple[str, str]] = field(default_factory=list)
    after_commit: list[Callable[[], object]] = field(default_factory=list)
    earlier: tuple[Fetched, ...] = ()
    """The results of the slow calls that this job asked for before the one in `fetched`."""
    is_short_of_calls: Callable[[], bool] = lambda: False
    """Whether one more reply would make the reply after it wait for the chat's pace."""
    troubled_at: float = 0
    """When this instance last took no moves because it, Telegram or the database was down."""
    waited: float = 0
    """Seconds since the job's update was sent."""

    def finals_waiting(self, queue: str) -> int:
        """How many stored replies of that queue may not be dropped."""
        return outbox.count(self.db, [queue], Kind.FINAL).get(queue, 0)

    def result_of(self, slow_call: str, *arguments: object) -> object:
        """The result of a slow call, without waiting for it.

        The first time, the job is rolled back and its update stored, with the chat's later updates
        behind it. When the result is in, the job runs again from the top and this returns. If the
        job then asks for another slow call, both are run, so each must be harmless to repeat.
        """
        for request, result in (*self.earlier, self.fetched):
            if request != [slow_call, list(arguments)]:
                continue
            if isinstance(result, Exception):
                raise result
            return result
        if len(self.earlier) + 1 >= _MAX_ASKS:
            raise RuntimeError(f"a job asked for more than {_MAX_ASKS} slow calls")
        raise SlowCallNeeded(slow_call, list(arguments))


@dataclass(frozen=True, slots=True)
class Job:
    queue: str
    play: Callable[[JobContext], None]
    fail: Callable[[JobContext, Exception], None]
    """Runs in place of a `play` that raised, once that is rolled back."""
    traceless: bool = False
    """Harmless to repeat, and never stored: it is not marked seen, and it may not `ask`."""
    is_only_talk: Callable[[JobContext], bool] | None = None
    """Asked before its update would be stored to wait. If so, the update is dropped instead."""


@dataclass(frozen=True, slots=True)
class Arrival:
    """A job, with the update or the timer behind it and the results of its slow calls."""

    job: Job
    raw: Json = field(default_factory=dict)
    key: tuple[int, int] | None = None
    fetched: Fetched = field(default_factory=Fetched)
    earlier: tuple[Fetched, ...] = ()
    timer: Timer | None = None
    """The row that the job comes from, if it comes from no update."""
    sent_at: float | None = None
    """Of the update."""

    def parked(self, request: list[object] | None) -> Json:
        """What the outbox keeps of it while it waits for this slow call, or else for its turn."""
        earlier = [each.request for each in (*self.earlier, self.fetched) if each.request]
        return {
            "update": self.raw,
            "timer": self.timer,
            "errand": request,
            "earlier": earlier,
            "sent_at": self.sent_at,
        }


@dataclass(frozen=True)
class Application:
    route: Callable[[Update], Job | None]
    update_types: list[str]
    slow_calls: Mapping[str, Callable[..., Awaitable[object]]]
    on_moved: Callable[[int, int], Job]
    """For a send that finds its group upgraded: takes the old id and the new."""
    chores: Callable[[Db, float], None]
    erase_some: Callable[[Db], bool]
    """One step of a large erasure. False if none is waiting."""
    introduce: Callable[[], Awaitable[None]]
    on_timer: Callable[[Timer], Job]
    on_outage: Callable[[Db, float, float], None]
    """Takes the start and the end of a time in which the bot took no moves."""
    on_blocked: Callable[[int], Job]
    """For a bulk message that its user has forbidden: takes the user's id."""
    serves_browsers: bool = False
