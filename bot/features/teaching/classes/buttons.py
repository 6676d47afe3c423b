"""The buttons of a class. A number among their fields is a page's."""

from typing import Annotated

from bot.core.chat.button import Button, OnOff, one_of

Step = Annotated[str, one_of(["renew", "archive", "delete", "leave", "dismiss"])]
"""What is done only after a question."""

CLASSES = Button[int]("classes")
NEW = Button[()]("class-new")

# The first field of these is a class's token.
PAGE = Button[str]("class-page")
LINK = Button[str]("class-link")
SETTINGS = Button[str]("class-settings")
RENAME = Button[str]("class-rename")
JOINING = Button[str, OnOff]("class-joining")
ASK = Button[str, Step]("class-ask")
CONFIRM = Button[str, Step]("class-do")
RESTORE = Button[str]("class-restore")
INVITE_TEACHER = Button[str]("class-invite")
PUPILS = Button[str, int]("roster")
REMOVED = Button[str, int]("roster-out")
ADD_NAMES = Button[str]("roster-add")
OWN_TERM = Button[str, int]("my-class")
OPEN_OWN_TERM = Button[str]("my-class")
CODES = Button[str]("codes")
PRINT_CODES = Button[str]("codes-print")
ASK_TO_RENEW_CODES = Button[str]("codes-ask")
RENEW_CODES = Button[str]("codes-renew")
REPORT = Button[str]("report-class")

# The first field of these is a pupil's token.
PUPIL = Button[str, int]("roster-pupil")
RENAME_PUPIL = Button[str]("roster-rename")
REMOVE_PUPIL = Button[str]("roster-remove")
READMIT = Button[str]("roster-readmit")
ASK_TO_FREE = Button[str]("roster-wrong")
FREE_NAME = Button[str]("roster-free")
CODE = Button[str]("roster-code")
RENEW_CODE = Button[str]("roster-new-code")

# The first field of these is the code of a link, so that they stop working when it does.
BECOME_TEACHER = Button[str]("class-teach")
NAMES = Button[str, int]("join-names")
PICK = Button[str, str]("join-pick")
JOIN_AS_PICKED = Button[str, str]("join-picked")
JOIN_AS_TYPED = Button[str, str]("join-typed")
"""The name waits in the chat's open question, and the second field is its short code."""
