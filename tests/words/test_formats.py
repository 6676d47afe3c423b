"""Word documents, the kinds of file that are refused, and damaged input of every kind."""

import json
import re
from contextlib import suppress
from dataclasses import astuple
from io import BytesIO
from random import Random
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from bot.game.word import MAX_CATEGORY, MAX_CLUE, Entry, Word
from bot.view.texts import Texts
from bot.words.formats.ways import WAYS
from bot.words.parts import Choices
from bot.words.reader import check_upload, read_bytes, read_file, reread
from bot.words.rows import UnreadableList

SPACE = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
PACKAGE = "http://schemas.openxmlformats.org/package/2006"
OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
KIND = "application/vnd.openxmlformats-officedocument.wordprocessingml"
BULLET = '<w:numPr><w:ilvl w:val="0"/><w:numId w:val="1"/></w:numPr>'
HEADING = '<w:pStyle w:val="1"/>'
TREES = (Entry("oak", "", "дуб"), Entry("elm", "", "вяз"))


def paragraph(text, properties=""):
    runs = "".join(f"<w:r><w:t>{letter}</w:t></w:r>" for letter in text)
    return f"<w:p><w:pPr>{properties}</w:pPr>{runs.replace('<w:t>~</w:t>', '<w:tab/>')}</w:p>"


def table(*rows):
    cells = ("".join(f"<w:tc>{paragraph(cell)}</w:tc>" for cell in row.split(",")) for row in rows)
    return "<w:tbl>" + "".join(f"<w:tr>{row}</w:tr>" for row in cells) + "</w:tbl>"


def links(*targets):
    each = (f'<Relationship Id="{k}" Type="{OFFICE}/{k}" Target="{to}"/>' for k, to in targets)
    return f'<Relationships xmlns="{PACKAGE}/relationships">{"".join(each)}</Relationships>'


def document(*blocks, top="", main="document.xml", linked=(), edit=str):
    style = '<w:style w:styleId="1"><w:name w:val="heading 1"/></w:style>'
    kinds = f"""<Default Extension="xml" ContentType="{KIND}.styles+xml"/>
        <Override PartName="/word/{main}" ContentType="{KIND}.document.main+xml"/>"""
    body = f"{top}<w:document {SPACE}><w:body>{''.join(blocks)}</w:body></w:document>"
    parts = {
        "[Content_Types].xml": f'<Types xmlns="{PACKAGE}/content-types">{kinds}</Types>',
        "_rels/.rels": links(("officeDocument", f"word/{main}")),
        f"word/_rels/{main}.rels": links(("styles", "styles.xml"), *linked),
        f"word/{main}": body,
        "word/styles.xml": f"<w:styles {SPACE}>{style}</w:styles>",
    }
    with ZipFile(saved := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, xml in parts.items():
            archive.writestr(name, edit(xml))
    return saved.getvalue()


def strict(xml):
    usual = r"schemas.openxmlformats.org/(wordprocessingml|officeDocument)/2006"
    return re.sub(usual, r"purl.oclc.org/ooxml/\1", xml)


@pytest.mark.parametrize(
    "blocks",
    [
        [table("oak,дуб", "elm,вяз")],
        [table("№,English,Transcription,Russian", "1,oak,[əʊk],дуб", "2,elm,[elm],вяз")],
        [paragraph("Name: ______"), paragraph("Week 3"), table("oak,дуб", "elm,вяз")],
        [
            paragraph("Trees", HEADING),
            paragraph("Learn these by Friday."),
            table("oak,дуб,elm,вяз", ""),
        ],
        [paragraph("Week 3"), paragraph("oak – дуб", BULLET), paragraph("elm вяз", BULLET)],
        [paragraph("oak~дуб"), paragraph("elm~вяз")],
    ],
    ids=range(6),
)
def test_a_document_keeps_words_in_tables_lists_or_lines(blocks):
    reading = read_bytes(document(*blocks), "a.docx")
    assert ([Entry(e.text, "", e.clue) for e in reading.entries], reading.problems) == (
        list(TREES),
        (),
    )


@pytest.mark.parametrize(
    "form",
    [{"main": "document2.xml"}, {"edit": strict}, {"linked": [("image", "../NULL")]}],
    ids=["Word Online", "Strict Open XML", "a lost picture"],
)
def test_a_document_is_read_however_word_saved_it(form):
    data = document(table("oak,дуб", "elm,вяз"), **form)
    assert read_bytes(data, "a.docx").entries == TREES


def test_tracked_insertions_and_content_controls_are_read():
    inserted = "<w:p><w:ins><w:r><w:t>oak – дуб</w:t></w:r></w:ins></w:p>"
    control = f"<w:sdt><w:sdtContent>{paragraph('elm – вяз')}</w:sdtContent></w:sdt>"
    assert read_bytes(document(inserted, control), "a.docx").entries == TREES


def test_headings_of_a_document_are_categories_and_deleted_text_is_not_read():
    deleted = "<w:p><w:del><w:r><w:t>ash</w:t></w:r></w:del></w:p>"
    blocks = [paragraph("Trees", HEADING), table("oak,дуб"), deleted]
    data = document(*blocks, paragraph("Fish", HEADING), table("carp,карп"))
    assert read_bytes(data, "a.docx").entries == (
        Entry("oak", "Trees", "дуб"),
        Entry("carp", "Fish", "карп"),
    )


@pytest.mark.parametrize(
    ("data", "name", "reason"),
    [
        (b"oak", "a.docx", "damaged-document"),
        (document("<w:p>"), "a.docx", "damaged-document"),
        (document(top='<!DOCTYPE x [<!ENTITY a "b">]>'), "a.docx", "damaged-document"),
        (document(" " * 6_000_000), "a.docx", "document-too-big"),
        (b'["oak",', "a.json", "damaged-json"),
        (b"[" * 100_000, "a.json", "damaged-json"),
    ],
    ids=range(6),
)
def test_a_damaged_file_is_refused(data, name, reason):
    with pytest.raises(UnreadableList, match=reason):
        read_bytes(data, name)


@pytest.mark.parametrize(
    ("name", "advice"),
    [("a.xls", ".xlsx"), ("a.PDF", ".docx"), ("a.apkg", "Plain Text"), ("a.jpg", "paste")],
)
def test_a_kind_that_is_not_read_says_what_to_export(name, advice, tmp_path):
    (tmp_path / name).write_bytes(b"PK\x03\x04")
    for attempt in (lambda: check_upload(name, 1), lambda: read_file(tmp_path / name)):
        with pytest.raises(UnreadableList) as caught:
            attempt()
        assert advice in Texts().why(caught.value)


SEEDS = [
    "#separator:tab\n#html:true\n#deck column:1\nA::B\t<b>oak</b>\tдуб<br>\nA\t{{c1::elm}} x\t\n",
    "oak\ttall;elm\tshady;ash\tgrey;",
    "Trees,,\nWord,IPA,Meaning\nNouns,,\noak (n.),[əʊk],дуб\nelm/ash,/elm/,вяз\n",
    "English,Russian,oak,дуб\nRussian,English,вяз,elm\n",
    "Trees;Fish;Birds\noak;carp;owl\nelm;pike;tit\n",
    "alphabet: es\n[A]\naño:the year\n¿Qué tal?:how is it\n",
    "# Trees\n- oak\n  - Meaning: tall\n- elm\n  - shady\n\n|a|b|\n|-|-|\n|fir|x|\n",
    "oak\nit drops acorns\nelm\nit gives shade\n",
    "Word: oak\nClue: tall\nWord: elm\nClue: shady\n",
    "oak-дуб\nelm вяз\nash [æʃ] ясень\n",
    json.dumps({"title": "T", "words": [{"word": "oak", "hint": ["a"]}, ["elm", 1], "ash"]}),
]
NOISE = [*'\n\t ,;|"#-:()[]{}/\\.?7İ\0', "", "", "", "word", "дуб", "바다", "\n\n", "\\ud800"]
ROLES = ["word", "clue", "category", ""]


def mutated(text, random):
    for _ in range(random.randrange(5)):
        at = random.randrange(len(text) + 1)
        text = text[:at] + random.choice(NOISE) + text[at + random.choice([0, 0, 1, 3, 20]) :]
    return text


def any_json(random, depth=3):
    names = ["word", "words", "clue", "category", "title", "oak", "Trees", "дуб", "", "language"]
    items = [any_json(random, depth - 1) for _ in range(random.randrange(4) * bool(depth))]
    fields = {random.choice(names): item for item in items}
    return random.choice([items, fields, items, fields, random.choice([*names, None, 7, True])])


def check_whatever(data, name, random):
    with suppress(UnreadableList):
        first = read_bytes(data, name)
        assert astuple(reread(first.source, Choices())) == astuple(first)
        assert len(first.layout.columns) == len(first.layout.samples)
        first.source.encode()
        roles = tuple(random.sample(["word", *random.choices(ROLES, k=4)], random.choice([0, 5])))
        first_row, way = random.choice(["", "drop", "keep"]), random.choice(["", "", *WAYS])
        other = reread(first.source, Choices(roles, first_row, lines=way))
        for entry in (*first.entries, *other.entries):
            assert Word.of(entry).text == entry.text
            assert len(entry.clue) <= MAX_CLUE and len(entry.category) <= MAX_CATEGORY
        for cause in (*first.doubts, *first.problems, *other.doubts):
            assert Texts().why(cause).encode()


@pytest.mark.parametrize("seed", range(len(SEEDS)))
@pytest.mark.thorough
def test_damaged_text_gives_playable_entries_or_a_refusal(seed):
    random = Random(seed)
    for _ in range(100):
        name = random.choice(["a.txt", "a.csv"])
        check_whatever(mutated(SEEDS[seed], random).encode(), name, random)


@pytest.mark.thorough
def test_any_json_and_any_document_give_playable_entries_or_a_refusal():
    random = Random(0)
    for _ in range(200):
        check_whatever(json.dumps(any_json(random)).encode(), "a.json", random)
        rows = [mutated("oak,дуб", random).replace("\0", "") for _ in range(3)]
        blocks = [table(*rows), paragraph(rows[0], BULLET), paragraph(rows[1], HEADING)]
        check_whatever(document(*random.sample(blocks, 2)), "a.docx", random)


@pytest.mark.parametrize("text", ["Learn these words for Monday", "Good luck", "Homework: page 5"])
def test_a_paragraph_beside_a_table_of_words_is_reported(text):
    reading = read_bytes(document(table("oak,дуб", "elm,вяз"), paragraph(text)), "a.docx")
    assert reading.entries == TREES
    assert [(each.line, each.reason) for each in reading.problems] == [(3, "reading-outside-table")]


def test_an_instruction_above_a_table_is_no_category():
    blocks = [paragraph("Trees", HEADING), paragraph("Learn these words for Monday")]
    reading = read_bytes(document(*blocks, table("oak,дуб", "elm,вяз")), "a.docx")
    assert (reading.title, reading.entries, len(reading.problems)) == ("Trees", TREES, 1)


def test_a_word_with_a_clue_beside_a_table_is_kept_with_a_doubt():
    data = document(table("oak,дуб", "elm,вяз"), paragraph("ash – ясень"))
    reading = read_bytes(data, "a.docx")
    assert reading.entries == (*TREES, Entry("ash", "", "ясень"))
    assert [each.reason for each in reading.doubts] == ["reading-doubt-odd"]
