"""Words that one player has set for others."""

from typing import NamedTuple

from bot.core.queries.admissions import NOT_BANNED
from bot.game.word import Entry, make_entry
from bot.storage.db import Db


class Challenge(NamedTuple):
    token: str
    setter_id: int
    language: str
    word: str
    clue: str
    closes_at: float
    spelling: str = ""
    alphabet: str = ""
    setter_name: str = ""
    """Empty if its author was not told that friends would see it."""
    answers: str = ""
    """The token of the challenge to which this is the challenge back."""

    @property
    def entry(self) -> Entry:
        return make_entry(self.word, "", self.clue, self.spelling, self.alphabet)


def add(db: Db, challenge: Challenge) -> None:
    names = Challenge._fields
    sql = f"INSERT INTO challenges ({', '.join(names)}) VALUES (:{', :'.join(names)})"
    db.run(sql, **challenge._asdict())


def save(db: Db, challenge: Challenge) -> None:
    changes = ", ".join(f"{name} = :{name}" for name in Challenge._fields[1:])
    db.run(f"UPDATE challenges SET {changes} WHERE token = :token", **challenge._asdict())


def find(db: Db, token: str) -> Challenge | None:
    sql = f"""SELECT {", ".join(Challenge._fields)} FROM challenges
              WHERE token = :token AND setter_id {NOT_BANNED}"""
    return db.one(Challenge, sql, token=token)


def closing_times(db: Db, tokens: list[str]) -> dict[str, float]:
    sql = "SELECT token, closes_at FROM challenges WHERE token IN :tokens"
    return dict(db.run(sql, tokens=tokens))


def setter_of(db: Db, token: str) -> int | None:
    return db.one(int, "SELECT setter_id FROM challenges WHERE token = :token", token=token)


def remove(db: Db, token: str) -> list[str]:
    """Returns its word, if it was there."""
    return db.all(str, "DELETE FROM challenges WHERE token = :token RETURNING word", token=token)


def count_open(db: Db, setter_id: int, now: float) -> int:
    sql = "SELECT count(*) FROM challenges WHERE setter_id = :setter AND closes_at > :now"
    return db.one(int, sql, setter=setter_id, now=now) or 0


def close_oldest(db: Db, setter_id: int, now: float, most: int) -> int:
    sql = """UPDATE challenges SET closes_at = :now WHERE token IN
             (SELECT token FROM challenges WHERE setter_id = :setter AND closes_at > :now
              ORDER BY closes_at LIMIT :most) RETURNING token"""
    return len(db.run(sql, setter=setter_id, now=now, most=most))


def prune(db: Db, closed_before: float) -> None:
    db.run("DELETE FROM challenges WHERE closes_at < :then", then=closed_before)
