"""The buttons of homework. The first field of most is its token."""

from typing import Annotated

from bot.core.chat.button import Button, Spelled, Where, one_of
from bot.game.session import FULL_LIVES, SHORT_LIVES
from bot.view import pictures

DAYS = (0, 1, 3, 7)
LIVES = (SHORT_LIVES, FULL_LIVES, 10)
Days = Annotated[int, one_of(DAYS)]
Lives = Annotated[int, one_of(LIVES)]
Picture = Annotated[str, one_of(pictures.NAMES)]
ShowsClue = Annotated[int, one_of([0, 1])]

ASSIGN = Button[str]("assign")
"""Takes a list's key."""
# These have the fields of a `Plan`, and the second a page's number after them.
PLAN = Button[str, str, Days, Lives, Picture, ShowsClue]("plan")
SCOPE = Button[str, str, Days, Lives, Picture, ShowsClue, int]("scope")
CREATE = Button[str, str, Days, Lives, Picture, ShowsClue]("set-hw")

ASSIGNMENTS = Button[int]("assignments")
RESULTS = Button[str, int]("class")
LINK = Button[str]("hw-link")
DOWNLOAD = Button[str]("hw-file")
SET_AGAIN = Button[str]("hw-again")
SET_OPEN = Button[str, Annotated[bool, Spelled("close", "open")]]("hw-state")
ASK_TO_DELETE = Button[str]("hw-delete")
DELETE = Button[str]("hw-erase")

OPEN_AS_PUPIL = Button[str]("pupil")
GIVE_NAME = Button[str]("pupil-name")
BEGIN = Button[str]("pupil-start")
REPORT = Button[str]("report-homework", Where.ANY_CHAT)
