"""A visitor's move, as the update that a Telegram app would have caused.

Its id comes from who did what, on which version of the chat. Every move raises that version. So a
double tap, a second tab and a request that is sent again all make the same update, which is played
once, while doing the same thing again after its result has shown makes a new one.
"""

import hashlib
import json
import re
import time
from dataclasses import dataclass

from bot.delivery.job import Json
from bot.storage.visitors import Visitor

_COMMAND = re.compile(r"/\w+", re.ASCII)


@dataclass(frozen=True)
class Sender:
    visitor: Visitor
    chat_id: int
    language: str
    version: int

    def text(self, text: str) -> Json:
        content: Json = {"text": text}
        if command := _COMMAND.match(text):
            content["entities"] = [{"type": "bot_command", "offset": 0, "length": command.end()}]
        return self._message(content)

    def file(self, file_id: str, name: str, size: int) -> Json:
        ids = {"file_id": file_id, "file_unique_id": file_id}
        return self._message({"document": ids | {"file_name": name, "file_size": size}})

    def tap(self, message_id: int, keyboard: Json, data: str) -> Json:
        number = self._number([message_id, data])
        message = self._envelope(message_id) | {"reply_markup": keyboard}
        tap = {"id": str(number), "from": self._user, "chat_instance": "", "data": data}
        return {"update_id": number, "callback_query": tap | {"message": message}}

    def _message(self, content: Json) -> Json:
        # No message of the bot's has a version as its id, and the later ones have higher ids.
        message = self._envelope(self.version) | {"from": self._user} | content
        return {"update_id": self._number(content), "message": message}

    def _envelope(self, message_id: int) -> Json:
        chat = {"id": self.chat_id, "type": "private"}
        if self.chat_id < 0:
            chat |= {"type": "supergroup", "title": "👥"}
        return {"message_id": message_id, "date": int(time.time()), "chat": chat}

    @property
    def _user(self) -> Json:
        user = {"id": self.visitor.id, "is_bot": False, "first_name": self.visitor.name}
        return user | {"language_code": self.language}

    def _number(self, what: object) -> int:
        move = json.dumps([self.visitor.id, self.chat_id, self.version, what])
        return int(hashlib.sha256(move.encode()).hexdigest()[:15], 16)
