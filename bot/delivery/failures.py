"""Telling apart the ways in which a call fails before the Bot API has answered it."""

import json
import re
from contextlib import suppress
from http import HTTPStatus

import aiohttp
from telegram.error import NetworkError, TelegramError

from bot.util.proxies import Proxy

_SUCCESS = re.compile(rb'\{\s*"ok":\s*true,\s*"result":')
# What reading an answer raises when it has the Bot API's envelope, but other contents.
_MISREADINGS = (TypeError, KeyError, AttributeError, ValueError)
_BAD_LOGIN = "refuses the user name or the password"
_SOCKS_CAUSES = {
    "ProxyConnectionError": "cannot be reached",
    "ProxyTimeoutError": "does not answer",
}


class NotTheBotApi(NetworkError):
    """Something else has answered: a web page, a proxy or another program."""


class ProxyFailed(NetworkError):
    """The proxy is away, or would not pass the call on. The message holds no password."""

    def __init__(self, proxy: Proxy, cause: str) -> None:
        super().__init__(f"The proxy {proxy} {cause}")
        self.setting = proxy.setting


def check_answer(status: int, payload: bytes, proxy: Proxy | None) -> None:
    """A proxy's error page says nothing of our call, whatever its status."""
    if proxy and status == HTTPStatus.PROXY_AUTHENTICATION_REQUIRED:
        raise ProxyFailed(proxy, _BAD_LOGIN)
    if not _is_from_the_bot_api(status, payload):
        raise NotTheBotApi(f"HTTP {status}, and not from the Bot API")


def _is_from_the_bot_api(status: int, payload: bytes) -> bool:
    # Nearly every answer begins so, which spares parsing it twice.
    if status == HTTPStatus.OK and _SUCCESS.match(payload) and payload.rstrip().endswith(b"}"):
        return True
    with suppress(*_MISREADINGS):
        answer = json.loads(payload.decode(errors="replace"))
        if status == HTTPStatus.OK:
            return answer["ok"] is True and "result" in answer
        return answer["ok"] is False and isinstance(answer["description"], str)
    return False


def translate(error: Exception, proxy: Proxy | None) -> NetworkError:
    """Only the type, and the system's word for it: the message may hold the address."""
    if proxy and (cause := _fault_of_the_proxy(error, proxy)):
        return ProxyFailed(proxy, cause)
    if isinstance(error, aiohttp.ClientResponseError):
        return NotTheBotApi("no proper HTTP, and not from the Bot API")
    detail = getattr(error, "strerror", None) or "no answer"
    return NetworkError(f"{type(error).__name__}: {detail}")


def _fault_of_the_proxy(error: Exception, proxy: Proxy) -> str:
    if isinstance(error, aiohttp.ClientHttpProxyError):
        return _refusal(error.status)
    if isinstance(error, aiohttp.ClientProxyConnectionError):
        return "cannot be reached"
    # By name, since that library is loaded only where there is such a proxy.
    if not type(error).__module__.startswith(("aiohttp_socks", "python_socks")):
        return ""
    if "authentication" in str(error).lower():
        return _BAD_LOGIN
    kind = proxy.url.scheme.upper().removesuffix("H")
    return _SOCKS_CAUSES.get(type(error).__name__, f"cannot reach Telegram, or is no {kind} proxy")


def _refusal(status: int) -> str:
    if status == HTTPStatus.PROXY_AUTHENTICATION_REQUIRED:
        return _BAD_LOGIN
    return f"would not connect to Telegram (HTTP {status})"


def diagnosis(error: Exception) -> str:
    """What went wrong and what to check, if it is more than an unreachable Telegram."""
    if isinstance(error, ProxyFailed):
        return f"{error.message}. Check {error.setting}"
    if isinstance(error, NotTheBotApi):
        return _not_the_bot_api(error.message.partition(",")[0])
    is_unparsed = isinstance(error, TelegramError) and isinstance(error.__cause__, ValueError)
    if is_unparsed or isinstance(error, _MISREADINGS):
        return _not_the_bot_api("it has other contents")
    return ""


def _not_the_bot_api(how: str) -> str:
    return (
        f"The answer is not the Bot API's ({how}). If this lasts, check TELEGRAM_API_URL, "
        "and any proxy or filter on the way"
    )
