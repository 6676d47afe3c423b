"""What every route needs: the database, the limits, and who is asking."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from bot.delivery.pump import Pump
from bot.storage import visitors
from bot.storage.database import Db
from bot.storage.visitors import PRETEND_GROUP, Visitor
from bot.web.guard import Guard
from bot.web.limits import Limits
from bot.web.policy import Policy
from bot.web.refusal import signed_out
from bot.web.requests import InChat

T = TypeVar("T")


class Backend:
    def __init__(self, pump: Pump, policy: Policy) -> None:
        self.pump = pump
        self.policy = policy
        self.guard = Guard(policy)
        self.limits = Limits()
        self._reader = ThreadPoolExecutor(1, "pages")

    async def read(self, query: Callable[[Db], T]) -> T:
        """On a thread and a connection that no move waits for."""

        def run() -> T:
            with self.pump.database.reading() as db:
                return query(db)

        return await asyncio.wrap_future(self._reader.submit(run))

    def close(self) -> None:
        self._reader.shutdown(wait=False, cancel_futures=True)

    def identify(self, db: Db, session: str, asked: InChat) -> tuple[Visitor, int]:
        """Who is asking, and their chat. Outside a trial, both come from the session alone."""
        visitor = visitors.by_session(db, session)
        if visitor and self.policy.is_trial:
            visitor = visitors.find(db, asked.visitor)
        if not visitor or visitor.id != asked.visitor:
            raise signed_out()
        if not asked.in_group:
            return visitor, visitor.id
        if not self.policy.is_trial:
            raise signed_out()
        return visitor, PRETEND_GROUP
