"""The first start, when there is no token yet."""

import asyncio
import getpass
import os
import re
import sys
import tempfile
from pathlib import Path

from telegram.error import InvalidToken

from bot.app.settings import ENV_FILE, TOKEN, SettingsError, env_file_text
from bot.delivery.polling import trouble
from bot.delivery.transport import make_bot
from bot.util import program
from bot.util.proxies import Proxy

EXPLANATION = """\
1. In Telegram, open @BotFather and send /newbot.
2. Give it a name and a username; it answers with a token such as 123456:ABC-xyz."""
_SAVE_IT = "3. Put that in a file named .env here, as TELEGRAM_BOT_TOKEN=123456:ABC-xyz."
_CTRL_V = "\x16"
_OLD_LINE = re.compile(r"^\s*(export\s+)?TELEGRAM_BOT_TOKEN\s*=.*\n?", re.MULTILINE | re.IGNORECASE)


def ask_for_token(api_url: str, proxy: Proxy | None = None) -> str | None:
    """A checked and saved token, or None if the user would rather try the bot in a browser."""
    without = f"To try the bot without one, run `{program.command()} web`."
    if not (sys.stdin and sys.stdin.isatty()):
        raise SettingsError(
            f"TELEGRAM_BOT_TOKEN is not set. To get a token:\n{EXPLANATION}\n{_SAVE_IT}\n{without}"
        )
    print(f"The bot needs a token. To get one:\n{EXPLANATION}\n")
    while token := _ask():
        if problem := asyncio.run(_check(token.strip(), api_url, proxy)):
            print(f"[ERROR] {problem}")
            continue
        _save(token.strip())
        print(f"Saved to {ENV_FILE.absolute()}.")
        return token.strip()
    return None


def _ask() -> str:
    typed = getpass.getpass("Paste it now (hidden), or press Enter to try it in a browser: ")
    if _CTRL_V not in typed:
        return typed
    # On Windows the hidden prompt reads Ctrl+V as a character. An ordinary prompt pastes.
    return input("Ctrl+V does not work while the text is hidden. Paste it here instead: ")


async def _check(token: str, api_url: str, proxy: Proxy | None) -> str:
    if not TOKEN.fullmatch(token):
        return "That is not a token: it should look like 123456:ABC-xyz."
    try:
        async with make_bot(token, api_url, proxy):
            return ""
    except InvalidToken:
        return "Telegram does not know that token. Copy it again from @BotFather."
    except Exception as error:
        return (
            f"The token cannot be checked. {trouble(error)}. "
            "If Telegram is blocked here, set TELEGRAM_PROXY in .env and start again."
        )


def _save(token: str) -> None:
    """The file is private from its first byte, and keeps its other settings.

    dotenv's `set_key` would keep a file readable by all, and cannot read UTF-16.
    """
    others = _OLD_LINE.sub("", env_file_text().replace("\r\n", "\n"))
    try:
        handle, draft = tempfile.mkstemp(dir=ENV_FILE.resolve().parent, prefix=".env.")
        with os.fdopen(handle, "w", encoding="utf-8", errors="surrogateescape") as file:
            file.write(f"TELEGRAM_BOT_TOKEN={token}\n{others}")
        Path(draft).replace(ENV_FILE.resolve())
    except OSError as error:
        raise SettingsError(f"Cannot write .env: {error.strerror}.") from None
