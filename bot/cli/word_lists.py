"""`hangman words`: check a word list, print it, or add to it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import typer

from bot.app.settings import load_settings
from bot.game.alphabet import BY_CODE
from bot.game.errors import Refusal
from bot.util.errors import OwnerError
from bot.view.texts import Texts
from bot.words import file_lists
from bot.words.collector import Reading
from bot.words.editing import add_word
from bot.words.formats.ways import WAYS
from bot.words.parts import (
    ALPHABET_DOUBTS,
    ALTERNATE_DOUBT,
    COLUMNS_DOUBT,
    DASHES_DOUBT,
    ENCODING_DOUBT,
    GROUP_DOUBT,
    HEADER_DOUBTS,
    JOINT_DOUBT,
    MARK_DOUBT,
    ODD_DOUBT,
    ROLES,
    SPACES_DOUBT,
    Choices,
    Layout,
)
from bot.words.reader import read_file

texts = Texts()

_OPTIONS = {
    JOINT_DOUBT: "--lines pairs|phrases",
    DASHES_DOUBT: "--lines columns",
    GROUP_DOUBT: "--lines groups",
    ALTERNATE_DOUBT: "--lines alternate|phrases",
    MARK_DOUBT: "--lines phrases",
    ODD_DOUBT: "--drop-odd",
    "reading-doubt-example": "--lines phrases",
    "reading-doubt-title": "--first-row keep",
    **dict.fromkeys(ALPHABET_DOUBTS, "--alphabet"),
    **dict.fromkeys(HEADER_DOUBTS, "--first-row drop|keep"),
}


def check(
    file: Path | None, columns: str, alphabet: str, first_row: str, lines: str, drop_odd: bool
) -> None:
    with _opened(file) as path:
        reading = read_file(path, choices=_choices(columns, alphabet, first_row, lines, drop_odd))
        for problem in reading.problems:
            typer.echo(f"[ERROR] {texts.bad_line(problem.line, problem.text, problem)}")
        if not reading.entries:
            raise Refusal("reading-empty")
    for line in (*_warnings(reading), *_assumptions(reading)):
        typer.echo(line)
    typer.echo(texts("reading-checked", words=len(reading.entries), problems=len(reading.problems)))
    if reading.problems:
        raise typer.Exit(1)


def list_(
    file: Path | None, columns: str, alphabet: str, first_row: str, lines: str, drop_odd: bool
) -> None:
    with _opened(file) as path:
        reading = read_file(path, choices=_choices(columns, alphabet, first_row, lines, drop_odd))
    for problem in reading.problems:
        typer.echo(f"[WARNING] {texts.bad_line(problem.line, problem.text, problem)}", err=True)
    for line in _warnings(reading):
        typer.echo(line, err=True)
    rows = (f"{entry.shown}\t{entry.category}\t{entry.clue}\n" for entry in reading.entries)
    typer.echo("".join(rows), nl=False)


def add(word: str, file: Path | None, category: str, clue: str) -> None:
    with _opened(file) as source:
        path = source
        if not file:
            path = load_settings().words_file
        if file_lists.is_installed(path):
            raise OwnerError(
                f"{path} is part of the installed program, and an upgrade would lose the word. "
                "Add to a copy of it, or leave out --file and WORDS_FILE."
            )
        entry = add_word(path, word, category, clue, source)
        reading = read_file(path)
    _warn_of_code_page(reading)
    if entry.category and sum(each.category == entry.category for each in reading.entries) == 1:
        typer.echo(f"The category {entry.category} is new.", err=True)
    typer.echo(texts("reading-added", word=entry.spelling, path=str(path)))


def _warn_of_code_page(reading: Reading) -> None:
    for doubt in reading.doubts:
        if doubt.reason == ENCODING_DOUBT:
            typer.echo(f"[WARNING] {texts.why(doubt)}", err=True)


def _choices(columns: str, alphabet: str, first_row: str, lines: str, drop_odd: bool) -> Choices:
    if first_row not in ("", "drop", "keep"):
        raise Refusal("reading-bad-first-row")
    if lines not in ("", *WAYS):
        raise Refusal("reading-bad-lines")
    roles: tuple[str, ...] = ()
    if columns:
        roles = tuple(name.strip(" -").lower() for name in columns.split(","))
    return Choices(roles, first_row, alphabet, lines, drop_odd)


def _warnings(reading: Reading) -> Iterator[str]:
    for doubt in reading.doubts:
        yield f"[WARNING] {texts.why(doubt)} {_remedy(doubt.reason, reading.layout)}".rstrip()


def _remedy(reason: str, layout: Layout) -> str:
    """The option that settles a doubt. Where there is none, its message says what to edit."""
    if reason == SPACES_DOUBT:
        return texts("reading-overrule-spaces")
    if reason == COLUMNS_DOUBT:
        return _columns_remedy(layout)
    if reason in _OPTIONS:
        return texts("reading-overrule", option=_OPTIONS[reason])
    return ""


def _columns_remedy(layout: Layout) -> str:
    remedy = texts("reading-overrule-columns", columns=_as_option(layout.columns))
    if layout.is_wide:
        return f"{remedy} {texts('reading-overrule-across')}"
    return remedy


def _assumptions(reading: Reading) -> Iterator[str]:
    """Lines that mark their own word and clue leave nothing to assume about columns."""
    layout = reading.layout
    if layout.tabular or layout.columns != ROLES[: len(layout.columns)]:
        roles = _as_option(layout.columns)
        yield texts("reading-layout", columns=roles, samples=" | ".join(layout.samples))
    if layout.first_row_dropped:
        yield texts("reading-layout-header")
    if reading.alphabet:
        name = BY_CODE[reading.alphabet].title
        yield texts("reading-layout-alphabet", code=reading.alphabet, name=name)


def _as_option(roles: tuple[str, ...]) -> str:
    return ",".join(role.ljust(1, "-") for role in roles)


@contextmanager
def _opened(file: Path | None) -> Iterator[Path]:
    """The list to work on. A refusal ends the command."""
    try:
        if not file:
            file = load_settings().words_in_play
        yield file
    except Refusal as refusal:
        typer.echo(texts.refusal(refusal), err=True)
        raise typer.Exit(1) from None
