"""A match in turns, as a group with privacy mode on plays it."""

import time

import pytest

from bot.features.match import view
from bot.game.match import Match, Member
from bot.view.texts import Texts
from tests.support.matches import deadline, gather, on_turn, standing
from tests.support.people import hearts
from tests.support.server import as_chat
from tests.support.world import GROUP

OLD_GROUP = -500


@pytest.fixture(autouse=True)
async def bot(clock, world):
    world.server.members[GROUP, 9] = "administrator"
    await world.start("## Food\n- apple — a fruit")


async def begun(world, count, *options, **where):
    friends, lobby = await gather(world, count, **where)
    lobby = await friends[0].clicks(lobby, *options)
    shown = (await friends[0].taps(lobby, "Start")).shown
    return *friends, next(each for each in shown if each.chat_id < 0)


async def test_a_whole_match(world):
    ann, bob, cy, board = await begun(world, 3, command="/match 2")
    assert board.text.startswith("👉 Your turn, Ann\n") and standing(world) == [board]
    hit = await ann.taps(board, "p")
    assert hit.toast == "Hit! Points: +2" and hit.message.id == board.id
    board = await ann.clicks(hit.message, "x")
    assert board.method == "sendMessage" and on_turn(board) == bob.id
    ending, board = await bob.sends("Apple!", reply_to=board)
    assert ending.text.endswith("word 1 of 2\n1. Bob: 6 (+6)\n2. Ann: 1 (+1)\n3. Cy: 0")
    assert on_turn(board) == bob.id and "Word 2 of 2" in board
    await bob.says("/guess z")
    ending, podium = await cy.sends("/guess apple")
    assert "1. Cy: 8 (+8) ⬆️\n2. Bob: 5 (-1) ⬇️" in ending
    assert podium.text.endswith("🥇 Cy: 8\n🥈 Bob: 5\n🥉 Ann: 1") and len(standing(world)) == 3
    assert "🥇 Cy: 8\n🥈 Bob: 5\n🥉 Ann: 1" in await ann.says("/top")
    assert not world.count("matches") and not world.count("match_players")
    await world.after(lambda: [each.press(podium, "Rematch") for each in (bob, cy)])
    lobby = standing(world)[-1]
    assert "Words: 2" in lobby and "Joined (2): Bob (starter), Cy" in lobby


async def test_anyone_else_is_told_in_private_and_costs_nothing(world, caplog):
    ann, bob, board = await begun(world, 2)
    tap = await bob.taps(board, "x")
    assert "not your turn" in tap.toast and not tap.shown
    aside = await bob.says("/guess x")
    assert aside.chat_id == bob.id and aside.text.startswith("[ERROR] It is not your turn")
    world.server.never_started.add(7)
    assert not await world.person(7).at(GROUP).sends("x", reply_to=board)
    assert "not in this match" in (await world.person(7).at(GROUP).taps(board, "Category")).toast
    world.server.privacy_mode = False
    assert not await bob.sends("apple")
    assert hearts(7, 7) in await ann.says("a") and "WARNING" not in caplog.text


async def test_a_guess_typed_for_the_last_word_costs_nothing_at_the_next(world):
    ann, bob, old_board = await begun(world, 2)
    shown = await world.after(lambda: (ann.post("/guess apple"), bob.post("/guess z")))
    assert "already over" in next(each for each in shown if each.chat_id == bob.id)
    assert not await bob.sends("z", reply_to=old_board)
    assert "already over" in (await bob.taps(old_board, "z")).toast
    assert hearts(7, 7) in await bob.says("/guess a")


async def test_a_setter_confirms_a_phrase_or_leaves_the_word_to_the_bot(world):
    ann, bob, _ = await begun(world, 2, "We set the words")
    assert "A match is on" in await ann.says("/guess a")
    setter = world.person(bob.id)
    await setter.says("ok wait a sec")
    await setter.taps(await setter.says("Ice cream - cold"), "Use “Ice cream”")
    assert "Ann solved it!" in (await ann.sends("/guess ice cream"))[0]
    await world.person(ann.id).taps(world.server.shown_in(ann.id)[-1], "Let the bot pick")
    assert world.secret(GROUP) == "apple"
    await bob.sends("/guess apple")
    await setter.sends("Pizza!")
    assert world.secret(GROUP) == "pizza"


@pytest.mark.parametrize("aside", [["/help"], ["/stats", "r2d2"], ["/new", "e"], ["ok"]])
async def test_the_setters_word_is_taken_whatever_they_do_first(world, aside):
    _, bob, _ = await begun(world, 2, "We set the words")
    setter = world.person(bob.id)
    await setter.plays(*aside)
    await setter.sends("banana - a Banana is yellow")
    assert world.secret(GROUP) == "banana" and "on the board" not in await setter.says("kiwi")
    ann = world.person(1).at(GROUP)
    assert "Here is" not in await ann.says("/hint")
    assert "Clue: a ___ is yellow" in await ann.says("/hint")


async def test_a_word_that_fits_the_setters_own_game_is_confirmed_first(world):
    await world.person(2).says("/new")
    _, bob, _ = await begun(world, 2, "We set the words")
    setter = world.person(bob.id)
    await setter.taps(await setter.says("mango"), "Use “mango”")
    assert world.secret(GROUP) == "mango" and "You won" in await setter.says("apple")


async def test_a_setter_who_cancels_leaves_the_word_to_the_bot(world):
    _, bob, _ = await begun(world, 2, "We set the words")
    setter = world.person(bob.id)
    await setter.taps(await setter.says("r2d2"), "Cancel")
    assert world.secret(GROUP) == "apple" and "New game" in await setter.says("mango")


async def test_a_setter_who_sends_start_is_asked_for_the_word(world):
    _, bob, _ = await begun(world, 2, "We set the words")
    setter = world.person(bob.id)
    assert "Send me your word" in await setter.says("/start")
    await setter.sends("mango")
    assert world.secret(GROUP) == "mango" and "The word:" in await setter.says("/start")


@pytest.mark.parametrize(("players", "asked", "fair"), [(2, 3, 4), (4, 5, 8), (3, 20, 18)])
async def test_a_lobby_offers_everyone_as_many_words_to_set(world, players, asked, fair):
    (ann, *_), lobby = await gather(world, players, f"/match {asked}")
    assert "Even it out" not in str(lobby.labels)
    lobby = await ann.clicks(lobby, "We set the words", f"Even it out: {fair} words")
    assert f"Words: {fair}." in lobby and "Even it out" not in str(lobby.labels)


async def test_the_number_of_words_follows_the_players_in_a_rematch_too(world):
    friends, lobby = await gather(world, 5)
    ann = friends[0]
    assert "Words: 5." in lobby and "Word 1 of 5" in await ann.clicks(lobby, "Start")
    lobby = await ann.clicks(await ann.plays("/giveup", "/giveup"), "Rematch")
    await world.after(lambda: [each.press(lobby, "Join") for each in friends[1:4]])
    assert "Words: 4." in ann.current(lobby)


async def test_a_chosen_number_stays_but_the_lobby_offers_a_word_for_everyone(world):
    (ann, *_), lobby = await gather(world, 4, "/match 2")
    assert "Words: 2." in lobby and "Words: 4." in await ann.clicks(lobby, "Even it out")


@pytest.mark.parametrize("thread_id", [None, 77])
async def test_whoever_leaves_the_group_leaves_its_match(world, thread_id):
    ann, bob, cy, _ = await begun(world, 3, thread_id=thread_id)
    elsewhere, outside_the_topic = ann.at(GROUP - 1), ann.at(GROUP)
    assert not await elsewhere.sends(left_chat_member=ann.user)
    board = await outside_the_topic.says(left_chat_member=ann.user)
    assert "Ann left the match" in board and on_turn(board) == bob.id
    assert board.thread_id == thread_id
    assert not await outside_the_topic.sends(left_chat_member=ann.user)
    assert "The match is over" in await bob.at(GROUP).says(left_chat_member=cy.user)


async def test_nobody_gets_a_medal_for_being_the_last_to_fall_silent(world, clock):
    ann, *_, board = await begun(world, 3)
    await ann.clicks(board, "a")
    for _ in range(5):
        (last,) = await world.waits(clock, seconds=31)
    assert "The match is over" in last and "🥇" not in last


async def test_a_russian_lobby_offers_russian_words(world):
    ivan, olga = (world.person(n, "Иван", "ru").at(GROUP) for n in (1, 2))
    lobby = await olga.clicks(await ivan.says("/match"), "Участвовать")
    assert "Язык слов: English" in lobby
    assert "я" in (await ivan.clicks(lobby, "русскими", "Старт")).labels


async def test_silence_passes_the_turn_and_twice_drops_the_player(world, clock):
    ann, bob, cy, board = await begun(world, 3)
    assert 29 <= deadline(board) - time.time() + 1 <= 31
    assert not await world.waits(clock, seconds=20)
    assert deadline(await bob.says("/new")) == pytest.approx(deadline(board), abs=1)
    (board,) = await world.waits(clock, seconds=11)
    assert "Ann ran out of time" in board and on_turn(board) == bob.id
    await cy.clicks(await bob.clicks(board, "x"), "y")
    (board,) = await world.waits(clock, seconds=31)
    assert "Ann let two turns in a row go by" in board and hearts(5, 7) in board
    assert "not in this match" in (await ann.taps(board, "a")).toast
    for _ in range(3):
        (last,) = await world.waits(clock, seconds=31)
    assert "1. Cy: -1\nOut of the match, so ranked last:\n2. Ann: 0\n3. Bob: -1\n\nThe" in last
    assert standing(world) == [last] and "Let’s play" in await ann.says("/new")


async def test_a_lobby_begins_by_itself_or_closes(world, clock):
    ann = world.person(1).at(GROUP)
    lobby = await ann.says("/match")
    assert "at least two" in (await ann.taps(lobby, "Start")).toast
    assert "tap Join to play" in await ann.says("/new")
    (closed,) = await world.waits(clock, seconds=61)
    assert "closed before it began" in closed and lobby not in standing(world)
    (ann, bob, cy), lobby = await gather(world, 3)
    assert "Only the match’s starter" in (await bob.taps(lobby, "Start")).toast
    lobby = await cy.clicks(await ann.clicks(lobby, "Leave"), "15 s")
    assert "Joined (2): Bob (starter), Cy" in lobby and "15 seconds" in lobby
    assert "Tap Join first" in (await ann.taps(lobby, "60 s")).toast
    (board,) = await world.waits(clock, seconds=61)
    assert on_turn(board) == bob.id and "in 15 s" in board
    assert on_turn((await world.waits(clock, seconds=16))[0]) == cy.id


async def test_players_set_the_words(world, clock):
    ann, bob, cy, call = await begun(world, 3, "We set the words", command="/match 2")
    assert on_turn(call) == cy.id and "Send me your word" in world.server.shown_in(cy.id)[-1]
    link = call.button("send your word")["url"]
    assert "no word from you" in await world.person(bob.id).opens(link)
    assert "[ERROR]" in await world.person(cy.id).says("r2d2")
    await world.person(cy.id).sends("Jazz - music")
    (board,) = standing(world)
    assert "set by Cy" in board and "_ _ _ _" in board and "jazz" not in str(board).lower()
    assert "You set this word" in (await cy.taps(board, "j")).toast
    for player, key in zip([ann, bob] * 3, "bcdefg", strict=True):
        board = await player.clicks(board, key)
    ending, call, asked = sorted(await ann.sends("/guess h"), key=lambda each: each.chat_id)
    assert "1. Cy: 7 (+7)" in ending and on_turn(call) == asked.chat_id == ann.id
    assert not world.count("scores")
    board, sorry = sorted(await world.waits(clock, seconds=61), key=lambda each: each.chat_id)
    assert "No word came from Ann" in board and "no longer needs your word" in sorry
    await bob.sends("/guess apple")
    assert "🥇 Bob: 8" in await ann.says("/top")


@pytest.mark.parametrize("who", [1, 9])
@pytest.mark.parametrize("options", [(), ("We set the words",)])
async def test_its_starter_or_an_admin_can_always_end_it(world, who, options):
    _, bob, message = await begun(world, 2, *options)
    assert "Only the match’s starter" in (await bob.taps(message, "End")).toast
    ender = world.person(who).at(GROUP)
    assert "Tap again" in (await ender.taps(message, "End")).toast
    await ender.taps(message, "End")
    (last,) = standing(world)
    assert "Tell me about the next one" in last.labels[-1] and not world.count("matches")


async def test_giving_up_ends_the_match(world):
    ann, bob, _ = await begun(world, 2)
    assert "To stop playing yourself, tap Leave" in await bob.says("/giveup")
    assert "the whole match" in await ann.says("/giveup")
    podium = await ann.says("/giveup")
    assert "The match is over" in podium and "The word was: apple" in podium


async def test_it_goes_on_without_whoever_leaves_or_is_forgotten(world):
    ann, bob, cy, _, board = await begun(world, 4)
    assert not (await ann.taps(board, "Leave")).shown
    board = await ann.clicks(board, "Leave")
    assert "Ann left the match" in board and on_turn(board) == bob.id
    at_home = world.person(bob.id)
    await at_home.taps(await at_home.says("/forget"), "Yes")
    board = standing(world)[-1]
    assert on_turn(board) == cy.id and "Bob" not in str(world.dump())
    await cy.taps(board, "Leave")
    assert "\n1. Di: 0\nOut of the match, so ranked last:\n2. Ann: 0" in await cy.clicks(
        board, "Leave"
    )


async def test_a_running_game_is_given_up_only_if_asked(world):
    ann = world.person(1).at(GROUP)
    offer = await ann.plays("/new", "/match 5")
    ending, lobby = (await ann.taps(offer, "Give up")).shown
    assert "gave up" in ending and "Words: 5" in lobby


async def test_each_topic_has_its_own_match(world, clock):
    await begun(world, 2, thread_id=7)
    await begun(world, 2, thread_id=8)
    assert "Let’s play" in await world.person(1).at(GROUP).says("/new")
    assert {each.thread_id for each in await world.waits(clock, seconds=31)} == {7, 8}


@pytest.mark.parametrize("has_begun", [False, True])
async def test_it_follows_an_upgrade(world, clock, has_begun):
    (ann, bob), lobby = await gather(world, 2, chat_id=OLD_GROUP)
    if has_begun:
        await ann.taps(lobby, "Start")
    world.server.upgraded[OLD_GROUP] = GROUP
    assert (await ann.says(migrate_to_chat_id=GROUP)).chat_id == GROUP
    (board,) = await world.waits(clock, seconds=61)
    player = [ann, bob][has_begun].at(GROUP)
    assert on_turn(board) == player.id and "Hit!" in await player.clicks(board, "a")


async def test_an_anonymous_admin_opens_a_lobby_for_others(world):
    lobby = await world.person(9).at(GROUP).says("/match", sender_chat=as_chat(GROUP))
    assert "Joined (1): Ann" in await world.person(1).at(GROUP).clicks(lobby, "Join")


@pytest.mark.parametrize("count", ["0", "21", "three"])
async def test_a_bad_number_of_words_is_refused(world, count):
    assert "1 to 20, such as /match 5" in await world.person(1).at(GROUP).says(f"/match {count}")


async def test_in_private_it_leads_to_a_group(world):
    url = (await world.person(1).says("/match")).button("group")["url"]
    assert "Joined (1)" in await world.person(1).at(GROUP).opens(url)


async def test_its_words_are_long_where_the_list_allows(world):
    await world.start("cat\ndog\napple\nbread\ncloud\ndream\neagle\nflame\ngrape")
    *friends, board = await begun(world, 2)
    for _ in range(3):
        word = world.secret(GROUP)
        assert len(word) == 5
        _, board = await friends[on_turn(board) - 1].sends(f"/guess {word}")


@pytest.mark.parametrize("command", ["/match", "/race"])
async def test_whoever_asked_is_told_once_of_the_next_lobby(world, clock, command):
    ann, bob, cy = (
        world.person(n, language=language) for n, language in enumerate(["en", "ru", "en"], 1)
    )
    await bob.says("/start")
    closed = await ann.at(GROUP).clicks(await ann.at(GROUP).says("/match"), "Cancel")
    assert "message you once" in (await bob.at(GROUP).taps(closed, "Tell me")).toast
    await cy.at(GROUP).taps(closed, "Tell me")
    assert "write to you here once" in await cy.opens(list(world.server.opened.values())[-1])
    told = {each.chat_id: each for each in await ann.at(GROUP).sends(command)}
    assert "В группе «Friends»" in told[bob.id] and "about to begin" in told[cy.id]
    assert told[cy.id].button("Open the group")["url"].startswith("https://t.me/c/1000000001/")
    await ann.at(GROUP).taps(told[GROUP], "Cancel")
    assert len(await ann.at(GROUP).sends(command)) == 1


def test_whoever_is_out_gets_no_medal_whatever_their_points():
    members = (Member(1, "Ann", "", 1, points=9, is_out=1), Member(2, "Bob", "", 2, points=1))
    assert view.podium(Texts(), Match(members=members)) == [
        "🥇 Bob: 1",
        "<i>Out of the match, so ranked last:</i>",
        "2. Ann: 9",
    ]
