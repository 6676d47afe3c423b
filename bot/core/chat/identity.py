"""Who the bot is on Telegram, and the links that lead to it. Every link is made here."""

import hmac
import re
from dataclasses import dataclass, field
from typing import Self

from telegram import Bot

from bot.delivery.transport import knows_its_name


@dataclass(frozen=True)
class Identity:
    id: int
    username: str
    """Empty without a token, and until Telegram has first answered."""
    has_inline_mode: bool
    key: bytes = field(repr=False)
    """Made from the token. What was sent with it depends on its staying the same."""
    web_url: str = ""

    @classmethod
    def of(cls, bot: Bot, web_url: str = "") -> Self:
        key = key_of(bot.token)
        if not knows_its_name(bot):
            return cls(0, "", False, key, web_url)
        return cls(bot.id, bot.username, bool(bot.supports_inline_queries), key, web_url)

    def link(self, payload: str, kind: str = "start") -> str:
        """One to give to people. It leads to the page if there is one, which anyone can open."""
        if self.web_url and kind == "start":
            return f"{self.web_url}/?start={payload}"
        return self.chat_link(payload, kind)

    def chat_link(self, payload: str, kind: str = "start") -> str:
        """One for someone who is here already. In Telegram it stays there, and the page follows it
        by itself."""
        if not self.username:
            return f"{self.web_url}/?{kind}={payload}"
        return f"https://t.me/{self.username}?{kind}={payload}"

    def without_call(self, text: str) -> str:
        """Without the bot's `@name`, if the text begins with it."""
        return re.sub(rf"^@{self.username}\b[,:\s]*", "", text, flags=re.IGNORECASE)

    def code(self, chat_id: int, user_id: int) -> str:
        """Six digits that stand for one member of one group, and that nobody else can work out."""
        digest = hmac.digest(self.key, f"code {chat_id} {user_id}".encode(), "sha256")
        return f"{int.from_bytes(digest) % 10**6:06}"


def key_of(token: str) -> bytes:
    return hmac.digest(token.encode(), b"hangman inline seal", "sha256")
