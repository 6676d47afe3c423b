"""The start links of release 1.0.0 that the first release did not have. They are never edited."""

import pytest

from tests.released.checks import (
    both,
    chat_has,
    count,
    is_refused,
    match_has,
    moves,
    offers,
    plays,
    stores,
)
from tests.released.mid_play import (
    CARD,
    CONFIRMING,
    EMPTY_GROUP,
    HOMEWORK,
    INVITATION,
    NEW,
    OPEN_DUEL,
    RACE,
    RACE_LOBBY,
    TEACHER,
    UNIT,
    expect,
)

pytestmark = pytest.mark.thorough


@pytest.fixture
def database_url(sqlite_url):
    """A sample means the same on either database, and these are many."""
    return sqlite_url


def has_joined(token):
    return count(f"set_players WHERE token = '{token}' AND user_id = {NEW}", 1)


IN_PRIVATE = [
    (NEW, "daily_main", plays(NEW, "mode, word", "daily", "lake")),
    (NEW, f"daily_{UNIT}", plays(NEW, "mode, list_key", "daily", UNIT)),
    (NEW, f"card_{CARD}", both(has_joined(CARD), plays(NEW, "mode, word", "daily", "lake"))),
    (NEW, "match", offers("startgroup=match")),
    (45, f"setword_{CONFIRMING}", chat_has(45, "awaiting", f"match-word:{CONFIRMING}")),
    (NEW, "watching", both(offers("do:new"), count(f"games WHERE chat_id = {NEW}", 0))),
    (NEW, f"race_{RACE_LOBBY}", has_joined(RACE_LOBBY)),
    (NEW, f"race_{RACE}", both(has_joined(RACE), plays(NEW, "mode", "race"))),
    (NEW, f"duel_{OPEN_DUEL}", both(has_joined(OPEN_DUEL), plays(NEW, "mode", "duel"))),
    (TEACHER, "homework", offers(f"class:{HOMEWORK}:0")),
    (NEW, f"homework_{HOMEWORK}", offers(f"pupil-start:{HOMEWORK}")),
]
IN_A_GROUP = [
    (NEW, "match", match_has(EMPTY_GROUP, "phase", "lobby")),
    (TEACHER, f"homework_{HOMEWORK}", offers(f"start=homework_{HOMEWORK}")),
    (
        TEACHER,
        f"classrace_{UNIT}",
        stores(
            f"SELECT kind, list_key, by_time FROM sets WHERE chat_id = {EMPTY_GROUP}",
            "race",
            UNIT,
            0,
        ),
    ),
]


@pytest.mark.parametrize(
    ("who", "payload", "check"), IN_PRIVATE, ids=[row[1] for row in IN_PRIVATE]
)
async def test_a_link_in_private(playing, who, payload, check):
    expect(check, playing, await playing.person(who).sends(f"/start {payload}"))


@pytest.mark.parametrize(
    ("who", "payload", "check"), IN_A_GROUP, ids=[row[1] for row in IN_A_GROUP]
)
async def test_a_link_in_a_group(playing, who, payload, check):
    expect(check, playing, await playing.person(who).at(EMPTY_GROUP).sends(f"/start {payload}"))


async def test_an_invitation_lets_in_and_who_used_it_stays_in(playing):
    await playing.start(access="invite")
    newcomer = playing.person(NEW)
    assert is_refused(await newcomer.sends("/new"), "")
    admitted = both(count(f"admitted WHERE chat_id = {NEW}", 1), plays(NEW, "mode", "classic"))
    expect(admitted, playing, await newcomer.sends(f"/start invite_{INVITATION}"))
    expect(moves(3, "c"), playing, await playing.person(10).sends("c"))
