"""No file, and no failure to fetch one, harms anyone but its sender."""

import asyncio
import re
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import openpyxl
import pytest

from bot.features.lists import weight
from bot.util.workers import Workers
from tests.support.world import until

pytestmark = pytest.mark.slow


@pytest.fixture
def database_url(sqlite_url):
    return sqlite_url


def workbook(rows, edits):
    book, plain, edited = openpyxl.Workbook(), BytesIO(), BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(plain)
    with ZipFile(plain) as old, ZipFile(edited, "w", ZIP_DEFLATED) as new:
        for name in old.namelist():
            new.writestr(name, edits.get(name, str)(old.read(name).decode()))
    return edited.getvalue()


def with_styles(element, end, count):
    return workbook(
        [["cake"]], {"xl/styles.xml": lambda xml: xml.replace(end, element * count + end)}
    )


def sheets_that_share_one_part(count):
    def repeat(xml):
        sheet = re.search("<sheet .*?/>", xml)[0]
        return xml.replace(sheet, "".join(sheet.replace("Sheet", f"S{n}") for n in range(count)))

    def no_dimension(xml):
        return re.sub("<dimension .*?/>", "", xml)

    edits = {"xl/workbook.xml": repeat, "xl/worksheets/sheet1.xml": no_dimension}
    return workbook([[1] * 200] * 100, edits)


@pytest.mark.parametrize("status", [404, 401, 500])
async def test_a_failed_download_is_one_error_to_its_sender(ann, world, status):
    world.server.fail("download", times=3, page=(status, '{"ok": false}'))
    assert (await ann.uploads("a.txt", b"river")).text.startswith("[ERROR]")
    assert "4 letters" in await ann.says("/new")


async def test_a_web_filters_page_does_not_replace_a_list(ann, world):
    await ann.clicks(await ann.says("/addwords river"), "Open the list", "Replace")
    world.server.fail("download", page=(200, "Access denied\nAsk your administrator"))
    assert "could not download" in await ann.uploads("a.txt", b"lake")
    assert world.rows("SELECT word FROM list_words") == [("river",)]


async def test_a_self_hosted_servers_local_path_is_read(ann, world, tmp_path, caplog):
    world.server.local_folder = tmp_path
    assert "2 words" in await ann.uploads("a.txt", b"river\nlake")
    world.server.get_file = lambda file_id: {"file_path": str(tmp_path / "elsewhere")}
    assert "could not download" in await ann.uploads("b.txt", b"river")
    assert "same path" in caplog.text


async def test_a_workbook_with_too_many_styles_or_sheets_is_refused_unread(ann):
    assert "70,000 cell styles" in await ann.uploads(
        "a.xlsx", with_styles("<xf/>", "</cellXfs>", 10**6)
    )
    assert "500 sheets" in await ann.uploads("a.xlsx", sheets_that_share_one_part(3000))


async def test_a_workbook_that_needs_too_much_memory_is_refused(world, monkeypatch):
    monkeypatch.setattr("bot.core.chat.slow_calls.Workers", lambda most, seconds: Workers(most, 60))
    # On a busy machine the reading outlasts the usual timeout, and the lease that follows from it.
    for module in ("delivery.courier", "delivery.queues", "features.lists.slow_calls"):
        monkeypatch.setattr(f"bot.{module}.CALL_TIMEOUT", 60)
    ann = (await world.start()).person()
    assert "more than 300 MB" in await ann.uploads(
        "a.xlsx", with_styles("<font/>", "</fonts>", 700_000)
    )
    assert world.server.calls["download"] == 1


async def test_a_workbook_that_takes_too_long_is_refused_while_others_play(ann, world):
    ann.post(document=ann.document("a.xlsx", sheets_that_share_one_part(490)))
    await until(lambda: world.server.calls["download"])
    bob = world.person(2)
    bob.post(document=bob.document("b.txt", b"river\nlake"))
    bob.post("/evil")
    await world.settle()
    saved, evil, refusal = world.server.log
    assert "2 words" in saved and "Evil" in evil
    assert "more than 7 seconds" in refusal and world.server.calls["download"] == 2


async def test_only_so_many_uploads_are_downloaded_at_once(ann, world, monkeypatch):
    monkeypatch.setattr("bot.features.lists.slow_calls._MAX_UPLOADS", 2)
    await world.start()
    stall = world.server.fail("download", times=9, until=asyncio.Event())
    for person in map(world.person, range(1, 6)):
        person.post(document=person.document("a.txt", b"river"))
    await until(lambda: len(world.rows("SELECT 1 FROM lanes WHERE holder IS NULL")) == 3)
    assert world.server.calls["getFile"] <= 2
    assert len(await world.after(stall.until.set)) == 5


async def test_in_a_flood_each_upload_is_answered_once_and_honest_ones_are_read(ann, world):
    harmful, bob = sheets_that_share_one_part(490), world.person(2)
    for person in map(world.person, range(10, 22)):
        person.post(document=person.document("a.xlsx", harmful))
    ann.post(document=ann.document("a.xlsx", workbook([["river"], ["lake"]], {})))
    bob.post(document=bob.document("b.txt", b"river\nlake"))
    await world.settle()
    answers = {each.chat_id: each.text for each in world.server.log}
    assert len(world.server.log) == len(answers) == world.server.calls["download"] == 14
    assert "2 words" in answers.pop(1) and "2 words" in answers.pop(2)
    # No more than the two that start at once can have had the whole time.
    blamed = sum("more than 7 seconds" in text for text in answers.values())
    assert blamed <= 2
    assert sum("busy" in text for text in answers.values()) == 12 - blamed


async def test_a_file_that_was_not_given_its_time_can_simply_be_sent_again(ann, world, monkeypatch):
    await ann.clicks(await ann.says("/addwords river"), "Open the list", "Add words")
    with monkeypatch.context() as patch:
        patch.setattr("bot.features.lists.slow_calls._SECONDS_TO_SPARE", -7)
        assert "try again in a minute" in await ann.uploads("a.txt", b"lake")
    await ann.uploads("a.txt", b"lake")
    assert world.rows("SELECT size FROM lists") == [(2,)]


def test_a_disguised_or_crowded_archive_is_weighed_as_one():
    honest, harmful = workbook([["river"]], {}), sheets_that_share_one_part(490)
    assert weight.is_zipped(b"junk" + harmful, "A.XLSX") and weight.of_archive(b"PK") == 2
    assert weight.of_archive(b"junk" + harmful) > weight.of_archive(honest)
    assert weight.of_archive(b"PK\x01\x02" * 2000) > weight.of_archive(harmful)
