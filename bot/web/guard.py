"""Where a request comes from, and the headers that keep other sites away from the page."""

import ipaddress
from contextlib import suppress
from http import HTTPStatus

from aiohttp import web
from yarl import URL

from bot.util import networks
from bot.web.policy import Policy
from bot.web.refusal import Refused

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Robots-Tag": "noindex",
    "Cache-Control": "no-store",
}
_COOKIE_SECONDS = 400 * 24 * 3600
"""No browser keeps one longer. Each visit starts it again."""


class Guard:
    def __init__(self, policy: Policy) -> None:
        url = URL(policy.url)
        self._url = url
        self._is_secure = url.scheme == "https"
        addresses = [url]
        if policy.is_trial:
            addresses.append(url.with_host("localhost"))
        self._origins = set(map(str, addresses))
        self._hosts = {each.host for each in addresses}
        # Browsers share a host's cookies among its ports.
        self._cookie = f"hangman-{url.port}"
        if self._is_secure:
            # With this prefix, no other site of the same domain can plant a session.
            self._cookie = "__Host-hangman"

    def check(self, request: web.Request) -> None:
        """Another host's name may be an attacker's that has been pointed at this machine."""
        if _host_of(request) not in self._hosts:
            raise Refused(HTTPStatus.MISDIRECTED_REQUEST, "error-web-host", url=str(self._url))
        if not self._is_from_the_page(request):
            raise Refused(HTTPStatus.FORBIDDEN, "error-web-origin", url=str(self._url))

    def _is_from_the_page(self, request: web.Request) -> bool:
        origin = request.headers.get("Origin")
        if origin or request.method == "POST":
            return origin in self._origins
        # Any site may link to the page itself, which does nothing until it is told to.
        site = request.headers.get("Sec-Fetch-Site", "none")
        return request.path == "/" or site in ("same-origin", "none")

    def address(self, request: web.Request) -> str:
        """The one that limits are counted for.

        We speak no TLS, so an https page has a proxy before it. That proxy writes the last entry of
        X-Forwarded-For, and the visitor may have written the others.
        """
        peer = request.remote or ""
        if self._is_secure and networks.is_local(peer):
            forwarded = ",".join(request.headers.getall("X-Forwarded-For", []))
            return _network_of(forwarded.rpartition(",")[2].strip()) or peer
        return _network_of(peer)

    def session(self, request: web.Request) -> str:
        return request.cookies.get(self._cookie, "")

    def set_session(self, response: web.StreamResponse, token: str) -> None:
        """An empty token removes the cookie."""
        seconds = 0
        if token:
            seconds = _COOKIE_SECONDS
        response.set_cookie(
            self._cookie, token, max_age=seconds, httponly=True, samesite="Strict",
            secure=self._is_secure,
        )  # fmt: skip


def _host_of(request: web.Request) -> str | None:
    with suppress(ValueError):
        return URL.build(scheme="http", authority=request.headers.get("Host", "").lower()).host
    return None


def _network_of(text: str) -> str:
    """With IPv6, one home has 2⁶⁴ addresses. It is "" if the text is no address."""
    try:
        address = ipaddress.ip_address(text)
    except ValueError:
        return ""
    if isinstance(address, ipaddress.IPv4Address):
        return str(address)
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
