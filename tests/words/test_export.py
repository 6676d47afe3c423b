"""A downloaded list reads back the same, and nothing in it is a formula."""

import subprocess
import sys
from io import BytesIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook

from bot.game.word import Entry, make_entry
from bot.words.export import to_xlsx
from bot.words.parts import Choices
from bot.words.reader import read_bytes, reread
from tests.support.world import ROOT

WORDS = [
    "Word",
    "clue",
    "Title",
    "NATO",
    "año",
    "дуб",
    "바다",
    "yes, sir",
    "Go, went",
    "It is a tree.",
]
TEXTS = ["", "Word", "Category", "Clue", "clue", "=1+1", "@a", "#N/A", "007", "n.", "[ˈəʊk]",
         "Title:", "Alphabet: de", "_x000D_", "_x005F_", "Spanish", "a word", "<b>&"]  # fmt: skip


@settings(derandomize=True, max_examples=80, deadline=None, database=None)
@given(
    st.sampled_from(TEXTS),
    st.dictionaries(st.sampled_from(WORDS), st.tuples(*[st.sampled_from(TEXTS)] * 2), max_size=4),
    st.sampled_from(["", "es", "uk"]),
)
@pytest.mark.thorough
def test_a_list_reads_back_the_same(title, rows, alphabet):
    entries = [make_entry(word.lower(), *rest, word, alphabet) for word, rest in rows.items()]
    first = read_bytes(to_xlsx(title, entries, alphabet), "a.xlsx")
    for reading in (first, reread(first.source, Choices())):
        assert list(reading.entries) == entries
        assert (reading.title, reading.alphabet) == (title, alphabet)
        assert not reading.problems


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@SUM(A1)", '=HYPERLINK("x")'])
def test_no_text_becomes_a_formula(text):
    sheet = load_workbook(BytesIO(to_xlsx(text, [make_entry("oak", text, text)], ""))).active
    assert {cell.data_type for row in sheet for cell in row if cell.value} == {"s"}


def test_a_download_that_was_edited_is_read_like_any_other_file():
    book = load_workbook(BytesIO(to_xlsx("my trees", [make_entry("roble")], "es")))
    book.active.append(["pino (m.)", None, "un pino alto"])
    book.save(saved := BytesIO())
    reading = read_bytes(saved.getvalue(), "a.xlsx")
    assert reading.entries == (
        Entry("roble", alphabet="es"),
        Entry("pino", "", "un pino alto", alphabet="es"),
    )
    assert (reading.title, reading.alphabet, reading.problems) == ("my trees", "es", ())


WATCHED = """
import os, sys
from bot.game.word import Entry, make_entry
from bot.view import spreadsheet as results
from bot.words import export, reader

def watch(event, arguments):
    if event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR):
        print(arguments[0])

sys.addaudithook(watch)
reader.read_bytes(export.to_xlsx("Trees", [make_entry("oak")], ""), "a.xlsx")
results.to_xlsx([results.Sheet("Results", [9, 9], [[results.Cell("Ann"), results.Cell(3)]], "B2")])
"""


def test_a_workbook_opens_no_file_to_write_so_a_kill_can_leave_none():
    assert subprocess.check_output([sys.executable, "-Bc", WATCHED], cwd=ROOT, text=True) == ""
