"""Replies to chats in a browser.

They are the same replies as Telegram's, but their other end is our own database. So each is
delivered in the transaction that made it: exactly once, and without waiting for anyone's pace.
"""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from bot.delivery import clocks, queues
from bot.delivery.job import Json
from bot.delivery.outcome import Outcome, follow_up
from bot.storage import posts, transcripts
from bot.storage.db import Db
from bot.storage.outbox import CURRENT, Claim, Kind, Reply, queue_of
from bot.storage.transcripts import Message


def separate(replies: Iterable[Reply]) -> tuple[list[Reply], list[Reply]]:
    """Those for browsers, and those for Telegram."""
    for_browsers = []
    for_telegram = []
    for reply in replies:
        queue = reply.queue
        if reply.kind == Kind.BULK:
            queue = queue_of(reply.body["chat_id"])
        if queues.is_in_browser(queue):
            for_browsers.append(replace(reply, queue=queue))
        else:
            for_telegram.append(reply)
    return for_browsers, for_telegram


def deliver(db: Db, replies: Iterable[Reply], moves: Mapping[int, Json], now: float) -> set[int]:
    """`moves` has the chats in which someone has just acted, each with the answer to a tap.
    Returns the chats that have changed."""
    by_chat: dict[int, list[Reply]] = {chat_id: [] for chat_id in moves}
    for reply in replies:
        by_chat.setdefault(int(reply.queue), []).append(reply)
    for chat_id in sorted(by_chat):
        _deliver_to(db, chat_id, by_chat[chat_id], moves.get(chat_id), now)
    return set(by_chat)


def _deliver_to(db: Db, chat_id: int, replies: list[Reply], move: Json | None, now: float) -> None:
    steps = len(replies) + 1
    if move is None:
        advanced = transcripts.advance(db, chat_id, steps)
    else:
        advanced = transcripts.begin_turn(db, chat_id, steps, move, now)
    if not advanced:
        return
    version, turn = advanced
    chat = _Chat(db, now, chat_id, version, turn, has_moved=move is not None)
    # The versions that the chat has skipped are the ids of its new messages.
    for new_id, reply in enumerate(replies, start=version - len(replies)):
        chat.take(reply, new_id)


@dataclass(frozen=True)
class _Chat:
    db: Db
    now: float
    id: int
    version: int
    turn: int
    has_moved: bool

    def take(self, reply: Reply, new_id: int) -> None:
        live_id = None
        if reply.live:
            live_id = posts.current(self.db, reply.queue, reply.message_key)
        claim = Claim(0, reply, self.now, 0, 0, live_id)
        shown_id = self._show(reply, queues.message_to_edit(claim), new_id)
        outcome = Outcome(claim, done=True, message_id=shown_id, at=self.now)
        if removal := follow_up(self.db, outcome):
            self.take(removal, new_id)

    def _show(self, reply: Reply, target: int | None, new_id: int) -> int | None:
        if reply.kind == Kind.RETIRE:
            transcripts.remove(self.db, self.id, target or 0)
            return None
        body = clocks.as_sent(reply.body, self.now)
        if reply.message_id and target and target != CURRENT and self._edit(reply, body, target):
            return target
        self._add(reply, body, new_id)
        return new_id

    def _edit(self, reply: Reply, body: Json, message_id: int) -> bool:
        return transcripts.edit(self.db, self._message(reply, body, message_id))

    def _add(self, reply: Reply, body: Json, message_id: int) -> None:
        data = None
        if file := body.get("file"):
            data = file["data"]
            body = body | {"file": file | {"data": ""}}
            transcripts.make_room_for_file(self.db, self.id)
        message = self._message(reply, body, message_id)
        if transcripts.remove_earlier(self.db, message):
            # It is the answer now. Without one, the page would go back to an older screen.
            message = message._replace(is_news=0)
        transcripts.make_room(self.db, self.id)
        transcripts.add(self.db, message, data)

    def _message(self, reply: Reply, body: Json, message_id: int) -> Message:
        is_news = int(not self.has_moved)
        return Message(
            self.id,
            message_id,
            self.version,
            self.turn,
            is_news,
            reply.message_key,
            json.dumps(body),
        )
