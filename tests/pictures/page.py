"""`python -m tests.pictures.page` takes screenshots of the page into build/pictures.

Each picture has the main screens of one language, at one width. It also retakes the README's.
"""

import asyncio
import io
import tempfile
from pathlib import Path

from PIL import Image

from bot.view.texts import Texts
from tests.support.chromium import LAPTOP, PHONE, Tab, chromium
from tests.support.server import BotApiServer
from tests.support.visitors import Device, invitation, payload, serve
from tests.support.world import ROOT, World

FOLDER = ROOT / "build/pictures"
WORDS = "## Animals\n- elephant — a large grey animal with a trunk"
SPANISH = "word,clue\nel niño,the boy\n".encode()
NAMES = (
    "Anna Lee,Boris,Carmen,Дарья,Emil,Fatima,김민준,Hugo,Ines,Jonas,Konstantin Petrov,Lena".split(
        ","
    )
)
THEMES = {"en": "light", "ru": "dark", "ko": "light", "de": "dark"}
GUESSES = {"en": "eazxlq", "ru": "оаеж", "ko": "ㅇㅏㄴㅍ", "de": "enäß"}


async def playing(world, tab, texts):
    yield await tab.page.wait_for_selector("#welcome input")
    await tab.enters("Olga")
    if texts.language != "en":
        await tab.clicks(texts("button-native-words"))
    await tab.guesses(GUESSES[texts.language])
    yield await tab.clicks(texts("button-category"))
    yield await tab.types(world.rows("SELECT word FROM games ORDER BY id DESC")[0][0])
    yield await tab.types("/help")
    yield await tab.uploads("Spanish.csv", SPANISH)
    await tab.clicks(texts("button-learn"))
    await tab.types("el niño")
    yield await tab.clicks("›")
    yield await tab.types("el nino")


async def teaching(world, tab, texts):
    await tab.types("/giveup")
    await tab.types("/classes")
    await tab.clicks(texts("button-new-class"))
    yield await tab.types("7B")
    link = await tab.stage.locator(".address a").get_attribute("href")
    pupils = [Device(world) for _ in NAMES]
    for pupil, name in zip(pupils, NAMES, strict=True):
        await pupil.comes_by(payload(link))
        await pupil.clicks(await pupil.says(name), "Join")
    await tab.types("/classes")
    yield await tab.clicks("7B")
    await tab.clicks(texts("button-room-race"), "Spanish")
    await tab.stage.locator(".primary").click()
    link = await tab.stage.locator(".address a").get_attribute("href")
    for pupil in pupils:
        await pupil.sends(f"/start {payload(link)}")
    yield await tab.shows(NAMES[-1])
    await tab.clicks(texts("button-go"))
    for number, pupil in enumerate(pupils[:5]):
        await pupil.sees("_")
        for guess in [*"zxqw"[:number], "el niño"]:
            await pupil.sends(guess)
    yield await tab.stage.locator("li:nth-child(5)").get_by_text("🟩").wait_for()
    await tab.clicks(texts("button-end-race"))
    yield await tab.shows("🥇")


async def readme(world, tab, texts):
    await tab.enters("Olga")
    await tab.guesses(GUESSES["en"])
    yield await tab.clicks("Category")
    await tab.page.emulate_media(color_scheme="dark")
    yield await tab.types("elephant")
    await tab.page.emulate_media(color_scheme="light")
    yield await tab.types("/help")


async def screenshots(browser, scenes, language, **options):
    with tempfile.TemporaryDirectory() as folder:
        server = await BotApiServer().start()
        world = World(server, Path(folder), f"sqlite:///{folder}/pictures.db")
        try:
            url = f"{await serve(world, words=WORDS)}/?start={invitation(world)}"
            theme = THEMES[language]
            tab = await Tab.open(browser, url, locale=language, color_scheme=theme, **options)
            taken = []
            for scene in scenes:
                async for _ in scene(world, tab, Texts(language)):
                    await tab.page.mouse.move(0, 0)
                    await tab.page.evaluate("document.activeElement.blur()")
                    taken.append(Image.open(io.BytesIO(await tab.page.screenshot())))
            await tab.page.context.close()
            return taken
        finally:
            await world.close()
            await server.stop()


def save(pictures, across, path, gap=16):
    width, height = (side + gap for side in pictures[0].size)
    down = -(-len(pictures) // across)
    sheet = Image.new("RGB", (width * across + gap, height * down + gap), "#8d9894")
    for number, picture in enumerate(pictures):
        sheet.paste(picture, (number % across * width + gap, number // across * height + gap))
    sheet.save(path, optimize=True)
    print(path.relative_to(ROOT))


async def main():
    FOLDER.mkdir(parents=True, exist_ok=True)
    async with chromium() as browser:
        taken = await screenshots(browser, [readme], "en", device_scale_factor=1.5)
        save(taken, 3, ROOT / "docs/page.png")
        for language in THEMES:
            for name, viewport, across in (("phone", PHONE, 6), ("laptop", LAPTOP, 3)):
                taken = await screenshots(browser, [playing, teaching], language, viewport=viewport)
                save(taken, across, FOLDER / f"page-{name}-{language}.png")


if __name__ == "__main__":
    asyncio.run(main())
