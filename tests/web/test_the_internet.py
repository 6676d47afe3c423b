"""The page faces strangers."""

import gzip
import logging
import re
import time

import pytest

from bot.storage import visitors
from bot.web import limits
from tests.support.visitors import Device, invitation, invited, payload, serve
from tests.support.world import until

pytestmark = pytest.mark.thorough

ANIMALS = b"word,clue\ndog,it barks\ncat,it purrs\n"
POSTS = ("enter", "sign-in", "sign-out", "move", "upload")
GETS = ("hello", "stream", "file")
# Nothing that these check is decided by the database.
on_one_database = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


@pytest.fixture
async def olga(world):
    await serve(world)
    return await invited(world)


async def challenge_of(visitor, text="pear"):
    return payload((await visitor.sends(f"/challenge {text}"))[-1].address)


@pytest.fixture
async def guest(world, olga):
    device = Device(world)
    await device.comes_by(await challenge_of(olga), "Gus")
    return device


def limit_of(world, name):
    return getattr(world.service._site.add_page.__self__.backend.limits, name)


async def test_a_stranger_gets_in_only_by_a_link_that_leads_somewhere(world, olga):
    stranger = Device(world)
    guessed = ("", "new", "help", "daily", "daily_main", "list_main", "list_ru", "newduel_3")
    forged = ("invite", "invite_", "invite_x", "challenge_x", "race_x", "duel_", "class_", "list_")
    for start in guessed + forged:
        answer = await stranger.post("enter", start=start, name="Eve")
        assert answer.is_refusal(403, "does not let new players in"), start
    assert (await stranger.move(text="/start")).is_refusal(401, "signed out")
    assert world.count("visitors") == 1
    added = await olga.uploads("Animals.csv", ANIMALS)
    links = [added.button("Share")["share"]["url"], (await olga.says("/duel")).address]
    for start in (*map(payload, links), await challenge_of(olga)):
        assert "_ _ _" in await Device(world).comes_by(start, "Gus")


async def test_looking_at_a_link_makes_no_visitor(world, olga):
    start, crawler = await challenge_of(olga), Device(world, headers={"Origin": ""})
    for method, path in [("GET", "/"), ("HEAD", "/"), ("GET", "/api/hello")]:
        assert (await crawler.request(method, path, params={"start": start})).status == 200
    assert (await crawler.get("enter", start=start, name="Bot")).status == 405
    assert world.count("visitors") == 1 and not crawler.cookie


async def test_a_guest_plays_but_cannot_upload_publish_or_invite(world, guest):
    ending = await guest.says("pear")
    assert "You won!" in ending and not any("hallenge" in each for each in ending.labels)
    assert (await guest.send_file("Animals.csv", ANIMALS)).is_refusal(403, "As a guest")
    for text in (
        "/addwords", "/addwords dog, cat", "/challenge", "/challenge plum", "/duel", "/race",
        "/start newduel_3", "/start challenge", "/start addwords",
    ):  # fmt: skip
        assert "[ERROR] As a guest" in await guest.says(text), text
    assert "[ERROR]" in await guest.says("dog - it barks\ncat - it purrs\ncow - it moos")
    stored = [world.count(each) for each in ("lists", "drafts", "sets", "web_uploads")]
    assert stored == [0] * 4 and world.count("challenges") == 1


async def test_an_invitation_frees_a_guest_and_changes_the_code_that_others_may_know(world, guest):
    before = await guest.me()
    await guest.sends(f"/start {invitation(world)}")
    after = await guest.me()
    assert before["isGuest"] and not after["isGuest"] and before["code"] != after["code"]
    assert "Added 2 words" in await guest.uploads("Animals.csv", ANIMALS)


async def test_in_a_private_bot_only_the_links_that_admit_in_telegram_do(world):
    await serve(world, access="invite", owner_ids="1")
    start = await challenge_of(await invited(world))
    assert (await Device(world).post("enter", start=start, name="Eve")).status == 403


async def test_the_owners_commands_invite_report_and_ban(world, hangman):
    await serve(world, owner_ids="1")
    link = (await hangman("invite")).text.splitlines()[-1]
    assert link.startswith(f"{world.settings['web_url']}/?start=invite_")
    olga, gus = Device(world), Device(world)
    await olga.comes_by(payload(link), "Olga")
    assert f"{olga.id} Olga: by an invitation" in await hangman("members")
    start = await challenge_of(olga)
    await gus.taps(await gus.comes_by(start, "Gus"), "Report")
    await world.settle()
    assert str(olga.id) in world.server.log[-1].text and "pear" in await hangman("reports")
    await world.person(1).taps(world.server.log[-1], "Ban")
    assert "has blocked this account" in await olga.says("/new")
    assert "erase" in await olga.says("/privacy")
    await hangman("remove", link)
    for closed in (start, payload(link)):
        assert (await Device(world).post("enter", start=closed, name="Eve")).status == 403


async def test_visitors_who_never_played_or_stay_away_are_erased(world, clock, olga, guest):
    player = Device(world)
    await player.comes_by(await challenge_of(olga), "Pat")
    await player.says("p")

    async def left_after(**span):
        clock.advance(**span)
        world.service.pump.wake()
        stale = "SELECT 1 FROM visitors WHERE checked_at < :then"
        await until(lambda: not world.rows(stale, then=time.time() - 3600))
        return {name for (name,) in world.rows("SELECT name FROM visitors")}

    assert await left_after(hours=25) == {"Olga", "Gus", "Pat"}
    assert await left_after(hours=25) == {"Olga", "Pat"}
    assert await left_after(days=176) == {"Olga", "Pat"}
    await olga.listens()
    await olga.says("/stats")
    assert await left_after(days=3) == {"Olga"}
    assert not any(str(each.id) in str(world.dump()) for each in (guest, player))


@pytest.mark.parametrize("scheme", ["http", "https"])
async def test_the_session_is_random_hashed_and_out_of_a_scripts_reach(world, scheme):
    await serve(world, scheme=scheme)
    answer = await Device(world).post("enter", start=invitation(world), name="Olga")
    cookie, *flags = answer.headers["Set-Cookie"].split("; ")
    name, token = cookie.split("=")
    assert {"HttpOnly", "SameSite=Strict", "Path=/"} <= set(flags)
    assert ("Secure" in flags) == name.startswith("__Host-") == (scheme == "https")
    assert len(token) >= 43 and token not in str(world.dump()) + answer.text


async def test_signing_in_never_keeps_a_token_that_was_there_before(world, olga, guest):
    shared = Device(world)
    shared.cookie = planted = guest.cookie
    await shared.signs_in((await olga.me())["code"])
    assert shared.cookie != planted and shared.id == olga.id
    assert await guest.me() is None


async def test_signing_out_ends_that_device_alone_and_the_code_brings_it_back(world, olga):
    code = (await olga.me())["code"]
    phone = await Device(world).signs_in(f" {code.lower().replace('-', ' ')} ")
    tab = await olga.another_tab()
    await olga.post("sign-out")
    await until(lambda: tab.end == "signed-out")
    assert olga.cookie.endswith('=""') and await tab.me() is None and await phone.me()
    assert (await olga.signs_in(code)).messages == phone.messages


def test_codes_and_ids_are_out_of_reach_of_guessing_and_of_telegram(database):
    with database.transaction() as db:
        made = [visitors.add(db, "Ann", 0) for _ in range(200)]
        for number in range(visitors.MAX_SESSIONS + 3):
            visitors.open_session(db, made[0].id, number)
        assert len(db.run("SELECT 1 FROM web_sessions")) == visitors.MAX_SESSIONS
        assert not any(visitors.by_code(db, each) for each in ("", "-", "%", made[0].code[:9]))
    assert all(2**52 <= each.id < 2**53 for each in made)
    signs = set("".join(each.code for each in made))
    assert len(signs) ** len(made[0].code) > 2**49 and signs.isdisjoint("0O1IL")


@on_one_database
@pytest.mark.parametrize("trial", [False, True])
async def test_other_origins_and_host_names_are_refused(world, trial):
    url = await serve(world, trial=trial)
    olga = await invited(world)
    routes = [("POST", name) for name in POSTS] + [("GET", name) for name in GETS]
    for method, name in routes:
        path = f"/api/{name}"
        for origin in ("https://evil.example", "null", "http://127.0.0.1:1", f"{url}.evil.example"):
            answer = await olga.request(method, path, headers={"Origin": origin})
            assert answer.is_refusal(403, "another site")
        embedded = {"Origin": "", "Sec-Fetch-Site": "same-site"}
        assert (await olga.request(method, path, headers=embedded)).status == 403
    assert (await olga.request("POST", "/api/sign-out", headers={"Origin": ""})).status == 403
    for host in ("evil.example", "127.0.0.1.evil.example", "[::1"):
        for path in ("/", "/page/main.js", "/api/hello"):
            headers = {"Host": host, "Origin": "", "X-Forwarded-Host": "127.0.0.1"}
            assert (await olga.request("GET", path, headers=headers)).status in (400, 421)
    followed_link = {"Origin": "", "Sec-Fetch-Site": "cross-site"}
    assert (await olga.request("GET", "/", headers=followed_link)).status == 200
    assert await olga.me()


@on_one_database
async def test_every_answer_has_the_strict_policy(olga):
    for path in ("/", "/page/main.js", "/page/logo.svg", "/api/hello", "/api/file"):
        headers = (await olga.request("GET", path)).headers
        policy = headers["Content-Security-Policy"]
        assert "default-src 'none'" in policy and "frame-ancestors 'none'" in policy
        assert not re.search(r"unsafe|\*|https?:|data:", policy)
        assert headers["X-Content-Type-Options"] == "nosniff"
        assert (headers["Cache-Control"] == "no-store") == path.startswith("/api/")
    for path in ("/page/../routes.py", "/page/%2e%2e/routes.py", "/page/", "/metrics"):
        assert (await olga.request("GET", path)).status == 404


@on_one_database
async def test_the_webhook_shares_the_port_and_keeps_its_own_secret(world):
    await serve(world, webhook_url="https://hooks.example/telegram", webhook_secret="s3cret")
    telegram = Device(world, headers={"Host": "hooks.example", "Origin": ""})
    update = {"update_id": 5, "message": world.person().message("/start")}
    assert (await (await invited(world)).request("POST", "/telegram", json=update)).status == 403
    secret = {"X-Telegram-Bot-Api-Secret-Token": "s3cret"}
    assert (await telegram.request("POST", "/telegram", json=update, headers=secret)).status == 200
    assert (await telegram.request("GET", "/healthz")).text == "ok"


async def test_what_a_player_wrote_stays_text(world):
    await serve(world)
    name = "<img src=x onerror=a()>"
    start = await challenge_of(await invited(world, name), "pear - <a href=x>/giveup</a> &amp;")
    gus = Device(world)
    assert name in await gus.comes_by(start, "Gus")
    board = await gus.clicks(gus.messages[-1], "Clue")
    assert "<a href=x>/giveup</a> &amp;" in board
    assert {mark for line in board["lines"] for span in line for mark in span} == {
        "text", "b", "code", "pre"
    }  # fmt: skip


async def test_nobody_acts_as_another_or_reads_their_messages_and_files(world, olga, guest):
    await world.person(1).says("/start")
    file = await olga.clicks(await olga.says("/privacy"), "Download")
    for other in ({"visitor": 1}, {"visitor": olga.id}, {"in_group": True}):
        assert (await guest.move(text="/giveup", **other)).status == 401
        assert (await guest.get("stream", **other)).status == 401
        assert (await guest.get("file", message=file["id"], **other)).status == 401
    assert (await guest.downloads(file)).status == 404
    assert (await guest.get("hello", visitor=olga.id)).json["me"]["name"] == "Gus"
    assert (await guest.get("hello")).json["people"] == []
    smuggled = {"from": {"id": 1}, "chat": {"id": 1}, "document": {"file_id": "x"}}
    await guest.move(text="/giveup", **smuggled)
    assert world.rows("SELECT chat_id FROM games WHERE finished = 1") == [(guest.id,)]


async def test_only_a_button_that_the_message_has_can_be_tapped(olga, guest):
    (board,), sent = guest.messages, olga.messages[-2]
    forged = [(board["id"], "do:stats"), (board["id"] + 99, board.button("a")["data"])]
    for message, data in [*forged, (sent["id"], sent["rows"][0][0]["data"])]:
        assert (await guest.move(message=message, data=data)).is_refusal(409, "out of date")


async def test_the_secret_word_reaches_the_page_only_with_the_ending(world):
    await serve(world, words="quixotic — foolishly noble")
    olga = await invited(world)
    await olga.clicks(olga.messages[0], "q", "z", "Clue")
    await olga.downloads(await olga.clicks(await olga.says("/privacy"), "Download"))
    await olga.get("hello")
    assert "foolishly" in olga.received and "uixot" not in olga.received
    await olga.sends("/giveup")
    assert "quixotic" in olga.received


@on_one_database
async def test_sizes_are_limited_and_nonsense_is_refused(world, olga, caplog):
    for size in (4097, 100_000):
        assert (await olga.move(text="a" * size)).is_refusal(413, "4,096 characters")
    assert "[ERROR]" in await olga.says("🙂" * 4096)

    async def endless():
        for _ in range(17):
            yield b"a\n" * 2**15

    for data in (b"a" * (2**20 + 1), endless()):
        assert (await olga.send_file("big.txt", data)).is_refusal(413, "over 1 MB")
    packed = {"data": gzip.compress(b"{}" + b" " * 10**7), "headers": {"Content-Encoding": "gzip"}}
    assert (await olga.request("POST", "/api/move", **packed)).status == 400
    for body in (
        b"",
        b"[]",
        b"{",
        b"[" * 9000,
        b"\xff",
        b'{"visitor": 1e99, "code": 1, "start": 1}',
    ):
        for name in ("move", "enter", "sign-in"):
            answer = await olga.request("POST", f"/api/{name}", data=body)
            assert answer.is_refusal(400, "could not read")
    for text in ("", " \n", "\0", "\ud800"):
        assert (await olga.move(text=text)).status == 400
    for name in ("", " ", "\u200b", "x" * 49):
        answer = await Device(world).post("enter", start=invitation(world), name=name)
        assert answer.is_refusal(400, "Type a name")
    assert not world.count("web_uploads") and not caplog.records


@on_one_database
async def test_open_streams_are_limited_and_a_closed_one_makes_room(world, olga, monkeypatch):
    tabs = [await olga.another_tab() for _ in range(limits.STREAMS_OF_A_VISITOR - 1)]
    assert (await olga.get("stream")).is_refusal(429, "too many windows")
    for name in ("STREAMS_OF_AN_ADDRESS", "STREAMS_IN_ALL"):
        with monkeypatch.context() as patch:
            patch.setattr(limits, name, limits.STREAMS_OF_A_VISITOR)
            other = Device(world)
            other.id = (await other.post("enter", start=invitation(world), name="Bo")).json["id"]
            assert (await other.get("stream")).is_refusal(429, "Too many people")
    await tabs[0].leaves()
    await tabs[0].waits_for_the_bot()


def test_the_limits_of_an_address_are_above_what_a_school_needs():
    usual = limits.Limits()
    assert min(usual.new_visitors.most, limits.STREAMS_OF_AN_ADDRESS) > 1000
    assert usual.wrong_codes.most >= 500 and usual.requests.most >= 10 * 1000


@on_one_database
async def test_new_visitors_wrong_codes_moves_and_uploads_are_limited(world, olga, caplog):
    caplog.set_level(logging.DEBUG)
    code, stranger = (await olga.me())["code"], Device(world)
    for name in ("new_visitors", "wrong_codes", "uploads"):
        limit_of(world, name).most = 2
    start = invitation(world)
    await stranger.enters(start, "Bo")
    assert (await stranger.post("enter", start=start, name="Cy")).is_refusal(429, "in 60 min")
    for _ in range(3):
        await stranger.signs_in(code)
    for _ in range(2):
        assert (await stranger.post("sign-in", code="22222-22222")).is_refusal(403, "Nobody has")
        await olga.uploads("Animals.csv", ANIMALS)
    assert (await stranger.post("sign-in", code=code)).is_refusal(429, "wrong codes")
    assert (await olga.send_file("Animals.csv", ANIMALS)).is_refusal(429, "too many files")
    limit_of(world, "moves").most = 0
    assert (await olga.move(text="a")).is_refusal(429, "too much at once")
    limit_of(world, "requests").most = 0
    assert (await olga.get("hello")).is_refusal(429, "too much at once")
    assert code[:5] not in caplog.text and olga.cookie[-20:] not in caplog.text


@on_one_database
@pytest.mark.parametrize(
    ("scheme", "first", "second", "is_one_address"),
    [
        ("https", "203.0.113.1", "203.0.113.2", False),
        ("https", "10.0.0.1, 203.0.113.1", "10.0.0.2, 203.0.113.1", True),
        ("https", "2001:db8::1", "2001:db8::2", True),
        ("https", "2001:db8:0:1::1", "2001:db8:0:2::1", False),
        ("https", "nonsense", "more nonsense", True),
        ("http", "203.0.113.1", "203.0.113.2", True),
    ],
)
async def test_only_our_own_proxy_is_believed(world, scheme, first, second, is_one_address):
    await serve(world, scheme=scheme)
    limit_of(world, "wrong_codes").most = 1
    for forwarded in (first, second):
        device = Device(world, headers={"X-Forwarded-For": forwarded})
        answer = await device.post("sign-in", code="x")
    assert (answer.status == 429) == is_one_address
