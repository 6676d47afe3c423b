"""The way to Telegram, the token, and what Telegram knows of the bot and its owners."""

from collections.abc import AsyncIterator, Iterator

from telegram import Bot
from telegram.error import BadRequest, Forbidden, InvalidToken
from yarl import URL

from bot.app.settings import TOKEN, Settings
from bot.cli.doctor import trial, webhook
from bot.cli.doctor.findings import ERROR, NOTE, OK, WARNING, Finding
from bot.delivery import failures
from bot.delivery.polling import trouble
from bot.delivery.transport import call, make_bot
from bot.util.errors import OwnerError
from bot.util.proxies import Proxy

_GET_A_TOKEN = "Ask @BotFather for the token, and put it into TELEGRAM_BOT_TOKEN."
_NOT_ASKED = Finding(
    NOTE, "Telegram", "The webhook, the @BotFather switches and any --chat were not checked."
)


async def check(settings: Settings, chat_id: int | None) -> AsyncIterator[Finding]:
    if settings.web_url and not settings.token:
        yield Finding(NOTE, "Token", "There is none, so the bot serves browsers alone.")
        return
    if obstacles := list(_obstacles(settings)):
        for finding in (*obstacles, _NOT_ASKED):
            yield finding
        return
    bot = make_bot(settings.token, settings.telegram_api_url, settings.proxy())
    try:
        async for finding in _ask(bot, settings, chat_id):
            yield finding
    finally:
        await bot.request.shutdown()


def _obstacles(settings: Settings) -> Iterator[Finding]:
    """What keeps us from making any call."""
    if not settings.token:
        yield Finding(ERROR, "Token", f"There is none. {_GET_A_TOKEN}")
    elif not TOKEN.fullmatch(settings.token):
        yield Finding(ERROR, "Token", f"It should look like 123456:ABC-xyz. {_GET_A_TOKEN}")
    try:
        settings.proxy()
    except OwnerError as error:
        yield Finding(ERROR, "Proxy", str(error))


async def _ask(bot: Bot, settings: Settings, chat_id: int | None) -> AsyncIterator[Finding]:
    try:
        await bot.initialize()
    except Exception as error:
        yield _no_connection(error, settings.proxy())
        yield _NOT_ASKED
        return
    for finding in (*_connected(bot, settings), await webhook.check(bot, settings)):
        yield finding
    for owner_id in settings.owner_ids:
        yield await _owner(bot, owner_id)
    async for finding in trial.check(bot, chat_id, settings.rate_limit):
        yield finding


def _no_connection(error: Exception, proxy: Proxy | None) -> Finding:
    if isinstance(error, InvalidToken):
        return Finding(ERROR, "Token", f"Telegram refuses it as wrong or revoked. {_GET_A_TOKEN}")
    if isinstance(error, failures.ProxyFailed):
        return Finding(ERROR, "Proxy", f"{trouble(error)}.")
    if failures.diagnosis(error):
        return Finding(ERROR, "Telegram", f"{trouble(error)}.")
    advice = "Check the network and TELEGRAM_API_URL. If Telegram is blocked, set TELEGRAM_PROXY."
    if proxy:
        advice = f"Check that {proxy}, from {proxy.setting}, is a proxy of that kind."
    return Finding(ERROR, "Telegram", f"{trouble(error)}. {advice}")


def _connected(bot: Bot, settings: Settings) -> Iterator[Finding]:
    route = "None is set, and none is needed."
    if proxy := settings.proxy():
        route = f"Telegram answers through {proxy}, from {proxy.setting}."
    yield Finding(OK, "Proxy", route)
    yield Finding(OK, "Token", f"{URL(settings.telegram_api_url).host} knows @{bot.username}.")
    yield from (Finding(level, "@BotFather", text) for level, text in _switches(bot))


def _switches(bot: Bot) -> Iterator[tuple[str, str]]:
    """The bot runs with any of them, so none is an error."""
    if bot.can_join_groups:
        yield OK, "The bot can be added to groups."
    else:
        yield WARNING, "The bot cannot be added to groups. Send @BotFather /setjoingroups."
    if bot.supports_inline_queries:
        yield OK, "Inline mode is on."
    else:
        yield WARNING, "Inline mode is off. For boards in any chat, send @BotFather /setinline."
    if bot.can_read_all_group_messages:
        yield OK, "Privacy mode is off, so a lone letter in a group is a guess."
    else:
        advice = "For lone letters too, send /setprivacy, choose Disable, and add the bot again."
        yield OK, f"Privacy mode is on, so groups play by taps, replies and /guess. {advice}"


async def _owner(bot: Bot, owner_id: int) -> Finding:
    subject = f"Owner {owner_id}"
    try:
        await call(bot, "getChat", {"chat_id": owner_id})
    except (BadRequest, Forbidden) as error:
        advice = f"Check the id, and have that person send /start to @{bot.username}."
        return Finding(ERROR, subject, f"The bot cannot write there ({error.message}). {advice}")
    except Exception as error:
        return Finding(WARNING, subject, f"Not checked. {trouble(error)}. Try again.")
    return Finding(OK, subject, "Has a chat with the bot.")
