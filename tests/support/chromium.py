"""Real Chromium, driven by Playwright."""

import shutil
from contextlib import asynccontextmanager
from typing import ClassVar

from playwright.async_api import async_playwright, expect

PHONE = {"width": 360, "height": 640}
LAPTOP = {"width": 1366, "height": 768}
PATIENCE_MS = 90_000
"""It only keeps a broken test from hanging."""
PROGRAM = shutil.which("chromium") or shutil.which("chromium-browser")
_QUIET = ["--disable-gpu", "--disable-quic", "--no-proxy-server"]

expect.set_options(timeout=PATIENCE_MS)


@asynccontextmanager
async def chromium():
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=PROGRAM, args=_QUIET)
        try:
            yield browser
        finally:
            await browser.close()


class Tab:
    faults: ClassVar = []
    """The errors that any page's script has thrown."""

    def __init__(self, page):
        self.page = page
        self.stage = page.locator("#stage")
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", lambda error: self.faults.append(str(error)))

    @classmethod
    async def open(cls, browser, url, viewport=PHONE, **options):
        """On a device of its own."""
        context = await browser.new_context(viewport=viewport, reduced_motion="reduce", **options)
        tab = cls(await context.new_page())
        await tab.page.goto(url)
        return tab

    def button(self, name):
        return self.page.get_by_role("button", name=name).last

    def key(self, letter):
        return self.stage.locator(f'[data-letter="{letter}"]')

    async def shows(self, text, where="#stage"):
        await expect(self.page.locator(where)).to_contain_text(text)

    async def rests(self):
        """Until the last move has been answered."""
        await expect(self.page.locator("body:not(.busy) #stage > *").first).to_be_visible()
        await expect(self.page.locator(".taken")).to_have_count(0)

    async def clicks(self, *names):
        for name in names:
            await self.rests()
            await self.button(name).click()
        await self.rests()

    async def guesses(self, letters):
        for letter in letters:
            await self.key(letter).click()
            await self.rests()

    async def types(self, text):
        await self.rests()
        await self.page.fill("#text", text)
        await self.page.press("#text", "Enter")
        await self.rests()

    async def enters(self, name=None):
        if name:
            await self.page.locator("#welcome input").first.fill(name)
        await self.page.locator("#welcome .primary").first.click()
        await self.rests()

    async def uploads(self, name, data):
        await self.rests()
        file = {"name": name, "mimeType": "application/octet-stream", "buffer": data}
        await self.page.set_input_files("#file", file)
        await self.rests()
