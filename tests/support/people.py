"""People at their phones. Each act waits until the bot has nothing left to do, and returns all
that it caused, so that silence and extra replies are both caught."""

import asyncio
import itertools
import re
import time
from dataclasses import dataclass, replace
from urllib.parse import parse_qs, urlsplit

from tests.support.markup import visible_text
from tests.support.server import BOT, Shown, as_chat, as_message

_numbers = itertools.count(1)
SERVICE = {"new_chat_members", "left_chat_member", "migrate_to_chat_id", "migrate_from_chat_id"}


def hearts(left, lives):
    """The board's whole line of lives."""
    return f"\n{'❤️' * left}{'🤍' * (lives - left)}\n"


@dataclass
class Tapped:
    toast: str
    shown: list

    @property
    def message(self):
        assert len(self.shown) == 1, f"expected one message, got {self.shown}; toast {self.toast!r}"
        return self.shown[0]


@dataclass
class Person:
    world: object
    id: int
    name: str = "Ann"
    language: str = "en"
    chat_id: int = 0
    thread_id: int | None = None

    def __post_init__(self):
        self.chat_id = self.chat_id or self.id
        self.server = self.world.server

    @property
    def user(self):
        return {
            "id": self.id,
            "is_bot": False,
            "first_name": self.name,
            "language_code": self.language,
        }

    def at(self, chat_id, thread_id=None):
        """The same person, in a group."""
        return replace(self, chat_id=chat_id, thread_id=thread_id)

    def message(self, text=None, reply_to=None, **extra):
        number = self.server.new_message_id(self.chat_id)
        message = {"message_id": number, "date": int(time.time()), "from": self.user}
        message["chat"] = as_chat(self.chat_id)
        if text is not None:
            # Telegram does so too, which makes cells pasted from a spreadsheet run together.
            message["text"] = text.replace("\t", " ")
        if command := re.match(r"/\w+(@\w+)?", text or "", re.ASCII):
            message["entities"] = [{"type": "bot_command", "offset": 0, "length": command.end()}]
        if self.thread_id:
            root = {
                "message_id": self.thread_id,
                "date": 1,
                "chat": message["chat"],
                "from": self.user,
            }
            message |= {"message_thread_id": self.thread_id, "is_topic_message": True}
            message["reply_to_message"] = root
        if reply_to:
            message["reply_to_message"] = as_message(self.current(reply_to))
            message.setdefault("message_thread_id", reply_to.id)
        return message | extra

    def post(self, text=None, reply_to=None, **extra):
        """Sends without waiting. In privacy mode the server keeps most of a group's talk back."""
        message = self.message(text, reply_to, **extra)
        if self.chat_id < 0 or self.server.keeps_private_messages:
            self.server.said[self.chat_id, message["message_id"]] = message
        service = extra.keys() & SERVICE
        for_us = re.match(rf"/\w+(@{BOT['username']})?(\s|$)", text or "") or reply_to or service
        if self.chat_id > 0 or for_us or not self.server.privacy_mode:
            return self.server.push(message=message)
        return None

    async def sends(self, text=None, reply_to=None, **extra):
        return await self.world.after(lambda: self.post(text, reply_to, **extra))

    async def says(self, text=None, reply_to=None, **extra):
        """The one reply."""
        shown = await self.sends(text, reply_to, **extra)
        assert len(shown) == 1, f"expected one reply to {text!r}, got {shown}"
        return shown[0]

    async def plays(self, *texts):
        return [await self.says(text) for text in texts][-1]

    async def opens(self, url):
        (payload,) = next(iter(parse_qs(urlsplit(url).query).values()))
        assert re.fullmatch("[A-Za-z0-9_-]{1,64}", payload)
        return await self.says(f"/start {payload}")

    def document(self, name, data, size=None):
        file_id = f"file{next(_numbers)}"
        self.server.files[file_id] = data
        ids = {"file_id": file_id, "file_unique_id": file_id}
        return ids | {"file_name": name, "file_size": size or len(data)}

    async def uploads(self, name, data, size=None, **extra):
        return await self.says(document=self.document(name, data, size), **extra)

    def current(self, shown):
        return self.server.messages.get((shown.chat_id, shown.id), shown)

    def press(self, shown, label=None, data=None):
        """Taps without waiting, on the message as it looked in `shown`."""
        tap = {"id": f"tap{next(_numbers)}", "from": self.user, "chat_instance": "1"}
        tap["data"] = data if label is None else shown.button(label)["callback_data"]
        if isinstance(shown.chat_id, str):
            tap["inline_message_id"] = shown.chat_id
        else:
            tap["message"] = as_message(shown)
        self.server.push(callback_query=tap)
        return tap["id"]

    async def taps(self, shown, label=None, data=None):
        ids = []
        caused = await self.world.after(lambda: ids.append(self.press(shown, label, data)))
        for _ in range(500):
            # Nothing shows when a bot in another process has sent its answer.
            if self.world.service or ids[0] in self.server.answers:
                break
            await asyncio.sleep(0.01)
        assert ids[0] in self.server.answers, "the tap was not answered"
        return Tapped(self.server.answers[ids[0]], caused)

    async def clicks(self, shown, *labels):
        """Taps each label on what the tap before it showed."""
        for label in labels:
            shown = (await self.taps(shown, label)).message
        return shown

    async def queries(self, text):
        query = {"id": f"query{next(_numbers)}", "from": self.user, "query": text, "offset": ""}
        assert not await self.world.after(lambda: self.server.push(inline_query=query))
        return self.server.answers[query["id"]]

    async def posts_inline(self, text):
        (result,) = (await self.queries(text))["results"]
        source = result["input_message_content"]["message_text"]
        keyboard = result["reply_markup"]["inline_keyboard"]
        shown = Shown(f"inline{next(_numbers)}", 0, visible_text(source, "HTML"), source, keyboard)
        self.server.messages[shown.chat_id, 0] = shown
        return shown
