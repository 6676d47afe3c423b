"""The owner's commands for access and abuse. A running bot sees each change at once."""

import asyncio
import datetime
import re
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace

import typer
from telegram.error import TelegramError

from bot.app.features import FEATURES
from bot.app.settings import Settings, load_settings
from bot.core import access
from bot.core.chat.identity import Identity
from bot.core.items import Leftovers
from bot.core.queries import admissions as stored
from bot.core.queries.admissions import Admission
from bot.delivery import browsers
from bot.delivery.queues import queue_lock
from bot.delivery.transport import make_bot
from bot.features.owner import reports
from bot.features.owner import service as moderation
from bot.features.owner.handlers import clearing
from bot.features.owner.reports import Case
from bot.storage import outbox
from bot.storage.database import Database
from bot.storage.db import Db
from bot.storage.schema import explained, open_database
from bot.util import program
from bot.util.errors import OwnerError
from bot.util.plain_text import printable

_PAYLOAD = re.compile(r"(?:.*[?&]start(?:group)?=)?([A-Za-z0-9_-]{1,64})(?:&.*)?")


def ban(text: str) -> None:
    settings = load_settings()
    chat_id = _read_id(text)
    if chat_id in settings.owner_ids:
        raise OwnerError(f"{chat_id} is an owner. Take that id out of OWNER_IDS first.")
    with _transaction(settings) as db:
        _clear(db, moderation.ban(FEATURES, db, chat_id))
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
        raise OwnerError(
            "That link leads to no challenge, list, class, homework or invitation here."
        )
    typer.echo(news)


def _remove(db: Db, payload: str) -> str:
    if stored.withdraw(db, payload.removeprefix(f"{access.INVITE}_")):
        return "Withdrew the invitation. Those who have used it stay in."
    if not (item := moderation.find(FEATURES, db, payload)):
        return ""
    _clear(db, moderation.remove(FEATURES, db, item))
    if not item.author_id:
        return f"Removed the {item.kind}."
    return f"Removed the {item.kind}. Its author's id is {item.author_id}."


def _clear(db: Db, leftovers: Leftovers) -> None:
    shown, replies = browsers.separate(clearing(leftovers))
    now = time.time()
    browsers.deliver(db, shown, {}, now)
    db.lock(queue_lock(reply.queue) for reply in replies)
    outbox.add(db, replies, now)
    outbox.wake(db, {reply.queue: now for reply in replies})


def list_reports() -> None:
    with _transaction(load_settings()) as db:
        cases = reports.all_waiting(db)
    typer.echo("\n\n".join(map(_described, cases)) or "No report is waiting.")


def _described(case: Case) -> str:
    item = case.item
    command = program.command()
    lines = [f"Report {case.number}, {_minute(case.reports[0].made_at)}: {item.kind} {item.name}"]
    for entry in case.entries:
        parts = {"Word": entry.text, "category": entry.category, "clue": entry.clue}
        lines.append("  " + "; ".join(f"{label}: {text}" for label, text in parts.items() if text))
    lines.append(f"  People who reported it: {case.people}")
    lines.append(f"  To remove it: {command} remove {item.key}")
    if item.author_id:
        lines.append(f"  To ban its author: {command} ban {item.author_id}")
    lines.append(f"  If it is harmless: {command} reports --dismiss {case.number}")
    # Players wrote parts of this, and a terminal obeys control characters.
    return "\n".join(printable(line).rstrip() for line in lines)


def dismiss_reports(which: str) -> None:
    if not re.fullmatch("all|[0-9]{1,18}", which):
        raise OwnerError("Give --dismiss the number of a report, or the word all.")
    with _transaction(load_settings()) as db:
        numbers = [case.number for case in reports.all_waiting(db)]
        if which != "all":
            numbers = [int(which)]
        dismissed = sum(reports.dismiss(db, number) for number in numbers)
    if not dismissed:
        raise OwnerError("No such report is waiting. Run this without --dismiss to see them.")
    typer.echo(f"Dismissed: {dismissed}.")


def list_members() -> None:
    settings = load_settings()
    with _transaction(settings) as db:
        admissions = stored.admissions(db)
        banned = stored.banned(db)
    names = {each.chat_id: f"{each.chat_id} {printable(each.name)}".strip() for each in admissions}
    lines = [f"{owner_id}: an owner" for owner_id in settings.owner_ids]
    for each in admissions:
        lines.append(f"{names[each.chat_id]}: {_way_in(each, names)}")
        if each.chat_id in banned:
            lines[-1] += "; banned"
    typer.echo("\n".join(lines) or "Nobody has been let in.")
    _warn_if_open(settings)


def _way_in(admission: Admission, names: dict[int, str]) -> str:
    sponsor = "someone unknown"
    if admission.sponsor_id:
        sponsor = names.get(admission.sponsor_id, str(admission.sponsor_id))
    ways = {
        stored.BY_INVITATION: "by an invitation",
        stored.AS_A_GROUP: f"a group, added by {sponsor}",
    }
    way = ways.get(admission.way, f"by the {admission.way} of {sponsor}")
    if admission.invitation:
        way += f" ({access.INVITE}_{admission.invitation[:6]}…)"
    if admission.admitted_at:
        way += f", {_minute(admission.admitted_at)}"
    return way


def invite(only_list: bool) -> None:
    settings = load_settings()
    with _transaction(settings) as db:
        if only_list:
            lines = [_listed(code, made_at) for code, made_at in stored.invitations(db).items()]
        else:
            lines = [access.invite(db, time.time())]
    me = Identity(0, "", False, b"", settings.web_url or "")
    if settings.token or not settings.web_url:
        me = replace(me, username=asyncio.run(_username(settings)))
    if me.username and me.web_url:
        for line in lines:
            typer.echo(f"In Telegram: {me.chat_link(line)}", err=True)
    typer.echo("\n".join(map(me.link, lines)) or "There are no invitations.")
    _warn_if_open(settings)


def _warn_if_open(settings: Settings) -> None:
    if settings.access != "invite" and not settings.web_url:
        typer.echo("[WARNING] Everyone gets in anyway until ACCESS=invite is set.", err=True)


def _listed(code: str, made_at: float) -> str:
    return f"{access.INVITE}_{code}  {_minute(made_at)}"


def _minute(moment: float) -> str:
    return f"{datetime.datetime.fromtimestamp(moment):%Y-%m-%d %H:%M}"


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
            f"There is no database at {path}. Start the bot first, and run this under its own "
            "account or with its DATABASE_URL."
        )
    database = open_database(url)
    typer.echo(f"Database: {database}", err=True)
    try:
        with explained(f"Cannot change the database {database}"), database.transaction() as db:
            yield db
    finally:
        database.disconnect()
