"""One person cannot fill the database, hold up other chats, or use up a group's calls."""

import pytest

from bot.core import allowance
from bot.features.inline.service import MAX_CLUES
from bot.features.lists import service as own_lists
from tests.support.world import GROUP, until

pytestmark = pytest.mark.thorough


def words(count):
    letters = "abcdefghijklmnopqrstuvwxyz"
    names = (f"w{a}{b}{c}" for a in letters for b in letters for c in letters)
    return "\n".join(f"{name} - a clue" for name, _ in zip(names, range(count), strict=False))


async def list_of(person, count):
    saved = await person.uploads("big.txt", words(count).encode())
    return await person.clicks(saved, "Open the list")


async def test_a_burst_of_taps_makes_one_whole_copy(ann, world):
    page, taps = await list_of(ann, 1500), []
    (copy,) = await world.after(lambda: taps.extend(ann.press(page, "Copy") for _ in range(50)))
    assert "This is the copy" in copy and "Words: 1,500" in copy
    assert "still making" in world.server.answers[taps[-1]]
    same = "SELECT count(*) FROM list_words GROUP BY word, clue, place"
    assert world.rows(same) == [(2,)] * 1500


async def test_a_list_deleted_while_it_is_copied_leaves_nothing(ann, world):
    page = await list_of(ann, 1500)
    erase = page.button("Delete")["callback_data"].replace("delete", "erase")
    shown = await world.after(lambda: (ann.press(page, "Copy"), ann.press(page, data=erase)))
    assert "changed while I was copying" in shown[-1] and not world.count("lists")
    await until(lambda: not world.count("list_words") and not world.count("erasures"))


async def test_forget_takes_a_large_list_away_at_once_and_erases_it_through_a_restart(ann, world):
    link = (await list_of(ann, 1500)).button("Play in a group")["url"]
    await ann.clicks(await ann.says("/forget"), "Yes")
    assert "[ERROR]" in await world.person(2).opens(link)
    await world.start()
    await until(lambda: not world.count("list_words") and not world.count("erasures"))


async def test_a_persons_lists_together_have_a_limit(ann, world, monkeypatch):
    monkeypatch.setattr(own_lists, "MAX_WORDS_IN_ALL", 5)
    page = await list_of(ann, 3)
    assert "together can have 5 words" in (await ann.taps(page, "Copy")).toast
    assert "together can have 5 words" in await ann.says("/addwords " + words(3))
    assert "Added 3" in await world.person(2).says("/addwords " + words(3))
    monkeypatch.setattr(own_lists, "MAX_WORDS_IN_ALL", 2)
    await ann.clicks(page, "Add words")
    assert "gained a meaning" in await ann.says("waaa - another clue")


async def test_only_a_persons_latest_inline_clues_are_kept(ann, world):
    for line in words(MAX_CLUES + 5).splitlines():
        query = {"id": line, "from": ann.user, "query": line + " that is long" * 5, "offset": ""}
        world.server.push(inline_query=query)
    await world.settle()
    assert world.count("inline_clues") == MAX_CLUES


@pytest.mark.parametrize("commands", [("/new", "/giveup"), ("/giveup",), ("/help", "/top")])
async def test_a_member_who_repeats_commands_is_slowed_and_the_group_is_not(clock, world, commands):
    await world.start(rate_limit="on")
    mal, bob = (world.person(n).at(GROUP) for n in (1, 2))
    for command in commands * 20:
        mal.post(command)
    bob.post("/stats")
    await until(lambda: not world.server.queue)
    calls = world.rows("SELECT count(*) FROM outbox WHERE lane = :queue", queue=str(GROUP))[0][0]
    assert calls + len(world.server.shown_in(GROUP)) <= allowance.AT_ONCE + 3
    await until(lambda: clock.advance(seconds=4) or world.service.pump.wake() or world.is_idle())
    assert "statistics" in world.server.shown_in(GROUP)[-1]
    assert "too many commands" in world.server.shown_in(mal.id)[-1]
    await world.waits(clock, minutes=1)
    assert "Let’s play" in await mal.says("/new")
