"""Evil mode needs only its note, which the default finds by the mode's name."""

from bot.chat.modes.screens import Screens

SCREENS = Screens()
SCREENS.in_command_menu = False
