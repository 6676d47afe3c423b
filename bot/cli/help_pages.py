"""Help that is wrapped to the terminal, and never cut short."""

import inspect
import shutil
from typing import Any

from typer.core import TyperGroup

_NARROWEST = 40
_WIDEST = 80
_MARGIN = 2


class WholeSummaries(TyperGroup):
    """Lists each command with the first paragraph of its help. Typer would cut that to one line."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        for command in self.commands.values():
            command.short_help = inspect.cleandoc(command.help or "").partition("\n\n")[0]


def width() -> int:
    """Typer's own is never under 50, which a terminal on a phone breaks in mid-word."""
    columns = shutil.get_terminal_size().columns
    return max(_NARROWEST, min(columns, _WIDEST)) - _MARGIN
