"""A report waits until an owner has dealt with it, whatever else is reported meanwhile."""

import re

from bot.features.owner.reports import MAX_OF_ONE_REPORTER
from tests.features.owner.test_moderation import OWNER, challenge, people
from tests.support.world import GROUP

__all__ = ["people"]


async def report(reporter, author, text):
    board = await reporter.opens(await challenge(author, text))
    return await reporter.taps(board, "Report")


async def test_junk_is_limited_and_gathered_and_an_honest_report_gets_through(clock, people, world):
    mal, ann, olga = people
    junk = [await report(mal, ann, f"word{letter}") for letter in "abcdefghijkl"]
    assert ["saved" in tap.toast for tap in junk] == [True] * MAX_OF_ONE_REPORTER + [False] * 2
    assert "saved" in (await report(ann, mal, "loser")).toast
    assert len(world.server.shown_in(OWNER)) == 3
    (digest,) = await world.waits(clock, minutes=1)
    assert "waiting for you: 11" in digest
    await world.waits(clock, days=90)
    page = await olga.clicks(digest, "Reports (11)", *["Dismiss"] * 10)
    assert "Word: loser" in page and "Author’s id: 6" in page
    assert (await olga.clicks(page, "Ban")).labels == ["Lift the ban"]
    assert not world.count("reports")


async def test_the_owner_pages_through_what_waits_from_the_statistics(people):
    mal, ann, olga = people
    for word in ("loser", "clown"):
        await report(ann, mal, word)
    page = await olga.clicks(await olga.says("/stats"), "Reports (2)")
    assert "loser" in page
    page = await olga.clicks(page, "Next")
    assert "clown" in page
    for data in ("reports:0", page.button("Dismiss")["callback_data"]):
        assert "out of date" in (await ann.taps(await ann.says("/help"), data=data)).toast
    assert "loser" in await olga.clicks(page, "Next")


async def test_a_harmless_word_reported_first_hides_no_other_of_its_list(clock, people, world):
    mal, ann, olga = people
    saved = await mal.says("/addwords kitten\nloser")
    await ann.opens(saved.button("Play in a group")["url"])
    await ann.taps(await ann.says("/giveup"), "Report")
    (first,) = world.server.shown_in(OWNER)
    await ann.taps(await ann.says("/new"), "Report")
    page = await olga.clicks(first, "Dismiss")
    assert f"Word: {world.secret(ann.id)}" in page


async def test_without_owners_it_is_read_and_dealt_with_in_the_terminal(world, hangman, caplog):
    await world.start()
    mal, ann = world.person(6, "Mal"), world.person(1)
    await report(ann, mal, "loser - you")
    await report(world.person(2), mal, "kitten")
    board = await mal.posts_inline("clown")
    await ann.taps(board, "Report")
    assert "hangman reports" in caplog.text and "loser" not in caplog.text
    assert "Waiting for an owner: 3" in await hangman("doctor")
    listed = (await hangman("reports")).text
    assert "Word: loser; clue: you" in listed and "ban 6" in listed
    assert "Dismissed: 1" in await hangman("reports", "--dismiss", 2)
    for item in re.findall(r"remove (\w+_\S+)", (await hangman("reports")).text):
        assert "Removed" in await hangman("remove", item)
    await world.after(world.service.pump.wake)
    assert ann.current(board).text == "🚫" and world.count("challenges") == 1
    assert "No report is waiting" in await hangman("reports")


async def test_it_outlasts_its_authors_forget_and_names_no_reporter(people, world, hangman):
    mal, _, _ = people
    reporter = world.person(123456789).at(GROUP)
    await reporter.taps(await mal.at(GROUP).opens(await challenge(mal)), "Report")
    await mal.clicks(await mal.says("/forget"), "Yes")
    assert "Word: loser" in await hangman("reports") and "ban 6" in await hangman("reports")
    assert str(reporter.id) not in str(world.dump()["reports"])
