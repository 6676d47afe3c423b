"""A browser gets the features' own screens, through the same handlers as Telegram."""

import asyncio
import io
import json
from dataclasses import replace

import openpyxl
import pytest

from bot.contests import service as contests
from bot.contests.queries import Entrant
from bot.core import visiting
from bot.storage import transcripts
from bot.storage.visitors import FIRST_ID
from tests.support.markup import ApiError
from tests.support.postgres import free_port
from tests.support.visitors import Device, invited, payload, serve
from tests.support.world import GROUP, until

ANIMALS = b"word,clue\ndog,it barks\ncat,it purrs\n"


@pytest.fixture
async def olga(world):
    await serve(world)
    return await invited(world)


async def test_taps_change_the_one_board_and_a_typed_guess_keeps_its_keys(world, olga):
    (board,) = olga.messages
    hit = await olga.clicks(board, "a")
    assert hit["id"] == board["id"] and "_ a _ _" in hit and olga.toast == "Hit!"
    missed = await olga.says("z")
    assert "mistake 1 out of 7" in missed and {"✓a", "✗z", "b"} <= set(missed.labels)
    assert olga.messages == [missed]
    assert "You won!" in await olga.says("cake")
    assert not world.server.log and not world.server.answers


async def test_a_screen_says_the_same_in_both(world, olga):
    ann = world.person()
    await ann.says("/start")
    for command in ("/help", "/stats", "/settings", "/lists", "/nonsense"):
        there, here = await ann.says(command), await olga.says(command)
        assert here.text == there.text.replace("\u2060", "")
        assert here.labels == [key["text"] for row in there.keyboard or [] for key in row]


async def test_it_speaks_the_browsers_first_language_that_it_knows(world):
    await serve(world)
    visitor = await invited(world, language="ja-JP,ru;q=0.8,en;q=0.5")
    assert "Слово:" in visitor.messages[0]
    assert (await visitor.get("hello")).json["texts"]["send"] == "Отправить"
    await visitor.clicks(await visitor.says("/settings"), "Язык", "한국어")
    assert (await visitor.get("hello")).json["language"] == "ko"


async def test_a_list_is_uploaded_learned_and_downloaded(olga):
    added = await olga.uploads("Animals.csv", ANIMALS)
    assert "Added 2 words to “Animals”" in added
    assert "Learning" in await olga.clicks(added, "Learn")
    page = await olga.clicks(await olga.says("/lists"), "Animals")
    file = await olga.downloads(await olga.clicks(page, "Download"))
    assert file.headers["Content-Disposition"].endswith("Animals.xlsx")
    sheet = openpyxl.load_workbook(io.BytesIO(file.body)).active
    assert {"dog", "cat"} <= {cell.value for row in sheet for cell in row}


async def test_links_lead_to_the_page_which_offers_telegram_too(world, olga):
    url, ann = world.settings["web_url"], world.person()
    for command in ("/duel", "/challenge pear"):
        assert f"{url}/?start=" in (await ann.sends(command))[-1]
    start = payload((await olga.sends("/challenge pear"))[-1].address)
    hello = (await Device(world).get("hello", start=start)).json
    assert hello["telegram"].startswith("https://t.me/") and payload(hello["telegram"]) == start
    assert "from Olga" in await ann.opens(hello["telegram"])


async def test_a_groups_way_to_the_private_chat_stays_in_telegram(world, olga):
    member = world.person().at(GROUP)
    assert (await member.says("/challenge")).button("private")["url"].startswith("https://t.me/")
    lobby = await member.says("/race")
    assert lobby.button("Join")["url"].startswith("https://t.me/")
    on_page = lobby.button("In a browser")["url"]
    assert on_page.startswith(world.settings["web_url"])
    bob = Device(world)
    await bob.comes_by(payload(on_page), "Bob")
    await member.taps(lobby, "Start")
    await bob.sees("_ _ _ _")


async def test_buttons_that_only_telegram_could_follow_are_left_out(olga):
    invite = (await olga.sends("/challenge pear"))[-1]
    assert invite.labels == ["Share"] and invite.button("Share")["share"]["url"] == invite.address


async def test_what_is_sent_while_someone_is_away_is_there_on_their_return(world, olga):
    link = (await olga.sends("/challenge pear"))[-1].address
    await olga.leaves()
    ann = world.person()
    await ann.opens(link)
    await ann.says("pear")
    await serve(world)
    news = (await olga.listens()).messages[-1]
    assert "Ann" in news and news["isNews"]


async def test_reminders_reach_the_page_and_do_not_pile_up(world, clock, olga):
    await olga.clicks(await olga.says("/settings"), "Daily reminder")
    for _ in range(3):
        assert not await world.waits(clock, days=1)
    (reminder,) = [each for each in (await olga.listens()).messages if each["isNews"]]
    assert "Today’s word" in await olga.clicks(reminder, "Daily")


async def test_a_visitors_messages_and_files_are_bounded(world, olga):
    for number in range(transcripts.MAX_MESSAGES + 5):
        await olga.move(text="/nonsense", version=1000 + number)
    assert world.count("web_messages") == transcripts.MAX_MESSAGES
    await olga.listens()
    for number in range(4):
        await olga.uploads(f"Pets{number}.csv", ANIMALS + b"\n" * number)
    page = await olga.clicks(await olga.says("/lists"), "Pets0")
    files = [await olga.clicks(page, "Download") for _ in range(transcripts.MAX_FILES + 1)]
    assert (await olga.downloads(files[0])).is_refusal(404, "no longer kept")
    assert (await olga.downloads(files[1])).status == 200
    assert world.count("web_uploads") == 3


async def test_a_double_tap_a_second_tab_and_a_repeated_request_are_one_move(world, olga):
    page = await olga.clicks(await olga.uploads("Animals.csv", ANIMALS), "Open the list")
    tab = await olga.another_tab()
    move = olga.chat | {"message": page["id"], "data": page.button("Copy")["data"]}
    await asyncio.gather(*(each.post("move", **move) for each in (olga, olga, tab)))
    await olga.post("move", **move)
    await world.settle()
    assert world.count("lists") == 2


async def test_the_same_move_after_its_answer_has_shown_is_a_new_one(olga):
    assert (await olga.says("/stats"))["id"] != (await olga.says("/stats"))["id"]
    board = await olga.clicks(await olga.says("/new"), "z")
    for _ in range(2):
        assert await olga.taps(board, "z") == [] and olga.toast.startswith("[ERROR]")


async def test_a_browser_is_not_paced_and_waits_for_no_telegram_chat(world):
    await serve(world, rate_limit="on")
    olga, ann = await invited(world), world.person()
    world.server.fail("sendMessage", error=ApiError(429, "Too Many Requests", retry_after=3600))
    ann.post("/start")
    await until(lambda: world.server.calls["sendMessage"])
    for number in range(30):
        await olga.move(text="/stats", version=number + 1000)
    assert world.rows("SELECT lane FROM outbox") == [(str(ann.id),)]
    assert world.count("web_messages") == 31


def test_the_pace_at_which_telegram_is_dealt_its_boards_leaves_browsers_out(table):
    context = visiting.context_of(replace(table.services, is_paced=True), table.db, 1000, 1)
    ids = [1, FIRST_ID, 2, FIRST_ID + 1]
    contests.tell_each(context, [Entrant("token", each, "", "", "en", "") for each in ids], "deal")
    due = dict(table.db.run("SELECT chat_id, due_at FROM timers"))
    assert [due[each] for each in ids] == [1000, 1000, 1000.05, 1000]


async def test_browsers_play_and_their_timers_run_while_telegram_is_away(world, olga):
    start = payload((await olga.says("/duel 1")).address)
    await world.server.stop()
    await world.start()
    await olga.waits_for_the_bot()
    bob = Device(world)
    await bob.comes_by(start, "Bob")
    await olga.sends(f"/start {start}")
    await bob.sends("cake")
    await olga.sends("/giveup")
    await olga.sees("Bob won")
    await world.server.start()


async def test_without_a_token_it_serves_browsers_alone(world):
    await serve(world, token=False)
    olga = await invited(world)
    assert "You won!" in await olga.says("cake")
    assert (await olga.get("hello")).json["telegram"] == ""
    assert (await olga.request("GET", "/healthz")).text == "ok"
    assert not world.server.calls


async def test_the_copy_of_a_visitors_data_has_no_way_to_sign_in(olga):
    privacy = await olga.says("/privacy")
    assert "180 days" in privacy
    data = (await olga.downloads(await olga.clicks(privacy, "Download"))).text
    assert json.loads(data)["visitors"][0]["name"] == "Olga"
    assert (await olga.me())["code"].replace("-", "") not in data and "hash" not in data


async def test_forget_leaves_nothing_and_signs_every_device_out(world, olga):
    await olga.uploads("Animals.csv", ANIMALS)
    phone = await Device(world).signs_in((await olga.me())["code"])
    await olga.taps(await olga.says("/forget"), "Yes")
    await until(lambda: phone.end == olga.end == "erased")
    await world.settle()
    assert await phone.me() is None
    rest = {name: rows for name, rows in world.dump().items() if name != "lanes"}
    assert str(olga.id) not in str(rest)


@pytest.mark.slow
async def test_a_move_counts_once_through_kill_9(world):
    url = await serve(world)
    olga = await invited(world)
    await world.stop()
    for word in ("lake", "make", "take"):
        process = await world.spawn(web_url=url)
        await olga.waits_for_the_bot()
        move = olga.chat | {"text": word}
        sending = asyncio.create_task(olga.post("move", **move))
        if word != "lake":
            await sending
        await process.kill()
        await asyncio.gather(sending, return_exceptions=True)
        await serve(world)
        await olga.post("move", **move)
        assert "[ERROR]" not in (await olga.listens()).messages[-1]
        await world.stop()
    assert "Wrong: lake, make, take" in olga.messages[-1]


@pytest.mark.slow
@pytest.mark.parametrize("database_url", ["postgres"], indirect=True)
async def test_any_instance_takes_any_request(world):
    await serve(world, token=False)
    await world.spawn(telegram_bot_token="", port=(port := free_port()))
    olga = await invited(world)
    await Device(world, port=port).waits_for_the_bot()
    tab = await olga.another_tab(port=port)
    for word in ("lake", "make", "take"):
        move = olga.chat | {"text": word}
        await asyncio.gather(*(each.stores(move) for each in (olga, tab)))
        await asyncio.gather(olga.sees(word), tab.sees(word))
    await world.settle()
    assert len((await olga.listens()).messages) == 1 and "mistake 3" in olga.messages[0]
    await tab.uploads("Animals.csv", ANIMALS)
    await olga.sees("Added 2 words")
    await olga.post("sign-out")
    await until(lambda: tab.end == "signed-out")
