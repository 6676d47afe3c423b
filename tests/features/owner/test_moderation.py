"""Reporting what a player wrote, removing it, and banning its author."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.core.chat.bodies import message_body
from bot.view.markup import address, html
from tests.support.matches import gather, standing
from tests.support.world import GROUP

OWNER = 99
TAPPABLE = re.compile(r"@\w|\w\.[^\W\d]|://|\d\.\d+\.\d")


@pytest.fixture
async def people(world):
    """Mal, who writes the words, Ann, who plays them, and Olga the owner."""
    await world.start(owner_ids=f"{OWNER}")
    return world.person(6, "Mal"), world.person(1, "Ann"), world.person(OWNER, "Olga")


async def challenge(author, text="loser - see evil.example"):
    return (await author.sends(f"/challenge {text}"))[-1].text.split()[-1]


async def test_a_challenge_in_a_class_group_is_reported_once_and_taken_down(people, world):
    mal, ann, olga = people
    link = await challenge(mal)
    board = await mal.at(GROUP).opens(link)
    tap = await ann.at(GROUP).taps(board, "Report")
    report = tap.message
    assert "saved your report" in tap.toast and report.chat_id == OWNER
    assert "Word: loser\nClue: see evil.\u2060example\nAuthor’s id: 6" in report
    assert not (await ann.taps(await ann.opens(link), "Report")).shown
    assert (
        "out of date" in (await ann.taps(board, data=report.button("Ban")["callback_data"])).toast
    )
    assert "Removed" in await olga.clicks(report, "Remove")
    assert not standing(world) and "challenge is closed" in await world.person(2).opens(link)
    assert "No game is running" in await ann.says("l")
    assert "Let’s play" in await mal.at(GROUP).says("/new")


async def test_a_reported_ending_is_deleted_even_if_its_author_has_erased_everything(people, world):
    mal, ann, olga = people
    await mal.at(GROUP).opens(await challenge(mal))
    ending, _ = await ann.at(GROUP).sends("/guess loser")
    await mal.clicks(await mal.says("/forget"), "Yes")
    report = await ann.at(GROUP).clicks(ending, "Report")
    assert report.labels == ["Remove", "Dismiss"]
    await olga.clicks(report, "Remove")
    assert not standing(world)


async def test_a_ban_shuts_its_author_and_their_links_out_until_it_is_lifted(people, world):
    mal, ann, olga = people
    first, second = await challenge(mal), await challenge(mal, "zebra")
    board = await ann.at(GROUP).says("/new")
    banned = await olga.clicks(await ann.clicks(await ann.opens(first), "Report"), "Ban")
    assert "has blocked this account" in await mal.says("/new")
    assert "has blocked" in (await mal.at(GROUP).taps(board, "c")).toast
    assert not await mal.at(GROUP).sends("/guess c") and "[ERROR]" in await ann.opens(second)
    await olga.clicks(banned, "Lift the ban")
    assert "5 letters" in await ann.opens(second) and "Let’s play" in await mal.says("/new")


async def test_an_id_that_is_nobodys_cannot_be_banned(people, world, hangman):
    olga = people[2]
    assert (
        "[ERROR] That button"
        in (await olga.taps(await olga.says("/help"), data="ban:game:1:0")).toast
    )
    assert "Nobody is banned" in await hangman("ban", "--list")


async def test_forget_lifts_no_ban(people, hangman):
    mal = people[0]
    await mal.says("/new")
    assert "Banned 6" in await hangman("ban", 6)
    assert "erased" in await mal.clicks(await mal.says("/forget"), "Yes")
    assert "has blocked" in await mal.says("/new")
    await hangman("unban", 6)
    assert "Let’s play" in await mal.says("/new")


async def test_a_whole_group_can_be_banned(people, hangman):
    await hangman("ban", GROUP)
    assert not await people[1].at(GROUP).sends("/new")
    assert "Let’s play" in await people[1].says("/new")


async def test_lists_and_homework_are_reported_and_removed(people, world, hangman):
    mal, ann, olga = people
    saved = await mal.says("/addwords # Insults\n- loser - you\n- clown - you too")
    _, picture = (await mal.taps(await mal.clicks(saved, "Set as homework"), "Create")).shown
    link = f"https://t.me/x?start=list_{world.rows('SELECT list_key FROM lists')[0][0]}"
    assert "🚩 Report" not in (await mal.opens(link)).labels
    assert "the list “Insults”" in await ann.clicks(await ann.opens(link), "Report")
    work = await ann.clicks(await ann.opens(picture.text.split()[-1]), "Start")
    await olga.clicks(await ann.clicks(work, "Report"), "Remove")
    await ann.at(GROUP).opens(link)
    assert "Removed the list. Its author's id is 6" in await hangman("remove", link)
    await world.after(world.service.pump.wake)
    assert not standing(world) and not world.count("sets") and not world.count("games")


async def test_an_inline_word_is_reported_before_its_first_guess_and_blanked(people):
    mal, ann, olga = people
    board = await mal.posts_inline("loser - you")
    report = await ann.clicks(board, "Report")
    await olga.taps(report, "Remove")
    assert (ann.current(board).text, ann.current(board).buttons) == ("🚫", [])
    assert "[ERROR]" in (await ann.taps(board, "l")).toast


async def test_removing_deletes_what_groups_still_show_though_nobody_reported_it(
    people, world, hangman
):
    mal, ann, _ = people
    await ann.at(GROUP).opens(link := await challenge(mal))
    await ann.at(GROUP).sends("/guess loser")
    await ann.at(GROUP).says("/review")
    await hangman("remove", link)
    await world.after(world.service.pump.wake)
    assert not standing(world)


async def test_a_lists_race_and_homework_go_with_it(people, world, hangman):
    mal, ann, _ = people
    saved = await mal.says("/addwords # Insults\n- loser - you\n- clown - you too")
    _, picture = (await mal.taps(await mal.clicks(saved, "Set as homework"), "Create")).shown
    card = await mal.at(GROUP).opens(picture.text.split()[-1])
    assert "the homework “Insults”" in await ann.at(GROUP).clicks(card, "Report")
    key = world.rows("SELECT list_key FROM lists")[0][0]
    lobby = await mal.at(GROUP).says(f"/start classrace_{key}")
    await hangman("remove", f"list_{key}")
    assert "deleted" in (await mal.at(GROUP).taps(lobby, "Start")).toast
    assert not standing(world) and not world.count("set_words")


async def homework_with_a_word_lost(author, pupil):
    """Returns the homework's link and the ending of its first word."""
    saved = await author.says("/addwords # Insults\n- loser - you\n- clown - you too")
    _, picture = (await author.taps(await author.clicks(saved, "Set as homework"), "Create")).shown
    await pupil.clicks(await pupil.opens(link := picture.text.split()[-1]), "Start")
    return link, await pupil.says("/giveup")


async def test_a_banned_authors_homework_deals_no_word_until_the_ban_is_lifted(people, hangman):
    mal, ann, _ = people
    _, ending = await homework_with_a_word_lost(mal, ann)
    await hangman("ban", mal.id)
    assert "deleted" in (await ann.taps(ending, "Next")).toast
    assert (await hangman("ban", "--list")).text.endswith("\n6\n")
    await hangman("unban", mal.id)
    assert "Word 2 of 2" in await ann.clicks(ending, "Next")
    assert "Nobody is banned" in await hangman("ban", "--list")


@pytest.mark.parametrize("how", ["challenge", "homework", "list", "ban"])
async def test_what_was_taken_down_does_not_come_back_as_practice(people, world, hangman, how):
    mal, ann, _ = people
    await ann.plays("/new", "/giveup")
    links = {"challenge": await challenge(mal, "idiot")}
    await ann.opens(links["challenge"])
    await ann.sends("/giveup")
    links["homework"], _ = await homework_with_a_word_lost(mal, ann)
    links["list"] = f"list_{world.rows('SELECT list_key FROM lists')[0][0]}"
    await ann.says("/practice")
    before = {word for (word,) in world.rows("SELECT word FROM practice")}
    if how == "ban":
        await hangman("ban", mal.id)
    else:
        await hangman("remove", links[how])
    gone = {"challenge": {"idiot"}, "ban": {"idiot", "loser", "clown"}}.get(how, {"loser", "clown"})
    left = world.rows("SELECT word FROM practice UNION SELECT word FROM games WHERE finished = 0")
    assert before & gone and {word for (word,) in left} == before - gone


async def test_a_ban_ends_a_groups_game_on_its_authors_list(people, world, hangman):
    mal, ann, _ = people
    await mal.says("/addwords # Insults\n- loser - you\n- clown - you too")
    await ann.at(GROUP).says(f"/start list_{world.rows('SELECT list_key FROM lists')[0][0]}")
    await hangman("ban", mal.id)
    await world.after(world.service.pump.wake)
    assert not standing(world) and "No game" in await ann.at(GROUP).says("/giveup")


async def test_a_matchs_word_is_reported_from_its_ending(people, world):
    (ann, bob), lobby = await gather(world, 2, "/match 1")
    await ann.taps(await ann.clicks(lobby, "We set"), "Start")
    await world.person(bob.id).sends("loser")
    ending, _ = await ann.sends("/guess loser")
    assert "Author’s id: 2" in await ann.clicks(ending, "Report")


async def test_there_is_no_report_button_on_the_bots_words(people):
    assert "Report" not in str((await people[1].says("/new")).labels)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["ban", OWNER], "is an owner"),
        (["ban", 0], "not a Telegram id"),
        (["ban"], "either an ID or --list"),
        (["bann"], r"\? Add --help"),
        (["unban", 5], "not banned"),
        (["remove", "https://t.me/x?start=challenge_nothing"], "leads to no"),
        (["remove", "that rude one"], "not one of the bot's links"),
    ],
)
@pytest.mark.slow
async def test_a_command_that_cannot_work_says_why(people, world, arguments, cause):
    process = await world.spawn(*map(str, arguments))
    assert await process.ended() == 1 and re.search(rf"\[ERROR\].*{cause}", process.log)


@given(
    st.lists(st.sampled_from([*"ab1@.:/ <>я", "t.me", "tg://", "1.2.3.4", "\u030a"])).map("".join)
)
def test_nothing_that_a_player_writes_is_tappable_but_our_own_link_is(text):
    ours = "https://t.me/bot?start=x"
    sent = message_body(html(text, address(ours)), None)["text"]
    theirs, _, link = sent.rpartition("\n")
    # Telegram drops U+030A before it looks for links.
    assert not TAPPABLE.search(theirs.replace("\u030a", "")) and f">{ours}<" in link
