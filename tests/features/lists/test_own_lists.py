"""Lists that players bring."""

import io
import itertools
import string

import openpyxl

from tests.support.markup import ApiError
from tests.support.world import GROUP, until


def link_in(message):
    return message.button("Play in a group")["url"]


def many_words(count):
    letters = itertools.product(string.ascii_lowercase, repeat=3)
    return "\n".join("q" + "".join(each) for each in itertools.islice(letters, count)).encode()


async def test_an_upload_reports_what_it_took_and_skipped_and_offers_to_play(ann):
    report = await ann.uploads("<b>Week&12.txt", "Ёлка\r\nr2d2\r\nёлка\r\n".encode("cp1251"))
    assert "Added 1 word to “<b>Week&12”." in report
    assert "Line 2, “r2d2”" in report and "Line 3" in report and "line 1" in report
    await ann.clicks(report, "Play these words")
    assert "You won!" in await ann.says("елка")


async def test_a_workbook_keeps_its_clues_as_text(ann):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in [("Word", "Clue"), ("violin", "<i>four</i> strings, ask @teacher")]:
        book.active.append(row)
    book.save(file)
    await ann.clicks(await ann.uploads("music.xlsx", file.getvalue()), "Play these words")
    assert "Clue: <i>four</i> strings, ask @\u2060teacher" in await ann.says("/giveup")


async def test_words_can_be_pasted_after_the_command_or_its_question(ann):
    assert "Added 2 words to “My words”." in await ann.says("/addwords river\nstone - a rock")
    await ann.says("/addwords")
    assert "Added 3 words to “My words (2)”." in await ann.says("red, green, blue")
    await ann.clicks(await ann.says("/addwords"), "Cancel")
    assert "Tap New game" in await ann.says("yellow")


async def test_a_class_plays_a_shared_list_and_the_owner_sees_what_is_missed(ann, world):
    link = link_in(await ann.says("/addwords rhythm"))
    for number, ending in [(2, "/giveup"), (3, "rhythm")]:
        pupil = world.person(number, "Pupil")
        assert "6 letters" in await pupil.opens(link)
        assert "6 letters" in await pupil.clicks(await pupil.plays("a", ending), "Play again")
    page = await ann.clicks(await ann.says("/lists"), "My words")
    assert "rhythm – missed 1 of 2" in page and "Pupil" not in page
    pupils_page = await pupil.clicks(await pupil.says("/lists"), "My words")
    assert "rhythm" not in pupils_page and "Delete" not in pupils_page.labels
    for action in ("erase", "extend"):
        forged = page.button("Delete")["callback_data"].replace("delete", action)
        assert "Only its owner" in (await pupil.taps(pupils_page, data=forged)).toast
    assert "no lists yet" in await pupil.clicks(pupils_page, "Remove")


async def test_a_member_can_bring_a_list_to_a_group_but_only_an_admin_makes_it_stay(ann, world):
    link, member = link_in(await ann.says("/addwords rhythm")), ann.at(GROUP)
    await member.opens(link)
    ending = await member.says("/guess rhythm")
    assert "Points" not in ending and "6 letters" in await member.clicks(ending, "Play again")
    assert "4 letters" in await member.plays("/giveup", "/new")
    await member.says("/giveup")
    world.server.members[GROUP, ann.id] = "creator"
    await member.opens(link)
    assert "Points" in await member.says("/guess rhythm")
    assert "List: My words" in await member.says("/new")


async def test_the_owner_adds_words_to_a_list(ann, world):
    await ann.clicks(await ann.says("/addwords river"), "Play these")
    await ann.clicks(await ann.plays("river", "/lists"), "My words", "Add words")
    assert "Added 1 word to “My words”. Already there: 1." in await ann.says("River, stone")
    assert "You won!" in await ann.plays("/new", "stone")


async def test_deleting_a_list_harms_no_running_game(ann, world):
    link, bob = link_in(await ann.says("/addwords rhythm")), world.person(2)
    await bob.opens(link)
    await ann.clicks(await ann.says("/lists"), "My words", "Delete", "Yes, delete")
    assert "You won!" in await bob.says("rhythm")
    assert "deleted" in await bob.opens(link)
    assert "4 letters" in await bob.says("/new")


async def test_what_is_past_a_limit_is_refused_before_the_download(ann, world):
    assert "[ERROR] The file is over 1 MB" in await ann.uploads("a.txt", b"big", size=2**20 + 1)
    assert "[ERROR] Send the list as" in await ann.uploads("a.pdf", b"%PDF")
    await world.after(lambda: [ann.post("/addwords river") for _ in range(200)])
    assert "[ERROR] You have 200 lists" in await ann.uploads("a.txt", b"river")
    assert not world.server.calls["getFile"]


async def test_a_file_that_is_no_list_makes_no_list(ann, world):
    files = {
        "long.txt": many_words(5001), "lying.txt": b"ab\n" * 2**20, "empty.txt": b"\n",
        "broken.xlsx": b"PK\3\4nonsense", "digits.csv": b"1\n2\n",
    }  # fmt: skip
    for name, data in files.items():
        reply = await ann.uploads(name, data, size=10)
        assert reply.text.startswith("[ERROR]") and "Sorry" not in reply, name
    assert not world.count("lists")
    assert "Added 5,000 words" in await ann.uploads("full.txt", many_words(5000))


async def test_words_that_would_overfill_a_list_are_refused_with_the_count(ann, world):
    await ann.clicks(await ann.uploads("a.txt", many_words(4999)), "Open the list", "Add words")
    assert "make 5,001 words, and a list can have 5,000" in await ann.uploads("b.txt", b"elm\nash")
    await ann.uploads("b.txt", b"elm")
    assert world.rows("SELECT size FROM lists") == [(5000,)]


async def test_a_report_of_many_bad_lines_still_fits_a_message(ann):
    report = await ann.uploads(
        "a.txt", b"river\n" + b"".join(b"%dx\n" % 10**50 for _ in range(900))
    )
    assert "Skipped: 900" in report


async def test_a_slow_download_holds_up_no_other_chat(ann, world):
    world.server.fail("getFile", delay=1)
    ann.post(document=ann.document("a.txt", b"river"))
    await until(lambda: world.server.calls["getFile"])
    assert [each.chat_id for each in await world.person(2).sends("/start")] == [2, 1]


async def test_a_download_that_keeps_failing_gets_an_apology(ann, world):
    world.server.fail("getFile", times=3, error=ApiError(502, "Bad Gateway"))
    assert "[ERROR] I could not get that" in await ann.uploads("a.txt", b"river")


async def test_a_bad_paste_can_be_mended(ann):
    assert "[ERROR]" in await ann.plays("/addwords", "r2d2")
    assert "Added 2 words" in await ann.says("cat\ndog")
