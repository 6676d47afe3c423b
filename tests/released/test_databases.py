"""What a release stored opens whole and plays on."""

import pytest
from sqlalchemy import inspect

from bot.storage.schema import open_database
from tests.storage.make_dump import MATCH_GROUP, UPLOAD, UPLOAD_ID, WORDS
from tests.support.dumps import DUMPS, restore_into
from tests.support.matches import on_turn
from tests.support.people import hearts
from tests.support.server import Shown
from tests.support.world import GROUP, until

pytestmark = pytest.mark.thorough

DROPPED = ["daily_wins"]
"""It only repeated days that `daily_streaks` has counted."""


def kept_columns(schema, table):
    """`games.counted` was always the same as `finished`, and `drafts.earlier` is converted."""
    names = [column["name"] for column in schema.get_columns(table)]
    return [
        name for name in names if (table, name) not in (("games", "counted"), ("drafts", "earlier"))
    ]


@pytest.mark.parametrize("name", DUMPS)
async def test_migrating_keeps_every_stored_value(world, name):
    restore_into(world, DUMPS[name])
    with world.database.reading() as db:
        queries = [
            f"SELECT {', '.join(kept_columns(inspect(db.connection), table))} FROM {table}"
            for table in set(db.table_names()) - {"alembic_version", *DROPPED}
        ]
    before = {query: set(world.rows(query)) for query in queries}
    open_database(world.settings["database_url"]).disconnect()
    assert {query: set(world.rows(query)) for query in queries} == before


async def test_a_waiting_reply_is_sent_and_a_parked_slow_call_is_run_in_order(upgraded):
    (board,) = upgraded.server.shown_in(5)
    assert "_ _ _ _" in board
    saved, lists = upgraded.server.shown_in(6)
    assert "2 words" in saved and lists.button("rivers")


@pytest.mark.parametrize("name", DUMPS)
async def test_a_released_database_plays_on(clock, world, name):
    restore_into(world, DUMPS[name])
    clock.advance(minutes=5)
    world.server.next_update_id, world.server.files[UPLOAD_ID] = 5000, UPLOAD
    await world.start(WORDS)
    await until(lambda: world.server.shown_in(5))
    await world.settle()
    ann, bob, eve = world.person(1), world.person(2, "Bob"), world.person(3, "Eve")
    assert "Games: 2, wins: 1" in await ann.says("/stats")
    assert "Daily streak: 1" in await ann.says("/daily")
    assert "missed 1 of 1" in await ann.clicks(await ann.says("/lists"), "My words")
    assert "Review: rhythm" in await bob.says("/review")
    assert hearts(5, 5) in await ann.says("/practice")
    assert "Attempts: 2" in (await bob.sends("zebra"))[-1]
    assert "Hit!" in await eve.says("k")
    board = world.server.messages[GROUP, 900] = Shown(GROUP, 900, "old", "old", [], 77)
    await eve.at(GROUP, 77).taps(board, data=f"key:{game_in(world, 'thread_id = 77')}:9")
    assert "🥇 Bob" in await eve.at(GROUP).says("/top")
    inline = world.server.messages["inline-board", 0] = Shown("inline-board", 0, "old", "old", [])
    won = await bob.taps(inline, data=f"key:{game_in(world, 'chat_id = 0')}:6")
    assert "You won!" in won.message
    assert "5 letters" in await world.person(9).says(f"/start challenge_{token_of(world)}")


async def test_sets_a_match_and_a_ban_go_on(clock, world):
    restore_into(world, DUMPS["0008"])
    clock.advance(minutes=1)
    world.server.next_update_id, world.server.files[UPLOAD_ID] = 5000, UPLOAD
    await (await world.start(WORDS)).settle()
    teacher, pupil = world.person(11), world.person(12)
    assert on_turn(world.server.shown_in(MATCH_GROUP)[-1]) == pupil.id
    assert "2 of 2 solved" in await pupil.says(world.secret(pupil.id))
    await teacher.sends(world.secret(teacher.id))
    assert "Word 2 of 2" in world.server.shown_in(teacher.id)[-1]
    assert "has blocked" in await world.person(13).says("/new")


async def test_authors_pupils_and_reports_are_worked_out_from_the_old_rows(world):
    restore_into(world, DUMPS["0008"])
    with world.database.transaction() as db:
        db.run("INSERT INTO admitted (chat_id) VALUES (11), (12), (-500)")
    open_database(world.settings["database_url"]).disconnect()
    admitted = world.rows("SELECT chat_id, way, sponsor_id FROM admitted ORDER BY chat_id")
    assert admitted == [(-500, "group", None), (11, "invitation", None), (12, "homework", 11)]
    authors = dict(world.rows("SELECT word, author_id FROM games WHERE chat_id > 0"))
    assert [authors[word] for word in ("rhythm", "zebra", "kettle", "cake")] == [1, 1, 11, None]
    assert world.rows("SELECT word, author_id FROM practice WHERE user_id = 2") == [("rhythm", 1)]
    assert world.count("reports") == 1
    assert all(len(key) == 16 for (key,) in world.rows("SELECT alias FROM lists"))


def game_in(world, where):
    return world.rows(f"SELECT id FROM games WHERE finished = 0 AND {where}")[0][0]


def token_of(world):
    return world.rows("SELECT token FROM challenges WHERE word = 'zebra'")[0][0]
