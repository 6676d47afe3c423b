"""Puts the bot together from its settings. The tests build it here too."""

import asyncio
import gc
import hmac
import logging
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import SystemRandom

from bot.app import jobs
from bot.app.features import FEATURES
from bot.app.settings import TOKEN, Settings, SettingsError
from bot.core.context import Services
from bot.core.library import Library
from bot.delivery.courier import Courier
from bot.delivery.pump import Pump
from bot.delivery.service import Addresses, Service
from bot.delivery.transport import absent_bot, make_bot
from bot.delivery.web import Webhook, derive_secret
from bot.storage import contents, occupancy
from bot.storage.database import Database
from bot.storage.schema import open_database
from bot.util import logs, networks, program
from bot.util.proxies import Proxy
from bot.view.texts import Texts
from bot.words.collector import Problem
from bot.words.file_lists import FileLists

log = logging.getLogger(__name__)


def run(settings: Settings, token: str, on_trial: Callable[[], object] | None = None) -> None:
    """With no token it serves browsers alone. With `on_trial` it is `hangman web`, and calls that
    once the page can be opened."""
    if token and not TOKEN.fullmatch(token):
        raise SettingsError(
            "TELEGRAM_BOT_TOKEN is not a token: it should look like 123456:ABC-xyz."
        )
    logs.configure(settings.log_level, settings.secrets(token))
    # While a thread reads or grades a list, each step of a move waits this long for the GIL.
    sys.setswitchinterval(0.0001)
    if settings.web_url:
        networks.allow_many_connections()
    with occupancy.running_on(settings.database_url.get_secret_value()):
        service = build(settings, token, is_trial=bool(on_trial))
        # What is loaded by now stays, and the collector need not look through it at every batch.
        gc.freeze()
        gc.set_threshold(20_000)
        asyncio.run(_serve(service, on_trial))


async def _serve(service: Service, on_listening: Callable[[], object] | None) -> None:
    service.stop_on_signals()
    service.on_listening = on_listening
    await service.run()


def build(settings: Settings, token: str, *, is_trial: bool = False) -> Service:
    proxy = None
    bot = absent_bot()
    if token:
        proxy = settings.proxy()
        bot = make_bot(token, settings.telegram_api_url, proxy)
    files = FileLists(settings.words_file, partial(_warn, settings.words_file), settings.stand_in)
    database = open_database(settings.database_url.get_secret_value())
    library = Library(files, database)
    services = _services(settings, library, token, is_trial)
    if not is_trial:
        _log_start(settings, database, proxy)
    courier = Courier(bot, jobs.build(bot, services, settings.keep_games_days))
    pump = Pump(database, courier, settings.rate_limit)
    if not settings.web_url:
        return Service(pump, _addresses(settings, token))
    from bot.app import page  # Most bots serve none.

    return Service(pump, _addresses(settings, token), page.build(pump, services).add_to)


def _services(settings: Settings, library: Library, token: str, is_trial: bool) -> Services:
    insists = "accept_capitals" in settings.model_fields_set and not settings.accept_capitals
    return Services(
        FEATURES, library, settings.max_mistakes, settings.accept_capitals, SystemRandom(), insists,
        settings.owner_ids, by_invitation=settings.access == "invite",
        is_paced=settings.rate_limit,
        secret=hmac.digest(token.encode(), b"hangman marks", "sha256"),
        web_url=settings.web_url or "", is_trial=is_trial,
    )  # fmt: skip


def _log_start(settings: Settings, database: Database, proxy: Proxy | None) -> None:
    log.info("Database: %s", database)
    if settings.web_url:
        log.info(
            "The page %s is served on port %s. For a link that lets you in, run `%s invite`",
            settings.web_url, settings.served_port, program.command(),
        )  # fmt: skip
    if proxy:
        log.info("Proxy: %s, from %s", proxy, proxy.setting)
    with database.reading() as db:
        if contents.is_unused(db):
            log.info("Nobody has played yet. %s", program.doctor_advice())


def _addresses(settings: Settings, token: str) -> Addresses:
    metrics = settings.metrics_port, settings.metrics_host
    if not (settings.webhook_url and token):
        return Addresses(None, settings.served_host, settings.served_port, *metrics, bool(token))
    secret = derive_secret(token)
    if settings.webhook_secret:
        secret = settings.webhook_secret.get_secret_value()
    webhook = Webhook(settings.webhook_url, secret)
    return Addresses(webhook, settings.served_host, settings.served_port, *metrics)


def _warn(path: Path, problem: Problem) -> None:
    """By its number alone: the line may hold somebody's secret word."""
    why = Texts().why(problem)
    log.warning("Skipped line %s of %s. %s", problem.line, path, why)
