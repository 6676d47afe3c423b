"""Reports wait until an owner has removed the item, banned its author or dismissed them."""

import logging
from typing import NamedTuple

from bot.game.word import Entry
from bot.play.moderation import Item, check_owner
from bot.play.seat import NotAllowed, Seat
from bot.storage import chats, reports, showings, timers
from bot.storage.database import Db
from bot.storage.outbox import queue_of
from bot.storage.reports import Report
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


def add(seat: Seat, item: Item, entry: Entry, message_id: int | None) -> Case | None:
    """Returns the case if the owners should be sent it now."""
    if not seat.place.is_private:
        shown = Shown(queue_of(seat.place.chat_id, seat.place.inline_id), message_id or 0)
        showings.add(seat.db, item.key, shown, seat.now)
    new = Report(
        item.key, item.version, seat.now, item.author_id, item.name,
        entry.spelling, entry.category, entry.clue, seat.mark("reports"),
    )  # fmt: skip
    earlier = reports.about(seat.db, item.key)
    same = [each for each in earlier if (each.word, each.clue) == (new.word, new.clue)]
    if any(each.reporter == new.reporter for each in same):
        return None
    if len(reports.filed_by(seat.db, new.reporter)) >= MAX_OF_ONE_REPORTER:
        raise NotAllowed("error-too-many-reports", most=MAX_OF_ONE_REPORTER)
    reports.add(seat.db, new)
    if same:
        return None
    return _announce(seat, item, is_new=not earlier)


def _announce(seat: Seat, item: Item, is_new: bool) -> Case | None:
    if not seat.services.owner_ids:
        log.warning("A player has reported a word. Read it with `hangman reports`")
    if is_new and count_waiting(seat) <= MAX_SENT_SINGLY:
        return Case(reports.about(seat.db, item.key))
    for owner_id in seat.services.owner_ids:
        due_at = seat.now + _SECONDS_TO_GATHER
        timers.put_unless_set(
            seat.db, Timer(owner_id, 0, DIGEST, "", language_of(seat, owner_id), due_at)
        )
    return None


def language_of(seat: Seat, owner_id: int) -> str:
    """An owner who has chosen no language most likely shares the reporter's."""
    return chats.load(seat.db, owner_id).language or seat.chat_language


def count_waiting(seat: Seat) -> int:
    return len(reports.waiting_items(seat.db))


def all_waiting(db: Db) -> list[Case]:
    return [Case(reports.about(db, item)) for item in reports.waiting_items(db)]


def next_waiting(seat: Seat, after: int) -> Case | None:
    """The case that follows the one whose first report has that id, or else the oldest."""
    check_owner(seat)
    waiting = reports.waiting_items(seat.db)
    later = [item for item, first in waiting.items() if first > after]
    for item in later or waiting:
        return Case(reports.about(seat.db, item))
    return None


def dismiss(db: Db, number: int) -> bool:
    """False if it has been dealt with."""
    if item := reports.item_of(db, number):
        reports.close_up_to(db, item, number)
    return bool(item)


def dismiss_as_owner(seat: Seat, number: int) -> None:
    check_owner(seat)
    dismiss(seat.db, number)
