"""The buttons of a class's results. Their first field is its token."""

from bot.core.chat.button import Button

BEHIND = Button[str, int]("class-behind")
HARDEST = Button[str]("class-hardest")
GRADEBOOK = Button[str]("class-gradebook")
