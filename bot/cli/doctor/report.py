"""Runs the checks in order, and prints each finding as it comes."""

import asyncio
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from bot.app.settings import Settings, SettingsError, load_settings
from bot.cli.doctor import configuration, connection, database, word_lists
from bot.cli.doctor.findings import ERROR, NOTE, WARNING, Finding
from bot.util import logs, program
from bot.util.plain_text import one_line


@dataclass
class _Report:
    write: Callable[[str], None]
    secrets: list[str] = field(default_factory=list)
    levels: Counter[str] = field(default_factory=Counter)

    def add(self, findings: Iterable[Finding]) -> None:
        for finding in findings:
            self.levels[finding.level] += 1
            # Telegram, a proxy or a driver may have quoted a secret, or sent control characters.
            self.write(one_line(logs.without(self.secrets, str(finding))))


def run(chat_id: int | None, write: Callable[[str], None]) -> bool:
    """Whether there was no problem."""
    report = _Report(write)
    write(f"hangman {program.version()}")
    report.add(configuration.check_names())
    if settings := _load(report):
        _examine(report, settings, chat_id)
    write(f"\nProblems: {report.levels[ERROR]}. Warnings: {report.levels[WARNING]}.")
    return not report.levels[ERROR]


def _load(report: _Report) -> Settings | None:
    try:
        return load_settings()
    except SettingsError as error:
        report.add(Finding(ERROR, "Settings", problem) for problem in error.problems)
    # With defaults in place of bad settings, we would check another database or bypass a proxy.
    report.add([Finding(NOTE, "Settings", "The other checks need them. Mend them and run again.")])
    return None


def _examine(report: _Report, settings: Settings, chat_id: int | None) -> None:
    report.secrets = settings.secrets(settings.token)
    logs.configure("ERROR", report.secrets)
    for check in (configuration.check, database.check, word_lists.check):
        report.add(check(settings))
    asyncio.run(_ask_telegram(report, settings, chat_id))


async def _ask_telegram(report: _Report, settings: Settings, chat_id: int | None) -> None:
    async for finding in connection.check(settings, chat_id):
        report.add([finding])
