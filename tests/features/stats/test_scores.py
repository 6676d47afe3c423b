"""Statistics, leaders, and being forgotten."""

from tests.support.world import GROUP


async def test_stats_count_games_streaks_and_wins_by_mistakes(ann):
    await ann.plays("/new", "cake", "/new", "b", "cake", "/new", "/giveup", "/new", "b", "cake")
    stats = await ann.says("/stats")
    assert "Games: 4, wins: 3" in stats and "Win streak: 1, best: 2" in stats
    assert "0 |███████ 1\n1 |██████████████ 2\n2 | 0" in stats


async def test_top_has_the_week_all_time_and_the_askers_place(clock, ann, world):
    ann = ann.at(GROUP)
    await ann.plays("/new", "/guess x", "/guess cake")
    clock.advance(days=5)
    for number in range(10, 22):
        await world.person(number, f"Player{number}").at(GROUP).plays("/new", "/guess cake")
    week, all_time = (await ann.says("/top")).text.split("\n\n")
    assert week.count("Player") == 10 and "no place yet" in week
    assert "Your place: 13, points: 6" in all_time


async def test_no_name_shows_outside_its_chat(ann, world):
    await ann.at(GROUP).plays("/new", "/guess cake")
    assert "Ann" not in await world.person(2, "Bob").at(GROUP - 1).says("/top")
    assert "Ann" not in await ann.says("/top")


async def test_forget_asks_first_and_only_its_asker_can_answer(ann, world):
    await ann.plays("/new", "cake")
    question = await ann.at(GROUP).says("/forget")
    assert "another player" in (await world.person(2).at(GROUP).taps(question, "Yes")).toast
    await ann.clicks(question, "Cancel")
    assert "wins: 1" in await ann.says("/stats")


async def test_forget_erases_every_trace_and_spares_the_others(ann, world):
    zed, bob = world.person(987654321, "Zedediah"), world.person(2, "Bob")
    await zed.clicks(await zed.says("/settings"), "Lives: 7")
    await zed.plays("/daily", "cake", "/evil", "/giveup", "/addwords quartz, fjord")
    link = (await zed.sends("/challenge sphinx"))[-1].text.split()[-1]
    await bob.at(GROUP - 1).opens(link)
    await zed.clicks(await bob.says("/addwords gym, ivy"), "Play these")
    await zed.at(GROUP).plays("/new", "/guess cake", "/new")
    await bob.at(GROUP).says("/guess c")
    await zed.at(GROUP).says("/guess a")
    await zed.taps(await zed.posts_inline(""), "z")
    assert "erased" in await zed.clicks(await zed.says("/privacy"), "Erase my data", "Yes, erase")
    stored = str(world.dump() | {"lanes": None, "seen": None})
    for trace in ("987654321", "Zedediah", "quartz"):
        assert trace not in stored
    assert "Points:\nBob +6 ·" in await bob.at(GROUP).says("/guess cake")
    assert "You won!" in await bob.at(GROUP - 1).says("/guess sphinx")


async def test_top_gives_no_medal_for_no_points(ann):
    assert "1. Ann: -1" in await ann.at(GROUP).plays("/new", "/guess x", "/giveup", "/top")


async def test_the_statistics_give_the_share_of_wins(ann):
    stats = await ann.plays("/new", "cake", "/new", "cake", "/new", "/giveup", "/stats")
    assert "Games: 3, wins: 2 (67%)" in stats
