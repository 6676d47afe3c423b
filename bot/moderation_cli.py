"""`hangman ban`, `unban`, `remove` and `invite`. A running bot sees each change at once."""

import asyncio
import datetime
import re
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import typer
from telegram.error import TelegramError

from bot.chat.owner.moderation import clearing
from bot.delivery.lanes import queue_lock
from bot.delivery.transport import make_bot
from bot.errors import OwnerError
from bot.play import access, moderation
from bot.play.moderation import Leftovers
from bot.settings import Settings, load_settings
from bot.storage import access as stored
from bot.storage import outbox
from bot.storage.database import Database, Db
from bot.storage.schema import explained, open_database

_PAYLOAD = re.compile(r"(?:.*[?&]start(?:group)?=)?([A-Za-z0-9_-]{1,64})(?:&.*)?")


def ban(text: str) -> None:
    settings, chat_id = load_settings(), _read_id(text)
    if chat_id in settings.owner_ids:
        raise OwnerError(f"{chat_id} is an owner. Take that id out of OWNER_IDS first.")
    with _transaction(settings) as db:
        _clear(db, moderation.ban(db, chat_id))
    typer.echo(f"Banned {chat_id}.")


def list_bans() -> None:
    with _transaction(load_settings()) as db:
        banned = stored.banned(db)
    typer.echo("\n".join(map(str, banned)) or "Nobody is banned.")


def unban(text: str) -> None:
    chat_id = _read_id(text)
    with _transaction(load_settings()) as db:
        was_banned = stored.unban(db, chat_id)
    if not was_banned:
        raise OwnerError(f"{chat_id} is not banned.")
    typer.echo(f"Lifted the ban on {chat_id}.")


def _read_id(text: str) -> int:
    if not re.fullmatch("-?[1-9][0-9]{0,15}", text):
        raise OwnerError(
            f"{text} is not a Telegram id, which is a number. A report gives its author's, and so "
            "does `remove LINK`."
        )
    return int(text)


def remove(link: str) -> None:
    if not (found := _PAYLOAD.fullmatch(link.strip().replace("\u2060", ""))):
        raise OwnerError("That is not one of the bot's links, which hold ?start=…")
    with _transaction(load_settings()) as db:
        news = _remove(db, found[1])
    if not news:
        raise OwnerError("That link leads to no challenge, list, homework or invitation here.")
    typer.echo(news)


def _remove(db: Db, payload: str) -> str:
    if stored.withdraw(db, payload.removeprefix(f"{access.INVITE}_")):
        return "Withdrew the invitation. Those who have used it stay in."
    if not (item := moderation.find(db, payload)):
        return ""
    _clear(db, moderation.remove(db, item))
    return f"Removed the {item.kind}. Its author's id is {item.author_id}."


def _clear(db: Db, leftovers: Leftovers) -> None:
    replies, now = clearing(leftovers), time.time()
    db.lock(queue_lock(reply.lane) for reply in replies)
    outbox.add(db, replies, now)
    outbox.wake(db, {reply.lane: now for reply in replies})


def invite(only_list: bool) -> None:
    settings = load_settings()
    with _transaction(settings) as db:
        if only_list:
            lines = [_listed(code, made_at) for code, made_at in stored.invitations(db).items()]
        else:
            lines = [access.invite(db, time.time())]
    start = f"https://t.me/{asyncio.run(_username(settings))}?start="
    typer.echo("\n".join(start + line for line in lines) or "There are no invitations.")
    if settings.access != "invite":
        typer.echo("[WARNING] Everyone gets in anyway until ACCESS=invite is set.", err=True)


def _listed(code: str, made_at: float) -> str:
    return f"{access.INVITE}_{code}  {datetime.datetime.fromtimestamp(made_at):%Y-%m-%d %H:%M}"


async def _username(settings: Settings) -> str:
    if settings.token:
        bot = make_bot(settings.token, settings.telegram_api_url, settings.proxy())
        with suppress(TelegramError):
            async with bot:
                return bot.username
    typer.echo("[WARNING] Telegram did not tell the bot's name. Put it in for YOUR_BOT.", err=True)
    return "YOUR_BOT"


@contextmanager
def _transaction(settings: Settings) -> Iterator[Db]:
    """It names the database, since another account's would take the change just as well."""
    url = settings.database_url.get_secret_value()
    if (path := Database(url).path) and not path.exists():
        raise OwnerError(
            f"There is no database at {path}. Run this under the bot's own account, or with its "
            "DATABASE_URL."
        )
    database = open_database(url)
    typer.echo(f"Database: {database}", err=True)
    try:
        with explained(f"Cannot change the database {database}"), database.transaction() as db:
            yield db
    finally:
        database.engine.dispose()
