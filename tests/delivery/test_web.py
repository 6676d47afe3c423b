"""The webhook, `/healthz` and the metrics."""

import io
import sqlite3
from contextlib import closing
from unittest.mock import AsyncMock, Mock

import pytest

from tests.support.markup import ApiError
from tests.support.postgres import free_port
from tests.support.server import TOKEN
from tests.support.webhook import PUBLIC_URL, Instance
from tests.support.world import until

pytestmark = pytest.mark.slow


@pytest.fixture
async def hook(world):
    hook = Instance(world)
    await world.start(**hook.settings)
    await until(lambda: world.server.webhook)
    return hook


async def test_a_200_means_committed(hook, world):
    assert world.server.webhook["url"] == PUBLIC_URL
    assert TOKEN.partition(":")[2] not in world.server.webhook["secret"]
    update = world.person().post("/start")
    assert await hook.take_next() == 200 and world.count("games") == 1
    assert await hook.post(update) == 200
    await world.settle()
    assert len(world.server.log) == 1


async def test_a_bad_request_has_no_effect(hook, world):
    async def endless():
        for _ in range(40):
            yield b" " * 2**15

    update = world.person().post("/start")
    for secret in ("", "wrong", "ünicode"):
        assert await hook.post(update, secret) == 403
    for body in (b"{", b"[]", b'{"update_id": "1"}', b"\xff", b"[" * 10**5):
        assert await hook.post(data=body) == 400
    assert await hook.post(data=io.BytesIO(b" " * (2**20 + 1))) == 413
    assert await hook.post(data=endless()) == 413
    assert not world.count("seen")


async def test_an_update_that_cannot_be_parsed_is_not_asked_for_again(hook):
    assert await hook.post({"update_id": 1, "message": {"date": "yesterday"}}) == 200


async def test_switching_either_way_drops_no_update(ann, world):
    await ann.says("/start")
    await world.stop()
    ann.post("c")
    hook = Instance(world)
    await world.start(**hook.settings, webhook_secret="chosen_by-the-owner")
    await until(lambda: world.server.webhook)
    assert world.server.webhook["secret"] == "chosen_by-the-owner"
    assert await hook.take_next() == 200
    await world.stop()
    ann.post("a")
    await world.start(webhook_url=None)
    await world.settle()
    assert "Attempts: 3" in await ann.says("cake")


async def test_a_webhook_that_telegram_refuses_stops_the_start(world):
    world.server.fail("setWebhook", error=ApiError(400, "bad webhook: HTTPS url must be provided"))
    process = await world.spawn(**Instance(world).settings)
    assert await process.ended() == 1
    assert process.log.splitlines()[-1].startswith("[ERROR] Telegram refuses WEBHOOK_URL")


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
async def test_without_its_database_it_answers_5xx_and_is_unhealthy(hook, world):
    assert await hook.health() == (200, "ok")
    with closing(sqlite3.connect(world.database.path, timeout=60, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        world.person().post("/start")
        assert await hook.take_next() == 503
        assert "database" in await hook.health_becomes(503)
    assert await hook.take_next() == 200
    assert await hook.health() == (200, "ok")


async def test_health_follows_polling(world):
    site = Instance(world)
    await world.start(port=site.port)
    await site.health_becomes(200)
    fault = world.server.fail("getUpdates", times=10**6, error=ApiError(502, "Bad Gateway"))
    await until(lambda: world.server.calls["getUpdates"])
    world.server.wake_poll()
    assert "polling" in await site.health_becomes(503)
    fault.times = 0
    await site.health_becomes(200)


async def test_metrics_are_served_on_their_own_port_alone(world):
    site, port = Instance(world), free_port()
    await world.spawn(port=site.port, metrics_port=port)
    world.server.fail("sendMessage", error=ApiError(502, "Bad Gateway"))
    await world.person().plays("/new", "cake", "/new", "/giveup")
    lines = (await site.request("GET", "/metrics", port))[1].splitlines()
    assert {
        "hangman_updates_total 4.0",
        "hangman_reply_delay_seconds_count 4.0",
        "hangman_outbox_depth 0.0",
        'hangman_telegram_errors_total{kind="NetworkError"} 1.0',
        'hangman_games_total{outcome="won"} 1.0',
        'hangman_games_total{outcome="gave-up"} 1.0',
    } <= set(lines)
    assert (await site.request("GET", "/metrics"))[0] == 404


@pytest.mark.parametrize("webhook", ["", "https://hangman.example/hook"])
@pytest.mark.parametrize(
    ("host", "expected"), [("", ["0.0.0.0", "127.0.0.1"]), ("0.0.0.0", ["0.0.0.0"] * 2)]
)
async def test_metrics_stay_on_loopback_unless_host_is_set(
    world, monkeypatch, webhook, host, expected
):
    site, metrics = Mock(return_value=AsyncMock()), Mock(return_value=(Mock(), None))
    monkeypatch.setattr("aiohttp.web.TCPSite", site)
    monkeypatch.setattr("prometheus_client.start_http_server", metrics)
    monkeypatch.setenv("HOST", host)
    del world.settings["host"]
    await world.start(port=8080, metrics_port=9090, webhook_url=webhook or None)
    await until(lambda: metrics.called)
    assert [site.call_args.args[1], metrics.call_args.args[1]] == expected
