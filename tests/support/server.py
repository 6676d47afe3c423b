"""A Bot API server on loopback: the update queue, the methods that the bot calls, and faults."""

import asyncio
import itertools
import json
import re
import time
from collections import Counter, defaultdict, deque
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from aiohttp import web
from yarl import URL

from tests.support.markup import ApiError, Malformed, checked_keyboard, visible_text

TOKEN = "4242:test-token_THAT-must-never-be-logged"
BOT = {"id": 4242, "is_bot": True, "first_name": "Hangman", "username": "HangmanTestBot"}
STRINGS = {"text", "callback_query_id", "inline_query_id", "inline_message_id", "file_id"}
STRINGS |= {"parse_mode", "url", "secret_token", "language_code", "description"}
STRINGS |= {"short_description", "caption"}


class Upload(NamedTuple):
    name: str
    data: bytes


async def read_body(request):
    if request.content_type == "multipart/form-data":
        pairs = (await request.post()).items()
    else:
        # The benchmarks share their cores with this server, and yarl decodes a form in C.
        form = URL.build(query_string=(await request.read()).decode(), encoded=True).query
        pairs = [(name, value) for name, value in form.items() if value]
    return {name: decoded(name, value) for name, value in pairs}


def decoded(name, value):
    if isinstance(value, web.FileField):
        return Upload(value.filename, value.file.read())
    return value if name in STRINGS else json.loads(value)


@dataclass
class Shown:
    """A message of the bot's, as one call left it."""

    chat_id: int | str
    id: int
    text: str
    html: str
    keyboard: list
    thread_id: int | None = None
    quoted: dict | None = None
    method: str = "sendMessage"
    file: Upload | None = None
    comments_of: int | None = None
    """The first message of the thread of replies that it stands in, such as a channel's post."""
    at: float = field(default_factory=time.monotonic)

    @property
    def buttons(self):
        return [button for row in self.keyboard for button in row]

    @property
    def labels(self):
        return [button["text"] for button in self.buttons]

    @property
    def commands(self):
        """What Telegram would make tappable, by TDLib's rule. It skips monospace text."""
        text = visible_text(re.sub(r"(?s)<(pre|code)>.*?</\1>", ".", self.html), "HTML")
        return re.findall(r"(?<![\w/<>])/[A-Za-z0-9_]{1,64}(?![\w/<>])", text)

    def button(self, label):
        """The one with this label, or else the only one whose label contains it."""
        found = [each for each in self.buttons if each["text"] == label]
        found = found or [each for each in self.buttons if label in each["text"]]
        assert len(found) == 1, f"no single button {label!r} among {self.labels}"
        return found[0]

    def __contains__(self, text):
        return text in self.text


@dataclass
class Fault:
    method: str
    chat_id: int | None
    times: float
    error: ApiError | None = None
    delay: float = 0
    page: tuple[int, str] | None = None
    hang_up: bool = False
    until: asyncio.Event | None = None
    """Holds the call until the test sets it."""


class BotApiServer:
    def __init__(self, latency=0.0, check=None):
        self.token, self.latency, self.check = TOKEN, latency, check
        self.local_folder = None
        """If set, it gives files as a self-hosted server does with `--local`."""
        self.anonymous, self.channel_messages, self.direct_messages = set(), set(), set()
        self.profile_now, self.alerts, self.opened = {}, set(), {}
        self.never_started = set()
        self.privacy_mode, self.enforce_flood_limits = True, False
        self.queue, self.next_update_id = deque(), 1000
        self.allowed_updates, self.webhook, self.webhook_state = None, None, {}
        self.log, self.answers, self.profile = [], {}, []
        self.messages, self.members, self.files, self.upgraded = {}, {}, {}, {}
        self.said, self.keeps_private_messages = {}, False
        self.calls, self.malformed, self.floods, self.faults = Counter(), [], [], []
        self.on_shown, self.port = self.log.append, 0
        self._ids = defaultdict(lambda: itertools.count(1))
        self._sent_at = defaultdict(list)
        self._poll = None
        self.holds_answer = None
        """Takes a call's result. If it returns an event, the bot gets no answer until then."""

    async def start(self):
        app = web.Application(client_max_size=50 * 2**20)
        app.router.add_route("*", "/bot{token}/{method}", self._handle)
        app.router.add_get("/file/bot{token}/documents/{file_id}", self._download)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.01)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", self.port, backlog=2048).start()
        self.port = self._runner.addresses[0][1]
        self.url = f"http://127.0.0.1:{self.port}"
        return self

    async def stop(self):
        await self._runner.cleanup()

    def push(self, **content):
        """Queues an update, unless the bot has not asked for its type."""
        update = {"update_id": self.next_update_id, **content}
        self.next_update_id += 1
        if not self.allowed_updates or next(iter(content)) in self.allowed_updates:
            self.redeliver(update)
        return update

    def redeliver(self, update):
        self.queue.append(update)
        self.wake_poll()

    def wake_poll(self):
        if self._poll and not self._poll.done():
            self._poll.set_result(None)

    def new_message_id(self, chat_id):
        return next(self._ids[chat_id])

    def fail(self, method, chat_id=None, times=1, **how):
        self.faults.append(fault := Fault(method, chat_id, times, **how))
        return fault

    def shown_in(self, chat_id):
        return [each for each in self.log if each.chat_id == chat_id]

    async def _handle(self, request):
        method, body = request.match_info["method"], await read_body(request)
        self.calls[method] += 1
        try:
            if request.match_info["token"] != self.token:
                raise ApiError(401, "Unauthorized")
            if self.check:
                self.check(method, body)
            if self.faults and (page := await self._inject(request, method, body)):
                return web.Response(status=page[0], text=page[1])
            result = await self._run(method, body)
            if self.holds_answer and (hold := self.holds_answer(result)):
                await hold.wait()
        except ApiError as error:
            if isinstance(error, Malformed):
                self.malformed.append((method, str(error), body))
            refusal = {"ok": False, "error_code": error.status, "description": str(error)}
            return web.json_response(
                refusal | {"parameters": error.parameters}, status=error.status
            )
        return web.json_response({"ok": True, "result": result})

    async def _run(self, method, body):
        """Half of the latency passes on the way in and half on the way out."""
        handler = getattr(self, re.sub("[A-Z]", lambda c: f"_{c[0].lower()}", method), None)
        if not handler:
            raise ApiError(404, "Not Found")
        if self.latency:
            await asyncio.sleep(self.latency / 2)
        result = handler(**body)
        if method == "getUpdates":
            result = await result
        if self.latency:
            await asyncio.sleep(self.latency / 2)
        return result

    async def _inject(self, request, method, body):
        for fault in self.faults:
            if (
                fault.times > 0
                and fault.method == method
                and fault.chat_id in (None, body.get("chat_id"))
            ):
                fault.times -= 1
                await asyncio.sleep(fault.delay)
                if fault.until:
                    await fault.until.wait()
                if fault.hang_up and request.transport:
                    request.transport.abort()
                    return 502, "hung up"
                if fault.error:
                    raise fault.error
                return fault.page
        return None

    async def _download(self, request):
        self.calls["download"] += 1
        if page := await self._inject(request, "download", {}):
            return web.Response(status=page[0], text=page[1])
        if self.local_folder:
            return web.json_response({"ok": False, "description": "Not Found"}, status=404)
        return web.Response(body=self.files[request.match_info["file_id"]])

    # The Bot API's methods, by their names in snake case.

    def get_me(self):
        abilities = {"supports_inline_queries": True, "can_join_groups": True}
        return BOT | abilities | {"can_read_all_group_messages": not self.privacy_mode}

    async def get_updates(self, offset=0, timeout=0, limit=100, allowed_updates=None):
        if self.webhook:
            raise ApiError(409, "can't use getUpdates method while webhook is active")
        self.allowed_updates = allowed_updates or self.allowed_updates
        self._confirm(offset)
        if self._poll and not self._poll.done():
            self._poll.set_exception(ApiError(409, "terminated by other getUpdates request"))
        if not self.queue:
            self._poll = asyncio.get_running_loop().create_future()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._poll, min(timeout, 50))
        return list(itertools.islice(self.queue, min(limit, 100)))

    def _confirm(self, offset):
        """An offset that follows no queued update is ignored."""
        ids = [update["update_id"] for update in itertools.islice(self.queue, 100)]
        if offset - 1 in ids:
            for _ in range(len(ids) - ids[::-1].index(offset - 1)):
                self.queue.popleft()

    def set_webhook(self, url, secret_token=None, allowed_updates=None, **options):
        self.webhook = {"url": url, "secret": secret_token}
        self.allowed_updates = allowed_updates or self.allowed_updates
        return self._drop_pending(**options)

    def get_webhook_info(self):
        url = (self.webhook or {}).get("url", "")
        return {"url": url, "pending_update_count": len(self.queue)} | self.webhook_state

    def delete_webhook(self, **options):
        self.webhook = None
        return self._drop_pending(**options)

    def _drop_pending(self, drop_pending_updates=False, **_):
        if drop_pending_updates:
            self.queue.clear()
        return True

    def send_message(self, chat_id, text, message_thread_id=None, reply_parameters=None, **rest):
        if chat_id in self.upgraded:
            upgraded = "group chat was upgraded to a supergroup chat"
            raise ApiError(400, upgraded, migrate_to_chat_id=self.upgraded[chat_id])
        if chat_id in self.direct_messages and "direct_messages_topic_id" not in rest:
            raise Malformed("channel direct messages topic must be specified")
        if chat_id in self.never_started:
            raise ApiError(403, "bot can't initiate conversation with a user")
        if message_thread_id == 1:
            raise Malformed("message thread not found")
        seen, keyboard = visible_text(text, rest.get("parse_mode")), rest.get("reply_markup")
        self._spend_flood_budget(chat_id)
        number = self.new_message_id(chat_id)
        quoted_id = (reply_parameters or {}).get("message_id")
        quoted = self.said.get((chat_id, quoted_id))
        shown = Shown(
            chat_id, number, seen, text, checked_keyboard(keyboard), message_thread_id, quoted
        )
        shown.file = rest.get("file")
        if quoted_id and not message_thread_id:
            shown.comments_of = (quoted or {}).get("message_thread_id", quoted_id)
        return self._show(shown)

    def send_document(self, document, caption, **rest):
        if len(visible_text(caption, rest.get("parse_mode"))) > 1024:
            raise Malformed("message caption is too long")
        return self.send_message(text=caption, file=document, **rest)

    def send_photo(self, photo, **rest):
        return self.send_document(photo, **rest)

    def edit_message_text(self, text, parse_mode=None, **rest):
        return self._edit("editMessageText", visible_text(text, parse_mode), text, **rest)

    def edit_message_reply_markup(self, **rest):
        return self._edit("editMessageReplyMarkup", None, None, **rest)

    def delete_message(self, chat_id, message_id):
        """Whether Telegram counts this against a group's limit is not known, so here it does."""
        if (chat_id, message_id) not in self.messages:
            raise ApiError(400, "message to delete not found")
        self._spend_flood_budget(chat_id)
        del self.messages[chat_id, message_id]
        return True

    def _edit(self, method, text, source, chat_id=None, message_id=0, reply_markup=None, **rest):
        chat_id = rest.get("inline_message_id", chat_id)
        old, keyboard = self.messages.get((chat_id, message_id)), checked_keyboard(reply_markup)
        if not old:
            raise ApiError(400, "message to edit not found")
        if old.file and text:
            raise ApiError(400, "there is no text in the message to edit")
        if chat_id in self.channel_messages and "switch_inline_query_current_chat" in str(keyboard):
            raise ApiError(400, "BUTTON_TYPE_INVALID")
        if (text or old.text, keyboard) == (old.text, old.keyboard):
            raise ApiError(400, "message is not modified: specified new message content and ...")
        self._spend_flood_budget(chat_id)
        new = Shown(chat_id, old.id, text or old.text, source or old.html, keyboard, old.thread_id)
        new.method, new.comments_of = method, old.comments_of
        return self._show(new)

    def _show(self, shown):
        """Taking buttons away says nothing new, so like a deletion it is left out of the log."""
        self.messages[shown.chat_id, shown.id] = shown
        if shown.keyboard or shown.method != "editMessageReplyMarkup":
            self.on_shown(shown)
        return isinstance(shown.chat_id, str) or as_message(shown)

    def _spend_flood_budget(self, chat_id):
        """Edits count too: 20 a minute in a group; in private a burst, then 1 a second."""
        if not self.enforce_flood_limits:
            return
        now, times = time.monotonic(), self._sent_at[chat_id]
        private = isinstance(chat_id, int) and chat_id > 0
        too_many = any(len(times) - place > 6 + now - at for place, at in enumerate(times))
        if too_many if private else sum(now - at < 60 for at in times) >= 20:
            self.floods.append(chat_id)
            raise ApiError(429, "Too Many Requests: retry after 1", retry_after=1)
        times.append(now)

    def answer_callback_query(self, callback_query_id, text="", show_alert=False, url=None):
        self.opened[callback_query_id] = url
        if show_alert:
            self.alerts.add(callback_query_id)
        if len(text) > 200 or callback_query_id in self.answers:
            raise Malformed("query is too old and response timeout expired or query ID is invalid")
        self.answers[callback_query_id] = text
        return True

    def answer_inline_query(self, inline_query_id, **answer):
        for result in answer["results"]:
            content = result["input_message_content"]
            visible_text(content["message_text"], content.get("parse_mode"))
            checked_keyboard(result.get("reply_markup"))
        self.answers[inline_query_id] = answer
        return True

    def get_chat_member(self, chat_id, user_id):
        """An anonymous admin is reported as no admin, here and in the list of them."""
        user = {"id": user_id, "is_bot": False, "first_name": "Member"}
        if (chat_id, user_id) in self.anonymous:
            return {"status": "left", "user": user}
        return {"status": self.members.get((chat_id, user_id), "member"), "user": user}

    def get_chat_administrators(self, chat_id):
        members = [self.get_chat_member(*each) for each in self.members if each[0] == chat_id]
        return [each for each in members if each["status"] in ("creator", "administrator")]

    def get_file(self, file_id):
        path = f"documents/{file_id}"
        if self.local_folder:
            (self.local_folder / file_id).write_bytes(self.files[file_id])
            path = str(self.local_folder / file_id)
        ids = {"file_id": file_id, "file_unique_id": file_id}
        return ids | {"file_size": len(self.files[file_id]), "file_path": path}

    def set_my_commands(self, **body):
        for command in body["commands"]:
            if (
                not re.fullmatch("[a-z0-9_]{1,32}", command["command"])
                or len(command["description"]) > 256
            ):
                raise Malformed("BOT_COMMAND_INVALID")
        return self._set_profile(body["scope"]["type"], body["commands"], body)

    def get_my_commands(self, scope, language_code=None):
        return self.profile_now.get((scope["type"], language_code), [])

    def set_my_description(self, **body):
        if len(text := body.get("description", "")) > 512:
            raise Malformed("BOT_DESC_INVALID")
        return self._set_profile("description", text, body)

    def get_my_description(self, language_code=None):
        return {"description": self.profile_now.get(("description", language_code), "")}

    def set_my_short_description(self, **body):
        if len(text := body.get("short_description", "")) > 120:
            raise Malformed("BOT_SHARETEXT_INVALID")
        return self._set_profile("short_description", text, body)

    def get_my_short_description(self, language_code=None):
        text = self.profile_now.get(("short_description", language_code), "")
        return {"short_description": text}

    def _set_profile(self, part, value, body):
        self.profile_now[part, body.get("language_code")] = value
        self.profile.append(body)
        return True


def as_chat(chat_id):
    kind = "private" if chat_id > 0 else "supergroup" if chat_id < -(10**12) else "group"
    return {"id": chat_id, "type": kind} | ({"title": "Friends"} if chat_id < 0 else {})


def as_message(shown):
    message = {"message_id": shown.id, "date": int(time.time()), "from": BOT, "text": shown.text}
    message["chat"] = as_chat(shown.chat_id)
    if shown.keyboard:
        message["reply_markup"] = {"inline_keyboard": shown.keyboard}
    if shown.quoted:
        message["reply_to_message"] = shown.quoted
    if shown.thread_id:
        message |= {"message_thread_id": shown.thread_id, "is_topic_message": True}
    if shown.comments_of:
        message["message_thread_id"] = shown.comments_of
    return message
