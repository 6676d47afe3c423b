"""A seeded player who types and taps anything, old and forged buttons included.

It takes the commands and buttons from the features, so a new one is played without being named.
"""

import re
from collections import Counter
from random import Random

from bot.app.features import FEATURES

WORDS = (
    "## Food\n- cake — baked\n- ice-cream\n- ёлка — зимой\n## Other\n- 과일 — 달다\n- lake\n- bake"
)
TEXTS = [*"caekblёлㄱㅗㅏ", "Cake", "lake", "елка", "과일", "a, b", "<i>", "ok - fine"]
BUTTONS = [route.button for route in FEATURES.buttons.all]


def number_of(data):
    """Of the one button that this data belongs to."""
    (number,) = [n for n, button in enumerate(BUTTONS) if button.parse(data) is not None]
    return number


class Monkey:
    def __init__(self, seed, people, server):
        self.random, self.people, self.server = Random(seed), people, server
        self.used, self.inline, self.posts_inline = Counter(), [], True

    def rarest(self, choices, name=str):
        return min(choices, key=lambda each: self.used[name(each)] + self.random.random())

    async def act(self):
        person = self.random.choice(self.people)
        acts = [self.tap] * 8 + [self.command] * 4 + [self.type] * 4
        await self.random.choice([*acts, self.forge, self.open_link, self.post_inline])(person)

    def buttons(self, shown, kind):
        return [(each, key[kind]) for each in shown for key in each.buttons if kind in key]

    async def tap(self, person):
        shown = self.server.shown_in(person.chat_id)[-8:] + self.inline[-1:]
        if buttons := self.buttons(shown, "callback_data"):
            message, data = self.rarest(buttons, lambda each: number_of(each[1]))
            self.used[number_of(data)] += 1
            await person.taps(message, data=data)

    async def forge(self, person, number=None):
        """Fills a button's fields with pieces of the data that the bot has sent to anyone."""
        if number is None:
            number = self.rarest(range(len(BUTTONS)), int)
        sent = [data for _, data in self.buttons(self.server.log[-40:], "callback_data")]
        pieces = sorted({piece for data in sent for piece in data.split(":")} | {"1", "x"})

        def fill(field):
            options = [*pieces, *field.pattern.split("|")]
            return self.random.choice(
                [each for each in options if re.fullmatch(field.pattern, each)]
            )

        self.used[number] += 1
        button = BUTTONS[number]
        message = (self.server.shown_in(person.chat_id) or await person.sends("/settings"))[-1]
        await person.taps(
            message, data=button.separator.join([button.action, *map(fill, button.fields)])
        )

    async def command(self, person, name=None):
        name = name or self.rarest(FEATURES.commands)
        self.used[name] += 1
        await person.sends(f"/{name} {self.random.choice(['', self.random.choice(TEXTS)])}")

    async def type(self, person):
        await person.sends(self.random.choice(TEXTS))

    async def open_link(self, person):
        if links := [url for _, url in self.buttons(self.server.log, "url") if "?start" in url]:
            await person.sends(f"/start {self.random.choice(links[-9:]).partition('=')[2]}")

    async def post_inline(self, person):
        # The owner's monkey may have banned this one, who is then offered nothing.
        if self.posts_inline and not person.world.count(f"bans WHERE chat_id = {person.id}"):
            self.inline.append(await person.posts_inline(self.random.choice(["", "ab"])))
