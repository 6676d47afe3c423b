"""Buttons and links stay in chats for ever, so each goes on doing what it did when it was sent.

The samples were made by the release, for the database `0001-slow call`, and are never edited. They
are judged by what is stored and which buttons come back, since the wording may change.
"""

import pytest

from tests.released.checks import both, count, is_refused, moves, offers, old_message, shows, stores
from tests.support.world import GROUP

pytestmark = pytest.mark.thorough

LIST, CHALLENGE = "7J_JLHls5D4NUK9l", "YmHTxEElx-fJQRVJ"
ANN, BOB, EVE, MIN, NEW = 1, 2, 3, 5, 9
"""Ann owns the list and the challenge. Bob plays game 4, Eve game 5, and Min the untouched 9."""


@pytest.fixture
def database_url(sqlite_url):
    """A button means the same on either database, and these are many."""
    return sqlite_url


def setting(name, expected, chat_id=NEW):
    return stores(f"SELECT {name} FROM chats WHERE chat_id = {chat_id}", expected)


def begins(mode, list_key="main"):
    return stores("SELECT mode, list_key FROM games WHERE id > 9", mode, list_key)


IN_PRIVATE = [
    (MIN, "key:9:2", moves(9, "c")),
    (MIN, "letters:9", offers("key:9:I")),
    (MIN, "hint:9:category", moves(9, "?")),
    (BOB, "hint:4:clue", moves(4, "z !")),
    (MIN, "quit:9", both(offers("giveup:9"), moves(9, ""))),
    (MIN, "giveup:9", moves(9, ".")),
    (MIN, "lower:9:20:4", moves(9, "cake")),
    (MIN, "capitals:9:2", both(moves(9, ""), setting("capitals", 1, MIN))),
    (ANN, "review:1", shows("cake")),
    (NEW, "start:new", begins("classic")),
    (NEW, "start:evil", begins("evil")),
    (ANN, "start:practice", begins("practice")),
    (NEW, f"start:list_{LIST}", both(begins("classic", LIST), setting("list_key", LIST))),
    (EVE, "switch:5:daily", both(moves(5, "a ."), begins("daily"))),
    (EVE, f"switch:5:challenge_{CHALLENGE}", both(moves(5, "a ."), begins("challenge", ""))),
    (NEW, "words:ru", begins("classic", "ru")),
    (MIN, "words:ko", both(begins("classic", "ko"), count("games WHERE id = 9", 0))),
    (NEW, "do:new", begins("classic")),
    (NEW, "do:daily", begins("daily")),
    (NEW, "do:evil", begins("evil")),
    (ANN, "do:practice", begins("practice")),
    (NEW, "do:challenge", setting("awaiting", "challenge")),
    (NEW, "do:addwords", setting("awaiting", "words:")),
    (ANN, "do:lists", offers(f"list:{LIST}")),
    (ANN, "do:stats", shows("2")),
    (NEW, "do:settings", offers("set:lives:5")),
    (NEW, "do:help", offers("do:settings")),
    (NEW, "do:privacy", offers("do:forget")),
    (NEW, "do:forget", offers("forget:9:yes")),
    (NEW, "set:language:ko", setting("language", "ko")),
    (NEW, "set:language:auto", setting("language", "")),
    (NEW, "set:lives:5", setting("lives", 5)),
    (NEW, "set:capitals:on", setting("capitals", 1)),
    (ANN, "set:capitals:off", setting("capitals", 0, ANN)),
    (NEW, "set:difficulty:hard", setting("difficulty", "hard")),
    (NEW, "set:list:ru", setting("list_key", "ru")),
    (NEW, "set:category:740a86c9", setting("category", "Food")),
    (ANN, "set:category:any", setting("category", "", ANN)),
    (NEW, "page:main:0", offers("page:lists:0")),
    (NEW, "page:lists:0", offers("set:list:ko")),
    (NEW, "page:categories:0", offers("set:category:740a86c9")),
    (ANN, "forget:1:yes", count("games WHERE chat_id = 1", 0)),
    (ANN, "forget:1:no", count("games WHERE chat_id = 1", 2)),
    (NEW, "cancel", offers("do:new")),
    (ANN, f"peek:{CHALLENGE}", shows("zebra")),
    (ANN, "close", count("challenges WHERE closes_at > 1800000000", 0)),
    (ANN, "lists", offers(f"list:{LIST}")),
    (ANN, f"list:{LIST}", offers(f"start:list_{LIST}")),
    (ANN, f"extend:{LIST}", setting("awaiting", f"words:{LIST}", ANN)),
    (ANN, f"delete:{LIST}", both(offers(f"erase:{LIST}"), count("lists WHERE owner_id = 1", 1))),
    (ANN, f"erase:{LIST}", count("lists WHERE owner_id = 1", 0)),
    (BOB, f"leave:{LIST}", count("list_followers", 0)),
]
IN_THE_GROUP = [
    ("key:7:2", moves(7, "a c")),
    ("giveup:7", moves(7, "a .")),
    ("review:6", shows("lake")),
    ("do:top", shows("Bob")),
]
LINKS = [
    (NEW, "new", begins("classic")),
    (NEW, "daily", begins("daily")),
    (NEW, "evil", begins("evil")),
    (ANN, "practice", begins("practice")),
    (NEW, f"list_{LIST}", begins("classic", LIST)),
    (NEW, f"challenge_{CHALLENGE}", begins("challenge", "")),
    (NEW, "challenge", setting("awaiting", "challenge")),
    (NEW, "addwords", setting("awaiting", "words:")),
    (ANN, "lists", offers(f"list:{LIST}")),
    (NEW, "help", offers("do:settings")),
    (GROUP, "new", begins("classic")),
    (GROUP, f"list_{LIST}", begins("classic", LIST)),
    (GROUP, f"challenge_{CHALLENGE}", begins("challenge", "")),
]
# The data, then the word, the move, the language, and the ids of the starter and the setter.
SEALED = [
    ("~=AjTl2EDP3F0x~6`u%E&vRM4AXr2", "piñata", "n", "en", 1, 1),
    ("~2)5V02^oce@IIoqb%0yKUV<1@", "cake", "c", "en", 1, None),
    ("~6k~5Bhoap_P)iEoyijT@Fy8", "ёж", "ж", "ru", 1, 1),
    ("~09JY-=dH}<+5+(1@Y%aL${R0X", "과일", "ㄱ", "ko", 1, 1),
    ("~>X{Tw3&)ifUD3?txw=1od(_l>Z+W", "erdős", "o", "en", 2**40, 2**40),
]


@pytest.mark.parametrize(("who", "data", "check"), IN_PRIVATE, ids=[row[1] for row in IN_PRIVATE])
async def test_a_button_in_private(released, who, data, check):
    tap = await released.person(who).taps(old_message(released, who), data=data)
    assert check(released, tap.shown, tap.toast) and not is_refused(tap.shown, tap.toast)


@pytest.mark.parametrize(("data", "check"), IN_THE_GROUP, ids=[row[0] for row in IN_THE_GROUP])
async def test_a_button_in_a_group(released, data, check):
    tap = await released.person(BOB).taps(old_message(released, GROUP, 77), data=data)
    assert check(released, tap.shown, tap.toast) and not is_refused(tap.shown, tap.toast)


@pytest.mark.parametrize(("chat", "payload", "check"), LINKS, ids=[row[1] for row in LINKS])
async def test_a_start_link(released, chat, payload, check):
    person = released.person(chat) if chat > 0 else released.person(NEW).at(chat)
    shown = await person.sends(f"/start {payload}")
    assert check(released, shown, "") and not is_refused(shown, "")


@pytest.mark.parametrize("sample", SEALED, ids=[row[1] for row in SEALED])
async def test_a_sealed_inline_button(released, sample):
    await released.person(NEW).taps(old_message(released, "never-tapped"), data=sample[0])
    columns = "word, moves, language, starter_id, setter_id"
    assert released.rows(f"SELECT {columns} FROM games WHERE id > 9") == [sample[1:]]
