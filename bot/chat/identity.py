"""Who the bot is on Telegram, and the links that lead to it."""

from dataclasses import dataclass
from typing import Self

from telegram import Bot

from bot.chat.seal import Seal


@dataclass(frozen=True)
class Identity:
    id: int
    username: str
    has_inline_mode: bool
    seal: Seal

    @classmethod
    def of(cls, bot: Bot) -> Self:
        """The bot must have been initialized."""
        return cls(bot.id, bot.username, bool(bot.supports_inline_queries), Seal(bot.token))

    def link(self, payload: str, kind: str = "start") -> str:
        return f"https://t.me/{self.username}?{kind}={payload}"
