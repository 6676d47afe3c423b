"""Seeded players who type and tap anything, old and forged buttons included, in every language.

They take the commands and buttons from the routes, so a new feature is played without being named.
"""

import logging
import re
from collections import Counter
from random import Random

import pytest

from bot.chat import routes
from bot.view.texts import LANGUAGES
from tests.support.world import GROUP

WORDS = (
    "## Food\n- cake — baked\n- ice-cream\n- ёлка — зимой\n## Other\n- 과일 — 달다\n- lake\n- bake"
)
TEXTS = [*"caekblёлㄱㅗㅏ", "Cake", "lake", "елка", "과일", "a, b", "<i>", "ok - fine"]
PATTERNS = list(routes.BOARD_BUTTONS | routes.CHAT_BUTTONS | routes.PRIVATE_BUTTONS)


def pattern_of(data):
    return next(pattern for pattern in PATTERNS if re.fullmatch(pattern, data))


class Monkey:
    def __init__(self, seed, people, server):
        self.random, self.people, self.server = Random(seed), people, server
        self.used, self.inline = Counter(), []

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
            message, data = self.rarest(buttons, lambda each: pattern_of(each[1]))
            self.used[pattern_of(data)] += 1
            await person.taps(message, data=data)

    async def forge(self, person, pattern=None):
        """Fills a pattern with pieces of the data that the bot has sent to anyone."""
        pattern = pattern or self.rarest(PATTERNS)
        sent = [data for _, data in self.buttons(self.server.log[-40:], "callback_data")]
        pieces = sorted({piece for data in sent for piece in data.split(":")} | {"1", "x"})

        def fill(group):
            options = [*pieces, *group[1].split("|")]
            return self.random.choice([each for each in options if re.fullmatch(group[1], each)])

        self.used[pattern] += 1
        message = (self.server.shown_in(person.chat_id) or await person.sends("/help"))[-1]
        await person.taps(message, data=re.sub(r"\(([^()]*)\)", fill, pattern))

    async def command(self, person, name=None):
        name = name or self.rarest(routes.COMMANDS)
        self.used[name] += 1
        await person.sends(f"/{name} {self.random.choice(['', self.random.choice(TEXTS)])}")

    async def type(self, person):
        await person.sends(self.random.choice(TEXTS))

    async def open_link(self, person):
        if links := [url for _, url in self.buttons(self.server.log, "url") if "?start" in url]:
            await person.sends(f"/start {self.random.choice(links[-9:]).partition('=')[2]}")

    async def post_inline(self, person):
        self.inline.append(await person.posts_inline(self.random.choice(["", "ab"])))


OTHERS = [pytest.param(*each, marks=pytest.mark.slow) for each in enumerate(list(LANGUAGES)[1:], 2)]


@pytest.mark.parametrize(("seed", "language"), [(1, "en"), *OTHERS])
async def test_no_order_of_things_causes_a_fault(clock, world, caplog, seed, language):
    await world.start(WORDS, owner_ids="1")
    world.server.privacy_mode, world.server.members[GROUP, 1] = False, "creator"
    friends = [world.person(n, f"P{n}", language) for n in (1, 2)]
    monkey = Monkey(seed, friends + [each.at(GROUP) for each in friends], world.server)
    # Players also erase their data, so games are counted as they finish rather than at the end.
    finished = set()
    for step in range(1, 751):
        await monkey.act()
        finished |= {row[0] for row in world.rows("SELECT id FROM games WHERE finished = 1")}
        if step % 50 == 0:
            await world.waits(clock, hours=25)
        if step >= 250 and len(finished) > 2:
            break
    assert len(finished) > 2
    for pattern in [each for each in PATTERNS if not monkey.used[each]]:
        await monkey.forge(friends[0], pattern)
    assert set(+monkey.used) == {*PATTERNS, *routes.COMMANDS}
    assert not [each for each in caplog.records if each.levelno >= logging.WARNING]
