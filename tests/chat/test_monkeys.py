"""Seeded players who type and tap anything, old buttons included, in every language."""

import logging
from random import Random

import pytest

from bot.chat.routes import COMMANDS
from tests.support.world import GROUP

WORDS = (
    "## Food\n- cake — baked\n- ice-cream\n- ёлка — зимой\n## Other\n- 과일 — 달다\n- lake\n- bake"
)
TEXTS = [*"caekblёлㄱㅗㅏ", "Cake", "lake", "елка", "과일", "a, b", "<i>", "ok - fine"]


async def act(random, people, server):
    person = random.choice(people)
    shown = server.shown_in(person.chat_id)[-6:] + [s for s in server.log[-20:] if not s.id]
    message = random.choice(shown) if shown else None
    rows = message.keyboard if message else []
    button, roll = random.choice(random.choice(rows or [[{}]])), random.random()
    if roll < 0.5 and "callback_data" in button:
        return await person.taps(message, data=button["callback_data"])
    if roll < 0.5 and "?start" in button.get("url", ""):
        return await random.choice(people).sends(f"/start {button['url'].partition('=')[2]}")
    if roll < 0.53:
        return server.log.append(await person.posts_inline(random.choice(["", "ab"])))
    if roll < 0.75:
        return await person.sends(f"/{random.choice(list(COMMANDS))} {random.choice(['', *TEXTS])}")
    return await person.sends(random.choice(TEXTS))


@pytest.mark.parametrize(("seed", "language"), [(1, "en"), (2, "ru"), (3, "ko")])
async def test_no_order_of_things_causes_a_fault(clock, world, caplog, monkeypatch, seed, language):
    monkeypatch.setattr("bot.wiring.SystemRandom", lambda: Random(seed))
    await world.start(WORDS)
    world.server.privacy_mode, world.server.members[GROUP, 1] = False, "creator"
    random, friends = Random(seed), [world.person(n, f"P{n}", language) for n in (1, 2)]
    people = friends + [each.at(GROUP) for each in friends]
    for step in range(250):
        await act(random, people, world.server)
        clock.advance(hours=25 * (step % 50 == 49))
    assert not [each for each in caplog.records if each.levelno >= logging.WARNING]
    assert world.rows("SELECT count(*) FROM games WHERE finished = 1")[0][0] > 2
