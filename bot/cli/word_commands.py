"""The options of `hangman words`. Its work is in `word_lists`, which is slow to import."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.help_pages import WholeSummaries
from bot.util import languages

app = typer.Typer(cls=WholeSummaries, help="Check a word list, print it, or add to it.")

_FILE_HELP = "The word list. Default: WORDS_FILE."
_COLUMNS_HELP = "Each column's role: word, clue, category, or - to skip it. Example: word,-,clue"
_ALPHABET_HELP = f"The words' alphabet: {', '.join(languages.ALL)}."
_FIRST_ROW_HELP = "drop if it names the columns, or keep if not."
_LINES_HELP = "How to read the lines: phrases, words, pairs, columns, alternate, groups or across."
_ODD_HELP = "Leave out lines that look like headings or remarks."

# The reader gives the reason for an unreadable file, in the same form as every other error.
_File = Annotated[Path | None, typer.Argument(metavar="FILE", help=_FILE_HELP, readable=False)]
_Columns = Annotated[str, typer.Option(metavar="ROLES", help=_COLUMNS_HELP)]
_Alphabet = Annotated[str, typer.Option(metavar="CODE", help=_ALPHABET_HELP)]
_FirstRow = Annotated[str, typer.Option(metavar="WHAT", help=_FIRST_ROW_HELP)]
_Lines = Annotated[str, typer.Option(metavar="WAY", help=_LINES_HELP)]
_DropOdd = Annotated[bool, typer.Option("--drop-odd", help=_ODD_HELP)]


@app.command()
def check(
    file: _File = None,
    columns: _Columns = "",
    alphabet: _Alphabet = "",
    first_row: _FirstRow = "",
    lines: _Lines = "",
    drop_odd: _DropOdd = False,
) -> None:
    """Report each problem with its line, and the layout assumed.

    It exits with 1 if there is a problem, or no word.
    """
    from bot.cli import word_lists

    word_lists.check(file, columns, alphabet, first_row, lines, drop_odd)


@app.command("list")
def list_(
    file: _File = None,
    columns: _Columns = "",
    alphabet: _Alphabet = "",
    first_row: _FirstRow = "",
    lines: _Lines = "",
    drop_odd: _DropOdd = False,
) -> None:
    """Print each word with its category and clue.

    Tabs separate them, and the words come in the order of the file.
    """
    from bot.cli import word_lists

    word_lists.list_(file, columns, alphabet, first_row, lines, drop_odd)


@app.command()
def add(
    word: Annotated[str, typer.Argument(metavar="WORD", help="The word to add.")],
    file: Annotated[
        Path | None, typer.Option("--file", metavar="FILE", help=_FILE_HELP, readable=False)
    ] = None,
    category: Annotated[
        str, typer.Option(metavar="NAME", help="An old category or a new one.")
    ] = "",
    clue: Annotated[str, typer.Option(metavar="TEXT", help="What a hint tells the player.")] = "",
) -> None:
    """Add one word, keeping the file's form.

    A duplicate is refused.
    """
    from bot.cli import word_lists

    word_lists.add(word, file, category, clue)
