"""A bot that only the invited may use."""

import re

import pytest

from bot.app.features import FEATURES
from tests.support.server import BOT, as_chat
from tests.support.world import GROUP

OWNER, OLD_GROUP = 99, -500
PASSING = {"seen", "lanes", "uptime", "alembic_version"}
"""Tables that hold an update's number, or a chat's pace for some seconds."""


@pytest.fixture
async def owner(world):
    await world.start(access="invite", owner_ids=str(OWNER))
    return world.person(OWNER, "Olga")


@pytest.fixture
async def invitation(owner, hangman):
    return re.search(r"https://t.me/HangmanTestBot\?start=\S+", (await hangman("invite")).text)[0]


def stored(world):
    return {table: rows for table, rows in world.dump().items() if table not in PASSING}


def changes_status(person, chat_id, old, new):
    change = {"chat": as_chat(chat_id), "from": person.user, "date": 1}
    change["old_chat_member"] = {"status": old, "user": BOT}
    change["new_chat_member"] = {"status": new, "user": BOT}
    person.server.push(my_chat_member=change)
    if new == "member":
        person.at(chat_id).post(new_chat_members=[BOT])


async def test_a_stranger_gets_one_error_on_every_path_and_nothing_is_stored(owner, world):
    board, inline = await owner.says("/new"), await owner.posts_inline("zebra")
    challenge = (await owner.sends("/challenge zebra"))[-1].text.split()[-1]
    stranger, before = world.person(7), stored(world)
    answers = [await stranger.says(text) for text in ["c", *(f"/{c}" for c in FEATURES.commands)]]
    answers += [await stranger.opens(challenge), await stranger.uploads("a.txt", b"cake")]
    answers += [await stranger.says(f"/start {way}_x") for way in ("invite", "homework")]
    assert {each.text for each in answers} == {answers[0].text}
    assert answers[0].text.startswith("[ERROR] This bot is private. Ask its owner")
    assert f"tg://user?id={OWNER}" in answers[0].html
    board.chat_id = stranger.id
    for shown in (board, inline):
        tap = await stranger.taps(shown, "z")
        assert tap.toast.startswith("[ERROR] This bot is private") and not tap.shown
    answer = await stranger.queries("word - " + "a long clue " * 9)
    assert not answer["results"] and answer["button"]["text"].startswith("[ERROR]")
    assert stored(world) == before and not world.server.calls["getFile"]


async def test_an_invitation_lets_in_until_it_is_withdrawn(invitation, world, hangman):
    ann, bob = world.person(1), world.person(2)
    assert "Let’s play" in await ann.opens(invitation)
    assert invitation in await hangman("invite", "--list")
    assert "Withdrew" in await hangman("remove", invitation)
    assert "[ERROR]" in await bob.opens(invitation) and "Hit!" in await ann.says("c")


async def test_a_members_homework_lets_a_pupil_in(owner, world):
    saved = await owner.says("/addwords kettle\nladder")
    _, picture = (await owner.taps(await owner.clicks(saved, "Set as homework"), "Create")).shown
    pupil = world.person(2)
    assert "Word 1 of 2" in await pupil.clicks(await pupil.opens(picture.text.split()[-1]), "Start")


async def test_a_group_gets_in_only_with_a_member(invitation, world):
    world.server.privacy_mode = False
    member, stranger, before = world.person(1), world.person(7), stored(world)
    (error,) = await world.after(lambda: changes_status(stranger, OLD_GROUP, "left", "member"))
    assert "[ERROR]" in error and "[ERROR]" in await stranger.at(OLD_GROUP).says("/new")
    assert not await stranger.at(OLD_GROUP).sends("hello") and stored(world) == before
    await member.opens(invitation)
    (hello,) = await world.after(lambda: changes_status(member, OLD_GROUP, "left", "member"))
    assert "Hello" in hello and "Hit!" in await stranger.at(OLD_GROUP).plays("/new", "c")
    assert "[ERROR]" in await stranger.says("/new")
    await member.at(OLD_GROUP).sends(migrate_to_chat_id=GROUP)
    assert "Hit!" in await stranger.at(GROUP).says("a")
    await world.after(lambda: changes_status(member, GROUP, "member", "left"))
    assert "[ERROR]" in await stranger.at(GROUP).says("/new")


async def test_a_match_stores_nothing_in_a_strangers_own_chat(owner, world):
    await world.after(lambda: changes_status(owner, OLD_GROUP, "left", "member"))
    ann, bob = (world.person(n).at(OLD_GROUP) for n in (1, 2))
    lobby = await bob.clicks(await ann.says("/match"), "Join", "We set the words")
    await ann.clicks(lobby, "Start")
    assert not world.rows("SELECT 1 FROM chats WHERE chat_id > 0")


@pytest.mark.parametrize("deed", ["/new", "/addwords kettle", "/challenge zebra"])
async def test_someone_from_before_can_still_be_forgotten(ann, world, deed):
    await ann.sends(deed)
    await world.start(access="invite", owner_ids=str(OWNER))
    assert "[ERROR]" in await ann.says("c")
    assert "erased" in await ann.clicks(await ann.says("/forget"), "Yes")
    assert not any(map(world.count, ("games", "lists", "challenges")))


async def test_stats_are_the_bots_for_an_owner_in_private_only(owner, invitation, world):
    await world.person(1).opens(invitation)
    page = await owner.says("/stats")
    assert "Your statistics" not in page and "Your statistics" in await owner.clicks(page, "My own")
    assert "Your statistics" in await world.person(1).says("/stats")


async def homework_by(teacher):
    saved = await teacher.says("/addwords kettle\nladder")
    _, picture = (
        await teacher.taps(await teacher.clicks(saved, "Set as homework"), "Create")
    ).shown
    return picture, re.search(r"https://\S+", picture.text)[0]


async def test_a_pupil_lets_nobody_in_until_invited(invitation, world):
    teacher, pupil, stranger = (world.person(n) for n in (1, 2, 7))
    await teacher.opens(invitation)
    await pupil.opens((await homework_by(teacher))[1])
    picture, link = await homework_by(pupil)
    assert "only people who are already in" in picture
    assert "This bot is private" in await stranger.opens(link)
    assert "Homework" in await teacher.opens(link)
    (error,) = await world.after(lambda: changes_status(pupil, OLD_GROUP, "left", "member"))
    assert "This bot is private" in error
    await pupil.opens(invitation)
    assert "Homework" in await stranger.opens(link)


async def test_the_owner_sees_who_is_in_and_through_whom(invitation, world, hangman):
    teacher, pupil = world.person(1, "Ann"), world.person(2, "Bob\x1b[2J")
    await teacher.opens(invitation)
    await pupil.opens((await homework_by(teacher))[1])
    await world.after(lambda: changes_status(teacher, OLD_GROUP, "left", "member"))
    await teacher.at(OLD_GROUP).sends(migrate_to_chat_id=GROUP)
    listed = await hangman("members")
    assert "99: an owner\n1 Ann: by an invitation" in listed
    assert "2 Bob[2J: by the homework of 1 Ann" in listed
    assert f"{GROUP}: a group, added by 1 Ann" in listed
    await teacher.clicks(await teacher.says("/forget"), "Yes")
    assert "Ann" not in await hangman("members")
