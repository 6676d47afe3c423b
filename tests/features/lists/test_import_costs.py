"""A change to a large list costs the shared transaction only the rows that it changes."""

import asyncio
import time
from collections import Counter

import pytest

from bot.core.queries import lists
from bot.game.word import Word
from bot.storage import outbox
from bot.storage.db import Db
from bot.storage.outbox import Kind, Reply
from tests.features.lists.test_imports import open_list, stored
from tests.features.lists.test_own_lists import many_words
from tests.support.batches import is_in_a_batch, read_shipped_lists
from tests.support.world import until

pytestmark = pytest.mark.thorough

WORDS = many_words(300).decode().split()


def file_of(words):
    return "\n".join(words).encode()


def words_in(world):
    return [word for word, *_ in stored(world)]


def change(world, sql, **values):
    with world.database.transaction() as db:
        db.run(sql, **values)


@pytest.fixture
def work(monkeypatch):
    """Counts the words that a batch reads, writes and parses."""
    read_shipped_lists()
    counts, run, run_many = Counter(), Db.run, Db.run_many

    def note(kind, count, sql="list_words"):
        if "list_words" in sql and is_in_a_batch():
            counts[kind] += count

    def counting_run(db, sql, /, **values):
        rows = run(db, sql, **values)
        note("scans", "count(*)" in sql or "OFFSET" in sql, sql)
        if sql.startswith("SELECT"):
            note("read", len(rows), sql)
        elif not sql.startswith("UPDATE lists "):
            note("written", max(len(rows), db._cursor.rowcount), sql)
        return rows

    def counting_many(db, sql, rows):
        note("written", len(rows), sql)
        run_many(db, sql, rows)

    def counting(parse):
        return lambda *arguments: (note("parsed", 1), parse(*arguments))[1]

    def since_last_time():
        # A preview names the alphabet of its first word.
        assert counts.pop("parsed", 0) <= 1
        found = +counts
        counts.clear()
        return found

    # A list's page looks at a sample of fixed size, to see whether its clues are translations.
    monkeypatch.setattr("bot.core.own_lists._SAMPLE", 0)
    monkeypatch.setattr(Db, "run", counting_run)
    monkeypatch.setattr(Db, "run_many", counting_many)
    for name in ("of", "parse"):
        monkeypatch.setattr(Word, name, staticmethod(counting(getattr(Word, name))))
    return since_last_time


@pytest.fixture
async def page(ann, work):
    await ann.uploads("big.txt", file_of(WORDS))
    assert work() == {"written": 300}
    return await open_list(ann, "big")


async def test_adding_correcting_and_mending(ann, world, work, page):
    await ann.clicks(page, "Add words")
    assert not work()
    preview = await ann.says(f"{WORDS[7]} - a clue\nriver - flows\n{WORDS[8]}\nlake - still")
    assert work() == {"written": 3} and stored(world)[7] == (WORDS[7], "a clue", "")
    assert max(len(back) for (back,) in world.rows("SELECT reversal FROM drafts")) < 100
    await ann.clicks(preview, "Read another way", "Drop the first row")
    assert work() == {"written": 1} and stored(world)[7] == (WORDS[7], "", "")
    assert words_in(world) == [*WORDS, "river", "lake"]
    assert world.rows("SELECT size FROM lists") == [(302,)]


async def test_replacing(ann, world, work, page):
    new = ["first", *WORDS[:100], "river", "lake", *WORDS[100:250], *WORDS[251:]]
    await ann.clicks(page, "Replace words")
    preview = await ann.uploads("b.txt", file_of(new))
    assert work() == {"written": 4} and words_in(world) == new
    await ann.clicks(preview, "Read another way", "Drop the first row")
    assert work() == {"written": 1} and words_in(world) == new[1:]
    await ann.clicks(await open_list(ann, "big"), "Replace words")
    await ann.uploads("c.txt", file_of(WORDS[::-1]))
    assert words_in(world) == WORDS[::-1]


async def test_showing_removing_downloading_and_copying(ann, world, work, page):
    await ann.clicks(page, "Download")
    second = await ann.clicks(page, "Show words", "›", "Remove a word")
    assert not work()
    after = await ann.clicks(second, f"✕ {WORDS[20]}")
    assert work() == {"written": 1} and after.labels[:20] == [f"✕ {w}" for w in WORDS[21:41]]
    first = await ann.clicks(after, "‹")
    await ann.clicks(first, f"✕ {WORDS[0]}")
    # This button was made before its word moved up to the first page.
    after = await ann.clicks(after, f"✕ {WORDS[21]}")
    assert after.labels[:20] == [f"✕ {word}" for word in words_in(world)[20:40]]
    assert work() == {"written": 2} and world.rows("SELECT size FROM lists") == [(297,)]
    await ann.clicks(await open_list(ann, "big"), "Copy")
    # The one row that is read says where the copy has got to.
    assert work() == {"written": 297, "read": 1}


async def test_whether_a_list_has_translations_is_looked_up_once(ann, work, page, monkeypatch):
    monkeypatch.setattr("bot.core.own_lists._SAMPLE", 30)
    await open_list(ann, "big")
    assert not work()


async def test_a_list_of_the_first_release_is_not_renumbered(ann, world, work, page):
    change(world, "UPDATE list_words SET place = 0")
    await ann.clicks(page, "Add words")
    await ann.says("apple")
    assert work() == {"written": 1} and words_in(world)[-1] == "apple"


async def test_a_list_that_changes_during_the_slow_call_is_merged_again(ann, world, page):
    await ann.clicks(page, "Add words")
    stall = world.server.fail("download", times=1, until=asyncio.Event())
    ann.post(document=ann.document("b.txt", file_of([WORDS[0], "river"])))
    await until(lambda: world.server.calls["getFile"])
    with world.database.transaction() as db:
        lists.remove_word(db, lists.owned(db, ann.id)[0].key, WORDS[0])
    (preview,) = await world.after(stall.until.set)
    assert "Added 2 words" in preview and words_in(world) == [*WORDS[1:], WORDS[0], "river"]
    assert world.rows("SELECT size FROM lists") == [(301,)]


@pytest.mark.parametrize("slow_call", ["read_draft", "read_upload"])
async def test_a_slow_call_that_was_stored_without_its_list_still_adds_to_it(
    ann, world, page, slow_call
):
    await ann.clicks(page, "Add words")
    await world.stop()
    message, arguments = ann.message("river"), ["river", "", "{}"]
    if slow_call == "read_upload":
        message = ann.message(document=(document := ann.document("b.txt", b"river")))
        arguments = [document["file_id"], "b.txt", "{}"]
    body = {"update": {"update_id": 9999, "message": message}, "errand": [slow_call, arguments]}
    with world.database.transaction() as db:
        outbox.add(db, [Reply("errands:1", body, Kind.SLOW_CALL)], time.time())
        outbox.wake(db, {"errands:1": time.time()})
    await (await world.start()).settle()
    assert words_in(world) == [*WORDS, "river"]
