"""Groups as Telegram really has them: old buttons, hidden admins, comments and upgrades."""

import re

import pytest

from tests.support.markup import ApiError
from tests.support.server import BOT, as_chat
from tests.support.world import GROUP

OLD_GROUP = -500
AS_GROUP = {
    "from": {"id": 1087968824, "is_bot": True, "first_name": "Group"},
    "sender_chat": as_chat(GROUP) | {"title": "Friends"},
}


@pytest.fixture
async def friends(clock, ann, world):
    """Ann, Bob, and Eve the admin."""
    world.server.members[GROUP, 3] = "administrator"
    return [world.person(id, name).at(GROUP) for id, name in enumerate(["Ann", "Bob", "Eve"], 1)]


async def test_one_message_answers_all_taps_on_old_buttons(friends, world, clock):
    ann, bob, _ = friends
    ending = await ann.plays("/new", "/guess cake")
    first = await bob.clicks(ending, "Review")
    assert first.method == "sendMessage" and first.text.startswith("For Bob:")
    again = await world.after(lambda: [each.press(ending, "Review") for each in friends * 10])
    assert not again and world.server.calls["editMessageText"] == 0
    menu = await ann.clicks(ending, "Menu")
    assert menu.id == first.id and menu.text.startswith("For Ann:")
    assert (await ann.clicks(menu, "Statistics")).id == first.id
    assert not await world.waits(clock, minutes=3)
    assert (await bob.clicks(ending, "Review")).id > first.id


async def test_an_anonymous_admin_proves_it_once_and_can_use_the_buttons(friends, world, clock):
    ann, bob, _ = friends
    world.server.anonymous.add((GROUP, ann.id))
    board, page = await ann.says("/new", **AS_GROUP), await ann.says("/settings", **AS_GROUP)
    refused = await ann.taps(page, "Lives: 7")
    proof = re.search(r"/settings \d+", refused.toast)[0]
    assert proof in (await ann.taps(board, "Give up")).toast and len(world.server.alerts) == 2
    await bob.says(proof)
    assert "[ERROR]" in (await ann.taps(page, "Lives: 7")).toast
    await ann.says(proof, **AS_GROUP)
    assert "[ERROR]" in (await bob.taps(page, "Lives: 7")).toast
    assert "Lives: 5" in (await ann.clicks(page, "Lives: 7")).labels
    assert "gave up" in await ann.clicks(board, "Give up", "Yes")
    await world.waits(clock, hours=1)
    assert "[ERROR]" in (await ann.taps(page, data="set:lives:7")).toast


async def test_a_failed_admin_check_falls_back_and_then_says_so(friends, world):
    _, bob, eve = friends
    page = await eve.says("/settings")
    world.server.fail("getChatMember", times=99, error=ApiError(400, "member not found"))
    assert "Lives: 5" in (await eve.clicks(page, "Lives: 7")).labels
    assert "Only admins" in (await bob.taps(page, data="set:lives:7")).toast
    world.server.fail("getChatAdministrators", error=ApiError(400, "CHAT_ADMIN_REQUIRED"))
    assert "could not check" in (await eve.taps(page, data="set:lives:7")).toast


async def test_a_game_in_the_comments_of_a_post_stays_in_them(friends):
    ann, bob, _ = friends
    post = {"message_id": 40, "date": 1, "chat": as_chat(GROUP), "is_automatic_forward": True}
    board = await ann.says("/new", message_thread_id=40, reply_to_message=post)
    ending = await bob.says("cake", reply_to=board, message_thread_id=40)
    again = await ann.clicks(ending, "Play again")
    assert [each.comments_of for each in (board, ending, again)] == [40] * 3


async def test_a_channels_direct_messages_are_ignored(friends, world):
    world.server.direct_messages.add(GROUP)
    chat = as_chat(GROUP) | {"is_direct_messages": True}
    assert not await friends[0].sends("/new", chat=chat, direct_messages_topic={"topic_id": 1})
    assert not world.count("games")


async def test_an_upgraded_group_is_not_greeted_again(friends, world):
    def membership(chat_id, old, new):
        change = {"chat": as_chat(chat_id), "from": friends[0].user, "date": 1}
        change["old_chat_member"] = {"status": old, "user": BOT}
        change["new_chat_member"] = {"status": new, "user": BOT}
        world.server.push(my_chat_member=change)

    def upgrade():
        membership(GROUP, "left", "member")
        friends[0].post(migrate_from_chat_id=OLD_GROUP)
        friends[0].at(OLD_GROUP).post(migrate_to_chat_id=GROUP)
        membership(OLD_GROUP, "member", "left")

    assert len(await world.after(lambda: membership(OLD_GROUP, "left", "member"))) == 1
    assert not await world.after(upgrade)


async def test_guess_from_the_menu_asks_for_the_guess(friends):
    ann, bob, _ = friends
    await ann.says("/new")
    question = await bob.says(f"/guess@{BOT['username']}")
    assert "What is your guess?" in question and "[ERROR]" not in question
    assert "You won!" in await bob.says("cake", reply_to=question)


async def test_the_panel_is_never_above_the_tap_or_left_on_another_page(friends, world, clock):
    ann = friends[0]
    first = await ann.clicks(await ann.plays("/new", "/guess cake"), "Menu")
    ending = await ann.plays("/new", "/guess cake")
    menu = await ann.clicks(ending, "Menu")
    assert menu.id > ending.id > first.id
    assert (await ann.clicks(menu, "More")).text.startswith("For Ann:")
    assert (await ann.clicks(ending, "Menu")).text == menu.text
    clock.advance(hours=-1)
    assert (await ann.clicks(ending, "Menu")).id > menu.id


async def test_each_posts_comments_have_their_own_panel(friends):
    ann = friends[0]
    pages = [await ann.says("/help", message_thread_id=post) for post in (40, 50)]
    assert [(await ann.clicks(page, "Statistics")).comments_of for page in pages] == [40, 50]


async def test_taps_on_menus_leave_a_game_its_calls(friends, world):
    await world.start(rate_limit="on")
    ann, bob, _ = friends
    page, board = await bob.says("/help"), await ann.says("/new")

    def pester():
        for data in ["menu:more", "menu:main", "do:help", "do:stats"] * 5:
            bob.press(page, data=data)
        ann.press(board, "c")

    *others, last = await world.after(pester)
    assert len(others) <= 1 and "c _ _ _" in last
    assert sum("game comes first" in toast for toast in world.server.answers.values()) >= 19
