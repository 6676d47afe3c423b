"""`hangman words`: check a word list, print it, or add to it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from bot.game.errors import Refusal
from bot.settings import load_settings
from bot.view.texts import Texts
from bot.words.editing import add_word
from bot.words.reader import read_file

app = typer.Typer(help="Check a word list, print it, or add to it.")
texts = Texts()

_FILE_HELP = "The word list. Default: WORDS_FILE."
# The reader gives the reason for an unreadable file, in the same form as every other error.
File = Annotated[Path | None, typer.Argument(help=_FILE_HELP, readable=False)]


@app.command()
def check(file: File = None) -> None:
    """Report each problem with its line. Exit 1 if there is any, or no word."""
    with _opened(file) as path:
        reading = read_file(path)
        for problem in reading.problems:
            typer.echo(f"[ERROR] {texts.bad_line(problem.line, problem.text, problem)}")
        if not reading.entries:
            raise Refusal("reading-empty")
    typer.echo(texts("reading-checked", words=len(reading.entries), problems=len(reading.problems)))
    if reading.problems:
        raise typer.Exit(1)


@app.command("list")
def list_(file: File = None) -> None:
    """Print what was read: word, category and clue, tab-separated, in file order."""
    with _opened(file) as path:
        reading = read_file(path)
    for problem in reading.problems:
        typer.echo(f"[WARNING] {texts.bad_line(problem.line, problem.text, problem)}", err=True)
    typer.echo("".join("\t".join(entry) + "\n" for entry in reading.entries), nl=False)


@app.command()
def add(
    word: str,
    file: Annotated[Path | None, typer.Option(help=_FILE_HELP, readable=False)] = None,
    category: Annotated[str, typer.Option(help="An old category or a new one.")] = "",
    clue: Annotated[str, typer.Option(help="What a hint tells the player.")] = "",
) -> None:
    """Add one word, keeping the file's form. A duplicate is refused."""
    with _opened(file) as path:
        entry = add_word(path, word, category, clue)
    typer.echo(texts("reading-added", word=entry.text, path=str(path)))


@contextmanager
def _opened(file: Path | None) -> Iterator[Path]:
    """The list to work on. A refusal ends the command."""
    try:
        yield file or load_settings().words_file
    except Refusal as refusal:
        typer.echo(texts.refusal(refusal), err=True)
        raise typer.Exit(1) from None
