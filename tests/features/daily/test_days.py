"""Whose day it is, and what a streak survives. The clock starts at noon UTC on the day of #357."""

from random import Random

import pytest

from bot.core import moves, starting
from bot.features.daily import queries, service, streaks
from bot.util.days import DAY, HOUR
from tests.support.world import GROUP, NOON

ZONES = ["Pacific/Pago_Pago", "America/Sao_Paulo", "UTC", "Asia/Kolkata", "Pacific/Kiritimati"]


@pytest.fixture
async def ann(clock, world):
    return (await world.start()).person()


def in_zone(table, zone, user_id=1):
    context = table.context(user_id)
    context.remember(context.chat._replace(time_zone=zone))
    return context


def finish(context, is_won=True, request="daily"):
    game = starting.start(context, request).game
    if is_won:
        return moves.play_guess(context, game, game.session.entry.text)
    return moves.play_give_up(context, game)


async def open_card(player, card):
    shown = await player.sends(f"/start {card.button('Play')['url'].partition('=')[2]}")
    return next(each for each in shown if each.chat_id == player.id)


@pytest.mark.parametrize(
    ("days", "streak"),
    [("www", 3), ("w.w.w", 3), ("ww..w", 1), ("wwl", 0), ("wlw", 1), ("ww..", 2), ("ww...", 0)],
)
def test_a_streak_survives_one_day_off_and_no_loss(table, days, streak):
    for number, day in enumerate(days):
        table.now = NOON + number * DAY
        if day != ".":
            finish(table.context(1), day == "w")
    assert streaks.current(table.context(1)) == streak


@pytest.mark.parametrize("is_won", [True, False])
def test_the_first_word_finished_decides_its_day(table, is_won):
    finish(ann := table.context(1), is_won)
    finish(ann, not is_won, "daily_ru")
    assert streaks.current(ann) == is_won


def test_a_stored_streak_goes_on(table):
    ann = table.context(1)
    queries.save_streak(table.db, 1, queries.Streak(ann.today - 1, 40))
    finish(ann)
    assert streaks.current(ann) == 41


@pytest.mark.parametrize("zone", ["", "America/Sao_Paulo"])
def test_evenings_on_either_side_of_midnight_utc_keep_a_streak(table, zone):
    for number, hour in enumerate([20, 22]):
        table.now = NOON + number * DAY + (hour + 3 - 12) * HOUR
        finish(ann := in_zone(table, zone))
    assert streaks.current(ann) == 2


def test_an_outage_excuses_only_those_whose_midnight_it_took(table):
    for user_id, zone in enumerate(["Asia/Kolkata", "UTC"], start=1):
        finish(in_zone(table, zone, user_id))
    streaks.note_outage(table.db, NOON + DAY + 5 * HOUR, NOON + DAY + 8 * HOUR)
    table.now += 3 * DAY
    assert [streaks.current(table.context(user_id)) for user_id in (1, 2)] == [1, 0]


@pytest.mark.parametrize("seed", range(3))
def test_whatever_the_zones_each_new_word_is_a_later_one(table, seed):
    random, days = Random(seed), []
    for _ in range(40):
        table.now += random.randrange(6 * HOUR)
        outcome = starting.start(ann := in_zone(table, random.choice(ZONES)), "daily")
        if isinstance(outcome, starting.Begun):
            days.append(service.day_of(moves.play_give_up(ann, outcome.game).try_key))
    assert days == sorted(set(days)) and 2 < len(days) <= (table.now - NOON) // DAY + 3


async def test_the_ending_offers_the_zone_and_the_word_changes_at_that_midnight(ann, world, clock):
    ending = await ann.plays("/daily", "cake")
    done = await ann.clicks(ending, "time zone", "17:3")
    assert "in 12 h 0 min (midnight UTC)" in ending and f'unix="{NOON + 12 * HOUR}"' in ending.html
    assert "Your time is now 17:3" in done and "UTC" not in done
    assert "your midnight" in done and "Next word in 6 h" in done
    assert "#357" in ann.current(ending)
    clock.advance(hours=6)
    again = await ann.says("/daily")
    assert "You won!" in again and "time zone" not in str(again.labels)
    clock.advance(hours=1)
    assert "Today’s word, #358" in await ann.says("/daily")


async def test_forgetting_the_zone_gives_no_second_try(ann, clock):
    await ann.clicks(await ann.says("/settings"), "Time zone", "17:3")
    clock.advance(hours=7)
    await ann.plays("/daily", "/giveup")
    await ann.taps(await ann.says("/forget"), "Yes")
    clock.advance(hours=6)
    assert "before you erased" in await ann.says("/daily")


@pytest.mark.parametrize(
    ("time", "hours", "number"), [("17:3", 7, "#358"), ("08:3", 13, "#357")], ids=["east", "west"]
)
async def test_a_card_has_its_groups_day_for_everyone(ann, world, clock, time, hours, number):
    world.server.members[GROUP, ann.id] = "creator"
    await ann.at(GROUP).clicks(await ann.at(GROUP).says("/settings"), "Time zone", time)
    clock.advance(hours=hours)
    card = await ann.at(GROUP).says("/daily")
    assert number in card and number in await open_card(ann, card)
    assert any("Daily streak: 1" in each for each in await ann.sends("cake"))
    assert "🥇 Ann" in ann.current(card)
    clock.advance(days=1)
    assert "another day" in await open_card(world.person(2), card)


async def test_a_groups_streak_follows_the_same_rule(ann, clock):
    for move, days, streak in [("cake", 2, 1), ("cake", 1, 2), ("/giveup", 1, 0), ("cake", 3, 0)]:
        await open_card(ann, await ann.at(GROUP).says("/daily"))
        await ann.sends(move)
        clock.advance(days=days)
        card = await ann.at(GROUP).says("/daily")
        assert (f"streak: {streak}" in card) if streak else ("streak" not in card)
