"""A class whose pupils, or whose teacher, have no Telegram."""

import time

import pytest

from tests.support import school
from tests.support.school import SPANISH, Class, last, refusal, rows_by_name, tap, workbook
from tests.support.visitors import Device, invitation, invited, payload, serve
from tests.support.world import until

pytestmark = pytest.mark.thorough


@pytest.fixture
async def ann(clock, world):
    await serve(world)
    return world.person(1, "Ms Ann")


async def joins(world, class_, name, device=None):
    device = device or Device(world)
    if device.id:
        asked = await device.says(f"/start {payload(class_.link)}")
    else:
        asked = await device.comes_by(payload(class_.link))
    sure = await device.clicks(asked, name) if name in asked.labels else await device.says(name)
    assert "Telegram" not in sure and "You are in" in await device.clicks(sure, "Join")
    return device


async def code_of(device):
    return (await device.me())["code"]


async def test_she_sees_all_pupils_in_one_table_however_they_came(class_, ann, world, clock):
    assert class_.link.startswith(f"{world.settings['web_url']}/?start=class_")
    await class_.page("Paste register")
    await ann.says("Cleo\nDan")
    hello = await Device(world).get("hello", start=payload(class_.link))
    assert hello.json["entrance"] == "nameless"
    cleo, eve = await joins(world, class_, "Cleo"), await joins(world, class_, "Eve")
    (bob,) = await class_.enrol("Bob")
    await cleo.leaves()
    await class_.assign("Week 3")
    await school.do(bob, "Week 3", misses=["el árbol"])
    await world.waits(clock, days=3)
    await cleo.listens()
    await cleo.taps(await cleo.sees("Week 3"), "Start")
    assert "finished this homework" in (await cleo.sends("el árbol"))[-1]
    rows = rows_by_name(workbook(await class_.page("Gradebook")).worksheets[0])
    assert [rows[name][1].value for name in ("Bob", "Cleo")] == [0, 1]
    assert {"Dan", "Eve"} <= rows.keys() and (await eve.me())["name"] == "Eve"


async def test_a_pupil_who_types_her_own_name_again_is_led_to_her_code(class_, world):
    await joins(world, class_, "Cleo")
    await class_.enrol("Bob")
    again = Device(world)
    assert (await again.comes_by(payload(class_.link))).button("personal code")["signIn"]
    refused = await again.says("cleo")
    assert refused.text.startswith("[ERROR]") and "sign in with your personal code" in refused
    assert refused.button("personal code")["signIn"]
    assert "code" not in await again.says("Bob")
    await (in_telegram := world.person(2)).opens(class_.link)
    assert "code" not in await in_telegram.says("Cleo")


async def test_a_guest_is_not_asked_for_words_that_would_be_refused(class_, world):
    cleo = await joins(world, class_, "Cleo")
    lists = await cleo.says("/lists")
    assert lists.labels == ["All word lists"] and "file" not in lists
    assert "New list" not in (await cleo.says("/learn")).labels


async def test_she_prints_the_codes_and_printing_changes_none(class_, world):
    await class_.enrol("Bob")
    assert "Personal codes" not in (await class_.page("Pupils")).labels
    pupils = {name: await joins(world, class_, name) for name in ("=Cleo", "Dan")}
    before = {name: await code_of(each) for name, each in pupils.items()}
    sheet = workbook(await class_.page("Pupils", "Personal codes", "print")).active
    slips = [row for row in sheet.iter_rows(min_row=2, values_only=True) if row[0]]
    assert slips == [(name, world.settings["web_url"], code) for name, code in before.items()]
    assert (await Device(world).signs_in(slips[1][2])).id == pupils["Dan"].id


async def test_a_new_code_signs_out_whoever_had_the_old_one(class_, ann, world):
    cleo, dan = await joins(world, class_, "Cleo"), await joins(world, class_, "Dan")
    old, dans = await code_of(cleo), await code_of(dan)
    page = await class_.page("Pupils", "Cleo", "Personal code")
    assert old in page
    new = (await tap(ann, page, "New code")).text.split("\n")[1]
    await until(lambda: cleo.end == "signed-out")
    assert (await cleo.post("sign-in", code=old)).status == 403 and await code_of(dan) == dans
    assert "7B" in str((await (await cleo.signs_in(new)).says("/classes")).labels)
    await class_.page("Pupils", "Personal codes", "New codes", "Yes")
    await until(lambda: cleo.end and dan.end)
    for code in (new, dans):
        assert (await dan.post("sign-in", code=code)).status == 403


async def test_only_a_teacher_sees_codes_and_only_those_of_her_guests(class_, ann, world):
    cleo = await joins(world, class_, "Cleo")
    await joins(world, class_, "Olga", await invited(world))
    (bob,) = await class_.enrol("Bob")
    assert "Personal code" not in (await class_.page("Pupils", "Olga")).labels
    every = await class_.page("Pupils", "Personal codes")
    assert "browser: 1." in every
    sure = await class_.page("Pupils", "Personal codes", "New codes")
    one = await class_.page("Pupils", "Cleo", "Personal code")
    ways = [key["callback_data"] for each in (every, sure, one) for key in each.buttons]
    for data in ways:
        await refusal(bob, last(bob), data=data)
    await class_.page("Pupils", "Cleo", "Remove")
    await refusal(ann, one, "New code")
    assert await cleo.me()


async def test_a_guest_cannot_teach_and_someone_invited_can(class_, world):
    link = (await class_.page("Manage", "Add a teacher")).text.split()[-1]
    gus = await joins(world, await Class.made(class_.teacher, "8A"), "Gus")
    assert (await gus.says("/classes")).labels == ["🎒 8A"]
    offer = await gus.says(f"/start {payload(link)}")
    assert await gus.taps(offer, "Become") == [] and "As a guest" in gus.toast
    await gus.sends(f"/start {invitation(world)}")
    assert "7B" in await gus.clicks(offer, "Become")


async def test_in_a_private_bot_the_link_lets_in_until_joining_is_closed(clock, world):
    await serve(world, access="invite", owner_ids="1")
    class_ = await Class.made(world.person(1))
    await joins(world, class_, "Cleo")
    await class_.page("Manage", "Close joining")
    assert (await Device(world).post("enter", start=payload(class_.link))).status == 403


async def test_nobody_in_a_class_is_erased_for_being_away(class_, world, clock):
    await joins(world, class_, "Cleo")
    await joins(world, class_, "Gone")
    olga = await invited(world)
    await olga.taps(await olga.says("/classes"), "New class")
    await olga.sends("8A")
    await class_.page("Pupils", "Gone", "Remove")
    await world.waits(clock, days=400)
    await until(
        lambda: (
            not world.rows("SELECT 1 FROM visitors WHERE checked_at < :t", t=time.time() - 86400)
        )
    )
    assert sorted(world.rows("SELECT name FROM visitors")) == [("Cleo",), ("Olga",)]


async def test_a_race_in_the_room_with_its_scoreboard_in_a_browser(clock, world):
    await serve(world)
    olga = await invited(world)
    await olga.sends("/giveup")
    await olga.sends(SPANISH)
    await olga.taps(await olga.says("/classes"), "New class")
    picture, page = await olga.sends("7B")
    assert (await olga.downloads(picture)).body.startswith(b"\x89PNG")
    class_ = Class(olga, "7B", picture.address)
    await class_.join(bob := world.person(2, "Bob"))
    cleo = await joins(world, class_, "Cleo")
    lobby = await olga.clicks(page, "Race", "Español", "Week 3", "Done", "Invite the class")
    await world.settle()
    url = last(bob).button("Join")["url"]
    assert url.startswith("https://t.me/")
    await bob.sends(f"/start {payload(url)}")
    invite = (await cleo.listens()).messages[-1]
    await cleo.sends(f"/start {invite.button('Join')['start']}")
    await olga.taps(lobby, "Start")
    await cleo.sees("_ _")
    await cleo.sends("el árbol")
    assert (await olga.sees("Cleo – 🟩"))["id"] == lobby["id"]
    await world.stop()
    clock.advance(seconds=30)
    await serve(world)
    await olga.listens()
    await cleo.listens()
    scoreboard = await olga.sees("I was offline")
    assert not scoreboard["isNews"] and scoreboard["turn"] == olga.turn
    await bob.sends("/giveup")
    await olga.sees("🥇 Cleo")
    await cleo.sees("Your place: 1 of 2")
