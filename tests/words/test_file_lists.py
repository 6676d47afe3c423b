"""The shipped lists are read only when they are needed."""

import pytest

from bot.words import file_lists
from bot.words.file_lists import ALL_SHIPPED, MAIN, FileLists


@pytest.fixture
def read(monkeypatch):
    """The paths of the shipped lists that were asked for."""
    paths, real = set(), file_lists._shipped
    monkeypatch.setattr(file_lists, "_shipped", lambda path: paths.add(path) or real(path))
    return paths


def test_every_shipped_list_is_on_offer_before_it_is_read(tmp_path, read):
    (tmp_path / "words.md").write_text("дуб", encoding="utf-8")
    files = FileLists(tmp_path / "words.md", print)
    assert list(files.lists) == [MAIN, *ALL_SHIPPED] and "de" in files.lists
    assert [files.language_of(key) for key in (MAIN, "de", "basic-de")] == ["ru", "de", "de"]
    assert files.lists.get("xx") is None and not read
    assert files.lists["basic-de"] is files.lists["basic-de"]
    assert read == {ALL_SHIPPED["basic-de"]}


async def test_a_bot_reads_only_the_list_that_is_played(world, read):
    ann = (await world.start()).person()
    await ann.plays("/start", "cake", "/stats", "/help")
    picker = await ann.clicks(await ann.says("/settings"), "List:")
    assert not read
    await ann.taps(picker, "🌱 Deutsch")
    assert "ß" in (await ann.says("/new")).labels
    assert read == {ALL_SHIPPED["basic-de"]}
