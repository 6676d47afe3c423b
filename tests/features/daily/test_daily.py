"""The daily word."""

import re
from urllib.parse import unquote

import pytest

from bot.view.texts import LANGUAGES
from tests.support.people import hearts
from tests.support.world import GROUP

WORDS = ["apple", "bread", "cloud", "dream"]


@pytest.fixture
async def ann(clock, world):
    return (await world.start("\n".join(WORDS), max_mistakes=5)).person()


async def win_daily(player):
    await player.says("/daily")
    return await player.says(player.world.secret(player.id))


async def test_everyone_gets_the_same_word_through_edits_and_restarts(ann, world):
    assert hearts(7, 7) in await ann.says("/daily")
    await world.start("lemon")
    await world.person(2).says("/daily")
    assert world.secret(2) == world.secret(1) != "lemon"


async def test_no_daily_word_recurs_until_the_list_is_used_up(ann, world, clock):
    words = []
    for day in range(1, 9):
        assert f"Daily streak: {day}" in await win_daily(ann)
        words.append(world.secret(ann.id))
        clock.advance(days=1)
    assert sorted(words[:4]) == sorted(words[4:]) == WORDS


async def test_the_ending_compares_players_and_shares_no_letter(ann, world):
    assert "Nobody else" in await world.person(2).plays("/daily", "/giveup")
    await ann.plays("/daily", "z")
    word = world.secret(ann.id)
    ending = await ann.plays(word[0], word)
    assert "#357 🟥🟩🟩" in ending and "1 of 2 players solved it. Your place: 1" in ending
    shared = unquote(ending.button("Share")["url"])
    assert "#357: solved, mistakes: 1\n🟥🟩🟩" in shared and word not in shared
    assert "2 of 3 players solved it. Your place: 1" in await win_daily(world.person(3))
    assert "of 4 players solved it. Your place: 1" in await world.person(4).plays("/daily", word)
    assert "of 4 players solved it. Your place: 3" in await ann.says("/daily")
    assert "3 of 5 players solved it" in await world.person(5).plays("/daily", "/giveup")


async def test_asking_again_shows_the_result_and_the_wait(ann):
    await win_daily(ann)
    again = await ann.says("/daily")
    assert "You won!" in again and "Next word in 12 h 0 min" in again


async def test_a_game_begun_before_midnight_counts_for_its_own_day(ann, world, clock):
    await ann.says("/daily")
    clock.advance(hours=13)
    ending = await ann.says(world.secret(ann.id))
    assert "#357" in ending and "new word is ready" in ending
    assert "Daily streak: 2" in await win_daily(ann)


async def test_each_list_has_its_own_daily_word(ann, world):
    await win_daily(ann)
    await ann.clicks(await ann.says("/settings"), "List:", "Русский")
    assert "я" in (await ann.says("/daily")).labels


@pytest.mark.parametrize(
    "command", ["/homework", "/practice", "/challenge secret", "/addwords a b"]
)
async def test_in_a_group_it_points_to_the_private_chat(ann, world, command):
    pointer = await ann.at(GROUP).says(command)
    assert not world.count("games") + world.count("challenges") + world.count("lists")
    assert "[ERROR]" not in await ann.opens(pointer.button("private")["url"])


async def test_endings_offer_todays_word_with_the_streak_until_it_is_played(ann, clock):
    assert "📅 Daily word" in (await ann.plays("/new", "/giveup")).labels
    await win_daily(ann)
    assert not [x for x in (await ann.plays("/new", "/giveup")).labels if "Daily" in x]
    clock.advance(days=1)
    assert "📅 Daily word · 🔥 1" in (await ann.plays("/new", "/giveup")).labels
    assert "Daily streak: 1" in await ann.says("/stats")
    clock.advance(days=2)
    assert "Daily streak" not in await ann.says("/stats")


async def test_a_shared_link_leads_to_the_same_lists_word(ann, world):
    await ann.clicks(await ann.says("/settings"), "List:", "Русский")
    shared = unquote((await win_daily(ann)).button("Share")["url"])
    bob = world.person(2)
    await bob.opens(shared.partition("url=")[2].partition("&")[0])
    assert world.secret(bob.id) == world.secret(ann.id)
    await bob.plays("/giveup", "/new")
    assert world.secret(bob.id) in WORDS


async def test_a_parked_daily_word_that_is_finished_after_the_next_leaves_the_streak(
    ann, world, clock
):
    await win_daily(ann)
    clock.advance(days=1)
    await ann.says("/daily")
    late = world.secret(ann.id)
    clock.advance(days=1)
    await win_daily(ann)
    assert "Daily word #358" in await ann.says("/start")
    assert "Daily streak: 2" in await ann.says(late)


async def test_a_friend_who_came_by_a_link_is_offered_that_lists_word_again(ann, clock):
    await ann.says("/start daily_ru")
    assert not [label for label in (await ann.says("/giveup")).labels if "Daily" in label]
    clock.advance(days=1)
    assert "я" in (await ann.clicks(await ann.says("/stats"), "Daily")).labels


async def test_the_daily_word_is_not_short_where_the_list_allows(clock, world):
    endings = [a + b for a in "abcdef" for b in "uvwxyz"]
    words = [stem + ending for stem in ("b", "c", "d", "long") for ending in endings]
    ann = (await world.start("\n".join(words))).person()
    for _ in range(12):
        await ann.plays("/daily", "/giveup")
        clock.advance(days=1)
    assert {word[:4] for (word,) in world.rows("SELECT word FROM games")} == {"long"}


@pytest.mark.parametrize("language", LANGUAGES)
async def test_an_ending_has_ten_lines_at_most_besides_the_picture(clock, world, language):
    await world.start("## Food\n- chocolate birthday cake — baked once a year")
    for number, moves in enumerate([["chocolate birthday cake"], "fgjmpqu"], start=1):
        ending = await world.person(number, language=language).plays("/start daily_main", *moves)
        picture = re.search("<pre>.*</pre>", ending.html, re.DOTALL)[0]
        assert len(ending.text.splitlines()) - len(picture.splitlines()) <= 10
        assert "#357" in ending and ("🐍" in ending) == (number == 1)


async def test_the_last_thirty_words_can_be_played_late_outside_the_streak(ann, world, clock):
    await win_daily(bob := world.person(2))
    clock.advance(days=2)
    ending = await win_daily(ann)
    past = await ann.clicks(ending, "Past words")
    assert past.labels == [f"#{number}" for number in range(358, 328, -1)]
    assert "Past word #357" in await ann.clicks(past, "#357")
    assert world.secret(ann.id) == world.secret(bob.id)
    assert "Played late" in await ann.says("/giveup")
    await ann.clicks(past, "#358")
    await ann.says(world.secret(ann.id))
    assert "Daily streak: 1" in await ann.says("/daily")
    assert (await ann.clicks(ending, "Past words")).labels[:3] == ["✓358", "✗357", "#356"]
    assert "You gave up" in await ann.clicks(past, "#357")


@pytest.mark.parametrize("token", ["20811_main", "20779_main", "main", "20809_gone", "9" * 50])
async def test_no_other_days_word_can_be_asked_for(ann, world, token):
    assert "[ERROR]" in await ann.says(f"/start day_{token}") and not world.count("dailies")


async def test_a_word_begun_on_its_day_is_on_time_among_the_past_words_too(ann, world, clock):
    await ann.says("/daily")
    clock.advance(days=1)
    assert "still counts" in await ann.says("/start day_20810_main")
    assert "Daily streak: 1" in await ann.says(world.secret(ann.id))
