"""What Word and Excel put into a file besides its plain cells."""

from datetime import date
from io import BytesIO
from zipfile import ZipFile

import docx
import openpyxl
import pytest
from docx.oxml import parse_xml

from bot.words.reader import read_bytes
from bot.words.rows import UnreadableList
from tests.words.test_vocabulary import EN_RU, check, triples

BOX = """<w:r xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"
    xmlns:v="urn:schemas-microsoft-com:vml"><w:pict><v:shape><v:textbox><w:txbxContent>
    <w:p><w:r><w:t>elm</w:t></w:r></w:p><w:p><w:r><w:t>ash</w:t></w:r></w:p>
    </w:txbxContent></v:textbox></v:shape></w:pict></w:r>"""


def saved(file):
    file.save(data := BytesIO())
    return data.getvalue()


def with_table(*rows):
    document = docx.Document()
    table = document.add_table(len(rows), len(rows[0]))
    for row, texts in zip(table.rows, rows, strict=True):
        for cell, text in zip(row.cells, texts, strict=True):
            cell.text, *others = text.split("¶")
            for other in others:
                cell.add_paragraph(other)
    return document


def read(document):
    return read_bytes(saved(document), "a.docx")


def test_an_example_or_a_pronunciation_under_a_word_is_not_played():
    rows = [("fence¶The fence is tall.", "забор"), ("candle¶[ˈkændl]", "свеча¶свечка")]
    assert triples(read(with_table(*rows))) == [EN_RU[0], ("candle", "", "свеча; свечка")]


def test_cells_that_list_words_and_translations_line_by_line_are_rows():
    rows = [("Word", "Translation"), ("fence¶candle¶bucket", "забор¶свеча¶ведро")]
    assert triples(read(with_table(*rows))) == EN_RU


def test_a_cell_with_two_words_and_one_clue_is_reported():
    reading = read(with_table(("Word", "Clue"), ("oak¶elm", "trees")))
    assert [problem.reason for problem in reading.problems] == ["reading-line-break"]


def test_a_merged_cell_belongs_to_each_of_its_rows():
    document = with_table(("Topic", "Word"), ("Trees", "oak"), ("", "elm"), ("", "owl"))
    document.tables[0].cell(1, 0).merge(document.tables[0].cell(2, 0))
    assert [entry.category for entry in read(document).entries] == ["Trees", "Trees", ""]


def test_a_text_box_has_lines_of_its_own():
    document = docx.Document()
    document.add_paragraph("oak")._p.append(parse_xml(BOX))
    assert [entry.text for entry in read(document).entries] == ["oak", "elm", "ash"]


@pytest.mark.parametrize("name", ["Planilha1", "Folha 2", "Hoja1", "Лист1", "시트1", "Sheet1 (2)"])
def test_a_default_name_of_a_sheet_is_no_category_and_a_date_has_no_time(name):
    book = openpyxl.Workbook()
    book.active.title = name
    for sheet, word in ((book.active, "easter"), (book.create_sheet("Feasts"), "advent")):
        sheet.append(["Word", "Clue"])
        sheet.append([word, date(2025, 4, 20)])
    rows = [("easter", "", "2025-04-20"), ("advent", "Feasts", "2025-04-20")]
    assert triples(read_bytes(saved(book), "a.xlsx")) == rows


@pytest.mark.parametrize("deck", ["Predeterminado", "Padrão", "Default", "По умолчанию"])
def test_a_default_deck_is_no_category(deck):
    check(f"#separator:tab\n#deck column:1\n{deck}\tfence\tзабор", EN_RU[:1])


def test_a_strict_workbook_is_refused_with_the_cause():
    usual = b"schemas.openxmlformats.org/spreadsheetml/2006"
    with (
        ZipFile(BytesIO(saved(openpyxl.Workbook()))) as old,
        ZipFile(data := BytesIO(), "w") as new,
    ):
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(usual, b"purl.oclc.org/ooxml/spreadsheetml"))
    with pytest.raises(UnreadableList, match="strict"):
        read_bytes(data.getvalue(), "a.xlsx")
