"""Reports wait until an owner has removed the item, banned its author or dismissed them."""

import logging
from typing import NamedTuple

from bot.core.context import GameContext, NotAllowed
from bot.core.items import Item
from bot.core.queries import chats
from bot.features.owner import queries
from bot.features.owner.queries import Report
from bot.features.owner.service import check_owner
from bot.game.word import Entry
from bot.storage import showings, timers
from bot.storage.db import Db
from bot.storage.outbox import queue_of
from bot.storage.showings import Shown
from bot.storage.timers import Timer

log = logging.getLogger(__name__)

DIGEST = "reports-digest"
MAX_OF_ONE_REPORTER = 10
MAX_SENT_SINGLY = 3
"""When more items wait, the owners get one message about them all."""
_SECONDS_TO_GATHER = 60


class Case(NamedTuple):
    """All the reports of one item."""

    reports: list[Report]

    @property
    def item(self) -> Item:
        last = self.reports[-1]
        kind, _, token = last.item.partition("_")
        return Item(kind, token, max(each.author_id for each in self.reports), last.name)

    @property
    def entries(self) -> list[Entry]:
        found = (Entry(each.word, each.category, each.clue) for each in self.reports if each.word)
        return list(dict.fromkeys(found))

    @property
    def people(self) -> int:
        return len({each.reporter for each in self.reports})

    @property
    def number(self) -> int:
        """Dismissing it by this number leaves any report that comes later."""
        return self.reports[-1].id


def add(context: GameContext, item: Item, entry: Entry, message_id: int | None) -> Case | None:
    """Returns the case if the owners should be sent it now."""
    if not context.place.is_private:
        shown = Shown(queue_of(context.place.chat_id, context.place.inline_id), message_id or 0)
        showings.add(context.db, item.key, shown, context.now)
    new = Report(
        item.key, item.version, context.now, item.author_id, item.name,
        entry.spelling, entry.category, entry.clue, context.mark("reports"),
    )  # fmt: skip
    earlier = queries.about(context.db, item.key)
    same = [each for each in earlier if (each.word, each.clue) == (new.word, new.clue)]
    if any(each.reporter == new.reporter for each in same):
        return None
    if len(queries.filed_by(context.db, new.reporter)) >= MAX_OF_ONE_REPORTER:
        raise NotAllowed("error-too-many-reports", most=MAX_OF_ONE_REPORTER)
    queries.add(context.db, new)
    if same:
        return None
    return _announce(context, item, is_new=not earlier)


def _announce(context: GameContext, item: Item, is_new: bool) -> Case | None:
    if not context.services.owner_ids:
        log.warning("A player has reported a word. Read it with `hangman reports`")
    if is_new and count_waiting(context) <= MAX_SENT_SINGLY:
        return Case(queries.about(context.db, item.key))
    for owner_id in context.services.owner_ids:
        due_at = context.now + _SECONDS_TO_GATHER
        timers.put_unless_set(
            context.db, Timer(owner_id, 0, DIGEST, "", language_of(context, owner_id), due_at)
        )
    return None


def language_of(context: GameContext, owner_id: int) -> str:
    """An owner who has chosen no language most likely shares the reporter's."""
    return chats.load(context.db, owner_id).language or context.chat_language


def count_waiting(context: GameContext) -> int:
    return len(queries.waiting_items(context.db))


def all_waiting(db: Db) -> list[Case]:
    return [Case(queries.about(db, item)) for item in queries.waiting_items(db)]


def next_waiting(context: GameContext, after: int) -> Case | None:
    """The case that follows the one whose first report has that id, or else the oldest."""
    check_owner(context)
    waiting = queries.waiting_items(context.db)
    later = [item for item, first in waiting.items() if first > after]
    for item in later or waiting:
        return Case(queries.about(context.db, item))
    return None


def dismiss(db: Db, number: int) -> bool:
    """False if it has been dealt with."""
    if item := queries.item_of(db, number):
        queries.close_up_to(db, item, number)
    return bool(item)


def dismiss_as_owner(context: GameContext, number: int) -> None:
    check_owner(context)
    dismiss(context.db, number)
