"""What every route needs: the database, the limits, and who is asking."""

from bot.delivery.pump import Pump
from bot.storage import visitors
from bot.storage.db import Db
from bot.storage.visitors import PRETEND_GROUP, Visitor
from bot.web.guard import Guard
from bot.web.limits import Limits
from bot.web.policy import Policy
from bot.web.reader import Reader
from bot.web.refusal import signed_out
from bot.web.requests import InChat


class Backend:
    def __init__(self, pump: Pump, policy: Policy) -> None:
        self.pump = pump
        self.policy = policy
        self.guard = Guard(policy)
        self.limits = Limits()
        self.reader = Reader(pump.database)
        self.read = self.reader.read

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
