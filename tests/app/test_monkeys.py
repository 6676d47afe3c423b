"""Seeded players who type and tap anything, in every language."""

import logging

import pytest

from bot.app.features import FEATURES
from bot.view.texts import LANGUAGES
from tests.support.monkey import BUTTONS, WORDS, Monkey
from tests.support.world import GROUP

pytestmark = pytest.mark.thorough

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
    for number in [each for each in range(len(BUTTONS)) if not monkey.used[each]]:
        await monkey.forge(friends[0], number)
    assert set(+monkey.used) == {*range(len(BUTTONS)), *FEATURES.commands}
    assert not [each for each in caplog.records if each.levelno >= logging.WARNING]
