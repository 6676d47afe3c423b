"""Adding up the owner's figures. It only reads, and never the games' own rows."""

from collections import Counter
from datetime import date

from bot.features.stats.activity import RECENT_DAYS
from bot.features.stats.figures import Counts, Return, Usage
from bot.storage import schema
from bot.storage.database import Database
from bot.storage.db import Db, StorageError
from bot.util.days import DAY, date_of_day

_ACTIVE = """
    SELECT count(*) FILTER (WHERE last_day >= :today), count(*) FILTER (WHERE last_day >= :week),
           count(*) FILTER (WHERE last_day >= :month), count(*) FROM activity"""
_RETURN = """
    SELECT count(*) FILTER (WHERE last_day >= first_day + :days), count(*) FROM activity
    WHERE chat_id > 0 AND first_day <= :latest"""
# One statement, so that a game that is pruned meanwhile is counted once.
_GAMES = f"""
    SELECT mode, sum(today), sum(week), sum(month), sum(total) FROM (
        SELECT mode, count(*) FILTER (WHERE moved_at >= :today * {DAY}.0) AS today,
               count(*) FILTER (WHERE moved_at >= :week * {DAY}.0) AS week,
               count(*) FILTER (WHERE moved_at >= :month * {DAY}.0) AS month, count(*) AS total
        FROM games WHERE finished = 1 GROUP BY mode
        UNION ALL
        SELECT mode, sum(games) FILTER (WHERE day >= :today),
               sum(games) FILTER (WHERE day >= :week),
               sum(games) FILTER (WHERE day >= :month), sum(games)
        FROM pruned_games GROUP BY mode
    ) both_kinds GROUP BY mode ORDER BY sum(total) DESC, mode"""
_RECENT = """SELECT last_day, recent, count(*) FROM activity
             WHERE chat_id > 0 AND last_day > :before GROUP BY last_day, recent"""


def look_up(database: Database, now: float) -> Usage:
    """For another process than the bot's, which must not migrate its database."""
    with schema.looking_at(database) as db:
        if not schema.is_up_to_date(db):
            raise StorageError("it is new or from an older release; start the bot, then ask again")
        return read(db, now)


def read(db: Db, now: float) -> Usage:
    today = int(now // DAY)
    since = {"today": today, "week": today - 6, "month": today - 29}
    ((lists, words),) = db.run("SELECT count(*), coalesce(sum(size), 0) FROM lists")
    return Usage(
        day=date_of_day(today),
        players=_counts(*db.run(f"{_ACTIVE} WHERE chat_id > 0", **since)[0]),
        groups=_counts(*db.run(f"{_ACTIVE} WHERE chat_id < 0", **since)[0]),
        after_a_day=_return(db, today, days=1),
        after_a_week=_return(db, today, days=7),
        lists=lists,
        words_in_lists=words,
        games_by_mode={mode: _counts(*row) for mode, *row in db.run(_GAMES, **since)},
        players_by_day=_players_by_day(db, today),
    )


def _counts(*numbers: int | None) -> Counts:
    """A sum over no rows is NULL, and PostgreSQL gives some sums as decimals."""
    return Counts(*(int(number or 0) for number in numbers))


def _return(db: Db, today: int, days: int) -> Return:
    return Return(*db.run(_RETURN, days=days, latest=today - days)[0])


def _players_by_day(db: Db, today: int) -> dict[date, int]:
    players = Counter[int]()
    for last_day, recent, count in db.run(_RECENT, before=today - RECENT_DAYS):
        players.update({last_day - n: count for n in range(RECENT_DAYS) if recent >> n & 1})
    return {date_of_day(day): players[day] for day in range(today - RECENT_DAYS + 1, today + 1)}
