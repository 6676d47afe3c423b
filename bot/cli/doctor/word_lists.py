"""The word lists that are files. No word is printed, since it may be somebody's secret."""

from collections.abc import Iterator
from pathlib import Path

from bot.app.settings import Settings
from bot.cli.doctor.findings import ERROR, NOTE, OK, WARNING, Finding
from bot.util import program
from bot.view.texts import Texts
from bot.words.file_lists import ALL_SHIPPED
from bot.words.reader import read_file
from bot.words.rows import UnreadableList

_SUBJECT = "Words"
_MAX_LINES = 5


def check(settings: Settings) -> Iterator[Finding]:
    main = settings.words_in_play
    yield _check(main, "Mend the file, or change WORDS_FILE.")
    if main != settings.words_file:
        own = f"`{program.command()} words add` copies it to {settings.words_file}"
        yield Finding(NOTE, _SUBJECT, f"That is the shipped list. {own}, which you can then edit.")
    for path in ALL_SHIPPED.values():
        if path.resolve() != main.resolve():
            yield _check(path, "Install the bot again.")


def _check(path: Path, advice: str) -> Finding:
    try:
        reading = read_file(path)
    except UnreadableList as refusal:
        return Finding(ERROR, _SUBJECT, f"{Texts().why(refusal)} {advice}")
    details = f"For details, run `{program.command()} words check {path}`."
    if not reading.entries:
        return Finding(ERROR, _SUBJECT, f"{path} has no usable word. {advice} {details}")
    summary = f"{len(reading.entries):,} in {path}."
    if reading.problems:
        lines = ", ".join(str(problem.line) for problem in reading.problems[:_MAX_LINES])
        skipped = f"Lines skipped: {len(reading.problems)}, beginning with {lines}."
        return Finding(WARNING, _SUBJECT, f"{summary} {skipped} {details}")
    if reading.doubts:
        return Finding(WARNING, _SUBJECT, f"{summary} They may have been misread. {details}")
    return Finding(OK, _SUBJECT, summary)
