"""A chat's chosen category, its running game and its practice words outlive new lists."""

import re
import subprocess

import pytest

from bot.words.file_lists import SHIPPED
from tests.support.world import ROOT

pytestmark = pytest.mark.thorough


@pytest.mark.parametrize("language", ["en", "ru", "ko"])
def test_every_released_category_is_still_there(language):
    path = SHIPPED[language]
    command = ["git", "show", f"fd47287:{path.relative_to(ROOT).as_posix()}"]
    released = subprocess.run(command, cwd=ROOT, capture_output=True, check=True).stdout.decode()
    then, now = (
        set(re.findall("^## .*", text, re.M)) for text in (released, path.read_text("utf-8"))
    )
    assert len(then) > 20 and then - now == set()


async def test_a_word_that_left_the_list_is_still_played_reviewed_and_practised(world):
    ann = (await world.start("## Birds\n- wren — tiny")).person()
    await ann.clicks(await ann.says("/settings"), "Category:", "Birds")
    await ann.plays("/new", "/giveup", "/new", "w")
    await world.start("## Birds\n- robin — red\n## Food\n- cake — baked")
    assert "You won!" in await ann.says("wren") and "[ERROR]" not in await ann.says("/review")
    assert "You won!" in await ann.plays("/practice", "wren")
    assert "You won!" in await ann.plays("/new", "robin")
