"""Contests and their results. In SQL a contest is a *set*."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.core.queries import entries
from bot.game.standings import Score, score_of
from bot.game.word import Entry, make_entry
from bot.storage import erasures
from bot.storage.db import Db
from bot.storage.erasures import Rows
from bot.storage.parameters import upsert

LOBBY = "lobby"
OPEN = "open"
OVER = "over"
ROWS = [
    Rows(erasures.CONTEST, "set_words", "token", "place"),
    Rows(erasures.CONTEST, "set_players", "token", "user_id"),
    Rows(erasures.CONTEST, "spent_tries", "subject", "mark"),
]


class Contest(NamedTuple):
    token: str
    kind: str
    """The name of its mode."""
    owner_id: int
    chat_id: int
    """With the next two, where it is shown: a group's thread, or else its owner's private chat."""
    thread_id: int
    message_id: int
    """The first message of a thread of comments, or in private the screen that made it."""
    language: str
    made_at: float
    state: str = OPEN
    name: str = ""
    list_key: str = ""
    size: int = 0
    lives: int = 7
    picture: str = ""
    shows_clue: int = 0
    by_time: int = 0
    """Whether time decides between equal players."""
    scores: int = 0
    """Whether it earns points in its group."""
    began_at: float = 0
    ends_at: float = 0
    """0 if it has no deadline."""
    rematch: str = ""
    """The token of the contest that followed it."""
    day: int = 0
    streak: int = 0
    """Of one that is held every day: the days in a row before its own on which it was solved."""
    author_id: int | None = None
    """The player who wrote its words, if one did."""

    @property
    def message_key(self) -> str:
        return f"set:{self.token}"


class Entrant(NamedTuple):
    """One person's row in a contest's table."""

    token: str
    user_id: int
    name: str
    account: str
    """A username or a full name, to tell namesakes apart."""
    language: str
    results: str
    """One character for each word of the contest: see `bot.game.standings`."""
    joined_at: float = 0
    """0 for someone who has given a name but not begun."""
    played_at: float = 0
    points: int = 0
    squares: str = ""
    is_late: int = 0
    has_left: int = 0
    delay: float = 0
    """Seconds from the start until this player's first board. They are not counted."""
    answers: str = ""
    """Where the words are typed: what was, with a line for each word."""

    @property
    def score(self) -> Score:
        return score_of(self.results)


_SETS = f"SELECT {', '.join(f'sets.{name}' for name in Contest._fields)} FROM sets"
_ENTRANTS = f"SELECT {', '.join(Entrant._fields)} FROM set_players"
_SAVE_SET = upsert("sets", Contest._fields, 1)
_SAVE_ENTRANT = upsert("set_players", Entrant._fields, 2)


def lock(db: Db, token: str) -> None:
    """A contest is changed from many chats, so their own locks do not guard it."""
    db.lock([f"set:{token}"])


def save(db: Db, contest: Contest) -> None:
    db.run(_SAVE_SET, **contest._asdict())


def find(db: Db, token: str) -> Contest | None:
    return db.one(Contest, f"{_SETS} WHERE token = :token", token=token)


def language_of(db: Db, token: str) -> str:
    return db.one(str, "SELECT language FROM sets WHERE token = :token", token=token) or ""


def in_chat(db: Db, chat_id: int, kind: str) -> list[Contest]:
    """The newest first."""
    sql = f"{_SETS} WHERE chat_id = :chat AND kind = :kind ORDER BY made_at DESC, token"
    return db.all(Contest, sql, chat=chat_id, kind=kind)


def made_from(db: Db, list_key: str) -> list[Contest]:
    return db.all(Contest, f"{_SETS} WHERE list_key = :key", key=list_key)


def written_by(db: Db, author_id: int) -> list[Contest]:
    return db.all(Contest, f"{_SETS} WHERE author_id = :author", author=author_id)


def still_playable(db: Db, tokens: list[str], reopening: list[str]) -> list[str]:
    """`reopening` has the kinds that may be opened again once they are over."""
    sql = "SELECT token FROM sets WHERE token IN :tokens AND (state <> :over OR kind IN :kinds)"
    return db.all(str, sql, tokens=tokens, over=OVER, kinds=reopening)


def joined_by(db: Db, user_id: int, kind: str) -> list[Contest]:
    sql = f"""{_SETS} JOIN set_players USING (token)
              WHERE user_id = :user AND kind = :kind ORDER BY made_at DESC, token"""
    return db.all(Contest, sql, user=user_id, kind=kind)


def postpone(db: Db, kind: str, since: float, now: float) -> list[Contest]:
    """Gives the contests that were open at that time the time since then. Returns them."""
    sql = f"""UPDATE sets SET ends_at = ends_at + :lost
              WHERE kind = :kind AND state = :open AND ends_at > :since
              RETURNING {", ".join(Contest._fields)}"""
    return db.all(Contest, sql, kind=kind, open=OPEN, since=since, lost=now - since)


def add_words(db: Db, token: str, words: Sequence[Entry]) -> None:
    sql = f"""INSERT INTO set_words (token, place, {entries.COLUMNS})
              VALUES (:token, :place, {entries.PARAMETERS})"""
    rows = [entries.values(word) | {"token": token, "place": n} for n, word in enumerate(words)]
    db.run_many(sql, rows)


def drop_words(db: Db, token: str) -> None:
    db.run("DELETE FROM set_words WHERE token = :token", token=token)


def words(db: Db, token: str) -> list[Entry]:
    sql = f"SELECT {entries.COLUMNS} FROM set_words WHERE token = :token ORDER BY place"
    return db.all(make_entry, sql, token=token)


def word(db: Db, token: str, place: int) -> Entry | None:
    sql = f"SELECT {entries.COLUMNS} FROM set_words WHERE token = :token AND place = :place"
    return db.one(make_entry, sql, token=token, place=place)


def save_entrant(db: Db, entrant: Entrant) -> None:
    db.run(_SAVE_ENTRANT, **entrant._asdict())


def entrant(db: Db, token: str, user_id: int) -> Entrant | None:
    sql = f"{_ENTRANTS} WHERE token = :token AND user_id = :user"
    return db.one(Entrant, sql, token=token, user=user_id)


def entrants(db: Db, token: str) -> list[Entrant]:
    """Those who have begun, in the order in which they did."""
    sql = f"{_ENTRANTS} WHERE token = :token AND joined_at > 0 ORDER BY joined_at, user_id"
    return db.all(Entrant, sql, token=token)


def count_entrants(db: Db, token: str) -> int:
    return db.one(int, "SELECT count(*) FROM set_players WHERE token = :token", token=token) or 0


def remove(db: Db, tokens: list[str]) -> None:
    db.run("DELETE FROM sets WHERE token IN :tokens", tokens=tokens)
    erasures.begin(db, ROWS, tokens)


def prune(db: Db, kind: str, made_before: float) -> None:
    sql = f"{_SETS} WHERE kind = :kind AND made_at < :then LIMIT 50"
    for old in db.all(Contest, sql, kind=kind, then=made_before):
        remove(db, [old.token])
        sql = "DELETE FROM posts WHERE lane = :queue AND slot = :message_key"
        db.run(sql, queue=str(old.chat_id), message_key=old.message_key)


def erase_user(db: Db, user_id: int) -> None:
    """What is shown in the user's own chat goes, and what has their words. A group's contest goes
    on without its starter."""
    sql = "SELECT token FROM sets WHERE chat_id = :user OR author_id = :user"
    remove(db, db.all(str, sql, user=user_id))
    db.run("UPDATE sets SET owner_id = 0 WHERE owner_id = :user", user=user_id)
