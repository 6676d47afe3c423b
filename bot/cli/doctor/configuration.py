"""Settings that are each valid, but misspelled, exposed or at odds with each other."""

import os
from collections.abc import Iterator

from yarl import URL

from bot.app.settings import ENV_FILE, Settings, near_misses
from bot.cli.doctor.findings import ERROR, OK, WARNING, Finding

_SUBJECT = "Settings"
_HOSTED_API = "api.telegram.org"
_WEBHOOK_PORTS = (443, 80, 88, 8443)
_READABLE_BY_ALL = 0o004


def check_names() -> Iterator[Finding]:
    """A near miss that stops the start is an error when the settings are loaded."""
    yield from (Finding(WARNING, _SUBJECT, warning) for warning in near_misses())


def check(settings: Settings) -> Iterator[Finding]:
    source = f"There is no .env in {ENV_FILE.absolute().parent}, so only the environment was read."
    if ENV_FILE.is_file():
        source = f"Read from the environment and {ENV_FILE.absolute()}."
    yield Finding(OK, _SUBJECT, source)
    yield from (Finding(ERROR, _SUBJECT, problem) for problem in _problems(settings))
    yield from (Finding(WARNING, _SUBJECT, doubt) for doubt in _doubts(settings))
    yield _access(settings)
    if settings.web_url:
        yield Finding(OK, "Page", f"{settings.web_url} must lead to port {settings.served_port}.")


def _problems(settings: Settings) -> Iterator[str]:
    port = settings.served_port
    if port and port == settings.metrics_port:
        yield f"PORT and METRICS_PORT are both {port}. Change one of them."
    # A self-hosted server posts to any address.
    if not settings.webhook_url or URL(settings.telegram_api_url).host != _HOSTED_API:
        return
    url = URL(settings.webhook_url)
    if url.scheme != "https" or url.port not in _WEBHOOK_PORTS:
        yield "Telegram posts only to https:// on port 443, 80, 88 or 8443. Change WEBHOOK_URL."


def _doubts(settings: Settings) -> Iterator[str]:
    if os.name == "posix" and ENV_FILE.is_file() and ENV_FILE.stat().st_mode & _READABLE_BY_ALL:
        yield "Every account on this machine can read .env. Run: chmod 600 .env"
    if not settings.rate_limit:
        yield "RATE_LIMIT=off is for benchmarks, and Telegram will pause busy chats. Remove it."
    if settings.webhook_secret and not settings.webhook_url:
        yield "WEBHOOK_SECRET does nothing without WEBHOOK_URL. Set that, or remove it."


def _access(settings: Settings) -> Finding:
    owners = len(settings.owner_ids)
    if settings.access == "invite" and not owners and (settings.token or not settings.web_url):
        advice = "Put your Telegram id into OWNER_IDS."
        return Finding(ERROR, "Access", f"ACCESS=invite, but there is no owner to ask. {advice}")
    if not owners and settings.access == "open":
        return Finding(
            OK, "Access", "Open to all. Set OWNER_IDS to get players' reports in Telegram."
        )
    return Finding(OK, "Access", f"ACCESS={settings.access}. Owners: {owners}.")
