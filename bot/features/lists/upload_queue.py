"""Shares a few workers among any number of uploads, so that each is answered in time.

The lightest file that waits goes next. If one waits although all that are being read have had their
turn, the heaviest of those gives way.
"""

import asyncio
import pickle
from bisect import insort
from collections.abc import Callable
from dataclasses import dataclass, field
from operator import attrgetter
from typing import TypeVar

from bot.util.workers import Workers

T = TypeVar("T")

# The number is limited too, because each that waits takes one of the pump's places for sends.
_MAX_WAITING = 64
_MAX_BYTES_WAITING = 24 * 2**20
_TURN = 2
"""Seconds. An honest workbook of the most words that a list may have needs less."""
_WEIGHT = attrgetter("weight")


class Busy(Exception):
    """Other files took the time that this one needed. Nothing is known to be wrong with it."""


@dataclass(eq=False)
class _Upload:
    weight: float
    size: int
    deadline: asyncio.Timeout
    may_start: asyncio.Event = field(default_factory=asyncio.Event)
    had_its_turn: bool = False

    def give_way(self) -> None:
        if not self.deadline.expired():
            self.deadline.reschedule(0)


class UploadQueue:
    def __init__(self, workers: Workers) -> None:
        self.workers = workers
        self._waiting: list[_Upload] = []
        self._running: list[_Upload] = []

    async def run(self, read: Callable[[], T], weight: float, within: float) -> T:
        """Like `Workers.run`, but it ends within so many seconds, if need be with `Busy`."""
        try:
            async with asyncio.timeout(within) as deadline:
                return await self._run(_Upload(weight, len(pickle.dumps(read)), deadline), read)
        except TimeoutError:
            raise Busy from None

    async def _run(self, upload: _Upload, read: Callable[[], T]) -> T:
        insort(self._waiting, upload, key=_WEIGHT)
        try:
            self._share_out()
            await upload.may_start.wait()
            return await self._take_turn(upload, read)
        finally:
            self._waiting = [each for each in self._waiting if each is not upload]
            self._running = [each for each in self._running if each is not upload]
            self._share_out()

    async def _take_turn(self, upload: _Upload, read: Callable[[], T]) -> T:
        timer = asyncio.get_running_loop().call_later(_TURN, self._end_turn, upload)
        try:
            return await self.workers.run(read)
        finally:
            timer.cancel()

    def _end_turn(self, upload: _Upload) -> None:
        upload.had_its_turn = True
        self._share_out()

    def _share_out(self) -> None:
        while self._waiting and len(self._running) < self.workers.most:
            self._running.append(self._waiting.pop(0))
            self._running[-1].may_start.set()
        while self._is_overfull():
            self._waiting.pop().give_way()
        if self._waiting and all(each.had_its_turn for each in self._running):
            # Of equals the newest gives way, so that the oldest is read to its end or its limit.
            max(reversed(self._running), key=_WEIGHT).give_way()

    def _is_overfull(self) -> bool:
        size = sum(each.size for each in self._waiting)
        return len(self._waiting) > _MAX_WAITING or size > _MAX_BYTES_WAITING
