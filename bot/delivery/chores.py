"""Housekeeping that belongs to no chat, such as pruning old rows."""

import logging
from collections.abc import Callable, Iterable

from bot.storage.db import Db, is_contention, is_outage

log = logging.getLogger(__name__)

Chore = Callable[[Db, float], None]
"""Takes the transaction and the time."""


def run_each(chores: Iterable[Chore], db: Db, now: float) -> None:
    """A chore that fails is rolled back and logged, and the others still run."""
    for chore in chores:
        _run(chore, db, now)


def _run(chore: Chore, db: Db, now: float) -> None:
    try:
        with db.savepoint():
            chore(db, now)
    except Exception as error:
        if is_outage(error):
            raise
        if not is_contention(error):
            log.error("A chore failed, and will be tried again", exc_info=error)
