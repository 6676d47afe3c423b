"""When each person and each group has played: one small row, written at most once a day."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.storage.db import Db
from bot.storage.parameters import upsert
from bot.util.days import DAY

RECENT_DAYS = 14


class _Activity(NamedTuple):
    chat_id: int
    """A person's id, wherever they played, or a group's."""
    first_day: int | None
    """None for a group's member who played before such rows were kept."""
    last_day: int
    recent: int
    """Bit `n` is set if they played `n` days before the last day."""


_FIND = f"SELECT {', '.join(_Activity._fields)} FROM activity WHERE chat_id = :id"
_SAVE = upsert("activity", _Activity._fields, 1)


def note(db: Db, chat_ids: Iterable[int], moment: float) -> None:
    day = int(moment // DAY)
    for chat_id in chat_ids:
        _add(db, _Activity(chat_id, day, day, recent=1))


def move_group(db: Db, old: int, new: int) -> None:
    if before := db.one(_Activity, _FIND, id=old):
        db.run("DELETE FROM activity WHERE chat_id = :id", id=old)
        _add(db, before._replace(chat_id=new))


def _add(db: Db, new: _Activity) -> None:
    # Reading first spares every move but the day's first a write, and on PostgreSQL a row lock.
    if stored := db.one(_Activity, _FIND, id=new.chat_id):
        new = _merged(stored, new)
    if new != stored:
        db.run(_SAVE, **new._asdict())


def _merged(one: _Activity, other: _Activity) -> _Activity:
    first_day = None
    last_day = max(one.last_day, other.last_day)
    recent = 0
    if one.first_day is not None and other.first_day is not None:
        first_day = min(one.first_day, other.first_day)
    for each in (one, other):
        recent |= each.recent << min(last_day - each.last_day, RECENT_DAYS)
    return _Activity(one.chat_id, first_day, last_day, recent % 2**RECENT_DAYS)
