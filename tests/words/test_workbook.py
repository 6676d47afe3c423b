"""A workbook reads like any other table, at a cost that the file cannot raise."""

import subprocess
import sys
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook
from openpyxl.styles import Font

from bot.game.word import Entry
from bot.view.texts import Texts
from bot.words.parts import Choices
from bot.words.reader import read_bytes, reread
from bot.words.rows import UnreadableList

TREES = [["Word", "Clue"], ["oak", "drops acorns"]]


def book(**sheets: list[list[object]]) -> bytes:
    workbook = Workbook(write_only=True)
    for name, rows in sheets.items():
        sheet = workbook.create_sheet(name)
        for row in rows:
            sheet.append(row)
    workbook.save(saved := BytesIO())
    return saved.getvalue()


def patched(data: bytes, old: bytes, new: bytes) -> bytes:
    result = BytesIO()
    with ZipFile(BytesIO(data)) as source, ZipFile(result, "w", ZIP_DEFLATED) as target:
        assert old in source.read("xl/worksheets/sheet1.xml")
        for name in source.namelist():
            target.writestr(name, source.read(name).replace(old, new))
    return result.getvalue()


def test_a_table_may_stand_anywhere_under_a_title() -> None:
    rows = [
        ["Garden"],
        [],
        [None, "Clue", "Word"],
        [None, "has two long\nlines", "Oak"],
        [None, 4, 7],
    ]
    reading = read_bytes(book(Sheet=rows), "a.xlsx")
    assert reading.entries == (Entry("oak", "", "has two long lines", "Oak"),)
    assert reading.title == "Garden"
    assert [(problem.line, problem.text) for problem in reading.problems] == [(5, "7")]


def test_a_formula_gives_its_saved_value_or_else_its_text() -> None:
    data = book(Sheet=[["Word", "Clue"], ["oak", "=1+1"]])
    assert read_bytes(data, "a.xlsx").entries[0].clue == "=1+1"
    saved = patched(data, b"</f>", b"</f><v>2</v>")
    assert read_bytes(saved, "a.xlsx").entries[0].clue == "2"


def test_the_names_of_several_sheets_are_categories() -> None:
    reading = read_bytes(book(Trees=[["oak"]], Flowers=[["rose"]], Sheet3=[["hoe"]]), "a.xlsx")
    assert reading.entries == (Entry("oak", "Trees"), Entry("rose", "Flowers"), Entry("hoe"))


def test_a_sheet_of_notes_is_skipped_and_reported() -> None:
    reading = read_bytes(book(Cover=[["Made by me"]], Trees=TREES, Empty=[]), "a.xlsx")
    assert reading.entries == (Entry("oak", "", "drops acorns"),)
    assert [(p.text, p.reason) for p in reading.problems] == [("Cover", "reading-sheet-skipped")]


def test_a_problem_names_its_sheet() -> None:
    bad, twin = read_bytes(book(Trees=[["oak"]], Parks=[["r2"], ["oak"]]), "a.xlsx").problems
    assert Texts().bad_line(bad.line, bad.text, bad).startswith("Sheet “Parks”, line 1, “r2”: ")
    assert Texts().why(twin).startswith("The word is already on sheet “Trees”, line 1.")


@pytest.mark.parametrize("size", [b"A1:XFD1048576", b"A1:A1"])
def test_the_declared_size_is_ignored(size: bytes) -> None:
    data = patched(book(Sheet=TREES), b"<sheetViews>", b'<dimension ref="%s"/><sheetViews>' % size)
    assert len(read_bytes(data, "a.xlsx", most=5).entries) == 1


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        (b"<sheetData>", b"<sheetData>" + b" " * 6_000_000, "workbook-too-big"),
        (b'<row r="2"', b'<row r="2000000000"', "too-many-rows"),
        (b"</sheetData>", b"", "damaged-workbook"),
        (b"<worksheet", b'<!DOCTYPE x [<!ENTITY a "b">]><worksheet', "damaged-workbook"),
    ],
    ids=["unpacks", "rows", "cut", "entities"],
)
def test_an_unreasonable_workbook_is_refused(old: bytes, new: bytes, reason: str) -> None:
    with pytest.raises(UnreadableList, match=reason):
        read_bytes(patched(book(Sheet=TREES), old, new), "a.xlsx")


@pytest.mark.parametrize("data", [b"", b"oak", b"PK\x03\x04oak"])
def test_what_only_looks_like_a_workbook_is_refused(data: bytes) -> None:
    with pytest.raises(UnreadableList, match="damaged-workbook"):
        read_bytes(data, "a.xlsx")


def test_openpyxl_is_loaded_only_for_a_workbook() -> None:
    code = "import sys, bot.words.reader as r; r.read_text('oak'); exit('openpyxl' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_a_cell_that_is_merged_downwards_belongs_to_each_of_its_rows():
    book = Workbook()
    for row in (["Topic", "Word"], ["Trees", "oak"], [None, "elm"], [None, "owl"]):
        book.active.append(row)
    book.active.merge_cells("A2:A3")
    book.save(saved := BytesIO())
    entries = read_bytes(saved.getvalue(), "a.xlsx").entries
    assert [entry.category for entry in entries] == ["Trees", "Trees", ""]


@pytest.mark.parametrize(
    "column",
    [
        ["Hund - dog", "Katze - cat", "Kuh - cow"],
        ["Hund / dog", "Katze / cat", "Kuh / cow"],
        ["Hund;dog", "Katze;cat", "Kuh;cow"],
        ["der Hund (dog)", "", "die Katze (cat)", "R2D2 (robot)"],
        ["cat", "кошка", "dog", "собака"],
        ["polar bear", "sea lion", "oak"],
    ],
)
def test_a_single_column_is_read_like_the_lines_of_a_text(column):
    sheet = read_bytes(book(Words=[[cell] for cell in column]), "a.xlsx")
    text = read_bytes("\n".join(column).encode(), "a.txt")
    assert (sheet.entries, sheet.doubts) == (text.entries, text.doubts)
    assert [each.line for each in sheet.problems] == [each.line for each in text.problems]


def test_sheets_of_single_columns_are_still_categories():
    data = book(Pets=[["Hund - dog"], ["Katze - cat"]], Food=[["Brot - bread"], ["Ei - egg"]])
    found = [(each.category, each.clue) for each in read_bytes(data, "a.xlsx").entries]
    assert found == [("Pets", "dog"), ("Pets", "cat"), ("Food", "bread"), ("Food", "egg")]


def column_with_bold(cells, bold):
    workbook = Workbook()
    for number, text in enumerate(cells, 1):
        workbook.active.cell(number, 1, text).font = Font(bold=text in bold)
    workbook.save(saved := BytesIO())
    return saved.getvalue()


def words_of(reading):
    return [each.spelling for each in reading.entries]


def test_the_only_bold_cell_on_top_of_a_column_is_its_header_unless_one_keeps_it():
    reading = read_bytes(column_with_bold(["Country", "Peru", "Chad"], ["Country"]), "a.xlsx")
    assert (words_of(reading), reading.title) == (["Peru", "Chad"], "Country")
    kept = reread(reading.source, Choices(first_row="keep"))
    assert words_of(kept) == ["Country", "Peru", "Chad"]


def test_bold_words_further_down_make_the_top_one_a_word_too():
    data = column_with_bold(["Mali", "Peru", "Chad"], ["Mali", "Chad"])
    assert words_of(read_bytes(data, "a.xlsx")) == ["Mali", "Peru", "Chad"]


def test_every_sheet_loses_the_name_of_its_column():
    data = book(Trees=[["Word"], ["oak"], ["elm"]], Birds=[["Word"], ["owl"], ["hen"]])
    assert words_of(read_bytes(data, "a.xlsx")) == ["oak", "elm", "owl", "hen"]


def test_columns_can_be_chosen_in_a_table_beside_a_sheet_of_one_column():
    table = [["dog", "Hund", "chien"], ["cat", "Katze", "chat"], ["cow", "Kuh", "vache"]]
    data = book(Pets=table, More=[["oak"], ["elm"], ["ash"], ["fir"]])
    reading = read_bytes(data, "a.xlsx", choices=Choices(columns=("clue", "word", "")))
    assert words_of(reading) == ["Hund", "Katze", "Kuh", "oak", "elm", "ash", "fir"]


def test_a_lone_cell_is_one_entry():
    assert words_of(read_bytes(book(A=[["great white shark"]]), "a.xlsx")) == ["great white shark"]
