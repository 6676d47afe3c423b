"""One screen tells the ways to play with friends apart, and leads into each from any chat."""

import pytest

from tests.support.world import GROUP

WAYS = {
    "Match": (GROUP, "🎯 Match"),
    "Race": (GROUP, "Word race"),
    "Duel": (1, "Your duel is ready"),
    "Challenge": (1, "Send the word"),
}


@pytest.mark.parametrize("chat_id", [1, GROUP])
async def test_each_way_has_a_line_and_a_button_that_begins_it(ann, chat_id):
    page = await ann.clicks(await ann.at(chat_id).says("/help"), "Play with friends")
    lines = page.text.splitlines()[-4:]
    assert [line.split()[1] for line in lines] == [f"{way}:" for way in WAYS]
    for way, (home, sign) in WAYS.items():
        if home == chat_id:
            assert sign in await ann.clicks(page, way)
            continue
        url = page.button(way)["url"]
        assert ("startgroup" in url) == (home == GROUP)
        assert sign in await ann.at(home).opens(url)
