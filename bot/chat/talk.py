"""One update's conversation: its seat at the game, its language, and ways to answer."""

import zlib
from dataclasses import replace
from typing import Any

from bot.chat.bodies import MAX_IN_A_CAPTION, message_body, quote
from bot.chat.identity import Identity
from bot.chat.incoming import Incoming
from bot.chat.keyboards import Keyboard, marked_for_admins
from bot.delivery import clocks, files
from bot.delivery.clocks import Clock
from bot.delivery.job import Answer, Flooded, JobContext, SlowCallFailed
from bot.play import groups, panels
from bot.play.seat import NotAllowed, Seat, Services, locate
from bot.storage.outbox import CURRENT, Kind, Reply, bulk, queue_of, removal
from bot.storage.posts import REMARKS
from bot.view.markup import html, name, within
from bot.view.texts import ChatTexts, Texts

_MAX_TOAST = 200
_MAX_NEWS = 40


class Talk:
    """What an action in `chat/` gets: the update, a `Seat` for `play/`, and ways to reply."""

    def __init__(
        self, turn: JobContext, incoming: Incoming, services: Services, me: Identity
    ) -> None:
        self.turn = turn
        self.incoming = incoming
        self.me = me
        self.toast = ""
        self.toast_stays = False
        """Shows the toast as a box that has to be closed."""
        self.toast_link = ""
        """A start link of ours, which the tapper's app then opens."""
        self.tapped_id = incoming.tapped.message_id
        place, chat = locate(turn.db, incoming.place)
        if place != incoming.place:
            # The update is from before an upgrade to a supergroup, which has other message ids.
            self.tapped_id = None
        self.awaited = chat.awaiting
        self.seat = Seat(
            services, turn.db, turn.now, place, incoming.player, chat, self._is_admin,
            self._prepare,
            incoming.language, incoming.account, incoming.reply_to or 0, turn.waited,
        )  # fmt: skip

    def close(self) -> None:
        """The seat points back here. Breaking that circle frees the update at once, where the
        garbage collector would let thousands pile up."""
        del self.seat

    @property
    def texts(self) -> Texts:
        return ChatTexts(self.seat.chat.language or self.incoming.language)

    @property
    def queue(self) -> str:
        return queue_of(self.seat.place.chat_id, self.seat.place.inline_id)

    @property
    def admin_code(self) -> str:
        """What this player can send as an anonymous admin, to prove being one."""
        return self.me.seal.code(self.seat.place.chat_id, self.seat.player.id)

    def say(
        self, text: str, keyboard: Keyboard | None = None, clock: Clock | None = None, **how: Any
    ) -> None:
        """A new message. `how` may set the other fields of its `Reply`.

        With a `clock`, the text's countdown runs to the end of that clock, and the message starts
        it unless an earlier one has.
        """
        if self.incoming.tap and self.seat.place.is_group and not how:
            self._say_in_shared_reply(text, keyboard)
            return
        body = self._body(text, keyboard)
        if clock:
            body = self._with_clock(body, clock)
        self.turn.replies.append(Reply(self.queue, body, **how))

    def _with_clock(self, body: dict[str, Any], clock: Clock) -> dict[str, Any]:
        for timer in self.seat.timers_here(clock.kind):
            if timer.subject == clock.subject:
                return clocks.with_deadline(body, timer.due_at or self.seat.now)
        return clocks.attach(body, clock)

    def remove(self, message_key: str) -> None:
        self.turn.replies.append(removal(self.queue, message_key))

    def stay_in_comments(self, first_message: int) -> None:
        """A timer has no message of its own to say which thread of comments it belongs to."""
        if first_message and not self.incoming.reply_to:
            self.incoming = replace(self.incoming, reply_to=first_message)

    def _say_in_shared_reply(self, text: str, keyboard: Keyboard | None) -> None:
        """Anyone can tap old buttons unseen, and a group gets only 20 calls a minute. So the
        answers share one message, which names who asked."""
        self.toast = self.texts("answered-here")
        message_key = f"panel:{self.seat.place.thread_id or self.incoming.reply_to or 0}"
        checksum = zlib.crc32(f"{text}{keyboard}".encode(errors="replace"))
        if panels.prepare(self.seat, message_key, str(checksum), self.tapped_id or 0):
            self.say(
                self._for_tapper(text),
                keyboard or [],
                message_id=CURRENT,
                message_key=message_key,
                live=True,
            )

    def _for_tapper(self, text: str) -> str:
        """Names the tapper, and refuses if the call would keep a game's board waiting."""
        if self.turn.is_short_of_calls() and self.seat.running_game():
            raise NotAllowed("error-busy")
        return html(self.texts("asked-by", name=name(self.seat.player.name)), text)

    def show(self, text: str, keyboard: Keyboard | None = None, *, is_done: bool = False) -> None:
        """In place of the tapped message, or as a new one if nothing was tapped.

        `is_done` marks the result of a change, which a busy group must not refuse.
        """
        if self.incoming.tap and self.seat.place.is_group:
            panels.forget_content(self.seat)
            if not is_done:
                text = self._for_tapper(text)
        self.say(text, keyboard or [], message_id=self.tapped_id)

    def refuse(self, text: str, keyboard: Keyboard | None = None) -> None:
        """A tap is refused in its toast. In a group, a typed message is refused by quoting it."""
        if self.incoming.tap:
            self.toast = text
            return
        body = self._body(text, keyboard)
        message_key = ""
        if self.seat.place.is_group and (message := self.incoming.message):
            message_key = self.remarks_message_key()
            body["reply_parameters"] = quote(message.message_id)
        self.turn.replies.append(Reply(self.queue, body, message_key=message_key))

    def remarks_message_key(self) -> str:
        """Refusals share a key, so in a busy group they merge rather than hold up the board.
        During a game it is one of the game's, so that a reply to them can be a guess."""
        if game := self.seat.running_game():
            return game.message_key + REMARKS
        return f"refusal:{self.seat.place.thread_id}"

    def refuse_in_private(self, text: str) -> None:
        """For what would only spend the group's calls. Someone who has never started the bot, or
        who writes anonymously, hears nothing of a typed message."""
        if self.incoming.tap:
            self.toast = text
        elif self.seat.player.id > 0:
            queue = queue_of(self.seat.player.id)
            self.turn.replies.append(Reply(queue, message_body(text, None), message_key="aside"))

    def tell(self, user_id: int, text: str, keyboard: Keyboard) -> None:
        """A message to someone's private chat. Once many wait there, further ones may be dropped,
        so that they do not hold up that person's own game."""
        queue = queue_of(user_id)
        kind = Kind.FINAL
        if self.turn.finals_waiting(queue) >= _MAX_NEWS:
            kind = Kind.NOTICE
        self.turn.replies.append(Reply(queue, message_body(text, keyboard), kind))

    def send_file(
        self, file_name: str, data: bytes, caption: str, keyboard: Keyboard, kind: str = "document"
    ) -> None:
        """`kind` may be `photo` too. A file is never dropped, so a flooded chat gets no more."""
        if self.turn.is_flooded():
            raise Flooded
        body = files.attach(self._body(caption, keyboard), kind, file_name, data)
        body["caption"] = within(MAX_IN_A_CAPTION, body["caption"])
        self.turn.replies.append(Reply(self.queue, body, Kind.FINAL))

    def say_in_bulk(
        self, text: str, keyboard: Keyboard, topic: str, expires_at: float, to: int = 0
    ) -> None:
        """A message that nobody is waiting for. It holds up no reply, not even in its own chat."""
        body = message_body(text, keyboard)
        self.turn.replies.append(bulk(to or self.seat.place.chat_id, body, topic, expires_at))

    def answer_tap(self) -> None:
        if tap := self.incoming.tap:
            body: dict[str, Any] = {"callback_query_id": tap}
            if self.toast:
                body["text"] = self.toast[:_MAX_TOAST]
            if self.toast_stays:
                body["show_alert"] = True
            if self.toast_link:
                body["url"] = self.toast_link
            self.turn.answers.append(Answer("answerCallbackQuery", body, self.seat.player.id))

    def _body(self, text: str, keyboard: Keyboard | None) -> dict[str, Any]:
        if keyboard and self.seat.chat.admins_start:
            keyboard = marked_for_admins(self.texts, keyboard, bool(self.seat.running_game()))
        body = message_body(text, keyboard)
        if self.seat.place.thread_id:
            body["message_thread_id"] = self.seat.place.thread_id
        if self.incoming.reply_to and self.seat.place == self.incoming.place:
            body["reply_parameters"] = quote(self.incoming.reply_to)
        return body

    def _is_admin(self) -> bool:
        place = self.seat.place
        player = self.seat.player
        if not place.is_group or player.id <= 0:
            # An anonymous admin speaks as the group itself.
            return player.id == self.incoming.place.chat_id
        if groups.is_trusted(self.seat, self.admin_code):
            return True
        try:
            return bool(self.turn.ask("is_admin", place.chat_id, player.id))
        except SlowCallFailed:
            raise NotAllowed("error-admin-unknown") from None

    def _prepare(self, list_key: str, study: bool) -> object:
        return self.turn.ask("prepare", list_key, study)
