"""The `hangman` command.

Each command imports its work when it is called, so that the help and the version come at once.
"""

import io
import sys
import time
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from bot.cli import help_pages, word_commands
from bot.game.errors import Refusal
from bot.game.lives import MAX_LIVES
from bot.util import program
from bot.util.errors import OwnerError
from bot.view.texts import LANGUAGES, Texts

app = typer.Typer(
    cls=help_pages.WholeSummaries,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.add_typer(word_commands.app, name="words")

_DEFAULT_DATABASE = (
    "DATABASE_URL is not set, so that is this account's own database. "
    "A bot that runs under another account has a different one."
)

Language = StrEnum("Language", {code.upper(): code for code in LANGUAGES})  # type: ignore[misc]
_LANGUAGE_HELP = f"The language of the messages: {', '.join(LANGUAGES)}."
_LIST_HELP = "A shipped word list: a code as for --lang, or basic-CODE for a beginner's words."


@app.callback(invoke_without_command=True)
def default(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Show the version and exit.")] = False,
) -> None:
    """Hangman for Telegram, the browser and the terminal. With no command, it runs the bot."""
    if version:
        _show_version()
        raise typer.Exit
    asks_for_help = not set(sys.argv).isdisjoint(context.help_option_names)
    # The doctor has these warnings in its report.
    if context.invoked_subcommand != "doctor" and not asks_for_help:
        _warn_of_near_misses()
    if not context.invoked_subcommand:
        run()


def _show_version() -> None:
    typer.echo(f"hangman {program.version()}")


def _warn_of_near_misses() -> None:
    from bot.app.settings import near_misses

    for warning in near_misses():
        typer.echo(f"[WARNING] {warning}", err=True)


@app.command()
def run(
    or_web: Annotated[
        bool, typer.Option("--or-web", help="With no token and no WEB_URL, do as `web` does.")
    ] = False,
) -> None:
    """Run the bot, in Telegram and on WEB_URL."""
    from bot.app import wiring
    from bot.app.settings import load_settings
    from bot.cli import onboarding

    settings = load_settings()
    if settings.token or settings.web_url:
        return wiring.run(settings, settings.token)
    if or_web:
        return web()
    if token := onboarding.ask_for_token(settings.telegram_api_url, settings.proxy()):
        return wiring.run(settings, token)
    return web()


@app.command()
def web(
    opens: Annotated[bool, typer.Option("--open/--no-open", help="Open it in a browser.")] = True,
) -> None:
    """Try the whole bot in a browser on this machine.

    It needs no token, and keeps its games apart from a real bot's.
    """
    from bot.app.settings import load_settings
    from bot.cli import trial

    trial.serve(load_settings(), opens)


@app.command()
def play(
    lang: Annotated[Language, typer.Option(metavar="CODE", help=_LANGUAGE_HELP)] = Language.EN,  # type: ignore[attr-defined]
    words: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="A word list. Default: WORDS_FILE.", readable=False),
    ] = None,
    shipped: Annotated[str | None, typer.Option("--list", metavar="NAME", help=_LIST_HELP)] = None,
    lives: Annotated[
        int | None,
        typer.Option(metavar="NUMBER", min=1, max=MAX_LIVES, help="Default: MAX_MISTAKES."),
    ] = None,
    plain: Annotated[bool, typer.Option("--plain", help="No figure, and * for a letter.")] = False,
    evil: Annotated[bool, typer.Option("--evil", help="The word changes to dodge you.")] = False,
) -> None:
    """Play in the terminal.

    Type /hint for a hint, and /giveup or Ctrl+D to give up. On Windows, press Ctrl+Z or Ctrl+D and
    then Enter.
    """
    from random import SystemRandom

    from bot.app.settings import load_settings
    from bot.cli import console
    from bot.words import file_lists

    if words and shipped:
        raise typer.BadParameter("give --words or --list, not both")
    if shipped is not None and shipped not in file_lists.ALL_SHIPPED:
        names = ", ".join(file_lists.ALL_SHIPPED)
        raise typer.BadParameter(f"{shipped!r} is not one of {names}", param_hint="'--list'")
    settings = load_settings()
    path = words or file_lists.ALL_SHIPPED.get(shipped or "", settings.words_in_play)
    dictionary = file_lists.load(path, console.warn_of)
    texts = Texts(lang.value)
    game = console.Console(texts, dictionary, SystemRandom(), plain, evil, settings.accept_capitals)
    if not (words or shipped) and file_lists.SHIPPED.get(lang.value, path) != path:
        game.point_to_native_words()
    game.play(lives, settings.max_mistakes)


@app.command("settings")
def show_settings(
    write: Annotated[
        bool, typer.Option("--write", help="Start a .env here with them, unless there is one.")
    ] = False,
) -> None:
    """Explain every setting.

    It prints a blank settings file, and never your own values.
    """
    from bot.app import settings_example

    if not write:
        return typer.echo(settings_example.text(), nl=False)
    from bot.app.settings import ENV_FILE

    settings_example.write(ENV_FILE.absolute())
    return typer.echo(f"Wrote {ENV_FILE.absolute()}. Open it, and fill in what you need.")


@app.command()
def doctor(
    chat: Annotated[
        int | None,
        typer.Option(metavar="ID", help="Also send this chat every kind of message."),
    ] = None,
) -> None:
    """Check the installation.

    It exits with 1 if there is a problem, and is safe while the bot runs.
    """
    from bot.cli.doctor import report

    if not report.run(chat, typer.echo):
        raise typer.Exit(1)


@app.command()
def stats(
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")] = False,
) -> None:
    """Count players, groups, lists and games.

    It only reads, and names nobody.
    """
    from bot.app.settings import load_settings
    from bot.features.stats import usage
    from bot.features.stats import usage_view as view
    from bot.storage.database import Database

    database = Database(load_settings().database_url.get_secret_value(), read_only=True)
    figures = usage.look_up(database, time.time())
    if as_json:
        return typer.echo(view.as_json(figures))
    return typer.echo(f"Database: {database}\n\n{view.plain(Texts(), figures)}")


# A group's id is negative, and would pass for an option.
_TAKES_AN_ID = {"ignore_unknown_options": True}
_ChatId = Annotated[str, typer.Argument(metavar="ID", help="Of a person, or of a group.")]


@app.command(context_settings=_TAKES_AN_ID)
def ban(
    chat_id: _ChatId = "",
    only_list: Annotated[bool, typer.Option("--list", help="Show the banned ids.")] = False,
) -> None:
    """Shut a person or a group out.

    It takes effect at once, and closes that person's links too.
    """
    from bot.cli import moderation_commands

    if bool(chat_id) == only_list:
        raise typer.BadParameter("give either an ID or --list")
    if only_list:
        return moderation_commands.list_bans()
    return moderation_commands.ban(chat_id)


@app.command(context_settings=_TAKES_AN_ID)
def unban(chat_id: _ChatId) -> None:
    """Lift a ban."""
    from bot.cli import moderation_commands

    moderation_commands.unban(chat_id)


@app.command()
def remove(
    link: Annotated[str, typer.Argument(metavar="LINK", help="As it was shared or reported.")],
) -> None:
    """Delete the challenge, list, class or homework behind a link, or withdraw an invitation."""
    from bot.cli import moderation_commands

    moderation_commands.remove(link)


@app.command()
def reports(
    dismiss: Annotated[
        str, typer.Option(metavar="NUMBER", help="Close a harmless report, or all.")
    ] = "",
) -> None:
    """Show what players have reported, with the commands that deal with it."""
    from bot.cli import moderation_commands

    if dismiss:
        return moderation_commands.dismiss_reports(dismiss)
    return moderation_commands.list_reports()


@app.command()
def members() -> None:
    """Show who was invited or let in, and through whom."""
    from bot.cli import moderation_commands

    moderation_commands.list_members()


@app.command()
def invite(
    only_list: Annotated[bool, typer.Option("--list", help="Show the open invitations.")] = False,
) -> None:
    """Make a link into a private bot, or for a teacher in a browser.

    `remove` withdraws it.
    """
    from bot.cli import moderation_commands

    moderation_commands.invite(only_list)


@app.command()
def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Where the copy goes.")],
) -> None:
    """Copy the SQLite database to a file.

    It is safe while the bot runs.
    """
    from bot.app.settings import load_settings
    from bot.storage import copying, database

    settings = load_settings()
    source = database.Database(settings.database_url.get_secret_value())
    contents = copying.backup(source, file)
    typer.echo(f"Backed up {source} to {file.absolute()}, and checked.\nIt holds {contents}.")
    if "database_url" not in settings.model_fields_set:
        typer.echo(_DEFAULT_DATABASE)
    if not contents.chats and not contents.games:
        typer.echo("[WARNING] Nobody has played in this database. Is it the bot's?", err=True)


@app.command()
def copy_database(
    source: Annotated[Path, typer.Argument(metavar="FILE", help="A stopped bot's SQLite file.")],
) -> None:
    """Copy a SQLite database into the empty PostgreSQL one at DATABASE_URL, and verify it."""
    from bot.app.settings import load_settings
    from bot.storage import copying, database

    target = database.Database(load_settings().database_url.get_secret_value())
    rows = copying.copy_to_postgres(database.Database(f"sqlite:///{source}"), target)
    typer.echo(f"Copied and verified {sum(rows.values())} rows in {len(rows)} tables to {target}.")


def main() -> None:
    _tolerate_bad_bytes()
    # To read even a flag, Typer loads pydantic, which takes longer than all the rest.
    if sys.argv[1:] == ["--version"]:
        _show_version()
        return
    try:
        sys.exit(app(prog_name="hangman", standalone_mode=False, terminal_width=help_pages.width()))
    except Refusal as refusal:
        sys.exit(Texts().refusal(refusal))
    except OwnerError as error:
        sys.exit(f"[ERROR] {error}")
    except typer.TyperException as error:
        sys.exit(f"[ERROR] {_as_sentence(error.format_message())} Add --help to see the options.")
    except (typer.Abort, KeyboardInterrupt):
        sys.exit(130)


def _as_sentence(text: str) -> str:
    if text.endswith((".", "?")):
        return text
    return f"{text}."


def _tolerate_bad_bytes() -> None:
    """A stray byte is one refused guess. In a pipe it is UTF-8, whatever Windows would assume."""
    if sys.stdin is None:
        sys.stdin = io.StringIO()
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if not isinstance(stream, io.TextIOWrapper):
            continue
        if not stream.isatty():
            stream.reconfigure(encoding="utf-8")
        stream.reconfigure(errors="replace")
