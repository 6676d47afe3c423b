"""The daily words, how their players did, each player's streak, and the bot's outages."""

from typing import NamedTuple

from bot.core.queries import entries
from bot.game.word import Entry, make_entry
from bot.storage.db import Db
from bot.storage.parameters import upsert


class Tally(NamedTuple):
    won: int
    mistakes: int
    players: int


class Streak(NamedTuple):
    last_day: int = 0
    days: int = 0


class Try(NamedTuple):
    try_key: str
    finished: int


def last_try(db: Db, user_id: int) -> Try | None:
    """At the latest day's word, which is the last five digits of a key. A finished one if any."""
    # A game that is no longer there was finished, and then pruned.
    sql = """SELECT tries.ticket, coalesce(finished, 1)
             FROM tries LEFT JOIN games ON games.id = tries.game_id
             WHERE player_id = :user AND tries.ticket LIKE 'daily:%'
             ORDER BY substr(tries.ticket, length(tries.ticket) - 4) DESC,
                      coalesce(finished, 1) DESC, game_id DESC LIMIT 1"""
    return db.one(Try, sql, user=user_id)


def word_of(db: Db, list_key: str, day: int) -> Entry | None:
    sql = f"SELECT {entries.COLUMNS} FROM dailies WHERE list_key = :key AND day = :day"
    return db.one(make_entry, sql, key=list_key, day=day)


def this_round(db: Db, list_key: str) -> tuple[int, list[str]]:
    """How often the list has been used up, and its daily words since then, oldest first."""
    rows = db.run(
        """SELECT round, word FROM dailies WHERE list_key = :key
           AND round = (SELECT max(round) FROM dailies WHERE list_key = :key) ORDER BY day""",
        key=list_key,
    )
    return max((number for number, _ in rows), default=0), [word for _, word in rows]


def propose(db: Db, list_key: str, day: int, round_number: int, entry: Entry) -> None:
    """The first proposal to commit wins, so all instances have one word."""
    db.run(
        f"""INSERT INTO dailies (list_key, day, round, {entries.COLUMNS})
           VALUES (:key, :day, :round, {entries.PARAMETERS}) ON CONFLICT DO NOTHING""",
        key=list_key,
        day=day,
        round=round_number,
        **entries.values(entry),
    )


def count_result(db: Db, try_key: str, won: bool, mistakes: int) -> None:
    db.run(
        """INSERT INTO daily_results (ticket, won, mistakes, players)
           VALUES (:try_key, :won, :mistakes, 1)
           ON CONFLICT (ticket, won, mistakes) DO UPDATE SET players = daily_results.players + 1""",
        try_key=try_key,
        won=int(won),
        mistakes=mistakes,
    )


def results(db: Db, try_key: str) -> list[Tally]:
    sql = "SELECT won, mistakes, players FROM daily_results WHERE ticket = :try_key"
    return db.all(Tally, sql, try_key=try_key)


def streak(db: Db, user_id: int) -> Streak:
    sql = "SELECT last_day, streak FROM daily_streaks WHERE user_id = :user"
    return db.one(Streak, sql, user=user_id) or Streak()


def save_streak(db: Db, user_id: int, new: Streak) -> None:
    sql = upsert("daily_streaks", ("user_id", "last_day", "streak"), key=1)
    db.run(sql, user_id=user_id, last_day=new.last_day, streak=new.days)


def add_outage(db: Db, began_at: float, ended_at: float) -> None:
    sql = upsert("daily_outages", ("began_at", "ended_at"), key=1)
    db.run(sql, began_at=began_at, ended_at=ended_at)


def outages(db: Db, after: float) -> list[tuple[float, float]]:
    sql = "SELECT began_at, ended_at FROM daily_outages WHERE ended_at > :after"
    return db.run(sql, after=after)
