"""The match that a group or topic has going. Nothing is kept of one that is over."""

from dataclasses import fields
from typing import Any, NamedTuple

from bot.core.queries.games import Place
from bot.game.match import Match, Member
from bot.storage.db import Db
from bot.storage.parameters import upsert


class GroupMatch(NamedTuple):
    chat_id: int
    thread_id: int
    token: str
    message_id: int
    """The first message of the thread of comments that it is played in, if any."""
    word: str
    """What the setter has sent, until it is on the board."""
    state: Match

    @property
    def message_key(self) -> str:
        """The outbox's name for its lobby and its calls for a word."""
        return f"match:{self.token}"


_OWN = GroupMatch._fields[:-1]
_STATE = [field.name for field in fields(Match) if field.name != "members"]
_SELECT = f"SELECT {', '.join([*_OWN, *_STATE])} FROM matches"
_SAVE = upsert("matches", [*_OWN, *_STATE], key=2)
_MEMBERS = f"""SELECT {", ".join(Member._fields)} FROM match_players
               WHERE token = :token ORDER BY number"""
_SAVE_MEMBER = upsert("match_players", ["token", *Member._fields], key=2)


def at(db: Db, place: Place) -> GroupMatch | None:
    sql = f"{_SELECT} WHERE chat_id = :chat AND thread_id = :thread"
    return _first(db, db.run(sql, chat=place.chat_id, thread=place.thread_id))


def find(db: Db, token: str) -> GroupMatch | None:
    return _first(db, db.run(f"{_SELECT} WHERE token = :token", token=token))


def _first(db: Db, rows: list[Any]) -> GroupMatch | None:
    if not rows:
        return None
    chat_id, thread_id, token, message_id, word, *values = rows[0]
    members = tuple(db.all(Member, _MEMBERS, token=token))
    state = Match(**dict(zip(_STATE, values, strict=True)), members=members)
    return GroupMatch(chat_id, thread_id, token, message_id, word, state)


def tokens_of(db: Db, user_id: int) -> list[str]:
    return db.all(str, "SELECT token FROM match_players WHERE user_id = :user", user=user_id)


def save(db: Db, match: GroupMatch, before: tuple[Member, ...] = ()) -> None:
    """Of its members it writes those that differ from `before`."""
    values = {name: getattr(match, name) for name in _OWN}
    values |= {name: getattr(match.state, name) for name in _STATE}
    db.run(_SAVE, **values | {"phase": str(match.state.phase)})
    changed = [each for each in match.state.members if each not in before]
    db.run_many(_SAVE_MEMBER, [each._asdict() | {"token": match.token} for each in changed])
    gone = [each.user_id for each in before if not match.state.member(each.user_id)]
    if gone:
        sql = "DELETE FROM match_players WHERE token = :token AND user_id IN :gone"
        db.run(sql, token=match.token, gone=gone)


def remove(db: Db, token: str) -> None:
    for table in ("matches", "match_players"):
        db.run(f"DELETE FROM {table} WHERE token = :token", token=token)


def prune(db: Db, now: float) -> None:
    """An upgrade drops a match that the supergroup had begun already, but not its players."""
    db.run("DELETE FROM match_players WHERE token NOT IN (SELECT token FROM matches)")
