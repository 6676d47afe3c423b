"""PTB's `Bot` on aiohttp. PTB's own httpx pool gets slower the more calls are in flight."""

import ssl
import urllib.request
import warnings
from datetime import timedelta
from typing import Any

import aiohttp
import certifi
from telegram import Bot
from telegram.error import EndPointNotFound, InvalidToken, NetworkError, RetryAfter, TimedOut
from telegram.request import BaseRequest, RequestData
from yarl import URL

from bot.delivery.job import Json

# Telegram may sit out a flood wait of 8 s before it answers.
CALL_TIMEOUT = 15.0
_MOST_DOWNLOADED = 2 * 2**20
_FORM = {"Content-Type": "application/x-www-form-urlencoded"}


class AiohttpRequest(BaseRequest):
    def __init__(self, proxy: str | None) -> None:
        self._proxy = proxy
        self._session: aiohttp.ClientSession | None = None

    @property
    def read_timeout(self) -> float:
        return CALL_TIMEOUT

    async def initialize(self) -> None:
        if self._session:
            return
        # Python on macOS may have no certificates of its own.
        trust = ssl.create_default_context()
        trust.load_verify_locations(certifi.where())
        # No limit on connections: the pump bounds the calls in flight.
        connector = aiohttp.TCPConnector(limit=0, ssl=trust)
        jar = aiohttp.DummyCookieJar()
        self._session = aiohttp.ClientSession(
            connector=connector, cookie_jar=jar, proxy=self._proxy
        )

    async def shutdown(self) -> None:
        session, self._session = self._session, None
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
        except aiohttp.ClientError as error:
            # Only the type, and the system's word for it: the message may hold the address.
            detail = getattr(error, "strerror", None) or "no answer"
            raise NetworkError(f"{type(error).__name__}: {detail}") from None

    async def _call(
        self, url: str, data: RequestData, timeout: aiohttp.ClientTimeout
    ) -> tuple[int, bytes]:
        assert self._session
        form, headers = _encoded(data)
        async with self._session.post(url, data=form, headers=headers, timeout=timeout) as response:
            payload = await response.read()
        # A proxy's error page says nothing of our call, whatever its status.
        if b'"ok"' not in payload:
            raise NetworkError(f"HTTP {response.status}, and not from the Bot API")
        return response.status, payload

    async def _download(self, url: str, timeout: aiohttp.ClientTimeout) -> tuple[int, bytes]:
        """A file, cut off past any size that we accept."""
        assert self._session
        async with self._session.get(url, timeout=timeout) as response:
            payload = bytearray()
            while len(payload) <= _MOST_DOWNLOADED and (chunk := await response.content.readany()):
                payload += chunk
        return response.status, bytes(payload)


def _encoded(data: RequestData) -> tuple[bytes | aiohttp.FormData, dict[str, str]]:
    if not data.contains_files:
        # yarl encodes a form in C; a keyboard takes the standard library ten times as long.
        return URL.build(query=data.json_parameters).raw_query_string.encode(), _FORM
    form = aiohttp.FormData(data.json_parameters, quote_fields=False)
    for field, (name, content, kind) in data.multipart_data.items():
        form.add_field(field, content, filename=name, content_type=kind)
    return form, {}


def make_bot(token: str, api_url: str) -> Bot:
    warnings.filterwarnings("ignore", "Please use 'Bot.* instead of 'Bot.do_api_request")
    warnings.filterwarnings("ignore", ".*attribute `retry_after` will be of type")
    root, request = api_url.rstrip("/"), AiohttpRequest(_proxy_for(URL(api_url)))
    return Bot(token, f"{root}/bot", f"{root}/file/bot", request, request)


def _proxy_for(url: URL) -> str | None:
    """HTTPS_PROXY, looked up once: aiohttp's `trust_env` would do it in a thread for every call."""
    if url.scheme != "https" or urllib.request.proxy_bypass(url.host or ""):
        return None
    return urllib.request.getproxies().get("https")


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
