"""PTB's `Bot` on aiohttp. PTB's own httpx pool gets slower the more calls are in flight."""

import json
import ssl
import warnings
from datetime import timedelta
from typing import Any, NamedTuple, cast

import aiohttp
import certifi
from telegram import Bot, InputFile
from telegram.error import EndPointNotFound, InvalidToken, RetryAfter, TelegramError, TimedOut
from telegram.request import BaseRequest, RequestData
from yarl import URL

from bot.delivery import failures
from bot.delivery.job import Json
from bot.util import proxies
from bot.util.proxies import Proxy

# Telegram may sit out a flood wait of 8 s before it answers.
CALL_TIMEOUT = 15.0
_MAX_DOWNLOADED = 2 * 2**20
_FORM = {"Content-Type": "application/x-www-form-urlencoded"}
_to_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class _Body(NamedTuple):
    """Stands in for PTB's `RequestData`, which would wrap and convert each plain value again."""

    parameters: Json


class AiohttpRequest(BaseRequest):
    def __init__(self, proxy: Proxy | str | None) -> None:
        if isinstance(proxy, str):
            proxy = Proxy(proxies.parse(proxy))
        self._proxy = proxy
        self._session: aiohttp.ClientSession | None = None

    @property
    def read_timeout(self) -> float:
        return CALL_TIMEOUT

    async def initialize(self) -> None:
        if not self._session:
            self._session = _open_session(self._proxy)

    async def shutdown(self) -> None:
        session = self._session
        self._session = None
        if session:
            await session.close()

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: Any = None,
        write_timeout: Any = None,
        connect_timeout: Any = None,
        pool_timeout: Any = None,
    ) -> tuple[int, bytes]:
        if not isinstance(read_timeout, int | float):
            read_timeout = CALL_TIMEOUT
        timeout = aiohttp.ClientTimeout(total=read_timeout, connect=10)
        try:
            if method == "GET":
                return await self._download(url, timeout)
            return await self._call(url, (request_data or RequestData()).parameters, timeout)
        except TimeoutError:
            raise TimedOut from None
        except TelegramError:
            raise
        except Exception as error:
            raise failures.translate(error, self._proxy) from None

    async def _call(
        self, url: str, body: Json, timeout: aiohttp.ClientTimeout
    ) -> tuple[int, bytes]:
        assert self._session
        form, headers = _encoded(body)
        async with self._session.post(url, data=form, headers=headers, timeout=timeout) as response:
            payload = await response.read()
        failures.check_answer(response.status, payload, self._proxy)
        return response.status, payload

    async def _download(self, url: str, timeout: aiohttp.ClientTimeout) -> tuple[int, bytes]:
        """A file, cut off past any size that we accept."""
        assert self._session
        async with self._session.get(url, timeout=timeout) as response:
            payload = bytearray()
            while len(payload) <= _MAX_DOWNLOADED and (chunk := await response.content.readany()):
                payload += chunk
        return response.status, bytes(payload)


def _trust() -> ssl.SSLContext:
    # Python on macOS may have no certificates of its own.
    trust = ssl.create_default_context()
    trust.load_verify_locations(certifi.where())
    return trust


def _open_session(proxy: Proxy | None) -> aiohttp.ClientSession:
    trust = _trust()
    jar = aiohttp.DummyCookieJar()
    if proxy and proxy.is_socks:
        return aiohttp.ClientSession(connector=_socks_connector(proxy, trust), cookie_jar=jar)
    # No limit on connections: the pump bounds the calls in flight.
    connector = aiohttp.TCPConnector(limit=0, ssl=trust)
    if proxy:
        return aiohttp.ClientSession(connector=connector, cookie_jar=jar, proxy=proxy.url)
    return aiohttp.ClientSession(connector=connector, cookie_jar=jar)


def _socks_connector(proxy: Proxy, trust: ssl.SSLContext) -> aiohttp.TCPConnector:
    from aiohttp_socks import ProxyConnector, ProxyType  # Few owners need it.

    url = proxy.url
    kind = ProxyType.SOCKS5
    assert url.host and url.port
    if proxy.is_socks4:
        kind = ProxyType.SOCKS4
    # The proxy looks Telegram's name up, since where Telegram is blocked its name often is too.
    # Only plain SOCKS4 cannot be given a name.
    rdns = url.scheme != "socks4"
    return ProxyConnector(
        url.host, url.port, kind, url.user, url.password, rdns=rdns, limit=0, ssl=trust
    )


def _encoded(body: Json) -> tuple[bytes | aiohttp.FormData, dict[str, str]]:
    files = {name: value for name, value in body.items() if isinstance(value, InputFile)}
    fields = {
        name: _as_field(value)
        for name, value in body.items()
        if value is not None and name not in files
    }
    if not files:
        # yarl encodes a form in C; a keyboard takes the standard library ten times as long.
        return URL.build(query=fields).raw_query_string.encode(), _FORM
    form = aiohttp.FormData(fields, quote_fields=False)
    for field, file in files.items():
        name, content, kind = file.field_tuple
        form.add_field(field, content, filename=name, content_type=kind)
    return form, {}


def _as_field(value: object) -> str:
    if isinstance(value, str):
        return value
    return _to_json(value)


def make_bot(token: str, api_url: str, proxy: Proxy | None = None) -> Bot:
    """Without `proxy` it uses the environment's, if there is one."""
    warnings.filterwarnings("ignore", ".*attribute `retry_after` will be of type")
    # It is looked up once: aiohttp's `trust_env` would do so in a thread for every call.
    root = api_url.rstrip("/")
    request = AiohttpRequest(proxy or proxies.choose(api_url))
    return Bot(token, f"{root}/bot", f"{root}/file/bot", request, request)


def absent_bot() -> Bot:
    """Stands in where there is no token. It is never initialized, so every call of it fails."""
    request = AiohttpRequest(None)
    return Bot("0:absent", request=request, get_updates_request=request)


def knows_its_name(bot: Bot) -> bool:
    """Whether it has been initialized, for which Telegram must have answered."""
    try:
        return bool(bot.username)
    except RuntimeError:
        return False


async def call(bot: Bot, method: str, body: Json, timeout: float = CALL_TIMEOUT) -> Any:
    """A call whose result stays JSON: we seldom need more of it than an id."""
    url = f"{bot.base_url}/{method}"
    try:
        return await bot.request.post(url, cast(RequestData, _Body(body)), read_timeout=timeout)
    except InvalidToken as error:
        # PTB gives this name to a 404 as well. Once the token has worked, that is about the method.
        if knows_its_name(bot) and "unauthorized" not in error.message.lower():
            raise EndPointNotFound(f"Endpoint '{method}' not found in Bot API") from None
        raise InvalidToken from None


def seconds(error: RetryAfter) -> float:
    if isinstance(error.retry_after, timedelta):
        return error.retry_after.total_seconds()
    return error.retry_after
