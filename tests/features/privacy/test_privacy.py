"""What `/privacy` says is true: what is erased, what stays, and what a person can download."""

import json
import re
from urllib.parse import unquote

import pytest

from bot.app.features import FEATURES
from tests.features.race.test_races import WORDS, last, lobby_of, start_text
from tests.features.teaching.test_homework import assign, begin
from tests.support.world import GROUP, until

REFUSED = "before you erased your data"
SECRET_LIST = "/addwords # Zuzu\n## Quux\n- xyzzy - plugh\n- frotz - plugh too"


@pytest.fixture
async def friends(clock, world):
    await world.start("\n".join(WORDS))
    return world.person(1, "Ann"), world.person(2, "Bob")


async def forget(person):
    return await person.taps(await person.says("/forget"), "Yes")


async def challenge(author, text="zebra"):
    return (await author.sends(f"/challenge {text}"))[-1].text.split()[-1]


async def test_the_daily_word_has_no_second_try_and_the_mark_goes_with_the_word(
    friends, world, clock
):
    ann = world.person(123456789)
    await ann.plays("/daily", "/giveup")
    await forget(ann)
    assert str(ann.id) not in str(world.dump() | {"lanes": []})
    assert REFUSED in await ann.says("/daily") and "Today’s word" in await friends[0].says("/daily")
    await world.waits(clock, days=30)
    assert REFUSED in await ann.says("/start day_20810_main")
    await world.waits(clock, days=1, hours=1)
    await until(lambda: not world.count("spent_tries"))
    assert "Today’s word" in await ann.says("/daily")


async def test_a_race_has_no_second_try(friends, world):
    ann, bob = friends
    lobby = await lobby_of(ann, ann, bob)
    await ann.taps(lobby, "Start")
    await bob.sends("/giveup")
    await forget(bob)
    assert REFUSED in await bob.opens(lobby.button("Join")["url"])
    await ann.taps(ann.current(lobby), "End the race")
    assert "Bob" not in last(world, GROUP) and not world.count("spent_tries")


async def test_someone_who_has_seen_no_word_may_join_again(friends):
    ann, bob = friends
    lobby = await lobby_of(ann, bob)
    await forget(bob)
    assert "You are in" in (await bob.sends(start_text(lobby.button("Join")["url"])))[0]


async def test_a_duel_has_no_second_try(friends):
    ann, bob = friends
    link = (await ann.says("/race 2")).text.split()[-1]
    await bob.sends(start_text(link))
    await forget(bob)
    assert REFUSED in await bob.opens(link)


async def test_a_challenge_has_no_second_try_in_private_or_in_a_group(friends):
    ann, bob = friends
    await bob.opens(link := await challenge(ann))
    await bob.sends("/giveup")
    await forget(bob)
    assert REFUSED in await bob.opens(link)
    assert REFUSED in (await bob.taps(await ann.at(GROUP).opens(link), "z")).toast


async def test_homework_has_no_second_try_and_the_teacher_sees_that(friends, world, clock):
    ann, bob = friends
    page, link = await assign(ann)
    await begin(bob, link)
    await forget(bob)
    await world.waits(clock, days=100)
    assert REFUSED in await bob.opens(link)
    page = await ann.clicks(page, "Refresh")
    assert "erased their data: 1" in page and "Bob" not in page
    await ann.clicks(page, "Delete", "Yes")
    assert not world.count("spent_tries")


@pytest.mark.parametrize("deletes_first", [False, True])
async def test_an_authors_words_stay_nowhere(friends, world, clock, deletes_first):
    ann, bob = friends
    saved = await ann.says(SECRET_LIST)
    await bob.opens(saved.button("Play in a group")["url"])
    await bob.clicks(await bob.says("/settings"), "Category:", "Quux")
    await bob.plays(world.secret(bob.id), "/new", "/giveup", "/daily", "/giveup", "/race 1")
    await bob.opens(await challenge(ann, "gnusto - plugh again"))
    await bob.sends("/giveup")
    lobby = await ann.at(GROUP).opens(saved.button("Race in a group")["url"])
    await bob.sends(start_text(lobby.button("Join")["url"]))
    await ann.taps(lobby, "Start")
    if deletes_first:
        await ann.clicks(await ann.says("/lists"), "Zuzu", "Delete", "Yes")
    await forget(ann)
    assert "called off" in ann.current(lobby) and "called off" in last(world, bob.id)
    assert "Nothing to practice" in await bob.says("/practice")
    await world.waits(clock, seconds=20)
    await until(lambda: not re.search("(?i)zuzu|quux|xyzzy|frotz|plugh|gnusto", str(world.dump())))
    assert "Games: 3, wins: 1" in await bob.says("/stats")


async def test_a_running_game_can_be_finished_for_two_days_and_leaves_no_copy(
    friends, world, clock
):
    ann, bob = friends
    await bob.opens(link := await challenge(ann, "gnusto"))
    await ann.at(GROUP).opens(link)
    await forget(ann)
    await world.waits(clock, days=1)
    assert "gnusto" in await bob.says("/giveup") and not world.count("practice")
    await world.waits(clock, days=1, minutes=1)
    await until(lambda: "gnusto" not in str(world.dump()))


async def download(person):
    sent = await person.clicks(await person.says("/privacy"), "Download my data")
    return json.loads(sent.file.data)


async def test_the_copy_has_my_data_but_no_secret_and_nothing_of_others(friends, world, clock):
    ann, bob = world.person(123456789, "Ann"), friends[1]
    saved = await ann.says(SECRET_LIST)
    await ann.opens(saved.button("Play in a group")["url"])
    await bob.opens(shared_link(await ann.plays("/daily", "/giveup")))
    await bob.plays("/giveup", "/addwords kettle - boils", "/new", "z")
    await bob.at(GROUP).plays("/new", "/guess z")
    data = await download(bob)
    assert data["list_words"][0]["clue"] == "boils" and data["members"][0]["name"] == "Bob"
    assert {game["moves"] for game in data["games"] if not game["finished"]} == {"z"}
    key = world.rows("SELECT list_key FROM lists WHERE name = 'Zuzu'")[0][0]
    assert not any(each in str(data) for each in (world.secret(bob.id), key, str(ann.id)))
    for table, column in [pair for each in FEATURES for pair in each.user_data.tables.items()]:
        assert (table in data) == bool(
            world.rows(f"SELECT 1 FROM {table} WHERE {column} = 2")
        ) or table == "timers"
    assert "ask again" in (await bob.taps(await bob.says("/privacy"), "Download")).toast
    await world.waits(clock, minutes=10)
    assert await download(bob)


async def test_in_a_group_the_copy_is_fetched_in_private(friends):
    ann = friends[0]
    page = await ann.opens((await ann.at(GROUP).says("/privacy")).button("Download")["url"])
    assert (await ann.clicks(page, "Download")).file.name == "hangman-data.json"


def shared_link(ending):
    return re.search(r"url=([^&]+)", unquote(ending.button("Share")["url"]))[1]


async def test_a_shared_daily_result_opens_that_word_and_not_its_list(friends, world, clock):
    ann, bob = friends
    await ann.opens((await ann.says(SECRET_LIST)).button("Play in a group")["url"])
    ending = await ann.plays("/daily", "/giveup")
    link, ((key,),) = shared_link(ending), world.rows("SELECT list_key FROM lists")
    assert "[ERROR]" in await bob.opens(link.replace("daily_", "list_"))
    await bob.opens(link)
    assert f"The word was: {world.secret(bob.id)}" in ending
    assert "Past words" in ending.labels and "Past words" not in (await bob.says("/giveup")).labels
    assert "[ERROR]" in await bob.opens(link.replace("daily_", "day_20809_"))
    assert "Past word" in await ann.opens(link.replace("daily_", "day_20809_"))
    await world.waits(clock, days=1)
    assert "Zuzu" in await bob.clicks(await bob.says("/stats"), "Daily word")
    assert key not in str(world.server.shown_in(bob.id))


async def test_the_link_of_a_class_race_opens_nothing_for_a_pupil(friends, world):
    ann, bob = friends
    link = (await ann.says(SECRET_LIST)).button("Race in a group")["url"]
    for way in ("list_", "daily_"):
        assert "[ERROR]" in await bob.opens(link.replace("classrace_", way))
    assert "[ERROR]" in await bob.at(GROUP).opens(link)
    assert "Word race" in await ann.at(GROUP).opens(link)
