"""`hangman words check`, `list` and `add`."""

from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.app.settings import load_settings
from bot.cli.word_commands import app
from tests.support.world import ROOT

run = CliRunner().invoke


@pytest.fixture(autouse=True)
def path(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Path:
    path = tmp_path / "list.md"
    path.write_text("## Trees\n- oak — tall\n- дуб\n", encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("WORDS_FILE", str(path))
    return path


def test_check_passes_a_good_list() -> None:
    result = run(app, ["check"])
    assert (result.exit_code, result.output) == (0, "Words: 2. Problems: 0.\n")


def test_check_names_both_lines_of_a_duplicate_without_grouping_digits(path: Path) -> None:
    path.write_text("\n" * 1233 + "oak\nOAK\n")
    result = run(app, ["check", str(path)])
    assert result.exit_code == 1
    assert result.stdout.startswith("[ERROR] Line 1235, “OAK”: The word is already on line 1234.")


def test_list_prints_tab_separated_entries_and_warns_apart(path: Path) -> None:
    path.write_text(path.read_text(encoding="utf-8") + "- r2d2\n", encoding="utf-8")
    result = run(app, ["list"])
    assert (result.exit_code, result.stdout) == (0, "oak\tTrees\ttall\nдуб\tTrees\t\n")
    assert result.stderr.startswith("[WARNING] Line 4, “r2d2”")


def test_list_keeps_the_capitals_that_a_board_shows(path: Path) -> None:
    path.write_text("alphabet: de\nHaus\nlaufen\n", encoding="utf-8")
    assert run(app, ["list"]).stdout == "Haus\t\t\nlaufen\t\t\n"


TABLE = "Animal,Habitat,Sound\nel año,x,the year\nla caña,y,the cane\n"


def test_the_reader_can_be_overruled_and_says_what_it_assumed() -> None:
    Path("a.csv").write_text(TABLE, encoding="utf-8")
    options = "a.csv --columns word,-,clue --alphabet Spanish --first-row drop"
    assert run(app, f"list {options}").stdout == "el año\t\tthe year\nla caña\t\tthe cane\n"
    assert run(app, f"check {options}").stdout.splitlines() == [
        "Columns: word,-,clue (Animal | Habitat | Sound).",
        "The first row was read as a header.",
        "Alphabet: es (Español).",
        "Words: 2. Problems: 0.",
    ]


@pytest.mark.parametrize("command", ["check", "list"])
def test_a_doubt_is_a_warning_and_no_failure(command: str, path: Path) -> None:
    path.write_text("oak\nit drops acorns\nelm\nit gives shade\n")
    result = run(app, command)
    assert result.exit_code == 0
    assert "[WARNING] I read each two lines as a word and its clue." in result.output


@pytest.mark.parametrize(
    ("text", "option"),
    [
        ("oak, elm\nash, fir", "--columns word,clue"),
        ("oak\ttree\tleaf\tbark\nelm\tshade\ttwig\troot", "--columns word,word,word,word"),
        ("perro dog\nmesa table", "--lines phrases, pairs"),
        ("oak\nelm\nrock, paper\nash\nfir", "--lines phrases"),
        ("Paris;Parigi\nbridge;ponte\nriver;fiume\nhill;colle", "--first-row"),
    ],
)
def test_a_doubtful_list_loads_and_its_warning_names_the_option(
    text: str, option: str, path: Path
) -> None:
    path.write_text(text)
    result = run(app, "list")
    assert (result.exit_code, bool(result.stdout)) == (0, True)
    assert result.stderr.startswith("[WARNING]") and option in result.stderr


@pytest.mark.parametrize(
    ("text", "option"),
    [
        ("oak - дуб\nelm - вяз\nHomework: page 12", "--drop-odd"),
        ("oak,elm,ash,fir\nдуб,вяз,ясень,ель", "--lines across"),
        ("be - was - быть\ndo - did - делать", "--lines columns"),
        ("oak\nit drops acorns\nelm\nit gives shade", "--lines alternate"),
        ("Our garden\noak - дуб\nelm - вяз", "--first-row keep"),
    ],
)
def test_the_option_that_a_warning_names_settles_it(text: str, option: str, path: Path) -> None:
    path.write_text(text, encoding="utf-8")
    warning = run(app, "list").stderr
    assert option in warning and warning not in run(app, f"list {option}").stderr


def test_lines_without_a_separator_are_read_as_the_option_says(path: Path) -> None:
    path.write_text("perro dog\nmesa table")
    result = run(app, "list --lines pairs")
    assert (result.stdout, result.stderr) == ("perro\t\tdog\nmesa\t\ttable\n", "")


def test_an_added_word_keeps_its_capitals(path: Path) -> None:
    assert "“India”" in run(app, "add India --category Trees").output
    assert path.read_text(encoding="utf-8").endswith("- India\n")


@pytest.mark.parametrize(
    "option",
    ["--lines any", "--columns clue", "--columns word,hint", "--alphabet xx", "--first-row maybe"],
)
def test_a_bad_option_is_one_error_line(option: str) -> None:
    result = run(app, f"check {option}")
    assert (result.exit_code, result.output.count("\n")) == (1, 1)


def test_an_added_word_is_listed() -> None:
    assert run(app, ["add", "Elm", "--category", "Trees", "--clue", "shady"]).exit_code == 0
    assert run(app, ["list"]).stdout.endswith("elm\tTrees\tshady\n")


@pytest.mark.parametrize(
    "command",
    ["check none.md", "check empty.md", "list .", "add OAK", "add x", "add elm --file none.md"],
)
def test_an_error_is_one_line_and_exit_1(command: str) -> None:
    Path("empty.md").touch()
    result = run(app, command)
    assert (result.exit_code, result.output.count("\n")) == (1, 1)
    assert result.stderr.startswith("[ERROR] ")


def test_a_checkout_keeps_to_its_own_list(monkeypatch: pytest.MonkeyPatch) -> None:
    """`tests/installed.py` checks an installed copy."""
    monkeypatch.delenv("WORDS_FILE")
    settings = load_settings()
    assert settings.words_file == settings.words_in_play == ROOT / "words.md"


@pytest.mark.parametrize("command", ["check", "list", "add клён"])
def test_a_guessed_code_page_is_named_with_the_way_to_utf_8(path: Path, command: str) -> None:
    path.write_text("дуб\nясень\n", encoding="cp1251")
    result = run(app, command)
    assert result.exit_code == 0 and "--columns" not in result.output
    assert "[WARNING]" in result.output and "cp1251" in result.output and "UTF-8" in result.output


def test_a_new_category_is_named_so_that_a_slip_shows() -> None:
    assert "category Tres is new" in run(app, "add elm --category Tres").output
    assert "is new" not in run(app, "add fir --category Tres").output
