"""`hangman stats`, and the same figures in chat."""

import json
import re
from datetime import date

import pytest

from bot.app.features import FEATURES
from bot.features.stats import activity
from bot.features.stats import usage as stored
from bot.features.stats import usage_view as view
from bot.features.stats.figures import Counts, Return, Usage
from bot.storage.database import Database
from bot.storage.db import StorageError
from bot.storage.schema import open_database
from bot.view.markup import width
from bot.view.texts import LANGUAGES, Texts
from tests.support.dumps import DUMPS, restore_into
from tests.support.world import GROUP, NOON

DAY = 86400


@pytest.fixture
async def ann(clock, world):
    return (await world.start()).person(770001, "Annabel")


@pytest.fixture
def figures(hangman):
    async def read():
        return json.loads((await hangman("stats", "--json")).text)

    return read


def counts(*numbers):
    return Counts(*numbers)._asdict()


async def test_a_player_is_anyone_who_moves_anywhere_and_counts_once(ann, world, figures):
    bob, eve, idle = world.person(2), world.person(3), world.person(4)
    await ann.plays("/new", "c", "cake")
    await idle.plays("/start", "7", "/help")
    board = await idle.at(GROUP).says("/new")
    await bob.at(GROUP).clicks(await ann.at(GROUP).clicks(board, "c"), "z")
    await ann.at(GROUP).sends("/guess a", sender_chat={"id": GROUP, "type": "supergroup"})
    await eve.clicks(await ann.posts_inline("ox"), "o", "x")
    await ann.says("/addwords volga\ndanube")
    found = await figures()
    assert (found["players"], found["groups"]) == (counts(3, 3, 3, 3), counts(1, 1, 1, 1))
    assert found["games_by_mode"] == dict.fromkeys(["classic", "inline"], counts(1, 1, 1, 1))
    assert found["lists"] == {"total": 1, "words": 2}


def test_periods_returns_and_the_chart(database):
    days_ago = {1: [40, 39], 2: [29], 3: [13, 6], 4: [7, 1, 2], 5: [1], 6: [0], 7: [30]}
    with database.transaction() as db:
        for player, days in days_ago.items():
            for day in days:
                activity.note(db, [player], NOON - day * DAY)
        found = stored.read(db, NOON)
    assert found.players == Counts(today=1, week=4, month=5, total=7)
    assert (found.after_a_day, found.after_a_week) == (Return(3, 6), Return(1, 5))
    assert list(found.players_by_day.values()) == [1, 0, 0, 0, 0, 0, 1, 1, 0, 0, 0, 1, 2, 1]
    assert max(found.players_by_day) == found.day == date(2026, 12, 23)


async def test_forget_takes_a_player_out(ann, figures):
    await ann.plays("/new", "cake")
    await ann.clicks(await ann.says("/forget"), "Yes")
    assert (await figures())["players"] == counts(0, 0, 0, 0)


async def test_a_group_that_is_upgraded_stays_one_group(ann, clock, figures):
    await ann.at(-5).plays("/new", "/guess c")
    clock.advance(days=1)
    await ann.at(GROUP).plays("/new", "/guess c")
    await ann.at(-5).sends(migrate_to_chat_id=GROUP)
    assert (await figures())["groups"] == counts(1, 1, 1, 1)


async def test_it_names_nobody_and_changes_nothing(ann, world, hangman):
    await ann.plays("/new", "cake")
    await world.stop()
    before = world.dump()
    text = (await hangman("stats")).text + (await hangman("stats", "--json")).text
    assert "Today: 1" in text and "12-23|██████████████ 1" in text and "too early" in text
    assert not re.search("Annabel|770001|cake", text) and world.dump() == before


def test_its_connection_cannot_write(database, database_url):
    reader = Database(database_url, read_only=True)
    with pytest.raises(Exception, match=r"read-?only"), reader.reading() as db:
        db.run("DELETE FROM games")
    reader.disconnect()


async def test_it_neither_creates_nor_migrates_a_database(world):
    reader = Database(world.settings["database_url"], read_only=True)
    with pytest.raises(StorageError, match=r"no such file|start the bot"):
        stored.look_up(reader, NOON)
    restore_into(world, DUMPS["0001"])
    with pytest.raises(StorageError, match="older release; start the bot"):
        stored.look_up(reader, NOON)


async def test_an_upgraded_database_knows_its_players_from_games_and_points(world):
    restore_into(world, DUMPS["0001"])
    with world.database.transaction() as db:
        for table in ("members", "scores"):
            db.run(f"DELETE FROM {table}")
        ids = db.all(int, "SELECT id FROM games ORDER BY id")
        db.run("DELETE FROM games WHERE id > :id", id=ids[4])
        # Late in the day, where rounding would give the next one.
        games = [(1, 20, "a"), (1, 9, "a"), (2, 0, "a"), (3, 0, ""), (GROUP, 1, "a")]
        for number, (chat, ago, moves) in zip(ids, games, strict=False):
            sql = "UPDATE games SET chat_id = :chat, moved_at = :at, moves = :moves WHERE id = :id"
            db.run(sql, chat=chat, at=NOON + 40000 - ago * DAY, moves=moves, id=number)
        for user in (1, 8, 9):
            db.run("INSERT INTO members VALUES (:group, :user, 'X')", group=GROUP, user=user)
        for user in (1, 8):
            sql = "INSERT INTO scores VALUES (:group, :week, :user, 5)"
            db.run(sql, group=GROUP, week=(NOON // DAY + 3) // 7, user=user)
    open_database(world.settings["database_url"]).disconnect()
    found = stored.look_up(world.database, NOON)
    assert (found.players, found.groups) == (Counts(1, 3, 3, 4), Counts(0, 1, 1, 1))
    assert found.after_a_week == Return(1, 1)
    assert [day.day for day, count in found.players_by_day.items() if count] == [14, 23]


@pytest.mark.parametrize(("language", "line"), [("en", "Today: 1"), ("ru", "Сегодня: 1")])
async def test_the_chat_shows_the_same_figures(ann, world, language, line):
    await world.start(owner_ids="2")
    await ann.plays("/new", "cake")
    shown = await world.person(2, language=language).says("/stats")
    assert line in shown and "<pre>12-10| 0" in shown.html


@pytest.mark.parametrize("language", LANGUAGES)
def test_millions_fit_a_phone_and_every_mode_has_a_name(language):
    many, back = Counts(*[9_999_999] * 4), Return(5, 7)
    by_mode, chart = dict.fromkeys(FEATURES.modes, many), {date(2026, 1, 1): 9_999_999}
    message = view.message(
        Texts(language), Usage(max(chart), many, many, back, back, 1, 2, by_mode, chart)
    )
    blocks = "\n".join(re.findall("<pre>(.*?)</pre>", message, re.DOTALL))
    assert max(map(width, blocks.splitlines())) <= 29
    assert not [name for name in FEATURES.modes if name in blocks]


def test_the_games_of_a_removed_feature_go_by_its_stored_name():
    one, back, day = Counts(1, 1, 1, 1), Return(0, 0), date(2026, 1, 1)
    usage = Usage(day, one, one, back, back, 0, 0, {"chess": one}, {day: 1})
    assert "chess" in view.plain(Texts(), usage)
