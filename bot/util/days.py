"""Days as the bot counts them: from 1970, in UTC."""

from datetime import date, timedelta

HOUR = 3600
DAY = 24 * HOUR


def date_of_day(day: int) -> date:
    return date(1970, 1, 1) + timedelta(day)
