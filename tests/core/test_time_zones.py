"""A chat picks its time zone by what its clock shows. The clock starts at noon UTC, in December."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.core import zones
from bot.util.days import DAY, day_at, offset_name, start_of_day
from tests.support.world import GROUP, NOON

PLACES = [
    *("Europe/Kyiv", "Europe/Istanbul", "Europe/Dublin", "Europe/Rome", "Africa/Nairobi"),
    *("America/Toronto", "America/Lima", "America/La_Paz", "America/St_Johns", "America/Regina"),
    *("Asia/Colombo", "Asia/Kathmandu", "Asia/Manila", "Asia/Tashkent", "Australia/Melbourne"),
    *("Australia/Adelaide", "Pacific/Chatham", "Pacific/Kiritimati", "Pacific/Honolulu"),
]


@pytest.fixture
async def ann(clock, world):
    return (await world.start()).person()


async def question(person):
    return await person.clicks(await person.says("/settings"), "🕒")


def stored(world, chat_id=1):
    return world.rows("SELECT time_zone FROM chats WHERE chat_id = :id", id=chat_id)[0][0]


async def test_two_taps_set_it_and_lead_back(ann):
    page = await ann.clicks(await question(ann), "17:3")
    assert "Settings" in page and page.button("Time zone: UTC+5:30")
    assert (await ann.clicks(page, "Time zone")).button("✓ 17:3")


async def test_places_that_differ_later_in_the_year_are_offered(ann, world):
    places = await ann.clicks(await question(ann), "07:0")
    assert stored(world) == "America/New_York" and places.button("✓ New York")
    assert "Settings" in await ann.clicks(places, "· no summer time")
    assert stored(world) == "America/Bogota"


async def test_the_language_says_which_place_is_likeliest(ann, world):
    luz = world.person(2, language="es")
    assert (await luz.clicks(await question(luz), "07:0")).button("Nueva York")
    assert stored(world, 2) == "America/Bogota"


async def test_in_a_group_it_is_not_for_any_member(ann, world):
    world.server.members[GROUP, ann.id] = "creator"
    page = await question(ann.at(GROUP))
    assert "Only admins" in (await world.person(2).at(GROUP).taps(page, "17:3")).toast
    await ann.at(GROUP).taps(page, "17:4")
    assert stored(world, GROUP) == "Asia/Kathmandu"


async def test_forged_data_changes_nothing(ann, world):
    page, code = await question(ann), zones.code_of(ZoneInfo("Asia/Kolkata"))
    for data in ("tzc:Mars:page:main:0", f"tzp:{code}:nowhere"):
        assert "out of date" in (await ann.taps(page, data=data)).toast
    assert not world.count("chats WHERE time_zone <> ''")


@pytest.mark.parametrize("days", [0, 190])
def test_anyone_finds_a_zone_that_keeps_their_time_all_year(table, days):
    def year_in(zone):
        moments = (datetime.fromtimestamp(table.now + day * DAY, zone) for day in range(365))
        return [moment.utcoffset() for moment in moments]

    table.now += days * DAY
    for number, home in enumerate(map(ZoneInfo, PLACES), start=1):
        ann = table.context(number)
        zones.choose(ann, zones.code_of(zones.by_clock(ann)[zones.clock_of(home, ann.now)]))
        assert year_in(home) in map(year_in, zones.alike(ann)), home


@given(st.integers(NOON, NOON + 366 * DAY), st.sampled_from([*PLACES, "America/Santiago"]))
def test_a_moment_lies_within_its_day(moment, place):
    zone = ZoneInfo(place)
    day = day_at(moment, zone)
    assert start_of_day(day, zone) <= moment < start_of_day(day + 1, zone)


def test_an_offset_is_named_as_people_write_it():
    places = ("UTC", "America/St_Johns", "Asia/Seoul", "America/Lima")
    names = [offset_name(NOON, ZoneInfo(place)) for place in places]
    assert names == ["UTC", "UTC-3:30", "UTC+9", "UTC-5"]


async def test_big_cities_are_offered_even_if_their_clocks_agree(ann, world):
    places = await ann.clicks(await question(ann), "09:0")
    assert places.button("✓ São Paulo")
    await ann.taps(places, "Buenos Aires")
    assert stored(world) == "America/Argentina/Buenos_Aires"
