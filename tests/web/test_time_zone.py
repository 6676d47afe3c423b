"""A newcomer's browser says which time zone it is in. The clock starts at noon UTC."""

import pytest

from tests.support.visitors import Device, invitation, serve


async def newcomer(world, zone):
    await serve(world)
    start = invitation(world)
    device = await Device(world).enters(start, "Olga", zone)
    await device.sends(f"/start {start}")
    return device


async def test_she_is_not_asked_for_it(clock, world):
    olga = await newcomer(world, "Asia/Seoul")
    await olga.says("/daily")
    ending = await olga.says("cake")
    assert "UTC" not in ending and not any("zone" in label for label in ending.labels)
    saved = await olga.says("/addwords el perro - dog")
    days = await olga.clicks(saved, "Set as homework", "Deadline")
    assert "Pick a day" in days and days.button("UTC+9")


@pytest.mark.parametrize("zone", ["Asia/Katmandu", "Europe/Andorra", "Etc/GMT+5", "UTC"])
async def test_one_that_is_not_on_offer_can_be_kept_or_changed(clock, world, zone):
    olga = await newcomer(world, zone)
    await olga.clicks(await olga.says("/settings"), "Time zone", "✓")
    assert world.rows("SELECT time_zone FROM chats") == [(zone,)]
    await olga.clicks(await olga.says("/settings"), "Time zone", "21:0")
    assert (await olga.says("/settings")).button("UTC+9")


@pytest.mark.parametrize("zone", ["", "Etc/Unknown", "Asia", "../zones.txt", "a\0"])
async def test_without_a_real_one_she_is_asked(clock, world, zone):
    olga = await newcomer(world, zone)
    await olga.says("/daily")
    assert (await olga.says("cake")).button("zone")


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
async def test_in_a_trial_another_browser_does_not_change_it(clock, world):
    await serve(world, trial=True)
    await Device(world).enters(zone="Asia/Seoul")
    second = await Device(world).enters(zone="America/Lima")
    assert (await second.says("/settings")).button("UTC+9")
