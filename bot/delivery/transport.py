"""PTB's `Bot` on aiohttp. PTB's own httpx pool gets slower the more calls are in flight."""

import ssl
import warnings
from datetime import timedelta
from typing import Any

import aiohttp
import certifi
from telegram import Bot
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
            return await self._call(url, request_data or RequestData(), timeout)
        except TimeoutError:
            raise TimedOut from None
        except TelegramError:
            raise
        except Exception as error:
            raise failures.translate(error, self._proxy) from None

    async def _call(
        self, url: str, data: RequestData, timeout: aiohttp.ClientTimeout
    ) -> tuple[int, bytes]:
        assert self._session
        form, headers = _encoded(data)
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


def _encoded(data: RequestData) -> tuple[bytes | aiohttp.FormData, dict[str, str]]:
    if not data.contains_files:
        # yarl encodes a form in C; a keyboard takes the standard library ten times as long.
        return URL.build(query=data.json_parameters).raw_query_string.encode(), _FORM
    form = aiohttp.FormData(data.json_parameters, quote_fields=False)
    for field, (name, content, kind) in data.multipart_data.items():
        form.add_field(field, content, filename=name, content_type=kind)
    return form, {}


def make_bot(token: str, api_url: str, proxy: Proxy | None = None) -> Bot:
    """Without `proxy` it uses the environment's, if there is one."""
    warnings.filterwarnings("ignore", "Please use 'Bot.* instead of 'Bot.do_api_request")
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
    try:
        return await bot.do_api_request(method, body, read_timeout=timeout)
    except EndPointNotFound as error:
        # PTB gives this name to a 401 as well.
        if "unauthorized" in str(error.__cause__).lower():
            raise InvalidToken from None
        raise


def seconds(error: RetryAfter) -> float:
    if isinstance(error.retry_after, timedelta):
        return error.retry_after.total_seconds()
    return error.retry_after
