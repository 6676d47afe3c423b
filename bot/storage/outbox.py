"""Replies that wait to be sent, in one queue for each chat.

The table `lanes` says when each queue is next due. While an instance sends a queue's oldest reply
it is the holder, and `due_at` ends its lease: if it dies, the queue simply comes due again.
In SQL, a queue's name is the column `lane`, and a message key is the column `slot`.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple

from bot.storage.db import Db

INLINE = "inline:"
BULK = "bulk:"
BULK_QUEUES = 4
CURRENT = -1
"""As a live reply's `message_id`: edit the key's current message, or send one if it has none."""
EXPIRES_AT = "_expires_at"
"""In a reply's body: the time after which it would no longer be true, and so is not sent."""


def queue_of(chat_id: int, inline_id: str = "") -> str:
    """Also the name of the lock that a transaction takes on the chat."""
    if inline_id:
        return INLINE + inline_id
    return str(chat_id)


class Kind(StrEnum):
    NOTICE = "notice"
    """May give way to newer replies when a chat floods."""
    FINAL = "final"
    """Is never dropped, and closes its message key."""
    RETIRE = "retire"
    """Deletes a message, or in private takes its buttons away. If it is live, that is its key's
    current one, and the key is closed."""
    SLOW_CALL = "errand"
    """Not a message: an update that waits for something slow."""
    BULK = "bulk"
    """Nobody has just asked for it. It waits in a queue that many chats share, not in its own."""


@dataclass(frozen=True, slots=True)
class Reply:
    queue: str
    body: dict[str, Any]
    kind: str = Kind.NOTICE
    message_id: int | None = None
    """The message to edit. Without one, a new message is sent."""
    message_key: str = ""
    """Replies with the same key show the same thing, so the newest can stand for them all."""
    live: bool = False
    """The message key has one current message: edits go to it, and a new one retires it."""


class QueueState(NamedTuple):
    paced_until: float = 0
    due_at: float | None = None
    holder: str | None = None


class Waiting(NamedTuple):
    id: int
    kind: str
    message_id: int | None
    message_key: str
    live: int


@dataclass(frozen=True, slots=True)
class Claim:
    id: int
    reply: Reply
    stored_at: float
    paced_until: float
    failures: int
    live_id: int | None

    @property
    def is_first_of_message_key(self) -> bool:
        """Whether it is the first try at the first message of a live message key."""
        return self.reply.live and self.live_id is None


_INSERT = """INSERT INTO outbox (lane, kind, body, message_id, slot, live, stored_at)
             VALUES (:queue, :kind, :body, :message_id, :message_key, :live, :now)"""


def add(db: Db, replies: Sequence[Reply], now: float) -> None:
    db.run_many(_INSERT, [_row(reply, now) for reply in replies])


def add_claimed(
    db: Db, replies: Sequence[tuple[Reply, float]], holder: str, now: float, until: float
) -> list[Claim]:
    """Stores and claims in one go each reply whose queue is idle. It leaves the others alone.

    Each comes with the latest `paced_until` at which its queue may send now.
    """
    sql = """INSERT INTO lanes (lane, holder, due_at, paced_until, failures)
             VALUES (:queue, :holder, :until, 0, 0)
             ON CONFLICT (lane) DO UPDATE SET holder = excluded.holder, due_at = excluded.due_at
             WHERE lanes.due_at IS NULL AND lanes.paced_until <= :latest
             RETURNING paced_until, failures"""
    lease = {"holder": holder, "until": until}
    states = db.run_each(sql, [lease | {"queue": r.queue, "latest": at} for r, at in replies])
    leased = [(reply, state) for (reply, _), state in zip(replies, states, strict=True) if state]
    sql = f"""{_INSERT} RETURNING id,
              (SELECT max(message_id) FROM posts WHERE lane = :queue AND slot = :message_key)"""
    added = filter(None, db.run_each(sql, [_row(reply, now) for reply, _ in leased]))
    return [
        Claim(number, reply, now, paced_until, failures, live_id)
        for (reply, (paced_until, failures)), (number, live_id) in zip(leased, added, strict=True)
    ]


def _row(reply: Reply, now: float) -> dict[str, object]:
    return {
        "queue": reply.queue,
        "kind": str(reply.kind),
        "body": json.dumps(reply.body),
        "message_id": reply.message_id,
        "message_key": reply.message_key,
        "live": int(reply.live),
        "now": now,
    }


def rewrite(db: Db, number: int, body: dict[str, Any]) -> None:
    db.run("UPDATE outbox SET body = :body WHERE id = :id", id=number, body=json.dumps(body))


def bulk(chat_id: int, body: dict[str, Any], topic: str, expires_at: float) -> Reply:
    queue = f"{BULK}{chat_id % BULK_QUEUES}"
    body = body | {"chat_id": chat_id, EXPIRES_AT: expires_at}
    return Reply(queue, body, Kind.BULK, message_key=f"{chat_id}:{topic}")


def removal(queue: str, message_key: str) -> Reply:
    """Retires the message that a live message key has by the time its queue gets to this."""
    return Reply(queue, {}, Kind.RETIRE, message_key=message_key, live=True)


def withdraw_bulk(db: Db, chat_id: int, topic: str = "") -> None:
    """Takes back a chat's waiting messages on this topic, or on all."""
    if topic:
        db.run(
            "DELETE FROM outbox WHERE kind = 'bulk' AND slot = :message_key",
            message_key=f"{chat_id}:{topic}",
        )
        return
    db.run(
        "DELETE FROM outbox WHERE kind = 'bulk' AND slot LIKE :message_key",
        message_key=f"{chat_id}:%",
    )


def exists(db: Db, number: int) -> bool:
    return bool(db.run("SELECT 1 FROM outbox WHERE id = :id", id=number))


def remove(db: Db, numbers: list[int]) -> None:
    if numbers:
        db.run("DELETE FROM outbox WHERE id IN :ids", ids=numbers)


def send_anew(db: Db, numbers: list[int]) -> None:
    if numbers:
        db.run("UPDATE outbox SET message_id = NULL WHERE id IN :ids", ids=numbers)


def renumber(db: Db, numbers: dict[int, int]) -> None:
    rows = [{"old": old, "new": new} for old, new in numbers.items()]
    db.run_many("UPDATE outbox SET id = :new WHERE id = :old", rows)


def waiting(db: Db, queue: str) -> list[Waiting]:
    sql = "SELECT id, kind, message_id, slot, live FROM outbox WHERE lane = :queue ORDER BY id"
    return db.all(Waiting, sql, queue=queue)


def count(db: Db, queues: list[str], kind: Kind) -> dict[str, int]:
    sql = "SELECT lane, count(*) FROM outbox WHERE lane IN :queues AND kind = :kind GROUP BY lane"
    return dict(db.run(sql, queues=queues, kind=str(kind)))


def depth(db: Db) -> int:
    return db.one(int, "SELECT count(*) FROM outbox") or 0


def queues(db: Db, names: list[str]) -> dict[str, QueueState]:
    """Their states, which no other instance can then change by claiming them."""
    sql = "SELECT lane, paced_until, due_at, holder FROM lanes WHERE lane IN :names"
    rows = db.run(db.locking(sql, "FOR UPDATE"), names=names)
    return {name: QueueState(*state) for name, *state in rows}


def wake(db: Db, due: dict[str, float]) -> None:
    """Makes idle queues due. One that is paused or being sent keeps its time."""
    db.has_scheduled = True
    db.run_many(
        """INSERT INTO lanes (lane, due_at, paced_until, failures) VALUES (:queue, :due, 0, 0)
           ON CONFLICT (lane) DO UPDATE SET due_at = coalesce(lanes.due_at, excluded.due_at)""",
        [{"queue": queue, "due": at} for queue, at in due.items()],
    )


def pause(db: Db, queue: str, until: float, paced_until: float) -> None:
    """Telegram has asked for it. A queue that is being sent will hear so itself."""
    sql = """INSERT INTO lanes (lane, due_at, paced_until, failures)
             VALUES (:queue, :until, :paced, 0)
             ON CONFLICT (lane) DO UPDATE SET due_at = :until, paced_until = :paced
             WHERE lanes.holder IS NULL AND coalesce(lanes.due_at, 0) < :until"""
    db.run(sql, queue=queue, until=until, paced=paced_until)


def claim(db: Db, holder: str, now: float, until: float, most: int) -> list[Claim]:
    """Leases the queues that are due, and returns the oldest reply of each."""
    due = "SELECT lane FROM lanes WHERE due_at <= :now ORDER BY due_at LIMIT :most"
    sql = f"""UPDATE lanes SET holder = :holder, due_at = :until
              WHERE lane IN ({db.locking(due, "FOR UPDATE SKIP LOCKED")}) RETURNING lane"""
    leased = db.all(str, sql, holder=holder, now=now, until=until, most=most)
    if not leased:
        return []
    claims = db.all(_claim, _HEADS, queues=leased)
    # A due queue may be empty, if an earlier holder finished its last reply after its lease ended.
    empty = set(leased) - {each.reply.queue for each in claims}
    release(db, holder, [Release(queue, now, now, 0) for queue in empty])
    return claims


def _claim(*row: Any) -> Claim:
    number, queue, body, kind, message_id, message_key, live, *state = row
    return Claim(
        number, Reply(queue, json.loads(body), kind, message_id, message_key, bool(live)), *state
    )


_HEADS = """
    SELECT o.id, o.lane, o.body, o.kind, o.message_id, o.slot, o.live,
           o.stored_at, l.paced_until, l.failures,
           (SELECT max(message_id) FROM posts p WHERE p.lane = o.lane AND p.slot = o.slot)
    FROM lanes l JOIN outbox o ON o.id = (SELECT min(id) FROM outbox WHERE lane = l.lane)
    WHERE l.lane IN :queues"""


class Release(NamedTuple):
    queue: str
    due_at: float
    paced_until: float
    failures: int


def release(db: Db, holder: str, releases: Sequence[Release]) -> None:
    """Ends leases. A queue that another instance has taken over since is left to that one."""
    released = db.run_each(
        """UPDATE lanes SET holder = NULL, paced_until = :paced_until, failures = :failures,
           due_at = CASE WHEN EXISTS (SELECT 1 FROM outbox WHERE lane = :queue) THEN :due_at END
           WHERE lane = :queue AND holder = :holder RETURNING due_at""",
        [each._asdict() | {"holder": holder} for each in releases],
    )
    if any(row and row[0] is not None for row in released):
        db.has_scheduled = True


def release_held(db: Db, now: float, holder: str | None) -> None:
    """Ends all the leases of one holder, or with None of every holder."""
    sql = "UPDATE lanes SET holder = NULL, due_at = :now WHERE holder = coalesce(:holder, holder)"
    db.run(sql, now=now, holder=holder)


def extend(db: Db, leases: dict[str, float]) -> None:
    """Gives queues that the caller has just claimed a later end of their lease."""
    rows = [{"queue": queue, "until": until} for queue, until in leases.items()]
    db.run_many("UPDATE lanes SET due_at = :until WHERE lane = :queue", rows)


def rewind(db: Db, seconds: float, leases_until: float) -> None:
    """Moves every queue's times back, as the clock has moved.

    Each instance may do this for the same step. Leases are therefore only capped: one that ended
    early would have its reply sent twice.
    """
    db.run(
        """UPDATE lanes SET paced_until = paced_until - :seconds, due_at = CASE
           WHEN holder IS NULL THEN due_at - :seconds
           WHEN due_at > :until THEN :until ELSE due_at END""",
        seconds=seconds,
        until=leases_until,
    )


def next_due(db: Db) -> float | None:
    sql = "SELECT due_at FROM lanes WHERE due_at IS NOT NULL ORDER BY due_at LIMIT 1"
    return db.one(float, sql)


def move(db: Db, old: str, new: str, now: float) -> None:
    """Redirects what waits for a chat that has a new id. Its old message ids mean nothing there."""
    db.run("DELETE FROM outbox WHERE lane = :old AND kind = :kind", old=old, kind=str(Kind.RETIRE))
    sql = "UPDATE outbox SET lane = :new, message_id = NULL WHERE lane = :old RETURNING id"
    moved = db.run(sql, old=old, new=new)
    db.run("DELETE FROM posts WHERE lane = :old", old=old)
    db.run("DELETE FROM lanes WHERE lane = :old", old=old)
    if moved:
        wake(db, {new: now})


def prune(db: Db, now: float) -> None:
    idle = "SELECT lane FROM lanes WHERE due_at IS NULL AND paced_until < :now"
    sql = f"DELETE FROM lanes WHERE lane IN ({db.locking(idle, 'FOR UPDATE SKIP LOCKED')})"
    db.run(sql, now=now)
