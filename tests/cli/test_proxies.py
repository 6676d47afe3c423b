"""Reaching Telegram through a proxy, and telling what answered instead of it."""

import ssl

import pytest
import trustme

from bot.util import proxies
from bot.util.errors import OwnerError
from tests.support.postgres import free_port
from tests.support.servers import HttpProxy, Relay, SocksProxy
from tests.support.world import until

LOGIN, WRITTEN = ("me", "open/sesame@"), "me:open%2Fsesame%40"

pytestmark = pytest.mark.slow


@pytest.fixture
def database_url(sqlite_url):
    return sqlite_url


@pytest.fixture(params=[HttpProxy, SocksProxy])
async def proxy(request, server):
    proxy = await request.param(server.port, LOGIN).start()
    proxy.url = f"{proxy.scheme}://{WRITTEN}@127.0.0.1:{proxy.port}"
    yield proxy
    await proxy.stop()


@pytest.fixture
async def https_url(server, proxy, tmp_path, monkeypatch):
    """The test server behind TLS, as the real one is."""
    authority, context = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("localhost").configure_cert(context)
    authority.cert_pem.write_to_path(tmp_path / "authority.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "authority.pem"))
    front = await Relay(server.port).start(context)
    proxy.target_port = front.port
    yield f"https://localhost:{front.port}"
    await front.stop()


async def test_calls_and_downloads_go_through_it(proxy, world, caplog):
    caplog.set_level("INFO", "bot")
    ann = (await world.start(telegram_proxy=proxy.url)).person()
    assert "2 words" in await ann.uploads("rivers.txt", b"volga\ndanube")
    assert b"/sendMessage" in proxy.carried and b"volga\ndanube" in proxy.carried
    assert f"Proxy: {proxy.scheme}://127.0.0.1:" in caplog.text and "sesame" not in caplog.text


async def test_https_proxy_in_the_env_file_carries_tls_and_looks_the_name_up(
    proxy, https_url, hangman, world
):
    (world.folder / ".env").write_text(f"HTTPS_PROXY={proxy.url}\n")
    report = await hangman("doctor", "--chat", 1, telegram_api_url=https_url)
    assert report.code == 0 and "from HTTPS_PROXY" in report and "sesame" not in report
    assert set(proxy.asked) == {("localhost", proxy.target_port)}
    assert b"sendMessage" not in proxy.carried


async def test_a_certificate_is_checked_behind_a_proxy_too(proxy, https_url, hangman, monkeypatch):
    monkeypatch.delenv("SSL_CERT_FILE")
    report = await hangman("doctor", telegram_api_url=https_url, telegram_proxy=proxy.url)
    assert "certificate" in report.problem.lower()


@pytest.mark.parametrize("is_encrypted", [False, True])
async def test_a_wrong_password_is_named_and_not_printed(proxy, https_url, hangman, is_encrypted):
    settings = {"telegram_api_url": https_url} if is_encrypted else {}
    report = await hangman("doctor", telegram_proxy=proxy.url.replace("open", "shut"), **settings)
    assert "refuses the user name or the password. Check TELEGRAM_PROXY" in report.problem
    assert "sesame" not in report


@pytest.mark.parametrize("scheme", ["http", "socks5"])
async def test_a_proxy_that_is_away_is_blamed_and_never_bypassed(world, scheme, caplog):
    await world.start(telegram_proxy=f"{scheme}://{WRITTEN}@127.0.0.1:{free_port()}")
    await until(lambda: "cannot be reached. Check TELEGRAM_PROXY" in caplog.text)
    assert "unreachable" not in caplog.text and "sesame" not in caplog.text
    assert not world.server.calls


async def test_a_proxy_of_the_other_kind_is_named(server, hangman):
    socks = await SocksProxy(server.port).start()
    as_http = await hangman("doctor", telegram_proxy=f"http://127.0.0.1:{socks.port}")
    await socks.stop()
    assert "is a proxy of that kind" in as_http.problem
    as_socks = await hangman("doctor", telegram_proxy=f"socks5://127.0.0.1:{server.port}")
    assert "is no SOCKS5 proxy" in as_socks.problem


def test_which_proxy_applies(monkeypatch):
    api, own, general = "https://api.example", "socks5://own", "http://general:3128"
    for name in ("https_proxy", "no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
    assert str(proxies.choose(api, own, general)) == "socks5://own:1080"
    assert str(proxies.choose(api, "", "general:3128")) == general
    assert proxies.choose("http://api.example", "", general) is None
    monkeypatch.setenv("no_proxy", "api.example")
    assert proxies.choose(api, "", general) is None and proxies.choose(api, own)


class Socks4Proxy(Relay):
    """Like the oldest ones, it knows no names unless it is told to."""

    takes_names = False

    async def _greet(self, reader, writer):
        head = await reader.readexactly(8)
        await reader.readuntil(b"\0")
        host = ".".join(map(str, head[4:]))
        if host == "0.0.0.1" and self.takes_names:
            host = (await reader.readuntil(b"\0"))[:-1].decode()
        if head[:2] != b"\4\1" or host == "0.0.0.1":
            return None
        self.asked.append(host)
        writer.write(b"\0\x5a" + bytes(6))
        return b""


@pytest.fixture
def system(monkeypatch):
    """What `urllib.request.getproxies` reads from Windows' registry."""
    found = {}
    monkeypatch.setattr("urllib.request.getproxies", lambda: found)
    return found


@pytest.mark.parametrize("proxy", [HttpProxy], indirect=True)
@pytest.mark.parametrize(
    ("scheme", "asked"), [("socks4", "127.0.0.1"), ("socks", "127.0.0.1"), ("socks4a", "localhost")]
)
async def test_the_bot_plays_through_windows_socks_proxy(
    proxy, https_url, world, hangman, system, scheme, asked, caplog
):
    caplog.set_level("INFO", "bot")
    socks = await Socks4Proxy(proxy.target_port).start()
    socks.takes_names, system["https"] = scheme == "socks4a", f"{scheme}://127.0.0.1:{socks.port}"
    await world.start(telegram_api_url=https_url)
    assert "The word:" in await world.person().says("/start")
    await world.stop()
    await socks.stop()
    assert set(socks.asked) == {asked} and "from the system's proxy setting" in caplog.text


@pytest.mark.parametrize("address", ["socks4://127.0.0.1:{}", "ftp://me:sesame@127.0.0.1:{}"])
async def test_a_fault_of_the_systems_proxy_names_the_systems_setting(hangman, system, address):
    system["https"] = address.format(free_port())
    report = await hangman("doctor", telegram_api_url=f"https://127.0.0.1:{free_port()}")
    assert "the system's proxy setting" in report.problem
    assert "HTTPS_PROXY" not in report and "sesame" not in report


@pytest.mark.parametrize("address", ["ftp://h", "http://me:12/sesame@h", "http://me:se#same@h:1"])
def test_an_address_that_is_no_proxy_is_refused_unquoted(address):
    with pytest.raises(OwnerError, match="TELEGRAM_PROXY should read") as error:
        proxies.choose("https://api.example", address)
    assert "same" not in str(error.value)


@pytest.mark.parametrize(
    "page",
    [
        (200, '<html>Sign in to the Wi-Fi <input value="ok"></html>'),
        (200, '{"status": "ok"}'),
        (200, '["ok"]'),
        (200, '{"ok": true}'),
        (200, '{"ok": true, "result": {"hello": 1}}'),
        (200, '{"ok": true, "result": true}'),
        (200, '{"ok": true, "result": {"id": }'),
        (404, '{"ok": false}'),
        (401, "Unauthorized"),
    ],
)
async def test_an_answer_that_is_not_the_bot_apis_is_named_so(world, hangman, page, caplog):
    world.server.fail("getMe", times=2, page=page)
    assert "not the Bot API's" in (await hangman("doctor")).problem
    assert "The word:" in await (await world.start()).person().says("/start")
    assert "not the Bot API's" in caplog.text and "unreachable" not in caplog.text
