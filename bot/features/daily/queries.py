"""The daily words, how their players did, and each player's streak."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.core.queries import entries
from bot.game.word import Entry, make_entry
from bot.storage.database import Db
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
    # A game that is no longer there was finished, and then pruned.
    sql = """SELECT tries.ticket, coalesce(finished, 1)
             FROM tries LEFT JOIN games ON games.id = tries.game_id
             WHERE player_id = :user AND tries.ticket LIKE 'daily:%'
             ORDER BY game_id DESC LIMIT 1"""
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


def carry_streaks(db: Db, from_day: int, to_day: int) -> None:
    sql = "UPDATE daily_streaks SET last_day = :last WHERE last_day >= :first AND last_day < :last"
    db.run(sql, first=from_day, last=to_day)


def keep_days_won(db: Db, users_and_days: Iterable[tuple[int, int]]) -> None:
    sql = "INSERT INTO daily_wins (user_id, day) VALUES (:user, :day) ON CONFLICT DO NOTHING"
    db.run_many(sql, [{"user": user, "day": day} for user, day in users_and_days])


def days_won(db: Db, user_id: int) -> set[int]:
    """The days whose daily word the player won, in games that have been pruned."""
    return set(db.all(int, "SELECT day FROM daily_wins WHERE user_id = :user", user=user_id))
