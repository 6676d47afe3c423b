"""Adding a word changes nothing else in the file, or changes nothing at all."""

import os
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.game.errors import Refusal
from bot.game.word import Entry
from bot.words.editing import add_word
from bot.words.reader import read_file

MARKDOWN = "# Garden\n\n## Trees\n\n* oak — tall\n\n## Flowers\n\n1. rose: red\n"
TABLE = "## Trees\n\n| Word | Clue |\n|---|---|\n| oak | tall |\n"


def saved(folder: Path, text: str, name: str = "list.md", encoding: str = "utf-8") -> Path:
    (folder / name).write_bytes(text.encode(encoding))
    return folder / name


@pytest.mark.parametrize(
    ("before", "entry", "after"),
    [
        ("", Entry("Elm"), "Elm\n"),
        ("oak", Entry("elm", "", "shady"), "oak\nelm - shady\n"),
        ("oak; ash\n", Entry("elm"), "oak; ash; elm\n"),
        ("oak\n7\n", Entry("elm"), "oak\n7\nelm\n"),
        ("- oak — tall\n  and old\n", Entry("elm"), "- oak — tall\n  and old\n- elm\n"),
        ("oak | tall\n", Entry("elm", "", "shady"), "oak | tall\nelm | shady\n"),
        ("Clue;Word\n", Entry("elm", "", "a; b"), 'Clue;Word\n"a; b";elm\n'),
        ("word,topic\noak,A\nash,B\n", Entry("elm", "a"), "word,topic\noak,A\nelm,A\nash,B\n"),
        ("## A\n## B\n- oak\n", Entry("elm", "A"), "## A\n- elm\n## B\n- oak\n"),
        (MARKDOWN, Entry("elm", "trees", "x"), MARKDOWN.replace("tall\n", "tall\n* elm — x\n")),
        ("#html:true\noak\ttall\n", Entry("elm", "", "x"), "#html:true\noak\ttall\nelm\tx\n"),
        ("alphabet: es\nla cana\n", Entry("la caña"), "alphabet: es\nla cana\nla caña\n"),
        ("oak дуб\nash ясень\n", Entry("elm", "", "вяз"), "oak дуб\nash ясень\nelm - вяз\n"),
        (MARKDOWN, Entry("iris", "Flowers", "blue"), MARKDOWN + "2. iris: blue\n"),
        (MARKDOWN, Entry("hoe", "Tools"), MARKDOWN + "\n## Tools\n\n1. hoe\n"),
        (MARKDOWN, Entry("hoe"), MARKDOWN.replace("## Trees", "1. hoe\n\n## Trees")),
        (TABLE, Entry("elm", "Trees", "a|b"), TABLE + "| elm | a\\|b |\n"),
        (
            TABLE,
            Entry("hoe", "Tools", "digs"),
            TABLE + "\n## Tools\n\n| Word | Clue |\n|---|---|\n| hoe | digs |\n",
        ),
    ],
)
def test_a_word_goes_under_its_category_in_the_form_of_its_neighbour(
    tmp_path: Path, before: str, entry: Entry, after: str
) -> None:
    path = saved(tmp_path, before)
    add_word(path, entry.text, entry.category, entry.clue)
    assert path.read_text(encoding="utf-8") == after


@pytest.mark.parametrize(
    ("mark", "encoding"), [("", "cp1251"), ("\ufeff", "utf-8"), ("\ufeff", "utf-16-be")]
)
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_encoding_and_line_ends_are_kept(
    tmp_path: Path, mark: str, encoding: str, end: str
) -> None:
    path = saved(tmp_path, f"{mark}дуб{end}", encoding=encoding)
    add_word(path, "вяз")
    assert path.read_bytes() == f"{mark}дуб{end}вяз{end}".encode(encoding)


def test_permissions_and_links_are_kept(tmp_path: Path) -> None:
    path = saved(tmp_path, "oak\n")
    path.chmod(0o640)
    (link := tmp_path / "link.md").symlink_to(path)
    add_word(link, "elm")
    assert link.is_symlink()
    assert (path.read_text(), path.stat().st_mode & 0o777) == ("oak\nelm\n", 0o640)


@pytest.mark.parametrize(
    ("entry", "reason"),
    [
        (Entry("ДУБ"), "reading-duplicate"),
        (Entry("r2d2"), "word-has-digits"),
        (Entry("elm\nash"), "reading-line-break"),
        (Entry("elm", "", "x" * 201), "reading-clue-too-long"),
        (Entry("나무"), "reading-add-encoding"),
        (Entry("elm", "Trees"), "reading-add-layout"),
    ],
)
def test_a_refusal_leaves_the_file_alone(tmp_path: Path, entry: Entry, reason: str) -> None:
    path = saved(tmp_path, "Слово;Подсказка\nдуб;дерево\n", "list.csv", "cp1251")
    before = path.read_bytes()
    with pytest.raises(Refusal, match=reason):
        add_word(path, entry.text, entry.category, entry.clue)
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("text", "name", "reason"),
    [
        ('["oak"]', "a.json", "by-hand"),
        ("oak\nit drops acorns\nelm\nit gives shade\n", "a.txt", "layout"),
        ("oak\ttall;elm\tshady;", "a.txt", "layout"),
    ],
)
def test_a_form_that_cannot_be_edited_is_refused(
    tmp_path: Path, text: str, name: str, reason: str
) -> None:
    with pytest.raises(Refusal, match=f"reading-add-{reason}"):
        add_word(saved(tmp_path, text, name), "ash", "", "has grey bark")
    assert (tmp_path / name).read_text() == text


def test_a_failed_write_leaves_no_trace(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    path = saved(tmp_path, "oak\n")
    monkeypatch.setattr(os, "fsync", lambda _: os.close(-1))
    with pytest.raises(Refusal, match="reading-add-failed"):
        add_word(path, "elm")
    assert (list(tmp_path.iterdir()), path.read_text()) == ([path], "oak\n")


def test_an_edit_made_meanwhile_is_kept(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    path = saved(tmp_path, "oak\n")
    monkeypatch.setattr(os, "fsync", lambda _: path.write_text("ash\n"))
    with pytest.raises(Refusal, match="reading-add-changed"):
        add_word(path, "elm")
    assert path.read_text() == "ash\n"


@settings(derandomize=True, max_examples=100, deadline=None, database=None)
@given(
    st.sampled_from([MARKDOWN, TABLE, "oak\n", "oak, ash", "word,topic,clue\noak,Trees,tall"]),
    st.sampled_from(["", "Trees", "Tools", "#", "a|b"]),
    st.text('ab ,;:|"-—#*<!>()\\\n', max_size=8),
)
def test_an_entry_reads_back_as_given_or_is_refused(
    tmp_path_factory: pytest.TempPathFactory, text: str, category: str, clue: str
) -> None:
    path = saved(tmp_path_factory.getbasetemp(), text)
    before = read_file(path).entries
    try:
        add_word(path, "elm", category, clue)
    except Refusal:
        assert path.read_text(encoding="utf-8") == text
        return
    assert set(read_file(path).entries) == {*before, Entry("elm", category, " ".join(clue.split()))}


@pytest.mark.parametrize(("before", "word"), [("OAK\nASH\n", "elm"), ("casa\nperro\n", "año")])
def test_a_word_may_change_the_capitals_or_the_alphabet_of_the_list(
    tmp_path: Path, before: str, word: str
) -> None:
    path = saved(tmp_path, before)
    add_word(path, word)
    assert path.read_text(encoding="utf-8") == f"{before}{word}\n"
