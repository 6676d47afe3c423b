"""The page itself, in a real browser. `.ci/run` installs what these need."""

import asyncio
import itertools
import re

import pytest
import pytest_asyncio
from playwright.async_api import expect

from bot.game.alphabet import BY_CODE
from tests.support.chromium import LAPTOP, PROGRAM, Tab, chromium
from tests.support.school import SPANISH, Class
from tests.support.server import BotApiServer
from tests.support.visitors import invitation, invited, serve
from tests.support.world import ROOT, World, until

AXE = ROOT / "build/js/node_modules/axe-core/axe.min.js"

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not PROGRAM, reason="Chromium is not installed"),
    pytest.mark.asyncio(loop_scope="module"),
]


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def browser():
    async with chromium() as browser:
        yield browser


@pytest_asyncio.fixture(loop_scope="module")
async def world(browser, tmp_path, sqlite_url):
    server = await BotApiServer().start()
    world = World(server, tmp_path, sqlite_url)
    Tab.faults.clear()
    yield world
    for context in browser.contexts:
        await context.close()
    await world.close()
    await server.stop()
    assert not Tab.faults


async def comes_in(world, browser, **options):
    url = f"{world.settings['web_url']}/?start={invitation(world)}"
    tab = await Tab.open(browser, url, **options)
    await tab.enters("Olga")
    await expect(tab.key("a")).to_be_visible()
    return tab


async def check_board_is_whole(tab):
    measure = """() => {
        const boxes = (what) =>
            [...document.querySelectorAll(what)].map((each) => each.getBoundingClientRect());
        const { scrollHeight, clientHeight } = document.getElementById("stage");
        const slate = document.querySelector(".slate");
        const isOutside = (box) => box.left < 0 || box.right > 360 || box.bottom > 640;
        return {
            scrolls: scrollHeight > clientHeight + 1 || slate.scrollHeight > slate.clientHeight + 1,
            outside: boxes("#places *, .board *, #composer").filter(isOutside).length,
            lowest: Math.min(...boxes("[data-letter]").map((box) => box.height)),
        };
    }"""
    found = await tab.page.evaluate(measure)
    assert not found["scrolls"] and not found["outside"] and found["lowest"] >= 40, found


async def test_a_game_by_taps_and_a_real_keyboard_on_a_phone(world, browser):
    url = await serve(world, words="## Food\n- cake — baked for birthdays")
    tab = await comes_in(world, browser)
    asked = []
    tab.page.on("request", lambda request: asked.append(request.url))
    await tab.page.reload()
    await tab.guesses("a")
    place = await tab.key("k").bounding_box()
    await tab.page.keyboard.press("z")
    await tab.shows("mistake 1 out of 7")
    await tab.shows("The word: blank, a, blank, blank. Lives left: 6", "#spoken")
    await expect(tab.button("z, not in the word")).to_be_disabled()
    await tab.page.keyboard.press("C")
    await tab.shows("[ERROR] Capital", "#notices")
    assert await tab.key("k").bounding_box() == place
    await tab.clicks("Guess “c”", "Category")
    await check_board_is_whole(tab)
    await tab.types("cake")
    await tab.shows("You won!")
    await tab.page.locator("#text").blur()
    await tab.page.keyboard.press("x")
    await tab.page.keyboard.press("Enter")
    await expect(tab.key("a")).to_be_enabled()
    await tab.page.locator("#places").get_by_text("Menu").click()
    await expect(tab.stage.locator(".tiles")).to_be_visible()
    await tab.uploads("Pets.csv", b"word,clue\ndog,it barks\n")
    await tab.shows("Added")
    await tab.clicks("Learn")
    await tab.types("dog")
    await expect(tab.button("Next ›")).to_be_visible()
    await tab.page.keyboard.press("Enter")
    await tab.shows("it barks", ".question")
    assert asked and all(each.startswith(url) for each in asked)


async def test_the_board_is_whole_in_every_alphabet(world, browser):
    await serve(world)
    tab = await comes_in(world, browser)
    for code, alphabet in BY_CODE.items():
        word = "컴퓨터공학과" if code == "ko" else f"{alphabet.keys[:12]} {alphabet.keys[-8:]}"
        world.write_words(f"<!-- alphabet: {code} -->\n## Things\n- {word} — {'a long clue ' * 5}")
        await tab.types("/giveup")
        await tab.types("/new")
        await tab.guesses(alphabet.keys[-1])
        await tab.clicks("Category", "Clue")
        await expect(tab.stage.locator("[data-letter]")).to_have_count(len(alphabet.keys))
        await check_board_is_whole(tab)


async def test_so_is_the_fullest_board(world, browser):
    """It has the last word's ending, a heading, a clock and a Report button, and then a clue."""
    await serve(world)
    ann, clue = world.person(), "a long clue " * 8
    added = await ann.says(f"/addwords żółta łódź podwodna - {clue}\nźdźbło świeżej trawy - {clue}")
    await ann.taps(added, "Play these")
    tab = await Tab.open(browser, (await ann.says("/duel 2")).text.split()[-1])
    await tab.enters("Gus")
    await tab.clicks("Give up", "Yes, give up")
    await expect(tab.stage.locator(".strip")).to_contain_text("You gave up")
    await expect(tab.button("Report")).to_be_visible()
    await expect(tab.key("ż")).to_be_visible()
    await check_board_is_whole(tab)
    await tab.clicks("Clue")
    await tab.shows("a long clue", ".notes")
    await check_board_is_whole(tab)


async def test_a_move_outlasts_a_lost_connection_and_a_reload_and_counts_once(world, browser):
    await serve(world)
    tab = await comes_in(world, browser)
    other = Tab(await tab.page.context.new_page())
    await other.page.goto(world.settings["web_url"])
    play, gets_through = world.service.pump.take_from_browser, False

    async def lose_the_answer(update):
        if gets_through:
            await play(update)
        raise ConnectionError

    world.service.pump.take_from_browser = lose_the_answer
    await tab.key("z").click()
    await expect(tab.key("z")).to_have_class("taken")
    await tab.shows("No connection", "#trouble")
    await tab.page.reload()
    await expect(tab.key("z")).to_have_class("taken")
    gets_through = True
    await other.shows("Wrong: z")
    await world.stop()
    await tab.key("x").dblclick()
    await serve(world)
    for each in (tab, other):
        await each.shows("mistake 2 out of 7")
    await tab.rests()
    await tab.shows("Wrong: z, x")
    assert world.rows("SELECT turn FROM visitors") == [(3,)]


async def test_files_go_both_ways_and_what_was_written_stays_text(world, browser):
    await serve(world)
    tab = await comes_in(world, browser, viewport=LAPTOP)
    markup = "<img src=x onerror=alert(1)>"
    await tab.uploads("Pets.csv", f"word,clue\ndog,{markup}\n".encode())
    await tab.shows(markup)
    await expect(tab.stage.locator("img")).to_have_count(0)
    await tab.clicks("Open the list", "Download")
    async with tab.page.expect_download() as download:
        await tab.stage.get_by_role("link", name="Pets.xlsx").click()
    assert (await (await download.value).path()).read_bytes().startswith(b"PK")
    # It is watched for from the start, since it shows only for a few seconds.
    refusal = asyncio.create_task(tab.page.wait_for_selector("#toast:has-text('over 1 MB')"))
    await tab.uploads("Huge.txt", b"a\n" * 2**21)
    await refusal
    parts, paste = {}, "\n".join(map("".join, itertools.permutations("abcdef")))
    tab.page.on(
        "request", lambda sent: sent.post_data and parts.setdefault(sent.post_data_json["text"])
    )
    await tab.types(paste)
    await until(lambda: "\n".join(parts) == paste)
    assert len(parts) == 2


async def test_a_shared_device_and_a_personal_code(world, browser):
    await serve(world)
    link = (await (await invited(world)).sends("/challenge pear"))[-1].address
    tab = await Tab.open(browser, link)
    await expect(tab.page.get_by_role("link", name="Open in Telegram")).to_be_visible()
    await tab.enters("Gus")
    await tab.guesses("p")
    await tab.page.locator("#places .me").click()
    code = await tab.page.locator(".code").inner_text()
    await tab.button("Sign out").click()
    await tab.shows("You are signed out", "#welcome")
    await expect(tab.page.locator("[data-letter], .code")).to_have_count(0)
    await tab.page.get_by_label("Personal code").fill("22222-22222")
    await tab.button("Sign in").click()
    await tab.shows("Nobody has that code", "#welcome")
    await tab.enters(code.lower())
    await expect(tab.button("p, in the word")).to_be_visible()
    assert tab.page.url == f"{world.settings['web_url']}/"


async def test_a_pupil_comes_back_and_takes_a_test(world, browser):
    await serve(world)
    await (ann := world.person()).says(SPANISH)
    class_ = await Class.made(ann)
    tab = await Tab.open(browser, class_.link)
    await tab.enters()
    await tab.types("Cleo")
    await tab.clicks("Join")
    await tab.page.context.clear_cookies()
    await tab.page.goto(class_.link)
    ((code,),) = world.rows("SELECT code FROM visitors")
    await tab.enters()
    await tab.types("Cleo")
    await tab.clicks("I have a personal code")
    await tab.page.locator("#sheet input").fill(code)
    await tab.button("Sign in").click()
    await tab.shows("Nothing to do now")
    await class_.assign("Week 1", "Test")
    await tab.shows("You have new homework")
    await expect(tab.stage.locator(".card")).to_have_count(1)
    await tab.clicks("Start")
    await expect(tab.page.locator("#show-history")).to_be_hidden()
    await tab.clicks("know")
    await tab.button("know").hover()
    # No more time passes for the page, so a second tap is too early on a machine of any speed.
    await tab.page.evaluate("() => { window.setTimeout = () => 0; }")
    await tab.clicks("know")
    await expect(tab.stage.locator(".card")).to_have_count(2)
    await expect(tab.page.get_by_role("button", name="Report")).to_have_count(1)
    await expect(tab.button("know")).to_have_css("pointer-events", "none")


async def test_one_person_tries_a_match(world, browser):
    tab = await Tab.open(browser, await serve(world, trial=True))
    await expect(tab.key("a")).to_be_visible()
    await tab.page.locator("#places .me").click()
    await tab.page.get_by_role("switch").click()

    async def becomes(name):
        chip = tab.page.locator("#people").get_by_role("button", name=name)
        await chip.click()
        await expect(chip).to_have_attribute("aria-pressed", "true")

    await becomes("Group")
    await tab.types("/match")
    await becomes("Ben")
    await tab.clicks("Join")
    await becomes("Alex")
    await tab.shows("Ben")
    await tab.clicks(re.compile("^Start"))
    await expect(tab.key("a")).to_be_visible()
    await check_board_is_whole(tab)


@pytest.mark.skipif(not AXE.exists(), reason="`make lint-page` installs axe-core")
@pytest.mark.parametrize(("scheme", "language"), [("light", "en"), ("dark", "ru")])
async def test_axe_finds_nothing_serious(world, browser, scheme, language):
    url = f"{await serve(world)}/?start={invitation(world)}"
    tab = await Tab.open(browser, url, color_scheme=scheme, locale=language)
    await tab.page.evaluate(AXE.read_text(encoding="utf-8"))

    async def check(selector):
        await expect(tab.page.locator(selector).first).to_be_visible()
        found = await tab.page.evaluate("axe.run({resultTypes: ['violations']})")
        serious = [
            each for each in found["violations"] if each["impact"] in ("serious", "critical")
        ]
        assert not [(each["id"], each["nodes"][0]["html"]) for each in serious]

    await check("#welcome input")
    await expect(tab.page.locator("html")).to_have_attribute("lang", language)
    await tab.enters("Olga")
    await tab.guesses("az")
    await tab.types("7")
    await check("#notices .card")
    for text, selector in {"cake": ".won", "/help": ".tiles", "/duel 1": "#stage .card"}.items():
        await tab.types(text)
        await check(selector)
    for opener, selector in {"#places .me": ".code", "#show-history": ".history"}.items():
        await tab.page.click(opener)
        await check(selector)
        await tab.page.keyboard.press("Escape")


async def test_the_page_tells_the_browsers_time_zone(world, browser):
    await serve(world)
    await comes_in(world, browser, timezone_id="Asia/Seoul")
    assert world.rows("SELECT time_zone FROM chats") == [("Asia/Seoul",)]
