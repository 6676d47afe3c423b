"""What homework adds to its contest, and its pupils' earlier tries."""

from collections import defaultdict
from typing import NamedTuple
from zoneinfo import ZoneInfo

from bot.contests.queries import OPEN, Contest
from bot.core.queries import entries
from bot.game.word import Entry, make_entry
from bot.storage import erasures
from bot.storage.db import Db
from bot.storage.erasures import Rows
from bot.storage.parameters import upsert

KIND = "homework"
"""That of its contest, and the name of its link."""
HANGMAN = "hangman"
TEST = "test"
LEARN = "learn"
FORMS = (HANGMAN, TEST, LEARN)
_NEVER = 1e18
ROWS = [
    Rows(erasures.CONTEST, "homework", "token", "class_token"),
    Rows(erasures.CONTEST, "earlier_tries", "token", "user_id, number"),
]


class Homework(NamedTuple):
    # These are its contest's.
    token: str
    name: str
    owner_id: int
    list_key: str
    size: int
    state: str
    made_at: float
    ends_at: float
    # These are its own.
    class_token: str = ""
    """Empty if it is for whoever has its link."""
    form: str = HANGMAN
    accents_count: int = 1
    time_zone: str = "UTC"
    """The one in which its deadline was set."""
    other_lists: str = ""
    """The keys of all the lists that its words came from, if there were several."""
    closed_at: float = 0
    reminded_at: float = 0
    # This is its class's.
    archived_at: float = 0

    @staticmethod
    def of(contest: Contest) -> "Homework":
        return Homework(*(getattr(contest, name) for name in _OF_CONTEST))

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)

    def answers_in(self, stored: str) -> list[str]:
        """One for each word."""
        if not stored:
            return [""] * self.size
        return stored.split("\n")

    @property
    def is_closed(self) -> bool:
        return self.state != OPEN

    @property
    def is_open(self) -> bool:
        """Whether it can be done."""
        return not (self.is_closed or self.archived_at)

    def judged_at(self, now: float) -> float:
        """Time stands still for an archived class."""
        if self.archived_at:
            return self.archived_at
        return now

    def is_due(self, now: float) -> bool:
        return self.is_closed or 0 < self.ends_at <= self.judged_at(now)

    def was_due(self, then: float) -> bool:
        return 0 < self.ends_at < then or 0 < self.closed_at < then


class Try(NamedTuple):
    """One pupil's one go at the words."""

    results: str
    answers: str = ""
    played_at: float = 0
    is_late: int = 0


_OF_CONTEST = Homework._fields[: Homework._fields.index("class_token")]
_OWN = Homework._fields[len(_OF_CONTEST) : Homework._fields.index("archived_at")]
_ARCHIVED_AT = "coalesce((SELECT archived_at FROM classes WHERE classes.token = class_token), 0)"
_SELECT = f"""SELECT {", ".join(_OF_CONTEST + _OWN)}, {_ARCHIVED_AT}
              FROM sets JOIN homework USING (token)"""
_NEWEST_FIRST = "ORDER BY made_at DESC, token"
_TRY = ", ".join(Try._fields)


def save(db: Db, work: Homework) -> None:
    """Its contest must be stored already."""
    db.run(upsert("homework", ["token", *_OWN], 1), **work._asdict())
    sql = "UPDATE sets SET state = :state, ends_at = :ends_at WHERE token = :token"
    db.run(sql, **work._asdict())


def find(db: Db, token: str) -> Homework | None:
    return db.one(Homework, f"{_SELECT} WHERE token = :token", token=token)


def of_class(db: Db, class_token: str) -> list[Homework]:
    """This and the next three give the newest first."""
    sql = f"{_SELECT} WHERE class_token = :token {_NEWEST_FIRST}"
    return db.all(Homework, sql, token=class_token)


def of_classes(db: Db, class_tokens: list[str], most: int) -> list[Homework]:
    sql = f"{_SELECT} WHERE class_token IN :tokens {_NEWEST_FIRST} LIMIT :most"
    return db.all(Homework, sql, tokens=class_tokens, most=most)


def links_set_by(db: Db, user_id: int) -> list[Homework]:
    sql = f"{_SELECT} WHERE owner_id = :user AND class_token = '' {_NEWEST_FIRST}"
    return db.all(Homework, sql, user=user_id)


def links_opened_by(db: Db, user_id: int) -> list[Homework]:
    sql = f"""{_SELECT} WHERE token IN (SELECT token FROM set_players WHERE user_id = :user)
              AND owner_id <> :user AND class_token = '' {_NEWEST_FIRST}"""
    return db.all(Homework, sql, user=user_id)


def was_made_on(db: Db, user_id: int, message_id: int, since: float) -> bool:
    sql = """SELECT 1 FROM sets WHERE chat_id = :user AND kind = :kind AND message_id = :message
             AND made_at >= :since"""
    return bool(db.run(sql, user=user_id, kind=KIND, message=message_id, since=since))


def categories_set(db: Db, class_tokens: list[str], list_key: str) -> list[str]:
    """Those of the list from which any of these classes has had homework."""
    sql = """SELECT DISTINCT set_words.category
             FROM sets JOIN homework USING (token) JOIN set_words USING (token)
             WHERE class_token IN :tokens AND list_key = :key"""
    return db.all(str, sql, tokens=class_tokens, key=list_key)


def mixed_from(db: Db, list_key: str) -> list[str]:
    sql = """SELECT token FROM homework WHERE other_lists <> ''
             AND replace(other_lists, :key, '') <> other_lists"""
    return db.all(str, sql, key=list_key)


def pass_on(db: Db, tokens: list[str], user_id: int) -> None:
    sql = """UPDATE sets SET owner_id = :user, chat_id = :user, author_id = :user, message_id = 0
             WHERE token IN :tokens"""
    db.run(sql, tokens=tokens, user=user_id)


def words(db: Db, tokens: list[str]) -> dict[str, list[Entry]]:
    sql = f"""SELECT token, {entries.COLUMNS} FROM set_words WHERE token IN :tokens
              ORDER BY token, place"""
    found = defaultdict[str, list[Entry]](list)
    for token, *columns in db.run(sql, tokens=tokens):
        found[token].append(make_entry(*columns))
    return found


def tries(
    db: Db, tokens: list[str], user_ids: list[int]
) -> dict[tuple[str, int | None], list[Try]]:
    """By homework and user, the earliest first."""
    chosen = "token IN :tokens AND user_id IN :users"
    earlier = f"SELECT token, user_id, {_TRY} FROM earlier_tries WHERE {chosen} ORDER BY number"
    current = f"SELECT token, user_id, {_TRY} FROM set_players WHERE {chosen} AND joined_at > 0"
    found: dict[tuple[str, int | None], list[Try]] = {}
    for sql in (earlier, current):
        for token, user_id, *columns in db.run(sql, tokens=tokens, users=user_ids):
            found.setdefault((token, user_id), []).append(Try(*columns))
    return found


def add_earlier_try(db: Db, token: str, user_id: int, number: int, earlier: Try) -> None:
    sql = f"""INSERT INTO earlier_tries (token, user_id, number, {_TRY})
              VALUES (:token, :user, :number, :{", :".join(Try._fields)})"""
    db.run(sql, token=token, user=user_id, number=number, **earlier._asdict())


def judge_lateness(db: Db, work: Homework) -> None:
    """Work is late by the deadline that holds now, whichever held when it was done."""
    for table in ("set_players", "earlier_tries"):
        sql = f"""UPDATE {table} SET is_late = CASE WHEN played_at > :after THEN 1 ELSE 0 END
                  WHERE token = :token"""
        db.run(sql, token=work.token, after=work.ends_at or _NEVER)
