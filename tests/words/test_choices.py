"""A person can overrule the reader, from the file or from the rows that were kept of it."""

import json
import pickle
from dataclasses import astuple
from itertools import starmap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.game.word import Entry
from bot.words.parts import Choices, Layout
from bot.words.reader import read_bytes, read_text, reread
from bot.words.rows import UnreadableList


def again(text, *columns, **choices):
    return reread(read_bytes(text.encode(), "a.txt").source, Choices(columns, **choices))


def test_the_layout_gives_each_column_its_role_and_a_label():
    layout = read_text("Word;IPA;Meaning\noak;[əʊk];дуб").layout
    cells = (("Word", "oak"), ("IPA", "[əʊk]"), ("Meaning", "дуб"))
    assert layout == Layout(("word", "", "clue"), cells, True, True, 2)
    layout = read_text("## Trees\n- oak - дуб").layout
    assert layout == Layout(("word", "clue", "category"), (("oak",), ("дуб",), ("Trees",)))


@pytest.mark.parametrize(
    "text",
    ["oak - дуб\nelm - вяз", "oak\tдуб\nelm\tвяз", "|Word|Clue|\n|-|-|\n|oak|дуб|\n|elm|вяз|"],
)
def test_word_and_clue_can_be_swapped(text):
    assert again(text, "clue", "word").entries == (Entry("дуб", "", "oak"), Entry("вяз", "", "elm"))


def test_an_ambiguous_list_is_read_with_a_doubt():
    reading = read_bytes(b"oak, elm\nash, fir", "a.txt")
    assert [doubt.reason for doubt in reading.doubts] == ["reading-doubt-columns"]
    rescued = reread(reading.source, Choices(("word", "word")))
    assert (len(reading.entries), len(rescued.entries), rescued.doubts) == (2, 4, ())
    assert read_text("oak, elm\nash, fir", choices=Choices(("word", "word"))) == rescued


@pytest.mark.parametrize(
    ("text", "first_row", "words"),
    [
        ("puu\tдерево\noak\tдуб", "drop", ["oak"]),
        ("word\tclue\noak\tдуб", "drop", ["oak"]),
        ("word\tclue\noak\tдуб", "keep", ["word", "oak"]),
        ("Thing\tSense\noak\ttall\nelm\told", "keep", ["thing", "oak", "elm"]),
        ("trees\noak\nelm", "drop", ["oak", "elm"]),
        ("Word\noak\nelm", "drop", ["oak", "elm"]),
        ("Word\noak\nelm", "keep", ["word", "oak", "elm"]),
    ],
)
def test_the_first_row_can_be_dropped_or_kept(text, first_row, words):
    reading = again(text, first_row=first_row)
    assert ([entry.text for entry in reading.entries], reading.problems) == (words, ())
    assert reading.layout.first_row_dropped == (first_row == "drop")


def test_the_chosen_alphabet_beats_the_file_and_a_misfit_is_a_doubt():
    reading = again("alphabet: de\nniño\nдуб", alphabet="es")
    assert (reading.alphabet, reading.doubts[0].reason) == ("es", "reading-doubt-alphabet")
    assert again("Spanish;English\naño;year", alphabet="en").alphabet == ""


def test_a_layout_without_a_word_is_refused():
    text = "oak\tдуб\nelm\tвяз"
    with pytest.raises(UnreadableList, match="no-word-column"):
        read_text(text, choices=Choices(("clue", "")))


def test_the_rows_that_the_last_release_kept_of_a_file_are_still_read():
    rows = [["row", 2, "oak", "", "дуб", True, None, ""]]
    rows += [["row", 3, "x", "", "", False, ["reading-no-word", {}], ""]]
    source = json.dumps([["title", "Trees"], ["doubt", "reading-doubt-unsplit", {}], *rows])
    reading = reread(source, Choices(("clue", "word")))
    assert (reading.title, reading.entries) == ("Trees", (Entry("дуб", "", "oak"),))
    assert ([each.line for each in reading.problems], reading.doubts) == ([3], ())


def test_a_reading_survives_the_way_from_a_worker():
    reading = read_text("Wort;Foo\nBär;bear\nr2;x")
    copy = pickle.loads(pickle.dumps(reading))
    assert (astuple(copy)[1:], copy.entries[0].spelling) == (astuple(reading)[1:], "Bär")


@settings(derandomize=True, max_examples=100, deadline=None, database=None)
@given(
    st.permutations(["word", "clue", "category", "", ""]),
    st.lists(st.sampled_from(["Word", "Clue", "foo", "Topic", "7"]), min_size=5, max_size=5),
    st.sampled_from(["7", "tree", "a very tall tree", "дерево"]),
)
def test_any_rectangular_table_can_be_rescued(roles, header, other):
    entries = (("oak", "Park", "tall"), ("elm", "Wood", "gives shade"), ("ash", "Park", "grey"))
    named = (dict(zip(("word", "category", "clue"), each, strict=True)) for each in entries)
    rows = [header, *([cells.get(role, other) for role in roles] for cells in named)]
    source = read_bytes("\n".join(map(",".join, rows)).encode(), "a.csv").source
    assert reread(source, Choices(tuple(roles), "drop")).entries == tuple(starmap(Entry, entries))
