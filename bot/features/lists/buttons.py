"""The buttons of a list's pages and of an import's reply."""

from typing import Annotated

from bot.core.chat import keyboards
from bot.core.chat.button import PRIMARY, Button, Key, Keyboard, OnOff, link, one_of
from bot.core.chat.chat_context import ChatContext
from bot.core.chat.keyboards import share
from bot.core.queries.lists import OwnList
from bot.game.alphabet import BY_CODE
from bot.view import pictures
from bot.words.formats.ways import WAYS

OVERVIEW = Button[()]("lists")
OVERVIEW_PAGE = Button[int]("lists")

# The first field of these is a list's key.
PAGE = Button[str]("list")
SHOW = Button[str]("show")
SHOW_PAGE = Button[str, int]("show")
TRIM_PAGE = Button[str, int]("trim")
REMOVE_WORD = Button[str, str, int]("unword")
FIX_PAGE = Button[str, int]("clues")
FIX_CLUE = Button[str, str, int]("reclue")
DROP_CLUE = Button[str, str, int]("unclue")
EXTEND = Button[str]("extend")
RENAME = Button[str]("rename")
REPLACE = Button[str]("replace")
COPY = Button[str]("copy")
DOWNLOAD = Button[str]("download")
PICTURE = Button[str, Annotated[str, one_of(["own", *pictures.NAMES])]]("picture")
SHOW_CLUE = Button[str, OnOff]("open-clue")
ASK_TO_DELETE = Button[str]("delete")
DELETE = Button[str]("erase")
LEAVE = Button[str]("leave")

# The first field of these is a draft's token.
KEEP = Button[str]("keep")
ACCEPT = Button[str]("as-shown")
REREAD = Button[str]("reread")
UNDO = Button[str]("undo")
_FirstRow = Annotated[str, one_of(["drop", "keep", "same"])]
_Hint = Annotated[str, one_of(["clue", "category"])]
WORD_COLUMN = Button[str, int, _FirstRow]("words-in")
EVERY_COLUMN = Button[str, _FirstRow]("words-all")
SIDE_BY_SIDE = Button[str, int]("words-beside")
"""The number has a bit for each column that is a word or a clue."""
HINT_COLUMN = Button[str, _Hint, int]("hint-in")
NO_HINT = Button[str, _Hint]("hint-none")
SPACES = Button[str, Annotated[str, one_of(WAYS)]]("spaces")
START_OVER = Button[str]("as-sent")
DROP_ODD = Button[str]("drop-odd")
SPACED_COLUMN = Button[str, int]("words-at")
CATEGORIES = Button[str]("hint-which")
SWAP = Button[str]("swap")
ALL_WORDS = Button[str]("allwords")
ROLE = Button[str, int, Annotated[str, one_of(["word", "clue", "category", "none"])]]("role")
FIRST_ROW = Button[str, Annotated[str, one_of(["drop", "keep"])]]("first")
ALPHABETS = Button[str]("alphabets")
ALPHABET = Button[str, Annotated[str, one_of(BY_CODE)]]("alphabet")


def ways_to_play(context: ChatContext, own: OwnList, most: int | None = None) -> Keyboard:
    """To keep to `most` buttons, it leaves out those that other features add."""
    texts = context.texts
    payload = f"list_{own.key}"
    invite = share(texts, context.me.link(payload), texts("list-invite", name=own.name))
    keyboard = [
        [keyboards.START(texts("button-play-list"), payload) | PRIMARY],
        [invite, link(texts("button-group"), context.me.link(payload, "startgroup"))],
    ]
    if context.features.mode_for(lesson := f"learn_{own.key}"):
        keyboard.insert(1, [keyboards.START(texts("button-learn-list"), lesson) | PRIMARY])
    added = _from_other_features(context, own)
    if most is not None:
        added = added[: max(0, most - sum(map(len, keyboard)))]
    return [*keyboard, added]


def _from_other_features(context: ChatContext, own: OwnList) -> list[Key]:
    if own.owner_id != context.player.id:
        return []
    keys = [each.on_list_pages(context, own) for each in context.features if each.on_list_pages]
    # The menus end with the features for a class, which on a list's page matter most.
    return keys[::-1]
