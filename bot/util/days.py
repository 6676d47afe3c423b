"""Days as the bot counts them: from 1970, in UTC unless a time zone is given."""

from datetime import UTC, date, datetime, time, timedelta, tzinfo

HOUR = 3600
DAY = 24 * HOUR
_FIRST_DATE = date(1970, 1, 1)


def date_of_day(day: int) -> date:
    return _FIRST_DATE + timedelta(day)


def day_at(moment: float, zone: tzinfo) -> int:
    return (datetime.fromtimestamp(moment, zone).date() - _FIRST_DATE).days


def start_of_day(day: int, zone: tzinfo) -> float:
    return datetime.combine(date_of_day(day), time(), zone).timestamp()


def days_later(moment: float, days: int, zone: tzinfo) -> float:
    """When the clocks there show the same time again, even if they are changed in between."""
    return (datetime.fromtimestamp(moment, zone) + timedelta(days)).timestamp()


def offset_name(moment: float, zone: tzinfo = UTC) -> str:
    """Such as `UTC`, `UTC-3` or `UTC+5:30`."""
    offset = f"{datetime.fromtimestamp(moment, zone):%z}"
    if offset[3:] != "00":
        return f"UTC{offset[0]}{int(offset[1:3])}:{offset[3:]}"
    if hours := int(offset[:3]):
        return f"UTC{hours:+}"
    return "UTC"
