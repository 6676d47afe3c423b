"""Races, duels and the daily card: the same words, each on their own board."""

import pytest

from tests.support.server import BOT, as_chat
from tests.support.world import GROUP

WORDS = ["apple", "bread", "cloud", "dream", "eagle"]


@pytest.fixture
async def friends(clock, world):
    await world.start("\n".join(WORDS))
    world.server.members[GROUP, 3] = "creator"
    return [world.person(id, name) for id, name in enumerate(["Ann", "Bob", "Eve"], 1)]


def start_text(url):
    return f"/start {url.partition('=')[2]}"


async def lobby_of(starter, *players, command="/race 2"):
    lobby = await starter.at(GROUP).says(command)
    for player in players:
        await player.sends(start_text(lobby.button("Join")["url"]))
    return lobby


async def solve(player, *misses):
    """Plays one word for each text of wrong letters."""
    for letters in misses:
        for move in [*letters, player.world.secret(player.id)]:
            await player.sends(move)


def last(world, chat_id):
    return world.server.shown_in(chat_id)[-1]


def last_opened(world):
    """The link that the answer to the last tap had the tapper's app open."""
    return list(world.server.opened.values())[-1]


async def test_a_race_from_lobby_to_podium_and_rematch(friends, world, clock):
    ann, bob, eve = friends
    await bob.plays("/new", "z")
    lobby = await lobby_of(ann, ann, bob, eve)
    assert "Joined (3): Ann, Bob, Eve" in ann.current(lobby)
    assert "starter or an admin" in (await bob.taps(lobby, "Start")).toast
    dealt = [s for s in (await ann.taps(lobby, "Start")).shown if "Word 1 of 2" in s]
    assert len(dealt) == 3 and len({world.secret(each.id) for each in friends}) == 1
    await solve(bob, "", "")
    await solve(ann, "z")
    assert "1. Bob – 🟩🟩" in ann.current(lobby) and "2. Ann – 🟩⬜" in ann.current(lobby)
    assert not any(word in s for s in world.server.shown_in(GROUP) for word in WORDS)
    clock.advance(seconds=5)
    await solve(eve, "", "")
    await ann.sends("/giveup")
    podium = last(world, GROUP)
    assert [line[:5] for line in podium.text.splitlines()[2:5]] == ["🥇 Bob", "🥈 Eve", "🥉 Ann"]
    assert sum(word in podium for word in WORDS) == 2 and podium.id > lobby.id
    assert "Your place: 3 of 3" in last(world, ann.id)
    assert "Bob: 16" in await ann.at(GROUP).says("/top")
    assert "Wrong: z" in await bob.says("/start")
    assert len(await world.after(lambda: [each.press(podium, "Rematch") for each in friends])) == 1


async def test_a_lobby_begins_with_two_waits_with_one_and_closes_empty(friends, world, clock):
    ann, bob, _ = friends
    await lobby_of(ann)
    assert "closed before it began" in (await world.waits(clock, minutes=1))[0]
    lobby = await lobby_of(ann, ann)
    assert not await world.waits(clock, minutes=1)
    await bob.sends(start_text(lobby.button("Join")["url"]))
    assert all("Word 1 of 2" in last(world, each.id) for each in (ann, bob))


async def test_time_runs_out_and_nobody_is_left_with_a_dead_board(friends, world, clock):
    ann, bob, _ = friends
    await lobby_of(ann, ann, bob)
    await world.waits(clock, minutes=1)
    await solve(ann, "", "")
    board = last(world, bob.id)
    await world.waits(clock, seconds=90)
    assert "🥇 Ann" in last(world, GROUP) and "2. Bob" in last(world, GROUP)
    assert "no time left" in last(world, bob.id) and "[ERROR]" in (await bob.taps(board, "a")).toast
    assert "Word" not in (await bob.says("/new")).text.splitlines()[0]


async def test_the_podium_shows_the_numbers_that_decide(friends, world, clock):
    ann, bob, eve = friends
    dan, fay = world.person(4, "Dan"), world.person(5, "Fay")
    await ann.taps(await lobby_of(ann, ann, bob, eve, dan, fay), "Start")
    for player in (ann, ann, eve):
        await player.sends("/giveup")
    await solve(eve, "")
    await solve(dan, "z")
    await solve(fay, "")
    await world.waits(clock, seconds=91)
    first, *others = last(world, GROUP).text.splitlines()[2:7]
    assert first.startswith("🥇 Eve – 1 of 2 solved with 0 mistakes, 0:")
    assert others == [
        "🥈 Fay – 1 of 2 solved with 0 mistakes, unfinished",
        "🥉 Dan – 1 of 2 solved with 1 mistake, unfinished",
        "4. Ann – no word solved",
        "4. Bob – no word solved",
    ]


async def test_whoever_starts_a_race_or_a_rematch_is_in_it(friends, world):
    ann, bob, _ = friends
    for player in (ann, bob):
        await player.says("/start")
    lobby = await lobby_of(ann, command="/race 1")
    assert "Joined (1): Ann" in lobby
    await ann.taps(lobby, "Start")
    await solve(ann, "")
    assert "Joined (1): Bob" in await bob.clicks(last(world, GROUP), "Rematch")


async def test_a_starter_who_has_never_started_the_bot_is_in_with_one_tap(friends, world):
    ann, bob, _ = friends
    world.server.never_started.add(ann.id)
    lobby = await lobby_of(ann, bob)
    await ann.taps(lobby, "Start")
    assert "Ann" in ann.current(lobby)
    world.server.never_started.clear()
    assert "Word 1 of 2" in (await ann.sends(start_text(last_opened(world))))[0]


async def test_the_race_button_leads_a_newcomer_into_the_race(friends, world):
    ann = friends[0]
    lobby = await ann.clicks(await ann.at(GROUP).says("/help"), "Play with friends", "Race")
    await ann.sends(start_text(last_opened(world)))
    assert "Joined (1): Ann" in ann.current(lobby)


async def test_an_admin_who_only_taps_start_is_not_put_in(friends, world):
    ann, bob, eve = friends
    await eve.taps(lobby := await lobby_of(ann, bob), "Start")
    assert "Eve" not in ann.current(lobby) and not last_opened(world)


async def test_nobody_waits_for_a_player_who_blocked_the_bot(friends, world):
    ann, bob, _ = friends
    await ann.taps(await lobby_of(ann, ann, bob), "Start")
    await solve(ann, "", "")
    change = {"chat": as_chat(bob.id), "from": bob.user, "date": 1}
    change["old_chat_member"] = {"status": "member", "user": BOT}
    change["new_chat_member"] = {"status": "kicked", "user": BOT, "until_date": 0}
    await world.after(lambda: world.server.push(my_chat_member=change))
    assert "🥇 Ann" in last(world, GROUP)


async def test_a_teachers_race_leaves_time_out(friends, world, clock):
    ann, bob, eve = friends
    url = (await ann.says("/addwords river - flows")).button("Race in a group")["url"]
    assert "Only its owner" in await bob.at(GROUP).says(start_text(url))
    await ann.taps(await lobby_of(ann, bob, eve, command=start_text(url)), "Start")
    await solve(bob, "")
    clock.advance(seconds=20)
    await solve(eve, "")
    assert last(world, GROUP).text.count("🥇") == 2


async def test_a_race_goes_on_through_an_upgrade(friends, world):
    ann, old = friends[0], friends[0].at(-500)
    lobby = await old.says("/race 1")
    await ann.sends(start_text(lobby.button("Join")["url"]))
    await ann.taps(lobby, "Start")
    await old.sends(migrate_to_chat_id=GROUP)
    await solve(ann, "")
    assert "🥇 Ann" in last(world, GROUP)


@pytest.mark.parametrize("count", ["0", "21", "five", "٣"])
async def test_a_bad_number_of_words_is_refused(friends, count):
    assert "from 1 to 20" in await friends[0].at(GROUP).says(f"/race {count}")


async def test_a_duel_its_result_and_its_running_score(friends, world):
    ann, bob, eve = friends
    ready = await ann.says("/duel 2")
    await bob.sends(start_text(link := ready.text.split()[-1]))
    assert "two players" in await eve.opens(link)
    await solve(bob, "z", "")
    await ann.clicks(ready, "Play my turn")
    await solve(ann, "", "")
    hers, his = last(world, ann.id), last(world, bob.id)
    assert "You won the duel" in hers and "Ann won the duel" in his and "you 0, Ann 1" in his
    assert "🟩1    🟩0" in his
    await bob.taps(his, "Rematch")
    await ann.taps(hers, "Rematch")
    assert world.secret(ann.id) == world.secret(bob.id) and world.count("sets") == 2
    await solve(ann, "z", "")
    await solve(bob, "", "")
    assert "you 1, Bob 1" in last(world, ann.id)


async def test_only_the_first_to_finish_a_duel_is_told_to_wait(friends, world):
    ann, bob, _ = friends
    link = (await ann.says("/duel 1")).text.split()[-1]
    await ann.sends(start_text(link))
    assert "when everyone is done" in await ann.says(world.secret(ann.id))
    await bob.sends(start_text(link))
    shown = await bob.sends(world.secret(bob.id))
    ending, result = (each for each in shown if each.chat_id == bob.id)
    assert "when everyone is done" not in ending and "draw" in result


async def test_a_duel_asked_for_in_a_group_is_made_in_private(friends):
    ann = friends[0]
    way = await ann.at(GROUP).says("/duel 3")
    assert "Your duel is ready. Words: 3" in await ann.opens(way.button("private")["url"])
    assert "from 1 to 20, such as /duel 5" in await ann.says("/duel 21")


async def test_a_duel_ends_after_a_day(friends, world, clock):
    ready = await friends[0].says("/race")
    await friends[0].clicks(ready, "Play my turn")
    (news,) = await world.waits(clock, days=1)
    assert "did not play" in news and "is over" in await friends[1].opens(ready.text.split()[-1])


async def test_the_daily_card_shows_squares_the_streak_and_yesterdays_best(friends, world, clock):
    ann, bob, eve = friends
    await ann.says("/daily")
    await solve(ann, "z")
    card = await bob.at(GROUP).says("/daily")
    for player in (ann, bob):
        await player.sends(start_text(card.button("Play")["url"]))
    assert "🥇 Ann 🟥🟩" in ann.current(card) and "Bob is playing" in ann.current(card)
    await solve(bob, "")
    assert "Group streak: 1" in ann.current(card) and "🥇 Bob 🟩\n🥈 Ann" in ann.current(card)
    assert not any(word in s for s in world.server.shown_in(GROUP) for word in WORDS)
    assert "Only admins" in (await bob.taps(card, "every day")).toast
    await eve.taps(card, "every day")
    (new,) = await world.waits(clock, days=1)
    assert "Yesterday’s best: Bob" in new and "Group streak: 1" in new
    assert "another day" in await eve.opens(card.button("Play")["url"])
    days = [await world.waits(clock, days=1) for _ in range(9)]
    assert list(map(len, days)) == [1] * 7 + [0, 0] and "stopped posting" in days[6][0]


async def test_forget_takes_a_player_off_the_card_and_out_of_the_race(friends, world):
    ann, bob, _ = friends
    card = await ann.at(GROUP).says("/daily")
    await bob.sends(start_text(card.button("Play")["url"]))
    await ann.taps(await lobby_of(ann, ann, bob), "Start")
    await solve(ann, "", "")
    await bob.taps(await bob.says("/forget"), "Yes")
    assert "Bob" not in ann.current(card)
    assert any("🥇 Ann" in each and "Bob" not in each for each in world.server.shown_in(GROUP))


async def test_a_rematch_that_nobody_played_can_be_asked_for_again(friends, world, clock):
    ann, bob, _ = friends
    ready = await ann.says("/race 1")
    for player in (bob, ann):
        await player.sends(start_text(ready.text.split()[-1]))
        await solve(player, "")
    await ann.taps(result := last(world, ann.id), "Rematch")
    await world.waits(clock, days=1)
    assert any("Word 1 of 1" in each for each in (await ann.taps(result, "Rematch")).shown)


async def test_a_race_in_which_nobody_solves_a_word_has_no_places(friends, world):
    ann, bob, _ = friends
    await ann.at(GROUP).taps(await lobby_of(ann, ann, bob, command="/race 1"), "Start")
    assert any("\nNo word solved\n" in each for each in await ann.sends("/giveup"))
    await bob.sends("/giveup")
    for player in (ann, bob):
        assert "Nobody solved a word" in last(world, player.id)
        assert "Your place" not in last(world, player.id)
    assert "• Ann – no word solved\n• Bob – no word solved" in last(world, GROUP)
