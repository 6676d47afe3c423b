"""Four friends at one board: what stays in the chat, and who is offered what."""

import asyncio

import pytest

from tests.support.markup import ApiError
from tests.support.server import BOT, as_chat
from tests.support.world import GROUP, until


@pytest.fixture
async def friends(world):
    """Ann, Bob, and Eve the admin. Privacy mode is off."""
    await world.start("## Weather\n- sleet — wet snow")
    world.server.members[GROUP, 3], world.server.privacy_mode = "administrator", False
    return [world.person(id, name).at(GROUP) for id, name in enumerate(["Ann", "Bob", "Eve"], 1)]


def in_chat(world):
    return [each for (chat, _), each in world.server.messages.items() if chat == GROUP]


async def test_a_reply_to_an_error_or_an_offer_is_a_reply_to_the_board(friends, world):
    ann, bob, _ = friends
    world.server.privacy_mode = True
    await ann.says("/new")
    assert not await bob.sends("ж", reply_to=await bob.says("/top"))
    assert "another alphabet" in await bob.says("ж", reply_to=await bob.says("/guess 7"))
    assert "another alphabet" in await bob.says("ж", reply_to=await bob.says("/evil"))
    await ann.says("/giveup")
    assert not world.count("posts")


async def test_talk_is_not_stored_even_while_the_chat_waits(friends, world):
    ann, bob, eve = friends
    await ann.says("/new")
    held = world.server.fail("getChatMember", until=asyncio.Event())
    for person, text in [(eve, "/settings"), (bob, "brb lunch"), (bob, "sleet")]:
        person.post(text)
    await until(lambda: "sleet" in str(world.rows("SELECT body FROM outbox")))
    assert "lunch" not in str(world.dump())
    assert "Bob solved it!" in (await world.after(held.until.set))[-1]


async def test_talk_does_not_set_the_language(friends, world):
    await world.person(7, "Иван", "ru").at(GROUP).sends("привет")
    assert not world.count("chats")


async def test_the_author_of_a_word_does_not_give_it_away_by_typing_it(friends, world):
    ann = friends[0]
    link = (await world.person(1).sends("/challenge zebra"))[-1].text.split()[-1]
    await ann.opens(link)
    assert not await ann.sends("zebra")


async def test_one_board_stays_and_the_ending_is_last(friends, world):
    ann, bob, _ = friends
    board = await ann.plays("/new", *"xyzsle")
    assert in_chat(world) == [board]
    assert world.server.calls["sendMessage"] + world.server.calls["deleteMessage"] == 1 + 2 * 6
    await ann.says("/help")
    ending = await bob.clicks(board, "t")
    assert [each.id for each in in_chat(world)] == [ending.id - 1, ending.id]


async def test_a_board_too_old_to_delete_loses_its_keys(friends, world):
    ann = friends[0]
    old = await ann.says("/new")
    world.server.fail("deleteMessage", error=ApiError(400, "message can't be deleted"))
    await ann.sends("s")
    assert not ann.current(old).buttons


async def test_an_ending_tells_of_places_that_changed(friends):
    ann, bob, _ = friends
    first = await ann.plays("/new", "sleet")
    assert first.text.endswith("Ann +8 · #1 this week")
    await bob.plays("/new", "sleet", "/new", "s")
    await ann.says("x")
    ending = await bob.says("sleet")
    assert ending.text.endswith("Bob +8\nAnn -1 · ⬇️ #2 this week")
    ending = await ann.plays("/new", "sleet", "/new", "sleet")
    assert ending.text.endswith("Ann +8 · ⬆️ #1 this week")


async def test_top_has_medals_tells_namesakes_apart_and_repeats_nothing(clock, friends, world):
    ann, other = friends[0], world.person(9, "Ann").at(GROUP)
    await ann.plays("/new", "x", "sleet", "/new")
    await other.says("sleet", **{"from": other.user | {"username": "anna_k"}})
    top = await ann.says("/top")
    assert top.text.count("🥇") == 1 and "🥇 Ann (@\u2060anna_k): 8\n🥈 Ann: 7" in top
    clock.advance(days=7)
    await ann.plays("/new", "sleet")
    assert (await ann.says("/top")).text.count("🥇") == 2


async def test_each_is_offered_only_the_settings_that_they_may_change(friends):
    ann, bob, eve = friends
    await ann.says("/new")
    hosts, members, admins = [await each.says("/settings") for each in friends]
    assert members.labels == ["New game"] and "Lives: 7" in members
    assert "Language: English" in hosts.labels and "Lives: 7" not in hosts.labels
    assert "Only admins" in (await ann.taps(admins, "Lives: 7")).toast
    assert "Only admins" in (await bob.taps(admins, "List:")).toast
    assert "Difficulty: Hard" in (await ann.clicks(hosts, "Difficulty:", "Hard")).labels
    await eve.clicks(admins, "Lives: 7")
    assert "Only admins" in (await ann.taps(hosts, data="set:difficulty:easy")).toast
    assert "Give up and start the new one" not in (await bob.says("/evil")).labels
    assert "Give up and start the new one" in (await eve.says("/evil")).labels


async def test_a_russian_group_gets_russian_words_without_an_admin(friends, world):
    ivan, olga, oleg = (world.person(n, "Иван", "ru").at(GROUP) for n in (7, 8, 9))
    await ivan.says(new_chat_members=[BOT])
    board = await olga.says("/new")
    assert "русскими" not in str((await oleg.says("/new")).labels)
    assert "я" in (await olga.clicks(board, "русскими")).labels
    page = await ivan.clicks(await ivan.says("/settings"), "Язык:", "English")
    assert "Language: English" in page.labels


async def test_an_admin_keeps_starting_games_to_admins(friends):
    ann, _, eve = friends
    await eve.clicks(await eve.says("/settings"), "Who starts games: Anyone")
    for command in ("/new", "/evil", "/race", "/match", "/daily"):
        assert "Only admins can start" in await ann.says(command)
    await eve.says("/new")
    assert "still in progress" in await ann.says("/new")
    ending = await ann.says("sleet")
    assert "Only admins can start" in (await ann.taps(ending, "Play again (admins)")).toast


async def test_an_admin_keeps_own_words_to_admins(friends, world):
    ann, _, eve = friends
    await eve.clicks(await eve.says("/settings"), "own words: Anyone")
    at_home = world.person(1)
    challenge = (await at_home.sends("/challenge zebra"))[-1].text.split()[-1]
    await at_home.says("/addwords kettle\nladder")
    key = world.rows("SELECT list_key FROM lists")[0][0]
    for payload in (challenge.partition("=")[2], f"list_{key}", f"classrace_{key}"):
        assert "Only admins can bring" in await ann.says(f"/start {payload}")
    assert not world.count("list_followers")
    assert "5 letters" in await eve.opens(challenge)
    anonymous = {"sender_chat": as_chat(GROUP)}
    assert "gave up" in (await eve.sends("/giveup", **anonymous))[0]
    assert "Only admins can bring" in (await ann.taps(await ann.says("/match"), "We set")).toast
