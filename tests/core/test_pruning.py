"""KEEP_GAMES_DAYS: old games go, and whatever was known from them stays right."""

import time

import pytest

from bot.core import pruning
from bot.features.stats import badges, usage
from tests.features.teaching.test_homework import assign, begin, play
from tests.support.world import GROUP

FINISHED = "SELECT count(*) FROM games WHERE finished = 1"


@pytest.fixture
async def ann(clock, world):
    return (await world.start("## Food\n- cake", keep_games_days=1)).person()


@pytest.fixture
def later(world, clock):
    """Lets days pass and one step of pruning run. Returns how many finished games are left."""

    async def wait(**span):
        clock.advance(**span or {"days": 2})
        # Chores come before the moves of their round.
        await world.person(99).says("/help")
        return world.rows(FINISHED)[0][0]

    return wait


def forget_badges(world):
    """As in a database from before the badges."""
    with world.database.transaction() as db:
        db.run("DELETE FROM progress")
        db.run("DELETE FROM solved_words")


async def test_without_the_setting_games_are_kept(clock, world, later):
    await (await world.start()).person().plays("/new", "cake")
    assert await later(days=4000) == 1


async def test_only_finished_games_past_their_time_go(ann, later):
    await ann.plays("/new", "cake", "/new", "c", "/daily", "a")
    assert await later(hours=23) == 1 and await later(hours=2) == 0
    assert "Attempts: 2" in await ann.says("cake")
    assert "c _ _ _" in await ann.says("/new")


async def test_they_go_in_small_steps(ann, later, monkeypatch):
    monkeypatch.setattr(pruning, "MAX_GAMES", 2)
    await ann.plays(*["/new", "cake"] * 3)
    assert [await later(), await later(seconds=11)] == [1, 0]


async def test_statistics_badges_streaks_and_points_stay(ann, later):
    await ann.plays("/new", "/giveup", "/evil", "cake", *["/new", "cake"] * 4)
    await ann.at(GROUP).plays("/new", "/guess cake")
    questions = [(ann, "/stats"), (ann.at(GROUP), "/stats"), (ann.at(GROUP), "/top")]
    before = [(await asker.says(text)).text for asker, text in questions]
    assert await later() == 0
    assert [(await asker.says(text)).text for asker, text in questions] == before
    ending = await ann.plays("/new", "cake")
    assert "On fire" in ending and "First word" not in ending
    assert "You won!" in await ann.plays("/practice", "cake")


async def test_badges_from_older_games_are_counted_before_those_go(ann, world, later, monkeypatch):
    monkeypatch.setattr(badges, "MAX_HISTORIES", 1)
    players = [ann, world.person(2)]
    for player in players:
        await player.plays("/new", "cake", "/evil", "cake")
    before = [(await player.says("/stats")).text for player in players]
    forget_badges(world)
    assert [await later(), await later(seconds=11)] == [2, 0]
    assert [(await player.says("/stats")).text for player in players] == before


async def test_todays_daily_word_stays_spent_and_on_the_groups_card(ann, clock, later):
    clock.advance(hours=12, minutes=1)
    await ann.plays("/daily", "cake")
    assert await later(hours=23, minutes=50) == 1
    assert "You won!" in await ann.says("/daily")
    card = await ann.at(GROUP).says("/daily")
    await ann.sends(f"/start {card.buttons[0]['url'].partition('=')[2]}")
    assert ann.world.rows("SELECT squares FROM set_players") == [("🟩",)]


async def test_the_list_of_a_friends_daily_link_is_still_offered(ann, later):
    await ann.plays("/start daily_ru", "/giveup")
    assert await later() == 0
    assert "я" in (await ann.clicks(await ann.says("/stats"), "Daily")).labels


async def test_reminders_still_count_silence_from_the_last_move(ann, world, clock):
    await ann.clicks(await ann.plays("/daily", "cake"), "Remind me")
    for _ in range(3):
        await world.waits(clock, days=1)
    await ann.plays("/new", "cake")
    days = [await world.waits(clock, days=1) for _ in range(8)]
    assert list(map(len, days)) == [1] * 7 + [0] and not world.count("games")


async def test_a_challenge_stays_spent_and_can_be_answered(ann, world, later):
    bob, link = world.person(2, "Bob"), (await ann.sends("/challenge zebra"))[-1].text.split()[-1]
    await bob.opens(link)
    (ending,) = [shown for shown in await bob.sends("zebra") if shown.chat_id == bob.id]
    await ann.says("/help")
    await world.person(3).at(GROUP).opens(link)
    await world.person(3).at(GROUP).sends("/guess zebra")
    assert await later() == 0
    assert "one try" in await bob.opens(link)
    assert "[ERROR]" in await world.person(4).at(GROUP).opens(link)
    await bob.taps(ending, "back")
    assert any("Ann" in label for shown in await bob.sends("otter") for label in shown.labels)


async def test_homework_keeps_its_results_and_goes_on(ann, world, later):
    bob, (_, link) = world.person(2, "Bob"), await assign(ann)
    await begin(bob, link)
    ending = await play(bob, "x", None)
    before = await ann.clicks(await ann.says("/homework"), "Unit 3")
    assert await later() == 0
    assert (await ann.clicks(await ann.says("/homework"), "Unit 3")).text == before.text
    assert "Word 3 of 3" in await bob.clicks(ending, "Next")
    assert "2 of 3 solved, 8 mistakes" in await play(bob, "")


async def test_an_inline_game_cannot_be_played_anew(ann, world, later):
    bob, first = world.person(2), await ann.posts_inline("ox")
    await bob.clicks(first, "o", "x")
    assert await later() == 0
    tapped = await bob.taps(first, "o")
    assert "That game is over" in tapped.toast and not tapped.shown


async def test_a_pruned_game_has_no_review_and_its_buttons_say_so(ann, later):
    board = await ann.says("/new")
    ending = await ann.says("cake")
    assert await later() == 0
    assert "no finished game" in await ann.says("/review")
    await ann.says("/new")
    for shown, label in [(ending, "Review"), (board, "c")]:
        assert "out of date" in (await ann.taps(shown, label)).toast


async def test_words_that_were_met_do_not_come_again(ann, world, later):
    world.write_words("cake\nsoup\nrice")
    endings = []
    for _ in range(3):
        endings.append((await ann.plays("/new", "/giveup")).text)
        assert await later() == 0
    assert all(word in str(endings) for word in ("cake", "soup", "rice"))


async def test_the_owners_figures_stay(ann, world, later):
    await ann.plays("/new", "cake", "/daily", "/giveup")
    await ann.at(GROUP).plays("/evil", "/guess cake")
    moments = [time.time() + days * 86400 for days in (0, 2, 10, 40)]
    with world.database.reading() as db:
        before = [usage.read(db, moment) for moment in moments]
    assert await later() == 0 and before[0].games.total == 3
    with world.database.reading() as db:
        assert [usage.read(db, moment) for moment in moments] == before


async def test_forget_erases_what_pruned_games_left(ann, world, later):
    await ann.plays("/daily", "cake")
    await later()
    tables = ("daily_streaks", "last_moves", "activity")
    assert [world.count(table) for table in tables] == [1, 1, 1]
    await ann.clicks(await ann.says("/forget"), "Yes")
    assert [world.count(table) for table in tables] == [0, 0, 0]


@pytest.mark.parametrize("database_url", ["postgres"], indirect=True)
@pytest.mark.parametrize("held", ["1", "pruning"])
async def test_what_another_instance_holds_waits_for_a_later_step(ann, world, later, held):
    await ann.plays("/new", "cake")
    with world.database.transaction() as other:
        other.lock([held])
        assert await later() == 1
    assert await later(seconds=11) == 0
