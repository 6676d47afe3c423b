"""Editing a list never loses a meaning, and its last change can be undone."""

import random

import pytest

from bot.game.word import Entry
from bot.words.changes import merging, rewrites
from bot.words.collector import Reading
from tests.features.lists.test_imports import open_list, stored
from tests.features.lists.test_own_lists import many_words

LIST = [("눈", "eye", "Body"), ("배", "belly", "Body")]


@pytest.fixture
async def page(ann):
    await ann.says("/addwords Body:\n눈 - eye\n배 - belly")
    return await open_list(ann)


async def test_adding_a_known_word_keeps_both_meanings_and_its_category(ann, world, page):
    await ann.clicks(page, "Add words")
    added = await ann.says("Revision:\n눈 - snow\n배 - belly\n비 - rain")
    assert (
        "Added 1 word" in added
        and "Already there: 1" in added
        and "gained a meaning or a form: 1" in added
    )
    assert stored(world) == [("눈", "eye; snow", "Body"), LIST[1], ("비", "rain", "Revision")]


async def test_a_meaning_that_does_not_fit_is_named_and_replaces_nothing(ann, world, page):
    await ann.clicks(page, "Add words")
    assert "No room for another meaning: 눈" in await ann.says(f"눈 - {'x' * 199}")
    assert stored(world) == LIST


async def test_a_clue_is_corrected_or_removed_by_an_action_of_its_own(ann, world, page):
    question = await ann.clicks(page, "Show words", "Correct a clue", "✎ 눈")
    assert "eye" in question and "Shorten" in await ann.says("x" * 201)
    done = await ann.says("<b>you see with it</b>")
    assert "<b>you see" in done and stored(world)[0] == ("눈", "<b>you see with it</b>", "Body")
    await ann.clicks(done, "Show words", "Correct a clue", "✎ 배", "Remove the clue")
    assert stored(world)[1] == ("배", "", "Body")


@pytest.mark.parametrize(
    ("taps", "text"),
    [
        (["Add words"], "눈 - snow\n비 - rain"),
        (["Replace words"], "alphabet: es\nniño - boy"),
        (["Replace words"], many_words(500).decode()),
        (["Show words", "Remove a word", "✕ 눈"], ""),
        (["Show words", "Correct a clue", "✎ 눈"], "snow"),
    ],
    ids=["add", "replace", "replace with many", "remove", "correct"],
)
async def test_the_last_change_can_be_undone_once(ann, world, page, taps, text):
    assert "Undo last change" not in page.labels
    await ann.clicks(page, *taps)
    if text:
        await ann.says(text)
    assert stored(world) != LIST
    page = await ann.clicks(await open_list(ann), "Undo")
    assert stored(world) == LIST and "Undo last change" not in page.labels
    assert world.rows("SELECT size, alphabet FROM lists") == [(2, "")]


async def test_undo_takes_back_an_import_however_often_it_was_read_again(ann, world, page):
    await ann.clicks(page, "Add words")
    await ann.clicks(await ann.says("눈 - snow\n비 - rain"), "Read another way", "Swap", "Undo")
    assert stored(world) == LIST


async def test_adding_the_same_words_again_is_no_change_to_undo(ann, world, page):
    for _ in range(2):
        await ann.clicks(await open_list(ann), "Add words")
        added = await ann.says("눈 - snow")
    assert "Already there: 1" in added and "Undo last change" not in added.labels
    await ann.clicks(await open_list(ann), "Undo")
    assert stored(world) == LIST


async def test_only_the_owner_undoes_and_only_the_last_change(ann, world, page):
    await ann.clicks(page, "Add words")
    first, bob = await ann.says("비 - rain"), world.person(2)
    undo = first.button("Undo")["callback_data"]
    assert "[ERROR]" in (await bob.taps(await bob.says("/help"), data=undo)).toast
    await ann.clicks(await open_list(ann), "Add words")
    await ann.says("강 - river")
    assert "last change" in (await ann.taps(first, "Undo")).toast and len(stored(world)) == 4


async def test_forms_and_the_written_clue_go_wherever_the_word_goes(ann, world):
    saved = await ann.says("/addwords sofa / couch - a sofa is soft")
    await ann.clicks(saved, "Play these")
    assert "a ___ is soft" in await ann.plays("/hint", "/hint")
    assert "a sofa is soft" in await ann.says("/giveup")
    await ann.says("/daily")
    await ann.clicks(await open_list(ann), "Copy")
    for table in ("list_words", "games", "practice", "dailies"):
        assert set(world.rows(f"SELECT forms, clue FROM {table}")) == {("couch", "a sofa is soft")}


def test_any_import_keeps_every_meaning_and_its_reversal_restores_the_list():
    rng = random.Random(24)

    def entries():
        words = rng.sample(["oak", "elm", "ash", "fir", "yew"], rng.randint(1, 5))
        return [
            Entry(word, rng.choice(["", "A", "B"]), rng.choice(["", "x", "y"])) for word in words
        ]

    def written(rows, rewrite):
        kept = {text: row for text, row in rows.items() if text not in rewrite.removed}
        return kept | {entry.text: (place, entry) for place, entry in rewrite.saved}

    for _ in range(200):
        old = entries()
        before = {entry.text: (place, entry) for place, entry in enumerate(old)}
        base = merging.Base(9, old, range(len(old)))
        change = merging.change_of(Reading(tuple(entries()), (), ""), base)
        after = written(before, change.rewrite)
        for entry in old:
            now = after[entry.text][1]
            assert now.clue.startswith(entry.clue) and now.category.startswith(entry.category)
        assert written(after, rewrites.loaded(change.reversal)) == before


async def test_the_reply_to_adding_shows_the_words_as_the_list_now_has_them(ann):
    await ann.clicks(
        await ann.says("/addwords ## Unit 1\nhoja - leaf"), "Open the list", "Add words"
    )
    assert "hoja — leaf; sheet [Unit 1]" in await ann.says("## Revision\nhoja - sheet")


async def test_a_word_and_its_new_clue_can_be_typed_in_place_of_a_tap(ann, world, page):
    assert "Tap a word" in await ann.clicks(page, "Show words", "Correct a clue")
    for unfit in ("비 - rain", "눈 - snow\n배 - ship"):
        assert "[ERROR]" in await ann.says(unfit) and stored(world) == LIST
    await ann.says("배 - ship")
    assert stored(world) == [LIST[0], ("배", "ship", "Body")]


@pytest.mark.parametrize(("typed", "clue"), [("눈 - snow", "snow"), ("snow - cold", "snow - cold")])
async def test_the_word_before_its_new_clue_is_no_part_of_it(ann, world, page, typed, clue):
    await ann.clicks(page, "Show words", "Correct a clue", "✎ 눈")
    await ann.says(typed)
    assert stored(world)[0] == ("눈", clue, "Body")
