"""A streak counts daily words won in a row. It survives one day with no game, and no lost word."""

from bot.core.context import GameContext
from bot.features.daily import queries
from bot.features.daily.queries import Streak
from bot.storage.db import Db
from bot.util.days import DAY, HOUR, day_at

_DAYS_OFF = 1


def current(context: GameContext) -> int:
    last_day, days = queries.streak(context.db, context.player.id)
    if days and survives(context, last_day, context.today):
        return days
    return 0


def count(context: GameContext, day: int, is_won: bool) -> None:
    """Each list has its own word, and the first that is finished decides its day."""
    last_day, days = queries.streak(context.db, context.player.id)
    if day <= last_day:
        return
    if not is_won:
        queries.save_streak(context.db, context.player.id, Streak(day, 0))
        return
    # A group's card may have the word of a day that has not yet begun for the player.
    if not survives(context, last_day, min(day, context.today)):
        days = 0
    queries.save_streak(context.db, context.player.id, Streak(day, days + 1))


def survives(context: GameContext, last_day: int, day: int) -> bool:
    """A day that ended while the bot was offline is not the player's fault."""
    missed = day - last_day - 1
    if missed <= _DAYS_OFF:
        return True
    offline = {
        each
        for since, until in queries.outages(context.db, after=last_day * DAY)
        for each in range(day_at(since, context.zone), day_at(until, context.zone))
    }
    return missed - sum(last_day < each < day for each in offline) <= _DAYS_OFF


def note_outage(db: Db, since: float, now: float) -> None:
    if now - since >= HOUR:
        queries.add_outage(db, since, now)
