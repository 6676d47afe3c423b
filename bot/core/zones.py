"""The time zones on offer. A chat picks one by what its clock shows, and needs to know no name."""

from datetime import datetime, timedelta
from functools import cache
from pathlib import Path
from zoneinfo import ZoneInfo, available_timezones

from bot.core import preferences
from bot.core.codes import short_code
from bot.core.context import GameContext, NotAllowed
from bot.core.queries import chats
from bot.storage.db import Db
from bot.util import languages
from bot.util.days import DAY

_LINES = Path(__file__).with_suffix(".txt").read_text(encoding="utf-8").splitlines()
_WORLD = [line for line in _LINES if not line.startswith("#")]
_OF_LANGUAGES = [name for each in languages.ALL.values() for name in each.time_zones]
_BY_CODE = {short_code(name): name for name in _WORLD + _OF_LANGUAGES}


def clock_of(zone: ZoneInfo, now: float) -> str:
    return f"{datetime.fromtimestamp(now, zone):%H:%M}"


def _likeliest_first(context: GameContext) -> list[ZoneInfo]:
    chosen = filter(None, [context.chat.time_zone])
    names = [*chosen, *languages.ALL[context.chat_language].time_zones, *_WORLD]
    return [ZoneInfo(name) for name in names]


def by_clock(context: GameContext) -> dict[str, ZoneInfo]:
    """Each time that clocks now show somewhere, in order, with the chat's likeliest zone for it."""
    found: dict[str, ZoneInfo] = {}
    for zone in _likeliest_first(context):
        found.setdefault(clock_of(zone, context.now), zone)
    return dict(sorted(found.items()))


def alike(context: GameContext) -> list[ZoneInfo]:
    """The places where clocks now show the chat's time, or just one if they agree all year."""
    clock = clock_of(context.zone, context.now)
    places = dict.fromkeys(_likeliest_first(context))
    found = [zone for zone in places if clock_of(zone, context.now) == clock]
    if len({_offsets(zone, context.now) for zone in found}) == 1:
        return found[:1]
    return found


def changes_clocks(zone: ZoneInfo, now: float) -> bool:
    return len(set(_offsets(zone, now))) > 1


def _offsets(zone: ZoneInfo, now: float) -> tuple[timedelta | None, ...]:
    # By whole days, so that the hour of asking does not matter.
    today = now - now % DAY
    return tuple(datetime.fromtimestamp(today + day * DAY, zone).utcoffset() for day in range(366))


def code_of(zone: ZoneInfo) -> str:
    return short_code(zone.key)


def choose(context: GameContext, code: str) -> None:
    # The chat's own is on offer too, and may be any that a browser has named.
    offered = _BY_CODE | {code_of(context.zone): context.zone.key}
    if code not in offered:
        raise NotAllowed("error-outdated")
    preferences.change(context, context.chat._replace(time_zone=offered[code]), hosts_may=True)


def adopt(db: Db, chat_id: int, name: str) -> None:
    """For a new visitor. If the browser names no real zone, the chat is asked like any other."""
    if name in _real_names():
        chats.save(db, chats.Chat(chat_id, time_zone=name))


@cache
def _real_names() -> set[str]:
    """The one that is left out is the server's own, which some systems list among the zones."""
    return available_timezones() - {"localtime"}
