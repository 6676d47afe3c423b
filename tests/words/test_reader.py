"""The same list, however it is typed, gives the same words, and nothing is lost in silence."""

import re
from pathlib import Path

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from bot.game.word import MAX_CATEGORY, MAX_CLUE, Entry, Word
from bot.view.texts import LANGUAGES, LOCALES, Texts
from bot.words import reader
from bot.words.collector import Problem
from bot.words.reader import read_bytes, read_file, read_text
from bot.words.rows import UnreadableList
from tests.support.world import ROOT

QUICK = settings(derandomize=True, max_examples=200, deadline=None, database=None)
BARE = (Entry("tulip"), Entry("sweet pea"), Entry("daisy"))
CLUED = (Entry("tulip", "", "grows from a bulb"), Entry("sweet pea", "", "climbs up a fence"))
FULL = (
    Entry("tulip", "Flowers", "grows from a bulb"),
    Entry("sweet pea", "Flowers", "climbs, and smells good"),
    Entry("oak", "Trees", "drops acorns"),
)


def words(text: str, name: str = "list.txt") -> list[str]:
    return [entry.text for entry in read_bytes(text.encode(), name).entries]


def problems(text: str, name: str = "list.txt") -> list[tuple[int, str]]:
    return [(each.line, each.reason) for each in read_bytes(text.encode(), name).problems]


def refusal(data: bytes, name: str = "list.txt", most: int | None = None) -> str:
    with pytest.raises(UnreadableList) as caught:
        read_bytes(data, name, most=most)
    return caught.value.reason


@pytest.mark.parametrize("name", ["list.txt", "list.md", "LIST.CSV"])
@pytest.mark.parametrize(
    "text",
    [
        "tulip\nsweet pea\ndaisy",
        "\n TULIP \r\n\r\nSweet\xa0 Pea\rdai\u200bsy\n\n",
        "- tulip\n* **sweet pea**\n+ `daisy`\n- \n",
        "\x1b[1m- tulip\x1b[0m\n\u200e- sweet pea\n- daisy\0",
        "1. tulip\n2) sweet pea\n3.daisy",
        "• tulip\n- [x] sweet pea\n  - [ ] daisy",
        "tulip, sweet pea, daisy.",
        "tulip;sweet pea;daisy;",
        "tulip\tsweet pea\tdaisy",
        "tulip,\nsweet pea,\ndaisy",
        '"tulip"\n"sweet pea"\n"daisy"',
        "1,tulip\n2,sweet pea\n3,daisy",
        "My spelling words\n\ntulip\nsweet pea\ndaisy",
        "Week 3\ntulip\nsweet pea\ndaisy",
        "```\ntulip\nsweet pea\ndaisy\n```",
        "---\ntitle: Garden\n---\ntulip\nsweet pea\n***\ndaisy",
        "| Word |\n|---|\n| tulip |\n| sweet pea |\n| daisy |",
        "Word,Level\ntulip,1\nsweet pea,2\ndaisy,1",
    ],
)
def test_bare_words_may_be_written_in_many_ways(text: str, name: str) -> None:
    reading = read_bytes(text.encode(), name)
    entries = tuple(entry._replace(written="") for entry in reading.entries)
    assert (entries, reading.problems) == (BARE, ())


@pytest.mark.parametrize("name", ["list.txt", "list.csv"])
@pytest.mark.parametrize("bullet", ["", "- ", "7. "])
@pytest.mark.parametrize(
    "form",
    [
        *(f"{{}}{mark}{{}}" for mark in [" — ", "—", " – ", " - ", ": ", " = ", "\t", " | "]),
        *["{}, {}", "{};{}", "{}     {}", "{} ({})", "**{}:** {}", "**{}** — {}"],
    ],
)
def test_a_clue_follows_any_usual_mark(form: str, bullet: str, name: str) -> None:
    text = "\n".join(bullet + form.format(entry.text, entry.clue) for entry in CLUED)
    reading = read_bytes(text.encode(), name)
    assert (reading.entries, reading.problems) == (CLUED, ())


@pytest.mark.parametrize(
    "text",
    [
        "# Garden\n\nLearn, please, by the end\nof the week.\n\n## Flowers\n{a}\n## Trees\n{b}",
        "# Garden\n\nWords for Friday\n\n## Flowers\n{a}\n\nNote: learn them.\n## Trees\n{b}",
        "# Flowers\n{a}\n# Trees #\n{b}",
        "Garden\n======\n\nFlowers\n-------\n{a}\n\nTrees\n---\n{b}",
        "Flowers:\n{a}\n**Trees:**\n{b}",
        "Flowers\n{a}\n\nTrees\n\n{b}",
        "<!-- - rose\n- lily\n-->\n## Flowers <!-- pretty -->\n{a}\n## Trees\n{b} <!-- - elm -->",
    ],
)
def test_headings_are_categories_and_prose_and_comments_are_skipped(text: str) -> None:
    flowers = "- tulip — grows from a bulb\n- sweet pea — climbs, and\n  smells good"
    reading = read_text(text.format(a=flowers, b="- oak — drops acorns"))
    assert (reading.entries, reading.problems) == (FULL, ())


@pytest.mark.parametrize("name", ["list.txt", "list.csv"])
@pytest.mark.parametrize("delimiter", ",;\t|")
@pytest.mark.parametrize(
    ("top", "row"),
    [
        ("Word~Category~Clue\n", '{0}~{1}~"{2}"'),
        ("Garden~~\n~~\nExported~today~\nHINT ~ topic~ word\n", '"{2}"~ {1}~ {0}'),
        ("№~Слово~Тема~Подсказка~Автор\n", '1~{0}~{1}~"{2}"~me'),
        ("sep=~\n~분류~단어~뜻\n", '~{1}~{0}~"{2}"~'),
        ("English word~ID~Topic~Hint text\n", '{0}~7~{1}~"{2}"'),
        ("", '{0}~{1}~"{2}"'),
        ("", '{0}~"{2}"~{1}'),
    ],
)
def test_columns_may_come_in_any_order(top: str, row: str, delimiter: str, name: str) -> None:
    text = top + "\n".join(row.format(*entry) for entry in FULL) + "\n~~\n"
    reading = read_bytes(text.replace("~", delimiter).encode(), name)
    assert (reading.entries, reading.problems) == (FULL, ())


@pytest.mark.parametrize("header", ["Word | Clue", "Plant | What it does", "Word | About it"])
@pytest.mark.parametrize("edge", ["", "|"])
def test_markdown_tables_stand_under_headings(header: str, edge: str) -> None:
    rows = [header, ":-- | --:", r"oak | tall \| old"]
    reading = read_text("## Trees\n\n" + "\n".join(edge + row + edge for row in rows) + "\n\nelm")
    assert reading.entries == (Entry("oak", "Trees", "tall | old"), Entry("elm", "Trees"))
    assert not reading.problems


@pytest.mark.parametrize("text", ["# Garden words\n- oak", "Garden words\n\noak"])
def test_a_title_is_neither_word_nor_category(text: str) -> None:
    assert read_text(text) == reader.Reading((Entry("oak"),), (), "Garden words")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("word\nclue\noak", ["word", "clue", "oak"]),
        ("Clue\nWord\nOak", ["clue", "word", "oak"]),
        ("WORD\nOAK", ["word", "oak"]),
        ("word, clue, oak", ["word", "clue", "oak"]),
        ("- Word\n- oak", ["word", "oak"]),
        ("word - a unit of speech\nclue - a hint", ["word", "clue"]),
        ("word,a unit of speech\nclue,a hint", ["word", "clue"]),
        ("word\tслово\nclue\tулика", ["word", "clue"]),
        ("New Zealand\n\nPeru\nChad", ["new zealand", "peru", "chad"]),
        ("shopping list\noak", ["shopping list", "oak"]),
        ("oak\n- elm\nsweet pea", ["oak", "elm", "sweet pea"]),
        ("oak\n|---|\n| elm |", ["oak", "elm"]),
        ("oak: a tree\nelm:\nash: a tree", ["oak", "elm", "ash"]),
    ],
)
def test_a_word_is_not_mistaken_for_a_header_or_a_title(text: str, expected: list[str]) -> None:
    assert (words(text), problems(text)) == (expected, [])


def test_a_spreadsheet_of_one_column_starts_with_its_name() -> None:
    assert (words("Word\noak", "a.csv"), problems("Word\noak", "a.csv")) == (["oak"], [])


@pytest.mark.parametrize(
    ("text", "name"),
    [("Word\noak", "a.txt"), ("word\noak", "a.csv"), ("Tall trees\n\noak", "a.txt")],
)
def test_what_may_be_a_word_or_a_header_is_reported(text: str, name: str) -> None:
    assert (words(text, name), problems(text, name)) == (["oak"], [(1, "reading-word-or-header")])


@pytest.mark.parametrize(
    "bad",
    ["r2d2", "oak%", "B52 — a plane that is very large.", "elm is a very tall tree.", "<!-- elm"],
)
def test_a_bad_line_is_not_mistaken_for_prose(bad: str) -> None:
    text = f"## Trees\n\n{bad}\n\n- ash"
    assert (words(text), [line for line, _ in problems(text)]) == (["ash"], [3])


def test_without_bullets_a_sentence_is_a_bad_line() -> None:
    assert problems("oak\n\nThis one is a tree.\n\nelm") == [(3, "reading-sentence")]


def test_a_duplicate_names_the_earlier_line_whatever_its_case_and_accents() -> None:
    reading = read_text("<!--\n-->" + "\n" * 1200 + "Café\noak\nCAFE")
    assert reading.problems == (Problem(1204, "CAFE", "reading-duplicate", {"line": "1202"}),)


def test_a_problem_quotes_printable_text_cut_to_forty_characters() -> None:
    (problem,) = read_text("oak\n\x1b[31m\u202e\ue000" + "z" * 99).problems
    assert problem.text == "z" * 39 + "…"


def test_long_clues_and_categories_are_reported_and_never_cut() -> None:
    text = (
        f"## {'c' * (MAX_CATEGORY + 1)}\n- oak — {'t' * (MAX_CLUE + 1)}\n- elm — {'t' * MAX_CLUE}"
    )
    assert problems(text) == [(1, "reading-category-too-long"), (2, "reading-clue-too-long")]
    assert read_text(text).entries == (Entry("elm", "", "t" * MAX_CLUE),)


@pytest.mark.parametrize(
    "clue", ["<b>x</b> & y", "=1+1", "a_b*[", "a: b, c - d; e", '"hi" it says']
)
@pytest.mark.parametrize("form", ["- oak — {}", "oak\t{}", "oak - {}\nelm"])
def test_a_clue_stays_text(form: str, clue: str) -> None:
    assert read_text(form.format(clue)).entries[0] == Entry("oak", "", clue)


def test_a_clue_becomes_one_composed_line() -> None:
    text = 'word,clue\noak,"cafe\u0301\0\r\n# of\tthe\x07 wood"\n7,x'
    reading = read_bytes(text.encode(), "a.csv")
    assert reading.entries == (Entry("oak", "", "café # of the wood"),)
    assert reading.problems[0].line == 4


def test_categories_that_differ_only_in_case_are_one() -> None:
    entries = read_text("word;topic\noak;Trees\nelm;TREES").entries
    assert {entry.category for entry in entries} == {"Trees"}


def test_a_stray_quote_swallows_no_rows() -> None:
    assert words('word,clue\noak,"tall\nelm,"old"\nash,"grey\nfir,x') == [
        "oak",
        "elm",
        "ash",
        "fir",
    ]


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("word,clue\n,tall\noak,old", (2, "reading-no-word")),
        ("clue,word\ntall, old,oak", (2, "reading-extra-cells")),
        ('word,clue\n"oak\nelm",trees', (2, "reading-line-break")),
        ("elm,old\nword,clue\noak,tall", (1, "reading-above-header")),
        ("oak,Trees,a tall one", (1, "reading-word-or-clue")),
        ("oak - tall, very old, elm - shady", (1, "reading-word-or-clue")),
    ],
)
def test_a_row_that_does_not_fit_is_reported(text: str, problem: tuple[int, str]) -> None:
    assert problems(text) == [problem]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("sweet pea", [("sweet pea", "")]),
        ("oak elm ash", [("oak", ""), ("elm", ""), ("ash", "")]),
        ("lily of the valley,", [("lily of the valley", "")]),
        ("oak, a tall tree", [("oak", "a tall tree")]),
        ("oak - tall, old", [("oak", "tall, old")]),
        ("oak - tall, elm - shady", [("oak", "tall"), ("elm", "shady")]),
        ("oak: tall, old; ash; elm: shady", [("oak", "tall, old"), ("ash", ""), ("elm", "shady")]),
        ("oak, elm, ash,\nfir, yew", [(word, "") for word in ["oak", "elm", "ash", "fir", "yew"]]),
        ("oak, дуб\nelm, вяз", [("oak", "дуб"), ("elm", "вяз")]),
        ("oak, a tall, old tree\nelm, a shade", [("oak", "a tall, old tree"), ("elm", "a shade")]),
    ],
)
def test_pasted_words(text: str, expected: list[tuple[str, str]]) -> None:
    assert [(entry.text, entry.clue) for entry in read_text(text).entries] == expected


@pytest.mark.parametrize(
    "text", ["", " \n", "\ufeff", "# Title", "Word,Clue", ",,\n,,", "---|\n---|"]
)
def test_a_list_without_words_is_empty_and_no_error(text: str) -> None:
    assert (words(text), problems(text)) == ([], [])


def test_most_counts_words_and_bad_lines_apart() -> None:
    assert len(read_text("oak\nelm\noak\n7", most=2).entries) == 2
    assert refusal(b"oak\nelm\nash", most=2) == "reading-too-many-words"


@pytest.mark.parametrize("piece", [b"7\n", b"7,", b"r2 - a robot\n", b"| 7 |\n"])
def test_reading_stops_once_past_most(piece: bytes, monkeypatch: pytest.MonkeyPatch) -> None:
    parsed: list[str] = []
    parse = Word.parse
    monkeypatch.setattr(Word, "parse", lambda raw, code: parsed.append(raw) or parse(raw, code))
    assert refusal(piece * 50_000, most=10) == "reading-too-many-problems"
    assert len(parsed) <= 11


def test_uploads_are_limited_in_kind_and_size() -> None:
    assert refusal(b"oak", "list.exe") == "reading-wrong-kind"
    assert refusal(b"\n" * (2**20 + 1)) == "reading-too-big"


def test_a_file_is_refused_when_missing_a_folder_or_too_big(tmp_path: Path) -> None:
    with (tmp_path / "big.txt").open("wb") as file:
        file.truncate(20 * 2**20 + 1)
    for name, reason in {"no": "missing", ".": "not-a-file", "big.txt": "too-big"}.items():
        with pytest.raises(UnreadableList, match=f"reading-{reason}"):
            read_file(tmp_path / name)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_reason_has_a_message(language: str) -> None:
    folder = Path(reader.__file__).parent
    sources = [*folder.rglob("*.py"), ROOT / "bot/game/word.py", ROOT / "bot/cli/word_lists.py"]
    code = "".join(path.read_text(encoding="utf-8") for path in sources)
    english = (LOCALES / "en/words.ftl").read_text(encoding="utf-8")
    details = dict.fromkeys(re.findall(r"\$(\w+)", english), 2)
    for reason in re.findall(r'"((?:reading|word)-[a-z-]+)"', code):
        assert Texts(language)(reason, **details)


PIECES = [*'\n\n\n\t ,;|"#-*:—=()\\\0\r7', "oak", "elm", "дуб", "Word", "Clue", "- ", "## ", "---"]


@QUICK
@given(
    st.lists(st.sampled_from([*PIECES, "<!--", "-->"]) | st.text(max_size=2), max_size=30),
    st.sampled_from(["a.txt", "a.csv"]),
)
def test_any_text_gives_playable_entries_or_a_refusal(pieces: list[str], name: str) -> None:
    try:
        entries = read_bytes("".join(pieces).encode(), name).entries
    except UnreadableList:
        return
    assert len({Word.parse(entry.text).plain for entry in entries}) == len(entries)
    for entry in entries:
        assert Word.parse(entry.text).text == entry.text
        assert not re.search(r"[\0-\x1f\x7f-\x9f]", entry.category + entry.clue)


@QUICK
@given(
    st.lists(st.text("abñдж", min_size=2, max_size=4), min_size=3, max_size=8),
    st.sampled_from(["\n", "\r\n", "\r", ", ", ";", " "]),
    st.sampled_from(["lower", "upper", "title"]),
)
def test_every_word_is_either_read_or_reported(typed: list[str], separator: str, case: str) -> None:
    reading = read_text(getattr(separator.join(typed), case)())
    # Lines that take turns between two scripts are words and their translations.
    assume(reading.layout.columns != ("word", "clue"))
    # One line may be a saying, and then the bot asks.
    assume(all(doubt.reason != "reading-doubt-spaces" for doubt in reading.doubts))
    assert len(reading.entries) + len(reading.problems) == len(typed)
