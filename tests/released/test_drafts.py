"""Words that the last release added to a list can still be read another way."""

import json

import pytest

from tests.storage.make_dump import UPLOAD, UPLOAD_ID, WORDS
from tests.support.dumps import DUMPS, restore_into

pytestmark = pytest.mark.thorough

TOKEN = "PakDSSxJ6Xs4"
OLD = ["rhythm", "", "", "", ""]


@pytest.mark.parametrize("earlier", [{"size": 1, "changed": [[0, OLD]]}, [OLD]])
async def test_an_addition_is_read_again_without_its_first_reading(clock, world, earlier):
    restore_into(world, DUMPS["0008"])
    ((key,),) = world.rows("SELECT list_key FROM drafts WHERE token = :token", token=TOKEN)
    with world.database.transaction() as db:
        sql = "UPDATE drafts SET earlier = :earlier, pasted = :pasted WHERE token = :token"
        db.run(sql, earlier=json.dumps(earlier), pasted="rhythm - a beat\noak - tall", token=TOKEN)
        db.run(
            "INSERT INTO list_words VALUES (:key, 'oak', '', 'tall', 0, 0, 0, '', '', 1001)",
            key=key,
        )
        db.run("UPDATE lists SET size = 2 WHERE list_key = :key", key=key)
    clock.advance(minutes=1)
    world.server.next_update_id, world.server.files[UPLOAD_ID] = 5000, UPLOAD
    await (await world.start(WORDS)).settle()
    ann = world.person(1)
    await ann.taps(await ann.says("/help"), data=f"swap:{TOKEN}")
    sql = "SELECT word, clue FROM list_words WHERE list_key = :key ORDER BY place"
    assert world.rows(sql, key=key) == [("rhythm", ""), ("a beat", "rhythm"), ("tall", "oak")]
