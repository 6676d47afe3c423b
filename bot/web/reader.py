"""Reading the database for the page, on a thread and a connection that no move waits for.

All the queries that wait share one trip to that thread, which costs more than most of them do.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple, TypeVar, cast

from bot.storage.database import Database
from bot.storage.db import Db, is_outage
from bot.web.refusal import Refused

T = TypeVar("T")
_AT_ONCE = 50


class _Query(NamedTuple):
    run: Callable[[Db], Any]
    answer: asyncio.Future[Any]


class Reader:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._thread = ThreadPoolExecutor(1, "pages")
        self._waiting: deque[_Query] = deque()
        self._working: asyncio.Task[None] | None = None

    async def read(self, query: Callable[[Db], T]) -> T:
        answer = asyncio.get_running_loop().create_future()
        self._waiting.append(_Query(query, answer))
        if not self._working or self._working.done():
            self._working = asyncio.create_task(self._work())
        result = await answer
        if isinstance(result, Exception):
            raise result
        return cast(T, result)

    def close(self) -> None:
        if self._working:
            self._working.cancel()
        self._thread.shutdown(wait=False)

    async def _work(self) -> None:
        while self._waiting:
            queries = [self._waiting.popleft() for _ in range(min(_AT_ONCE, len(self._waiting)))]
            results = await asyncio.get_running_loop().run_in_executor(
                self._thread, self._run_all, queries
            )
            for query, result in zip(queries, results, strict=True):
                if not query.answer.cancelled():
                    query.answer.set_result(result)

    def _run_all(self, queries: list[_Query]) -> list[object]:
        """A fault may spoil the transaction, so then each query gets one of its own."""
        try:
            with self._database.reading() as db:
                return [_result_of(query, db) for query in queries]
        except Exception as error:
            if len(queries) == 1 or is_outage(error):
                return [error] * len(queries)
        return [result for query in queries for result in self._run_all([query])]


def _result_of(query: _Query, db: Db) -> object:
    try:
        return query.run(db)
    except Refused as refusal:
        return refusal
