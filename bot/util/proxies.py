"""Which proxy, if any, leads to Telegram."""

import urllib.request
from contextlib import suppress
from dataclasses import dataclass, field

from yarl import URL

from bot.util.errors import OwnerError

_SOCKS = ("socks4", "socks4a", "socks5", "socks5h")
_SOCKS_PORT = 1080
_SYSTEM = "the system's proxy setting"
_FORM = (
    "should read http://HOST:PORT or socks5://HOST:PORT, with USER:PASSWORD@ before HOST if the "
    "proxy needs them. In a password, write / as %2F, # as %23 and ? as %3F"
)


@dataclass(frozen=True)
class Proxy:
    url: URL = field(repr=False)
    setting: str = "HTTPS_PROXY"
    """The setting that names it, for the owner to check."""

    def __str__(self) -> str:
        return str(self.url.with_user(None))

    @property
    def is_socks(self) -> bool:
        return self.url.scheme in _SOCKS

    @property
    def is_socks4(self) -> bool:
        return self.url.scheme.startswith("socks4")

    @property
    def secrets(self) -> list[str]:
        return [each for each in (self.url.raw_password, self.url.password) if each]


def parse(address: str) -> URL:
    """Raises a `ValueError` that does not quote the address, which may hold a password."""
    with suppress(ValueError):
        url = URL(address.strip())
        # A path here is the rest of a password, whose beginning would be taken for the host.
        is_bare = url.path == "/" and not (url.query_string or url.fragment)
        if url.scheme in ("http", "https", *_SOCKS) and url.host and is_bare:
            return _with_port(url)
    raise ValueError(_FORM)


def _with_port(url: URL) -> URL:
    if url.port:
        return url.with_port(url.port)
    return url.with_port(_SOCKS_PORT)


def choose(api_url: str, telegram_proxy: str = "", https_proxy: str = "") -> Proxy | None:
    """TELEGRAM_PROXY always applies. HTTPS_PROXY is for https:// alone, and obeys NO_PROXY."""
    if telegram_proxy:
        return _named("TELEGRAM_PROXY", telegram_proxy)
    url = URL(api_url)
    if url.scheme != "https" or urllib.request.proxy_bypass(url.host or ""):
        return None
    if not https_proxy:
        https_proxy = urllib.request.getproxies_environment().get("https", "")
    if https_proxy:
        return _named("HTTPS_PROXY", _with_scheme(https_proxy))
    return _of_the_system()


def _with_scheme(address: str) -> str:
    if "://" in address:
        return address
    return f"http://{address}"


def _of_the_system() -> Proxy | None:
    """Windows and macOS have such a setting."""
    if not (address := urllib.request.getproxies().get("https")):
        return None
    try:
        # To Windows, SOCKS without a version is SOCKS4.
        return Proxy(parse(_with_scheme(address).replace("socks://", "socks4://")), _SYSTEM)
    except ValueError:
        raise OwnerError(
            f"The address in {_SYSTEM} is not that of an HTTP or SOCKS proxy. "
            "Mend it there, or name a proxy in TELEGRAM_PROXY."
        ) from None


def _named(setting: str, address: str) -> Proxy:
    try:
        return Proxy(parse(address), setting)
    except ValueError as error:
        raise OwnerError(f"The setting {setting} {error}.") from None
