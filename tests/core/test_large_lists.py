"""A player's large list is loaded and graded outside the transaction."""

import itertools
from functools import wraps

import pytest

from bot.game.dictionary import Dictionary
from bot.game.packed import PackedEntries
from bot.game.word import Entry
from tests.support.batches import is_in_a_batch, read_shipped_lists

WORDS = ["".join(each) for each in itertools.product("bcdfg", "aeiou", "klmn")]


@pytest.fixture
def work_in_transactions(monkeypatch):
    read_shipped_lists()
    sizes = []

    def watched(method):
        @wraps(method)
        def call(self, *arguments):
            result = method(self, *arguments)
            if is_in_a_batch():
                sizes.append(len(self.entries))
            return result

        return call

    for name in ("__init__", "study"):
        monkeypatch.setattr(Dictionary, name, watched(getattr(Dictionary, name)))
    return sizes


async def test_every_mode_plays_a_list_that_the_library_cannot_keep(
    ann, monkeypatch, work_in_transactions
):
    monkeypatch.setattr("bot.core.library.MAX_BYTES", 0)
    await ann.clicks(await ann.says("/addwords " + "\n".join(WORDS)), "Play these")
    await ann.clicks(await ann.says("/settings"), "Difficulty:", "Hard")
    for command in ("/giveup", "/new", "/giveup", "/evil", "a", "/giveup", "/review", "/daily"):
        assert "[ERROR]" not in await ann.says(command)
    await ann.clicks(await ann.posts_inline(""), "z")
    assert ann.world.secret(0) in WORDS
    assert not work_in_transactions


def test_packed_entries_read_as_the_list_that_they_came_from():
    entries = [Entry("ёж", "Звери", "колючий"), Entry("cake"), Entry("과일", "", "a\tb")]
    packed = PackedEntries(entries)
    assert list(packed) == entries and packed[-1] == entries[-1]
    assert list(packed[::2]) == entries[::2] and list(packed[1:].at([1])) == entries[2:]
