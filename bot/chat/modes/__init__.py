"""What each mode of `bot.play.modes` says: the `SCREENS` of the module that has its name."""

from functools import cache
from importlib import import_module

from bot.chat.modes.screens import Action, Screens
from bot.play import modes
from bot.play.modes.rules import Rules
from bot.storage.games import Game


def of(game: Game) -> Screens:
    return _named(game.mode)


def every() -> list[tuple[Rules, Screens]]:
    return [(rules, _named(rules.name)) for rules in modes.ALL]


def cancel_of(awaited: str) -> Action | None:
    """None for a question that any other action closes."""
    question = awaited.partition(":")[0]
    return next((each.cancels[question] for _, each in every() if question in each.cancels), None)


def commands(*, in_group: bool, only_listed: bool = False) -> list[str]:
    """The modes' commands, for a menu."""
    return [
        rules.command
        for rules, screens in every()
        if rules.command
        and (_works_in_groups(rules, screens) or not in_group)
        and (_is_listed(screens, in_group) or not only_listed)
    ]


def _is_listed(screens: Screens, in_group: bool) -> bool:
    return screens.in_command_menu and (in_group or not screens.is_for_groups)


def _works_in_groups(rules: Rules, screens: Screens) -> bool:
    return screens.has_group_command or not (rules.private_only or screens.private_command)


@cache
def _named(name: str) -> Screens:
    screens: Screens = import_module(f"{__name__}.{name}").SCREENS
    return screens
