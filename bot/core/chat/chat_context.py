"""`ChatContext`, the first argument of every handler: a `GameContext` that can also answer."""

import zlib
from dataclasses import replace
from typing import TYPE_CHECKING, ParamSpec, TypeVar, cast

from bot.core import groups, shared_reply
from bot.core.chat import keyboards, slow_calls
from bot.core.chat.bodies import MAX_IN_A_CAPTION, message_body, quote
from bot.core.chat.button import Key, Keyboard
from bot.core.chat.identity import Identity
from bot.core.chat.incoming import Incoming
from bot.core.chat.keyboards import command
from bot.core.chat.slow_calls import SlowCall
from bot.core.context import AdminsOnly, GameContext, NotAllowed, Services
from bot.core.mode import NEW
from bot.core.queries import outset
from bot.core.queries.games import Game
from bot.delivery import clocks, files
from bot.delivery.clocks import Clock
from bot.delivery.job import Answer, Flooded, JobContext, Json, SlowCallFailed
from bot.game.dictionary import Dictionary
from bot.storage import posts
from bot.storage.outbox import CURRENT, Kind, Reply, bulk, queue_of, removal
from bot.view.markup import html, name, within
from bot.view.texts import ChatTexts, Texts

_MAX_TOAST = 200
_MAX_NEWS = 40


if TYPE_CHECKING:
    from bot.core.chat.screens import Screens

P = ParamSpec("P")
T = TypeVar("T")


class ChatContext(GameContext):
    def __init__(
        self, job: JobContext, incoming: Incoming, services: Services, me: Identity
    ) -> None:
        self.outset = outset.load(job.db, incoming.place, incoming.player.id)
        place = self.outset.place
        chat = self.outset.chat
        super().__init__(
            services, job.db, job.now, place, incoming.player, chat,
            incoming.language, incoming.account, incoming.reply_to or 0, job.waited,
        )  # fmt: skip
        self.job = job
        self.incoming = incoming
        self.me = me
        self.awaited = chat.awaiting
        """The question that was open when the update came."""
        self.toast = ""
        self.toast_stays = False
        """Shows the toast as a box that has to be closed."""
        self.toast_link = ""
        """A start link of ours, which the tapper's app then opens."""
        self.tapped_id = incoming.tapped.message_id
        if place != incoming.place:
            # The update is from before an upgrade to a supergroup, which has other message ids.
            self.tapped_id = None

    @property
    def texts(self) -> Texts:
        return ChatTexts(self.chat.language or self.incoming.language)

    @property
    def native_language(self) -> str:
        """The one that the bot speaks here, or "" if that only stands in for the player's own."""
        if self.chat.language or self.incoming.is_native:
            return self.texts.language
        return ""

    @property
    def queue(self) -> str:
        return queue_of(self.place.chat_id, self.place.inline_id)

    @property
    def admin_code(self) -> str:
        """What this player can send as an anonymous admin, to prove being one."""
        return self.me.code(self.place.chat_id, self.player.id)

    def running_game(self) -> Game | None:
        if (self.db.statements, self.place) == (self.outset.read_at, self.outset.place):
            return self.outset.running_game()
        return super().running_game()

    def screens_of(self, game: Game) -> "Screens":
        return self.features.screens(game.mode)

    def command_keys(self, *names: str) -> list[Key]:
        """A key for each of these commands that the bot has."""
        return [command(self.texts, each) for each in names if each in self.features.commands]

    def result_of(self, call: SlowCall[P, T], *arguments: P.args, **_: P.kwargs) -> T:
        """The result of a slow call, without waiting for it. See `JobContext.result_of`."""
        return cast(T, self.job.result_of(call.name, *arguments))

    def say(self, text: str, keyboard: Keyboard | None = None) -> None:
        """A new message. For a tap in a group it is the shared reply instead."""
        if self.incoming.tap and self.place.is_group:
            return self._say_in_shared_reply(text, keyboard)
        return self.send(text, keyboard)

    def send(
        self,
        text: str,
        keyboard: Keyboard | None,
        *,
        kind: Kind = Kind.NOTICE,
        message_id: int | None = None,
        message_key: str = "",
        live: bool = False,
        clock: Clock | None = None,
    ) -> None:
        """A message with the fields of its `Reply`. With a `clock`, the text's countdown runs to
        the end of that clock, and the message starts it unless an earlier one has."""
        body = self._body(text, keyboard)
        if clock:
            body = self._with_clock(body, clock)
        self.job.replies.append(Reply(self.queue, body, kind, message_id, message_key, live))

    def _with_clock(self, body: Json, clock: Clock) -> Json:
        for timer in self.timers_here(clock.kind):
            if timer.subject == clock.subject:
                return clocks.with_deadline(body, timer.due_at or self.now)
        return clocks.attach(body, clock)

    def remove(self, message_key: str) -> None:
        self.job.replies.append(removal(self.queue, message_key))

    def close_board(self, game: Game) -> None:
        """A board that was just tapped is left alone, since the answer takes its place."""
        is_tapped = self.tapped_id and self.tapped_id == posts.current(
            self.db, self.queue, game.message_key
        )
        if self.place.is_private and not is_tapped:
            return self.remove(game.message_key)
        return super().close_board(game)

    def stay_in_comments(self, first_message: int) -> None:
        """A timer has no message of its own to say which thread of comments it belongs to."""
        if first_message and not self.incoming.reply_to:
            self.incoming = replace(self.incoming, reply_to=first_message)

    def _say_in_shared_reply(self, text: str, keyboard: Keyboard | None) -> None:
        """Anyone can tap old buttons unseen, and a group gets only 20 calls a minute. So the
        answers share one message, which names who asked."""
        self.toast = self.texts("answered-here")
        message_key = f"panel:{self.place.thread_id or self.incoming.reply_to or 0}"
        checksum = zlib.crc32(f"{text}{keyboard}".encode(errors="replace"))
        if shared_reply.prepare(self, message_key, str(checksum), self.tapped_id or 0):
            self.send(
                self._for_tapper(text),
                keyboard or [],
                message_id=CURRENT,
                message_key=message_key,
                live=True,
            )

    def _for_tapper(self, text: str) -> str:
        """Names the tapper, and refuses if the call would keep a game's board waiting."""
        if self.job.is_short_of_calls() and self.running_game():
            raise NotAllowed("error-busy")
        return html(self.texts("asked-by", name=name(self.player.name)), text)

    def show(self, text: str, keyboard: Keyboard | None = None, *, is_done: bool = False) -> None:
        """In place of the tapped message, or as a new one if nothing was tapped.

        `is_done` marks the result of a change, which a busy group must not refuse.
        """
        if self.incoming.tap and self.place.is_group:
            shared_reply.forget_content(self)
            if not is_done:
                text = self._for_tapper(text)
        self.send(text, keyboard or [], message_id=self.tapped_id)

    def refuse(self, text: str, keyboard: Keyboard | None = None) -> None:
        """A tap is refused in its toast. In a group, a typed message is refused by quoting it."""
        if self.incoming.tap:
            self.toast = text
            return
        body = self._body(text, keyboard)
        message_key = ""
        if self.place.is_group and (message := self.incoming.message):
            message_key = self.remarks_message_key()
            body["reply_parameters"] = quote(message.message_id)
        self.job.replies.append(Reply(self.queue, body, message_key=message_key))

    def remarks_message_key(self) -> str:
        """Refusals share a key, so in a busy group they merge rather than hold up the board.
        During a game it is one of the game's, so that a reply to them can be a guess."""
        if game := self.running_game():
            return game.message_key + posts.REMARKS
        return f"refusal:{self.place.thread_id}"

    def refuse_in_private(self, text: str) -> None:
        """For what would only spend the group's calls. Someone who has never started the bot, or
        who writes anonymously, hears nothing of a typed message."""
        if self.incoming.tap:
            self.toast = text
        elif self.player.id > 0:
            queue = queue_of(self.player.id)
            self.job.replies.append(Reply(queue, message_body(text, None), message_key="aside"))

    def tell(self, user_id: int, text: str, keyboard: Keyboard) -> None:
        """A message to someone's private chat. Once many wait there, further ones may be dropped,
        so that they do not hold up that person's own game."""
        queue = queue_of(user_id)
        kind = Kind.FINAL
        if self.job.finals_waiting(queue) >= _MAX_NEWS:
            kind = Kind.NOTICE
        self.job.replies.append(Reply(queue, message_body(text, keyboard), kind))

    def send_file(
        self, file_name: str, data: bytes, caption: str, keyboard: Keyboard, kind: str = "document"
    ) -> None:
        """`kind` may be `photo` too. A file is never dropped, so a flooded chat gets no more."""
        if self.job.is_flooded():
            raise Flooded
        body = files.attach(self._body(caption, keyboard), kind, file_name, data)
        body["caption"] = within(MAX_IN_A_CAPTION, body["caption"])
        self.job.replies.append(Reply(self.queue, body, Kind.FINAL))

    def say_in_bulk(
        self, text: str, keyboard: Keyboard, topic: str, expires_at: float, to: int = 0
    ) -> None:
        """A message that nobody is waiting for. It holds up no reply, not even in its own chat."""
        body = message_body(text, keyboard)
        self.job.replies.append(bulk(to or self.place.chat_id, body, topic, expires_at))

    def answer_tap(self) -> None:
        if tap := self.incoming.tap:
            body: Json = {"callback_query_id": tap}
            if self.toast:
                body["text"] = self.toast[:_MAX_TOAST]
            if self.toast_stays:
                body["show_alert"] = True
            if self.toast_link:
                body["url"] = self.toast_link
            self.job.answers.append(Answer("answerCallbackQuery", body, self.player.id))

    def answer_query(self, results: list[Json], error: str = "") -> None:
        # By default Telegram would cache the answer and show it to other users, word and all.
        body: Json = {"inline_query_id": self.incoming.query, "is_personal": True, "cache_time": 0}
        body["results"] = results
        if error:
            body["button"] = {"text": error, "start_parameter": "help"}
        self.job.answers.append(Answer("answerInlineQuery", body, self.player.id))

    def _marked_for_admins(self, key: Key, has_game: bool) -> Key:
        """For a group in which only admins start games."""
        data = key.get("callback_data", "")
        shows_the_game = has_game and (NEW,) in (
            keyboards.COMMAND.parse(data),
            keyboards.START.parse(data),
        )
        if (
            shows_the_game
            or keyboards.SWITCH.parse(data)
            or not self.features.starts_game(data, self.place)
        ):
            return key
        return key | {"text": self.texts("label-for-admins", label=key["text"])}

    def _body(self, text: str, keyboard: Keyboard | None) -> Json:
        if keyboard and self.chat.admins_start:
            has_game = bool(self.running_game())
            keyboard = [[self._marked_for_admins(key, has_game) for key in row] for row in keyboard]
        body = message_body(text, keyboard)
        if self.place.thread_id:
            body["message_thread_id"] = self.place.thread_id
        if self.incoming.reply_to and self.place == self.incoming.place:
            body["reply_parameters"] = quote(self.incoming.reply_to)
        return body

    def is_admin(self) -> bool:
        place = self.place
        player = self.player
        if not place.is_group or player.id <= 0:
            # An anonymous admin speaks as the group itself.
            return player.id == self.incoming.place.chat_id
        if place.is_in_browser or groups.is_trusted(self, self.admin_code):
            return True
        try:
            return self.result_of(slow_calls.is_admin, place.chat_id, player.id)
        except SlowCallFailed:
            raise AdminsOnly("error-admin-unknown") from None

    def prepare(self, list_key: str, study: bool) -> Dictionary | None:
        return self.result_of(slow_calls.prepare, list_key, study)
