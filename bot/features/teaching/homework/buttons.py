"""The buttons of homework that is set. A number among their fields is a page's."""

from typing import Annotated

from bot.core.chat.button import Button, OnOff, Spelled, Where

ASSIGNMENTS = Button[int]("assignments")
OF_CLASS = Button[str, int]("class-homework")
OF_PUPIL = Button[str, int]("pupil-homework")

# The first field of all the rest is its token.
RESULTS = Button[str, int]("class")
MORE = Button[str]("hw-more")
LINK = Button[str]("hw-link")
DOWNLOAD = Button[str]("hw-file")
REMIND = Button[str]("hw-remind")
SET_AGAIN = Button[str]("hw-again")
SET_OPEN = Button[str, Annotated[bool, Spelled("close", "open")]]("hw-state")
ASK_TO_DELETE = Button[str]("hw-delete")
DELETE = Button[str]("hw-erase")
TRIES = Button[str, int]("hw-tries")
# The second field of these three is a pupil's token.
ANSWERS = Button[str, str]("hw-answers")
ANOTHER_TRY = Button[str, str]("hw-retry")
EXCUSE = Button[str, str, OnOff]("hw-excuse")

OPEN_AS_PUPIL = Button[str]("pupil")
GIVE_NAME = Button[str]("pupil-name")
BEGIN = Button[str]("pupil-start")
REPORT = Button[str]("report-homework", Where.ANY_CHAT)
