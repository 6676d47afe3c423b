"""The buttons that set homework or a race."""

from typing import Annotated

from bot.core.chat.button import Button, one_of
from bot.features.teaching.homework.queries import FORMS
from bot.game.session import FULL_LIVES, SHORT_LIVES
from bot.view import pictures

LIVES = (SHORT_LIVES, FULL_LIVES, 10)
DAYS_AHEAD = (0, 1, 3, 7)
RACE_SIZES = (5, 10, 20)
Lives = Annotated[int, one_of(LIVES)]
Picture = Annotated[str, one_of(pictures.NAMES)]
Flag = Annotated[int, one_of([0, 1])]

# These begin a plan. The first takes a list's key, and the others a class's token.
FROM_LIST = Button[str]("assign")
FOR_CLASS = Button[str]("class-assign")
FROM_MISSED = Button[str]("class-reteach")
RACE = Button[str]("class-race")

# The first field of these is a plan's token, and a plain number is a page's.
SHOW = Button[str]("plan-show")
CLASSES = Button[str, int]("plan-classes")
TICK_CLASS = Button[str, str, int]("plan-class")
LINK_ONLY = Button[str]("plan-link")
LISTS = Button[str, int]("plan-lists")
USE_LIST = Button[str, str]("plan-list")
USE_MISSED = Button[str]("plan-missed")
CATEGORIES = Button[str, int]("plan-words")
TICK_CATEGORY = Button[str, str, int]("plan-category")
ALL_WORDS = Button[str]("plan-all")
FORM = Button[str, Annotated[str, one_of(FORMS)]]("plan-form")
ACCENTS = Button[str, Flag]("plan-accents")
RACE_SIZE = Button[str, Annotated[int, one_of(RACE_SIZES)]]("plan-size")
BOARD = Button[str]("plan-board")
SET_BOARD = Button[str, Lives, Picture, Flag]("plan-board")
CREATE = Button[str]("plan-set")

# These begin with what the deadline is for, and its token.
Target = Annotated[str, one_of(["plan", "work"])]
DEADLINE = Button[Target, str]("due")
DAYS = Button[Target, str]("due-days")
HOURS = Button[Target, str, int]("due-hours")
"""Takes a day, counted from 1970."""
SET_DEADLINE = Button[Target, str, int]("due-at")
"""Takes Unix seconds, or 0 for none."""

# Each of these holds a whole plan for a link to hangman: a list's key, a category's code or `all`,
# days, lives, the picture and whether the clue shows. The last has a page's number too.
Days = Annotated[int, one_of(DAYS_AHEAD)]
SHOW_SHORT = Button[str, str, Days, Lives, Picture, Flag]("plan")
EXPAND_SHORT = Button[str, str, Days, Lives, Picture, Flag]("plan-more")
CREATE_SHORT = Button[str, str, Days, Lives, Picture, Flag]("set-hw")
SCOPE_SHORT = Button[str, str, Days, Lives, Picture, Flag, int]("scope")
EVERY_WORD = "all"
