"""The buttons of release 1.0.0 that the first release did not have, for `0008-mid-play`.

As in `test_buttons.py`, the samples are never edited, and are judged by what is stored and which
buttons come back.
"""

import pytest

from tests.released.checks import (
    PICTURE,
    WORKBOOK,
    both,
    chat_has,
    count,
    in_chat,
    list_holds,
    match_has,
    never,
    offers,
    old_message,
    plays,
    sends_file,
    shows,
    state_is,
    stores,
    timer_waits,
)
from tests.released.mid_play import (
    ADMIN,
    ANIMALS,
    ASKING,
    ASKING_GROUP,
    CARD_GROUP,
    CHALLENGE,
    CHALLENGE_BACK,
    CLASS_GROUP,
    CLOSED_HOMEWORK,
    CONFIRMING,
    CONFIRMING_GROUP,
    EMPTY_GROUP,
    GUESS_GROUP,
    HEADED_TABLE,
    HOMEWORK,
    LOBBY,
    LOBBY_GROUP,
    NEW,
    OLD_DUEL,
    OLD_RACE,
    OLD_RACE_GROUP,
    OPEN_DUEL,
    OWNER,
    PUPIL,
    RACE,
    RACE_GROUP,
    RACE_LOBBY,
    RACE_LOBBY_GROUP,
    TABLE,
    TEACHER,
    UNASKED,
    UNIT,
    expect,
)

pytestmark = pytest.mark.thorough


@pytest.fixture
def database_url(sqlite_url):
    """A sample means the same on either database, and these are many."""
    return sqlite_url


def list_has(owner_id, column, expected):
    return stores(f"SELECT {column} FROM lists WHERE owner_id = {owner_id}", expected)


def cat_has(columns, *expected):
    return stores(f"SELECT {columns} FROM list_words WHERE word = 'cat' AND {OF_23}", *expected)


def sets_homework(*expected):
    days = "CASE WHEN ends_at = 0 THEN 0 ELSE round((ends_at - made_at) / 86400) END"
    columns = f"size, {days}, lives, picture, shows_clue"
    new = f"owner_id = {TEACHER} AND token NOT IN ('{HOMEWORK}', '{CLOSED_HOMEWORK}')"
    return both(stores(f"SELECT {columns} FROM sets WHERE {new}", *expected), sends_file(PICTURE))


def exists(table, token, how_many=1):
    return count(f"{table} WHERE token = '{token}'", how_many)


def in_match(user_id, how_many=1):
    return count(f"match_players WHERE user_id = {user_id} AND is_out = 0", how_many)


def is_banned(user_id):
    return count(f"bans WHERE chat_id = {user_id}", 1)


def reports(item, author_id):
    return in_chat(OWNER, offers(f"remove:{item}"), offers(f"ban:{item}:{author_id}"))


OF_23 = "list_key IN (SELECT list_key FROM lists WHERE owner_id = 23)"
PLAIN_PLAN = f"{UNIT}:all:0:7:gallows:1"

MENUS = [
    (NEW, "menu:main", offers("menu:play")),
    (NEW, "menu:play", offers("do:evil")),
    (NEW, "menu:more", offers("do:privacy")),
    (NEW, "do:match", offers("startgroup=match")),
    (NEW, "do:race", count(f"sets WHERE kind = 'duel' AND owner_id = {NEW}", 1)),
    (TEACHER, "do:homework", offers(f"class:{HOMEWORK}:0")),
    (1, "do:review", shows("lake")),
    (NEW, "words:es", plays(NEW, "list_key", "es")),
    (NEW, "words:pt", plays(NEW, "list_key", "pt")),
    (NEW, "words:en", plays(NEW, "list_key", "en")),
    (NEW, "remind:on", both(timer_waits(NEW, "reminder"), offers("remind:off"))),
    (11, "remind:off", both(timer_waits(11, "reminder", 0), offers("remind:on"))),
    (NEW, "start:daily_main", plays(NEW, "mode, word", "daily", "lake")),
]
LISTS = [
    (TEACHER, "lists:0", offers(f"list:{UNIT}")),
    (TEACHER, f"show:{UNIT}", both(shows("otter"), offers(f"trim:{UNIT}:0"))),
    (TEACHER, f"show:{UNIT}:1", both(shows("wrench"), offers(f"trim:{UNIT}:1"))),
    (TEACHER, f"trim:{UNIT}:1", offers(f"unword:{UNIT}:67ff1f60:21")),
    (
        TEACHER,
        f"unword:{UNIT}:67ff1f60:21",
        both(list_has(TEACHER, "size", 21), count("list_words WHERE word = 'wrench'", 0)),
    ),
    (TEACHER, f"rename:{UNIT}", chat_has(TEACHER, "awaiting", f"rename:{UNIT}")),
    (TEACHER, f"replace:{UNIT}", chat_has(TEACHER, "awaiting", f"replace:{UNIT}")),
    (TEACHER, f"copy:{UNIT}", count(f"lists WHERE owner_id = {TEACHER} AND size = 22", 2)),
    (TEACHER, f"download:{UNIT}", both(sends_file(WORKBOOK), offers(f"list:{UNIT}"))),
    (25, f"keep:{UNASKED}", list_holds(25, "apple", "pear", "plum")),
    (23, f"swap:{TABLE}", list_holds(23, "gato", "perro", "lechuza")),
    (24, f"allwords:{HEADED_TABLE}", list_holds(24, "cat", "gato", "dog", "perro")),
    (23, f"role:{TABLE}:1:none", cat_has("clue, category", "", "Pets")),
    (23, f"role:{TABLE}:2:clue", cat_has("clue", "Pets")),
    (23, f"role:{TABLE}:1:category", cat_has("category", "gato")),
    (23, f"role:{TABLE}:1:word", count(f"list_words WHERE word = 'lechuza' AND {OF_23}", 1)),
    (
        23,
        f"first:{TABLE}:drop",
        both(count(f"list_words WHERE word = 'cat' AND {OF_23}", 0), offers(f"first:{TABLE}:keep")),
    ),
    (24, f"first:{HEADED_TABLE}:keep", list_holds(24, "word", "cat", "dog")),
    (23, f"alphabets:{TABLE}", offers(f"alphabet:{TABLE}:es")),
]
CHALLENGES = [
    (26, f"join:{CHALLENGE}", count("challenges WHERE word = 'ice cream' AND clue = ''", 1)),
    (26, f"shut:{CHALLENGE}", count("challenges WHERE setter_id = 26 AND closes_at > 1.8e9", 0)),
    (27, f"back:{CHALLENGE}", chat_has(27, "awaiting", f"challenge:{CHALLENGE}")),
    (27, f"send:{CHALLENGE_BACK}", in_chat(26, offers(f"start:challenge_{CHALLENGE_BACK}"))),
    (26, f"start:challenge_{CHALLENGE_BACK}", plays(26, "word", "melon")),
]
TEACHING = [
    (TEACHER, f"assign:{UNIT}", offers(f"set-hw:{PLAIN_PLAN}")),
    (TEACHER, f"plan:{PLAIN_PLAN}", offers(f"set-hw:{PLAIN_PLAN}")),
    (TEACHER, f"scope:{PLAIN_PLAN}:0", offers(f"plan:{UNIT}:{ANIMALS}:0:7:gallows:1")),
    (TEACHER, f"set-hw:{PLAIN_PLAN}", sets_homework(22, 0, 7, "gallows", 1)),
    (TEACHER, f"set-hw:{UNIT}:{ANIMALS}:1:5:snowman:0", sets_homework(2, 1, 5, "snowman", 0)),
    (TEACHER, f"set-hw:{UNIT}:all:3:10:flower:1", sets_homework(22, 3, 10, "flower", 1)),
    (TEACHER, f"set-hw:{UNIT}:all:7:7:gallows:0", sets_homework(22, 7, 7, "gallows", 0)),
    (TEACHER, "assignments:0", offers(f"class:{CLOSED_HOMEWORK}:0")),
    (TEACHER, f"class:{HOMEWORK}:0", both(shows("P21"), offers(f"hw-file:{HOMEWORK}"))),
    (TEACHER, f"hw-link:{HOMEWORK}", both(sends_file(PICTURE), offers(f"=homework_{HOMEWORK}"))),
    (TEACHER, f"hw-file:{HOMEWORK}", both(sends_file(WORKBOOK), offers(f"class:{HOMEWORK}:0"))),
    (TEACHER, f"hw-again:{HOMEWORK}", sets_homework(2, 3, 7, "gallows", 1)),
    (TEACHER, f"hw-state:{HOMEWORK}:close", state_is(HOMEWORK, "over")),
    (TEACHER, f"hw-state:{CLOSED_HOMEWORK}:open", state_is(CLOSED_HOMEWORK, "open")),
    (
        TEACHER,
        f"hw-delete:{HOMEWORK}",
        both(offers(f"hw-erase:{HOMEWORK}"), exists("sets", HOMEWORK)),
    ),
    (TEACHER, f"hw-erase:{HOMEWORK}", exists("sets", HOMEWORK, 0)),
    (PUPIL, f"pupil:{HOMEWORK}", offers(f"start:homework_{HOMEWORK}")),
    (PUPIL, f"pupil-name:{HOMEWORK}", chat_has(PUPIL, "awaiting", f"pupil:{HOMEWORK}")),
    (NEW, f"pupil-start:{HOMEWORK}", plays(NEW, "mode, list_key", "homework", UNIT)),
    (PUPIL, f"start:homework_{HOMEWORK}", offers("key:18:")),
]
CONTESTS = [
    (45, f"match-word:{CONFIRMING}", plays(CONFIRMING_GROUP, "word, clue", "polar bear", "white")),
    (43, f"match-pass:{ASKING}", plays(ASKING_GROUP, "mode, list_key", "match", "main")),
    (53, f"start:duel_{OPEN_DUEL}", plays(53, "mode", "duel")),
    (56, f"reduel:{OLD_DUEL}", both(plays(56, "mode", "duel"), in_chat(57, offers("start:duel_")))),
]
MODERATION = [
    (PUPIL, "report:18", reports(f"homework:{HOMEWORK}", TEACHER)),
    (OWNER, "stats", both(offers("do:new"), never(offers("'stats'")))),
    (OWNER, f"remove:challenge:{CHALLENGE}", exists("challenges", CHALLENGE, 0)),
    (OWNER, f"remove:homework:{HOMEWORK}", exists("sets", HOMEWORK, 0)),
    (OWNER, f"remove:list:{UNIT}", count(f"lists WHERE owner_id = {TEACHER}", 0)),
    (OWNER, "remove:game:11", count("games WHERE id = 11", 0)),
    (
        OWNER,
        f"ban:challenge:{CHALLENGE}:26",
        both(is_banned(26), exists("challenges", CHALLENGE, 0)),
    ),
    (OWNER, f"ban:homework:{HOMEWORK}:20", both(is_banned(20), exists("sets", HOMEWORK, 0))),
    (OWNER, f"ban:list:{UNIT}:20", both(is_banned(20), count("lists WHERE owner_id = 20", 0))),
    (OWNER, "ban:game:11:1", both(is_banned(1), count("games WHERE id = 11", 0))),
    (OWNER, "unban:13", count("bans", 0)),
]
IN_PRIVATE = MENUS + LISTS + CHALLENGES + TEACHING + CONTESTS + MODERATION

OPTIONS = "words, seconds, own_words"
IN_GROUPS = [
    (NEW, EMPTY_GROUP, "do:match", match_has(EMPTY_GROUP, "phase", "lobby")),
    (NEW, EMPTY_GROUP, "do:race", offers("start=race_")),
    (NEW, EMPTY_GROUP, "do:daily", offers("start=card_")),
    (PUPIL, LOBBY_GROUP, "watch", count(f"lobby_watchers WHERE user_id = {PUPIL}", 1)),
    (PUPIL, CLASS_GROUP, "report:19", reports(f"list:{UNIT}", TEACHER)),
    (PUPIL, CLASS_GROUP, f"report-homework:{HOMEWORK}", reports(f"homework:{HOMEWORK}", TEACHER)),
    (NEW, LOBBY_GROUP, f"match-join:{LOBBY}", in_match(NEW)),
    (41, LOBBY_GROUP, f"match-leave:{LOBBY}", in_match(41, 0)),
    (40, LOBBY_GROUP, f"match-list:{LOBBY}:ru", chat_has(LOBBY_GROUP, "list_key", "ru")),
    (40, LOBBY_GROUP, f"match-go:{LOBBY}", plays(LOBBY_GROUP, "mode", "match")),
    (40, LOBBY_GROUP, f"match-end:{LOBBY}", exists("matches", LOBBY, 0)),
    (NEW, EMPTY_GROUP, "rematch:3:15:0", match_has(EMPTY_GROUP, OPTIONS, 3, 15, 0)),
    (NEW, EMPTY_GROUP, "rematch:20:60:1", match_has(EMPTY_GROUP, OPTIONS, 20, 60, 1)),
    (
        36,
        GUESS_GROUP,
        "rematch:5:30:0:22",
        both(
            match_has(GUESS_GROUP, OPTIONS, 5, 30, 0),
            count("games WHERE id = 22 AND finished = 0", 0),
        ),
    ),
    (50, RACE_LOBBY_GROUP, f"go:{RACE_LOBBY}", plays(51, "mode", "race")),
    (11, RACE_GROUP, f"halt:{RACE}", both(state_is(RACE, "over"), offers(f"rerace:{RACE}"))),
    (
        52,
        OLD_RACE_GROUP,
        f"rerace:{OLD_RACE}",
        stores(f"SELECT size FROM sets WHERE chat_id = {OLD_RACE_GROUP} AND state = 'lobby'", 2),
    ),
]

# Each button of a series changes what the one before it stored.
SERIES = {
    "settings": (
        NEW,
        NEW,
        [
            *(
                (f"set:language:{code}", chat_has(NEW, "language", code))
                for code in ("es", "pt", "ru", "en")
            ),
            *(
                (f"set:picture:{name}", chat_has(NEW, "picture", name))
                for name in ("snowman", "flower", "gallows")
            ),
            ("set:shows_category:on", chat_has(NEW, "shows_category", 1)),
            ("set:shows_category:off", chat_has(NEW, "shows_category", 0)),
            ("set:lives:7", chat_has(NEW, "lives", 7)),
            ("set:difficulty:easy", chat_has(NEW, "difficulty", "easy")),
            ("set:difficulty:medium", chat_has(NEW, "difficulty", "medium")),
            ("set:difficulty:any", chat_has(NEW, "difficulty", "")),
            ("set:list:basic-es", chat_has(NEW, "list_key", "basic-es")),
            ("set:list:main", chat_has(NEW, "list_key", "main")),
            ("set:reminder:on", timer_waits(NEW, "reminder")),
            ("set:reminder:off", timer_waits(NEW, "reminder", 0)),
        ],
    ),
    "a group's settings": (
        ADMIN,
        CARD_GROUP,
        [
            ("set:admins_start:on", chat_has(CARD_GROUP, "admins_start", 1)),
            ("set:admins_start:off", chat_has(CARD_GROUP, "admins_start", 0)),
            ("set:admins_bring:on", chat_has(CARD_GROUP, "admins_bring", 1)),
            ("set:admins_bring:off", chat_has(CARD_GROUP, "admins_bring", 0)),
            ("cards:off", timer_waits(CARD_GROUP, "card-every-day", 0)),
            ("cards:on", timer_waits(CARD_GROUP, "card-every-day")),
        ],
    ),
    "a match's options": (
        41,
        LOBBY_GROUP,
        [
            *(
                (f"match-clock:{LOBBY}:{n}", match_has(LOBBY_GROUP, "seconds", n))
                for n in (15, 60, 30)
            ),
            *(
                (f"match-size:{LOBBY}:{n}", match_has(LOBBY_GROUP, "words", n))
                for n in range(1, 21)
            ),
            *((f"match-words:{LOBBY}:{n}", match_has(LOBBY_GROUP, "own_words", n)) for n in (1, 0)),
        ],
    ),
    "a list's picture": (
        TEACHER,
        TEACHER,
        [
            (f"picture:{UNIT}:snowman", list_has(TEACHER, "picture", "snowman")),
            (f"picture:{UNIT}:flower", list_has(TEACHER, "picture", "flower")),
            (f"picture:{UNIT}:gallows", list_has(TEACHER, "picture", "gallows")),
            (f"picture:{UNIT}:own", list_has(TEACHER, "picture", "")),
        ],
    ),
    "a plan": (
        TEACHER,
        TEACHER,
        [
            (data, offers(f"plan:{UNIT}:{ANIMALS}:{rules}"))
            for rules in ("1:5:snowman:0", "3:10:flower:1", "7:7:gallows:0")
            for data in (f"plan:{UNIT}:{ANIMALS}:{rules}", f"scope:{UNIT}:all:{rules}:0")
        ],
    ),
    "a list's alphabet": (
        23,
        23,
        [
            (f"alphabet:{TABLE}:{code}", list_has(23, "alphabet", code))
            for code in ("es", "de", "fr", "pt", "it", "tr", "pl")
        ],
    ),
}
# The data, then the word, its clue, the move, the language, and the id of the setter.
SEALED = [
    ("~0bhCn#f@lqZJk+Uxs*lA=@A@|P33L(~C*BT$$*~+>", "piñata", "de fiesta", "a", "es", 28),
    ("~0dBDc@mx$_+p&W7ge~Tltf&2DH", "maçã", "", "a", "pt", 28),
    ("~0Uk4|biu2pwQ8F*u5hD#Ce-D8t#Z&", "straße", "", "a", "en", 28),
    ("~0-QqQm6Tu+BGz&U=WMKuG3<d(K", "їжак", "", "а", "ru", 28),
    ("~0;Z3^lX{z|pb<;mbxNSk$Do`N&&IJ58", "과일", "사과", "ㄱ", "ko", 28),
    ("~0KO9dq$NtNdGxXLbg3u#Ox*pE", "cake", "baked for birthdays", "a", "en", None),
    (
        "~037;kxH%xsT-AU#a{}!_S$rkKCMpV`",
        "walrus",
        "a large sea animal with two long tusks and whiskers",
        "a",
        "en",
        28,
    ),
]


async def tap(world, who, chat_id, data, check):
    tapped = await world.person(who).taps(old_message(world, chat_id), data=data)
    expect(check, world, tapped.shown, tapped.toast)


@pytest.mark.parametrize(("who", "data", "check"), IN_PRIVATE, ids=[row[1] for row in IN_PRIVATE])
async def test_a_button_in_private(playing, who, data, check):
    await tap(playing, who, who, data, check)


@pytest.mark.parametrize("sample", IN_GROUPS, ids=[row[2] for row in IN_GROUPS])
async def test_a_button_in_a_group(playing, sample):
    await tap(playing, *sample)


@pytest.mark.parametrize("name", SERIES)
async def test_every_choice_of_a_button(playing, name):
    who, chat_id, series = SERIES[name]
    for data, check in series:
        await tap(playing, who, chat_id, data, check)


async def test_an_alphabet_that_the_list_need_not_take_is_still_chosen(playing):
    for code in ("ru", "uk", "ko", "en"):
        await playing.person(23).taps(old_message(playing, 23), data=f"alphabet:{TABLE}:{code}")
        assert playing.count(f"drafts WHERE user_id = 23 AND choices LIKE '%\"{code}\"%'") == 1


async def test_a_sealed_inline_button(playing):
    columns = "word, clue, moves, language, setter_id"
    for number, (data, *game) in enumerate(SEALED):
        board = f"board{number}"
        stored = stores(f"SELECT {columns} FROM games WHERE inline_id = '{board}'", *game)
        await tap(playing, NEW, board, data, stored)


async def test_a_sealed_report_button(playing):
    reported = in_chat(OWNER, shows("walrus"), offers("remove:game:"))
    await tap(playing, NEW, "never-tapped", "~/37;kxH%xsT-AU#a{}!_S$rkKCMpV`", reported)
