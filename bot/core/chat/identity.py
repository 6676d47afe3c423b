"""Who the bot is on Telegram, and the links that lead to it."""

import hmac
import re
from dataclasses import dataclass, field
from typing import Self

from telegram import Bot


@dataclass(frozen=True)
class Identity:
    id: int
    username: str
    has_inline_mode: bool
    key: bytes = field(repr=False)
    """Made from the token. What was sent with it depends on its staying the same."""

    @classmethod
    def of(cls, bot: Bot) -> Self:
        """The bot must have been initialized."""
        return cls(bot.id, bot.username, bool(bot.supports_inline_queries), key_of(bot.token))

    def link(self, payload: str, kind: str = "start") -> str:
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
