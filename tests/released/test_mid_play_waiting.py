"""What release 1.0.0 left waiting in `0008-mid-play`: questions, timers, replies and slow calls.

The samples are never edited.
"""

import pytest

from tests.released.checks import (
    PICTURE,
    WORKBOOK,
    both,
    chat_has,
    count,
    edits,
    in_chat,
    is_refused,
    list_holds,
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
    ASKING_GROUP,
    CARD_GROUP,
    CHALLENGE,
    CONFIRMING_GROUP,
    DUEL,
    GUESS_GROUP,
    HOMEWORK,
    MATCH,
    MATCH_GROUP,
    MENU_GROUP,
    OWNER,
    PUPIL,
    RACE,
    RACE_GROUP,
    TEACHER,
    expect,
    group,
)

pytestmark = pytest.mark.thorough

on_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)

# By the kind of question: who answers, with what, and what comes of it.
QUESTIONS = {
    "challenge": (
        30,
        "melon",
        stores("SELECT word, answers FROM challenges WHERE setter_id = 30", "melon", ""),
    ),
    "challenge:token": (
        31,
        "melon",
        stores("SELECT word, answers FROM challenges WHERE setter_id = 31", "melon", CHALLENGE),
    ),
    "words:": (32, "willow", list_holds(32, "willow")),
    "words:list": (33, "willow", list_holds(33, "birch", "maple", "willow")),
    "replace:list": (34, "willow", list_holds(34, "willow")),
    "rename:list": (35, "Woods", stores("SELECT name FROM lists WHERE owner_id = 35", "Woods")),
    "pupil:token": (
        22,
        "Kim Lee",
        stores("SELECT token, name FROM set_players WHERE user_id = 22", HOMEWORK, "Kim Lee"),
    ),
    "match-word:token": (43, "walrus", plays(ASKING_GROUP, "word, setter_id", "walrus", 43)),
    "match-word:token:word": (
        45,
        "walrus",
        plays(CONFIRMING_GROUP, "word, setter_id", "walrus", 45),
    ),
}
# By the kind of timer: its chat, and what happens there when its time comes.
TIMERS = {
    "match-clock": (
        MATCH_GROUP,
        stores("SELECT silences FROM match_players WHERE user_id = 46", 1),
    ),
    "race-clock": (RACE_GROUP, both(state_is(RACE, "over"), offers(f"rerace:{RACE}"))),
    "duel-clock": (
        54,
        both(state_is(DUEL, "over"), count("games WHERE id = 27 AND finished = 0", 0)),
    ),
    "reminder": (11, offers("remind:off")),
    "card-every-day": (
        CARD_GROUP,
        both(offers("start=card_"), count("sets WHERE kind = 'card'", 2)),
    ),
    "homework-reminder": (PUPIL, offers(f"start:homework_{HOMEWORK}")),
    "homework-deadline": (TEACHER, both(shows("P21"), offers(f"hw-file:{HOMEWORK}"))),
    "panel": (MENU_GROUP, count(f"posts WHERE lane = '{MENU_GROUP}' AND slot = 'panel:0'", 0)),
}
# These and the next two tables are what was under way when the release was killed.
SLOW_CALLS = {
    "read_upload": list_holds(6, "amazon", "nile"),
    "an update behind it": in_chat(6, offers("page:lists:0"), offers("rivers")),
    "read_draft": stores("SELECT size FROM lists WHERE owner_id = 80", 74),
    "prepare": plays(81, "list_key", "mfQ2pVx4mt5WLN2a"),
    "export_list": in_chat(82, sends_file(WORKBOOK), offers("list:YX9yJiIRSKrkGXQe")),
    "export_results": in_chat(11, sends_file(WORKBOOK), offers("class:ew18SMs5LKP-qKGf:0")),
    "read_usage": in_chat(OWNER, offers("'stats'")),
    "is_admin": chat_has(group(13), "lives", 5),
    "a timer behind it": in_chat(group(13), shows("P83"), edits(4)),
    "is_admin after prepare": plays(group(14), "list_key", "mfQ2pVx4mt5WLN2a"),
    "pause": both(chat_has(group(15), "greeted", 1), in_chat(group(15), offers("do:new"))),
}
DUE_TIMERS = {
    "card-update": in_chat(CARD_GROUP, shows("P73"), edits(2)),
    "match-update": plays(group(16), "word, setter_id", "penguin", 101),
    "match-ask": chat_has(103, "awaiting", "match-word:ebd7mqDs4WnM"),
    "match-gone": count("match_players WHERE user_id = 106 AND is_out = 0", 0),
    "race-deal": plays(107, "mode", "race"),
    "race-result": both(
        count("games WHERE id = 32 AND finished = 0", 0), in_chat(108, offers("do:new"))
    ),
    "race-update": in_chat(group(21), shows("P110"), edits(2)),
    "duel-result": in_chat(111, offers("reduel:_j2B3NJDlf2jKd-P")),
}
REPLIES = {
    "a new message": in_chat(5, offers("key:39:")),
    "an edit": in_chat(120, edits(2), offers("key:35:")),
    "an edit of the newest message": in_chat(group(19), edits(2), offers("halt:J9bhxgOPvJANku51")),
    "an inline edit": in_chat("waiting-board", offers("key:41:")),
    "an ending": in_chat(121, shows("lake"), offers("review:36")),
    "a deletion": lambda world, shown, toast: (group(22), 2) not in world.server.messages,
    "one that starts a clock": both(
        in_chat(group(23), offers("match-join:")), timer_waits(group(23), "match-clock")
    ),
    "news that nobody waits for": in_chat(124, offers("t.me/c/1000000024/")),
    "a picture": in_chat(TEACHER, sends_file(PICTURE)),
    "one with a player's words": count(f"showings WHERE lane = '{group(24)}'", 1),
}


async def catch_up(world):
    """Time that passes before the bot has caught up with Telegram counts as an outage."""
    await world.person(9).plays("/help", "/help", "/help")


async def test_everything_that_waited_is_done(restarted):
    shown, waited = restarted.server.log, SLOW_CALLS | DUE_TIMERS | REPLIES
    assert [name for name, check in waited.items() if not check(restarted, shown, "")] == []
    assert not is_refused(shown, "")


@on_sqlite
@pytest.mark.parametrize("kind", QUESTIONS)
async def test_a_question_takes_its_answer(playing, kind):
    who, answer, check = QUESTIONS[kind]
    shown = await playing.person(who).sends(answer)
    expect(both(check, chat_has(who, "awaiting", "")), playing, shown)


@on_sqlite
async def test_a_group_takes_the_reply_to_a_bare_guess_command_as_a_guess(playing):
    """Unasked, a word of the wrong length would be mere talk."""
    board = playing.server.messages[GUESS_GROUP, 4]
    shown = await playing.person(36).at(GUESS_GROUP).sends("no idea at all", reply_to=board)
    assert is_refused(shown, "")


@on_sqlite
@pytest.mark.parametrize("kind", TIMERS)
async def test_a_timer_runs_at_its_time(playing, slow_clock, kind):
    chat_id, check = TIMERS[kind]
    await catch_up(playing)
    sql = "SELECT min(due_at) FROM timers WHERE chat_id = :chat AND kind = :kind"
    ((due_at,),) = playing.rows(sql, chat=chat_id, kind=kind)
    shown = await playing.waits(slow_clock, seconds=due_at + 1 - slow_clock.time())
    # The restart has given a race and a duel their lost seconds back, and a turn a new clock.
    shown += await playing.waits(slow_clock, seconds=31)
    expect(check, playing, [each for each in shown if each.chat_id == chat_id])


@on_sqlite
async def test_match_sure_makes_the_next_tap_the_second(playing):
    board = old_message(playing, MATCH_GROUP)
    await playing.person(47).taps(board, data=f"match-leave:{MATCH}")
    assert playing.count("match_players WHERE user_id = 47 AND is_out = 0") == 0
    assert playing.count(f"matches WHERE token = '{MATCH}'") == 1
    await playing.person(46).taps(board, data=f"match-end:{MATCH}")
    assert playing.count(f"matches WHERE token = '{MATCH}'") == 0


@on_sqlite
async def test_admin_code_trusts_an_anonymous_admin_for_an_hour(playing, slow_clock):
    member, menu = playing.person(72), old_message(playing, MENU_GROUP)
    await member.taps(menu, data="set:lives:5")
    await playing.waits(slow_clock, hours=1)
    await member.taps(menu, data="set:lives:7")
    assert playing.rows("SELECT lives FROM chats WHERE chat_id = :id", id=MENU_GROUP) == [(5,)]


@on_sqlite
async def test_panel_content_runs_out_and_the_next_answer_edits_the_panel(playing, slow_clock):
    """Its subject is a checksum of the wording, which may change, so no repeat is tried."""
    await catch_up(playing)
    assert playing.count("timers WHERE kind = 'panel-content'") == 1
    assert await playing.waits(slow_clock, seconds=14) == []
    assert playing.count("timers WHERE kind = 'panel-content'") == 0
    tapped = await playing.person(72).taps(playing.server.messages[MENU_GROUP, 2], data="do:stats")
    expect(edits(3), playing, tapped.shown)
