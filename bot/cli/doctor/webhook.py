"""Whether Telegram sends updates where the settings say, and whether they arrive."""

from datetime import UTC, datetime

from telegram import Bot
from yarl import URL

from bot.app.settings import USUAL_PORT, Settings
from bot.cli.doctor.findings import ERROR, OK, WARNING, Finding
from bot.delivery.job import Json
from bot.delivery.polling import trouble
from bot.delivery.transport import call

_SUBJECT = "Webhook"
_A_BATCH = 100
"""A bot that polls leaves at most so many updates unconfirmed while it plays them."""
# By a word of Telegram's last error.
_ADVICE = {
    "403": "Give every instance the same WEBHOOK_SECRET, and restart them.",
    "404": "Have the reverse proxy pass the path of WEBHOOK_URL on unchanged.",
    "503": "The bot was starting, or could not commit. See its log.",
    "ssl": "Give the host a valid certificate, with its whole chain.",
    "resolve": "Check the DNS record of the host.",
}


async def check(bot: Bot, settings: Settings) -> Finding:
    try:
        info = await call(bot, "getWebhookInfo", {})
        if settings.webhook_url:
            return _with_webhook(info, settings.webhook_url, settings.served_port or USUAL_PORT)
        return _with_polling(info)
    except Exception as error:
        return Finding(ERROR, _SUBJECT, f"Not checked. {trouble(error)}. Try again.")


def _with_polling(info: Json) -> Finding:
    waiting = info.get("pending_update_count", 0)
    if info.get("url"):
        found = f"Telegram posts updates to {_host(info['url'])}, but WEBHOOK_URL is not set."
        advice = (
            "Set it, or stop whatever else uses this token and start the bot, which then polls."
        )
        return Finding(ERROR, _SUBJECT, f"{found} {advice}{_last_error(info)}")
    if waiting > _A_BATCH:
        advice = "Start the bot, or see its log."
        return Finding(WARNING, _SUBJECT, f"None, and {waiting} updates wait for a poll. {advice}")
    return Finding(OK, _SUBJECT, f"None, so the bot polls. Updates waiting: {waiting}.")


def _with_webhook(info: Json, wanted: str, port: int) -> Finding:
    if not info.get("url"):
        advice = "Start the bot, which sets it. If it runs, see its log."
        return Finding(ERROR, _SUBJECT, f"Telegram does not know WEBHOOK_URL. {advice}")
    if URL(info["url"]) != URL(wanted):
        found = f"Telegram posts to another address than WEBHOOK_URL, on {_host(info['url'])}."
        advice = "Restart the bot, and stop whatever else uses this token."
        return Finding(ERROR, _SUBJECT, f"{found} {advice}{_last_error(info)}")
    return _deliveries(info, port)


def _deliveries(info: Json, port: int) -> Finding:
    waiting = info.get("pending_update_count", 0)
    state = f"Telegram posts to {_host(info['url'])}. Updates waiting: {waiting}."
    if not info.get("last_error_message"):
        return Finding(OK, _SUBJECT, state)
    # Telegram remembers its last error long after deliveries have begun to succeed again.
    if not waiting:
        return Finding(WARNING, _SUBJECT, f"{state}{_last_error(info)} It seems to have passed.")
    return Finding(ERROR, _SUBJECT, f"{state}{_last_error(info)} {_advice(info, port)}")


def _advice(info: Json, port: int) -> str:
    for sign, advice in _ADVICE.items():
        if sign in info["last_error_message"].lower():
            return advice
    return f"Check that the bot runs, and that WEBHOOK_URL leads to its port {port}."


def _last_error(info: Json) -> str:
    if not info.get("last_error_message"):
        return ""
    moment = datetime.fromtimestamp(info.get("last_error_date", 0), UTC)
    return f" Its last error, on {moment:%Y-%m-%d at %H:%M} UTC: {info['last_error_message']}."


def _host(address: str) -> str:
    """Without the path, in which owners often hide a secret."""
    return URL(address).host_port_subcomponent or "an unknown host"
