"""Each chat's record of wins, and the count of games that were pruned."""

from collections import Counter
from collections.abc import Iterable

from bot.game.scoring import Record
from bot.storage.db import Db
from bot.storage.parameters import upsert

CLASSIC = "classic"
EVIL = "evil"
"""The two records that a chat has. See `Mode.counts_as`."""


def record(db: Db, chat_id: int, mode: str) -> Record:
    sql = """SELECT games, streak, best_streak, wins_by_mistakes FROM records
             WHERE chat_id = :id AND mode = :mode"""
    return db.one(_record, sql, id=chat_id, mode=mode) or Record()


def _record(games: int, streak: int, best: int, wins: str) -> Record:
    return Record(games, streak, best, tuple(map(int, wins.split())))


def save_record(db: Db, chat_id: int, mode: str, new: Record) -> None:
    row = {
        "chat_id": chat_id,
        "mode": mode,
        "games": new.games,
        "streak": new.streak,
        "best_streak": new.best_streak,
        "wins_by_mistakes": " ".join(map(str, new.wins_by_mistakes)),
    }
    db.run(upsert("records", list(row), key=2), **row)


def count_games(db: Db, days_and_modes: Iterable[tuple[int, str]]) -> None:
    sql = """INSERT INTO pruned_games (day, mode, games) VALUES (:day, :mode, :games)
             ON CONFLICT (day, mode) DO UPDATE SET games = pruned_games.games + :games"""
    counts = Counter(days_and_modes).items()
    db.run_many(sql, [{"day": day, "mode": mode, "games": games} for (day, mode), games in counts])
