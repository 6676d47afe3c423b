"""One shared game for a group or a topic."""

import pytest

from bot.core.chat.bodies import message_body
from tests.support.people import hearts
from tests.support.server import BOT, as_chat
from tests.support.world import GROUP, until

OLD_GROUP = -500
ANONYMOUS = {"from": {"id": 1087968824, "is_bot": True, "first_name": "Group"}}
AS_GROUP = ANONYMOUS | {"sender_chat": as_chat(GROUP) | {"title": "Friends"}}
AS_CHANNEL = ANONYMOUS | {"sender_chat": {"id": -1009, "type": "channel", "title": "News"}}


@pytest.fixture
async def friends(world):
    """Ann, Bob, and Eve the admin."""
    await world.start("## Kind words\n- thanks — said for a favour\n")
    world.server.members[GROUP, 3] = world.server.members[OLD_GROUP, 3] = "administrator"
    return [world.person(id, name).at(GROUP) for id, name in enumerate(["Ann", "Bob", "Eve"], 1)]


def live_boards(server, chat_id=GROUP):
    shown = [each for (chat, _), each in server.messages.items() if chat == chat_id]
    return [each for each in shown if "z" in each.labels]


def points_in(ending):
    return [line.partition(" · ")[0] for line in ending.text.partition("Points:\n")[2].split("\n")]


async def test_being_added_gets_one_short_greeting(friends, world):
    def member(status):
        return {"status": status, "user": BOT}

    ann = friends[0]
    change = {"chat": as_chat(GROUP), "from": ann.user, "date": 1}
    change |= {"old_chat_member": member("left"), "new_chat_member": member("member")}
    (greeting,) = await world.after(lambda: world.server.push(my_chat_member=change))
    assert "/guess" in greeting and len(greeting.text) < 200
    assert not await ann.sends(new_chat_members=[BOT])


async def test_with_privacy_mode_on_taps_replies_and_guess_all_play(friends, world):
    ann, bob, eve = friends
    board = await ann.says("/new")
    assert not await bob.sends("t")
    tap = await bob.taps(board, "t")
    assert tap.toast == "Hit! Points: +1" and tap.message.text.startswith("Bob: t — Hit!")
    assert "Eve: x — Missed" in await eve.says("x", reply_to=board)
    assert "The word: t h _ _ _ _" in await ann.says(f"/guess@{BOT['username']} h")
    assert len(live_boards(world.server)) == 1
    ending = await eve.says("thanks", reply_to=board)
    assert ending.text.startswith("Eve solved it!")
    assert points_in(ending) == ["Eve +6", "Bob +1", "Ann +1"]
    assert not live_boards(world.server)


async def test_talk_gets_no_reply_costs_nothing_and_is_not_stored(friends, world):
    ann, bob, _ = friends
    world.server.privacy_mode = False
    talk = ["brb lunch", "please", "ж", "?", "👍", "/giveup@OtherBot", "/dance"]
    for text in [*talk, "t"]:
        assert not await bob.sends(text)
    help_page = await ann.says("/help")
    await ann.says("/new")
    for text in talk:
        assert not await bob.sends(text)
    assert not await bob.sends("please", reply_to=help_page)
    assert not await bob.sends(dice={"emoji": "🎲", "value": 1})
    assert not await bob.sends("t", is_automatic_forward=True, **AS_CHANNEL)
    assert "lunch" not in str(world.dump()) and "Bob" not in str(world.dump())
    board = await bob.says("/guess t")
    assert "The word: t _ _ _ _ _" in board and hearts(7, 7) in board


async def test_a_reply_to_an_earlier_games_board_is_talk(friends):
    ann, bob, _ = friends
    ending = await ann.plays("/new", "/guess thanks")
    await ann.says("/new")
    assert not await bob.sends("cheers", reply_to=ending)


async def test_a_buried_board_comes_down_at_the_next_tap(friends, world):
    ann, bob, _ = friends
    world.server.privacy_mode = False
    first = await ann.says("/new")
    for _ in range(10):
        await bob.sends("what a day")
    await bob.taps(first, "t")
    (board,) = live_boards(world.server)
    assert board.id > first.id + 10
    assert (await ann.taps(first, "h")).message.id == board.id


async def test_a_refusal_shows_to_the_tapper_alone_or_quotes_the_typist(friends):
    ann, bob, _ = friends
    board = await ann.clicks(await ann.says("/new"), "t")
    tap = await bob.taps(board, "✓t")
    assert tap.toast.startswith("[ERROR]") and not tap.shown
    assert (await bob.says("/guess t")).quoted["from"] == bob.user


async def test_two_last_letters_make_one_winner(friends, world):
    ann, bob, eve = friends
    board = await ann.clicks(await ann.says("/new"), *"thank")
    taps = []
    (ending,) = await world.after(lambda: taps.extend(p.press(board, "s") for p in (bob, eve)))
    assert points_in(ending) == ["Ann +5", "Bob +4"]
    assert [world.server.answers[tap][:8] for tap in taps] == ["You won!", "[ERROR] "]
    assert "Eve" not in await ann.says("/top")


async def test_giving_up_and_the_clue_belong_to_the_starter_and_admins(friends):
    ann, bob, eve = friends
    board = await ann.says("/new")
    assert "Category" in await bob.says("/hint")
    for command in ("/hint", "/giveup"):
        assert "[ERROR] Only the game’s starter" in await bob.says(command)
    assert "[ERROR] Only" in (await bob.taps(board, "Give up")).toast
    assert "Clue" in await ann.says("/hint")
    assert "Eve gave up." in await eve.says("/giveup")
    await bob.says("/new")
    assert "Bob gave up." in await bob.says("/giveup")


async def test_anyone_may_give_up_an_idle_game(clock, friends):
    ann, bob, _ = friends
    await ann.says("/new")
    clock.advance(minutes=9)
    assert "[ERROR]" in await bob.says("/giveup")
    clock.advance(minutes=1)
    assert "gave up" in await bob.says("/giveup")


async def test_moves_wait_their_turn_behind_an_admin_check(friends, world):
    ann, bob, eve = friends
    await ann.says("/new")
    world.server.fail("getChatMember", delay=0.2)
    shown = await world.after(lambda: (eve.post("/giveup"), bob.post("/new"), bob.post("/guess t")))
    texts = [each.text for each in shown if each.method == "sendMessage"]
    assert "Eve gave up." in texts[0] and "Let’s play" in texts[1] and "Bob: t" in texts[2]


async def test_the_language_does_not_flip_with_each_speaker(friends, world):
    assert "Играем" in await world.person(9, "Иван", "ru").at(GROUP).says("/new")
    assert "Верно!" in await friends[0].says("/guess t")


async def test_each_topic_has_its_own_game_and_keeps_its_replies(friends):
    general, in_topic = friends[0], friends[0].at(GROUP, thread_id=77)
    assert (await in_topic.says("/new")).thread_id == 77
    refusal = await general.says("/guess t")
    assert "No game" in refusal and refusal.thread_id is None
    board = await general.says("/new")
    chained = await general.says("h", reply_to=board)
    assert "_ h _" in chained and chained.thread_id is None
    other = await in_topic.says("/guess t")
    assert "t _ _" in other and other.thread_id == 77


@pytest.mark.parametrize("first", ["old message", "new message", "refused send"])
async def test_an_upgrade_carries_over_game_settings_and_scores(friends, world, first):
    ann, eve, new_ann = friends[0].at(OLD_GROUP), friends[2].at(OLD_GROUP), friends[0]
    await eve.clicks(await eve.says("/settings"), "Lives: 7")
    old_board = await ann.plays("/new", "/guess thanks", "/new", "/guess t")
    world.server.upgraded[OLD_GROUP] = GROUP
    signals = {
        "old message": lambda: ann.post(migrate_to_chat_id=GROUP),
        "new message": lambda: new_ann.post(migrate_from_chat_id=OLD_GROUP),
        "refused send": lambda: ann.post("/help"),
    }
    await world.after(signals.pop(first))
    (board,) = live_boards(world.server)
    assert "The word: t _ _ _ _ _" in board and hearts(5, 5) in board
    for signal in signals.values():
        await world.after(signal)
    await ann.taps(old_board, "h")
    (board,) = live_boards(world.server)
    assert "t h _" in board
    assert "🥇 Ann: 9" in await new_ann.says("/top")


async def test_anonymous_admins_and_channels_play_but_earn_nothing(friends):
    ann, bob, _ = friends
    await bob.says("/new")
    assert "Friends: t — Hit!" in await ann.says("/guess t", **AS_GROUP)
    assert "News: h — Hit!" in await ann.says("/guess h", **AS_CHANNEL)
    assert "[ERROR]" in await ann.says("/giveup", **AS_CHANNEL)
    assert "Points" not in await ann.says("/giveup", **AS_GROUP)
    assert "No points yet" in await ann.says("/top")


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        (">_<", ">_<"),
        ("</b>", "</b>"),
        ("a_b*[", "a_b*["),
        ("{ $x } &amp;", "{ $x } &amp;"),
        ("\u202eשלום", "\u2068שלום\u2069"),
        ("😀" * 24, "😀" * 24),
        ("@admin", "@\u2060admin"),
        ("a\nb\0", "a b"),
    ],
)
async def test_any_name_shows_as_text(friends, world, name, shown):
    player = world.person(9, name).at(GROUP)
    assert (await player.plays("/new", "/guess t")).text.startswith(f"{shown}: t — Hit!\n")
    assert points_in(await player.says("/guess thanks")) == [f"{shown} +9"]
    assert f"\n🥇 {shown}: 9\n" in await player.says("/top")


async def test_a_capitalised_guess_is_its_typists_to_play(friends, world):
    await world.start(accept_capitals="false")
    ann, bob, _ = friends
    refusal = await ann.plays("/new", "/guess Thanks")
    assert refusal.labels == ["Guess “thanks”"]
    assert "another player" in (await bob.taps(refusal, "Guess “")).toast
    assert "Ann +9" in await ann.clicks(refusal, "Guess “")


async def test_friends_tapping_play_again_together_get_one_board(friends, world):
    ending = await friends[0].plays("/new", "/guess thanks")
    assert (
        len(await world.after(lambda: [each.press(ending, "Play again") for each in friends])) == 1
    )


async def test_talk_that_a_waiting_command_quotes_is_not_stored(friends, world):
    ann, bob, eve = friends
    await ann.says("/new")
    world.server.fail("getChatMember", delay=1)
    eve.post("/giveup", reply_to_message=bob.message("brb lunch"))
    (stored,) = await until(lambda: world.rows("SELECT body FROM outbox WHERE kind = 'errand'"))
    assert "/giveup" in stored[0] and "lunch" not in stored[0]
    await world.settle()
    assert "Eve gave up." in world.server.log[1]


def test_a_name_that_looks_like_a_link_gets_no_preview():
    assert message_body("example.com: t — Hit!", None)["link_preview_options"]["is_disabled"]
