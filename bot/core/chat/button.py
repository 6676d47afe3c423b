"""A button is declared once, with typed fields. That both builds and parses its data.

    HINT = Button[int, str]("hint")
    HINT("Clue", 7, "clue")       # a key whose data is hint:7:clue
    HINT.route(give_hint)         # give_hint(context, game_id: int, kind: str)

Buttons stay in chats for ever, so data that has been sent keeps its meaning. Keys are plain JSON,
since building PTB's objects for a keyboard takes longer than the move.
"""

import math
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from itertools import groupby
from typing import (
    TYPE_CHECKING,
    Annotated,
    Any,
    Generic,
    NamedTuple,
    TypeVar,
    TypeVarTuple,
    cast,
    get_args,
)

from bot.core.queries.games import Place
from bot.view.markup import width

if TYPE_CHECKING:
    from bot.core.chat.chat_context import ChatContext

Key = dict[str, str]
Keyboard = list[list[Key]]
Fields = TypeVarTuple("Fields")
T = TypeVar("T")

PRIMARY = {"style": "primary"}
DANGER = {"style": "danger"}
_PATTERNS = {int: "[0-9]{1,18}", str: "[A-Za-z0-9_-]+"}


@dataclass(frozen=True)
class Matching:
    """In `Annotated`, it narrows or widens what a field may be."""

    pattern: str


@dataclass(frozen=True)
class Spelled:
    """In `Annotated`, the words for a `bool`."""

    false: str
    true: str


def one_of(choices: Iterable[object]) -> Matching:
    return Matching("|".join(map(str, choices)))


OnOff = Annotated[bool, Spelled("off", "on")]
AnyText = Annotated[str, Matching(".+")]
Character = Annotated[str, Matching(".")]


class Field(NamedTuple):
    pattern: str
    read: Callable[[str], object]
    write: Callable[[object], str] = str


def _field(annotation: type) -> Field:
    if not get_args(annotation):
        return Field(_PATTERNS[annotation], annotation)
    kind, note = get_args(annotation)
    if isinstance(note, Matching):
        return Field(note.pattern, kind)
    words: dict[object, str] = {False: note.false, True: note.true}
    return Field("|".join(words.values()), lambda text: text == note.true, words.__getitem__)


class Where(Enum):
    """Where a button works."""

    PRIVATE = auto()
    ANY_CHAT = auto()
    ANYWHERE = auto()
    """Also on an inline message, which has no chat."""

    def includes(self, place: Place) -> bool:
        if self is Where.PRIVATE:
            return place.is_private
        return self is Where.ANYWHERE or not place.inline_id


@dataclass
class Button(Generic[*Fields]):
    action: str
    where: Where = Where.PRIVATE
    starts_game: bool = False
    is_about_own_data: bool = False
    """It then works in private even for someone who is banned or not invited."""
    separator: str = ":"

    @cached_property
    def fields(self) -> list[Field]:
        # Python leaves `Button[int, str]` here once the button is made.
        return [_field(each) for each in get_args(vars(self)["__orig_class__"])]

    def __call__(self, label: str, *values: *Fields) -> Key:
        given = cast(tuple[object, ...], values)
        written = [each.write(value) for each, value in zip(self.fields, given, strict=True)]
        return {"text": label, "callback_data": self.separator.join([self.action, *written])}

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        groups = (f"({each.pattern})" for each in self.fields)
        return re.compile(self.separator.join([re.escape(self.action), *groups]))

    def parse(self, data: str) -> tuple[*Fields] | None:
        if not (found := self._pattern.fullmatch(data)):
            return None
        values = (each.read(text) for each, text in zip(self.fields, found.groups(), strict=True))
        return cast(tuple[*Fields], tuple(values))

    def route(self, handler: Callable[["ChatContext", *Fields], None]) -> "Route":
        def bind(data: str) -> Callable[["ChatContext"], None] | None:
            if (values := self.parse(data)) is None:
                return None
            return lambda context: handler(context, *values)

        return Route(self, bind)


AnyButton = Button[*tuple[Any, ...]]


class Route(NamedTuple):
    button: AnyButton
    bind: Callable[[str], Callable[["ChatContext"], None] | None]
    """Gives the handler with its arguments, or None if the data is not this button's."""


class Tap(NamedTuple):
    button: AnyButton
    run: Callable[["ChatContext"], None]


class Routes:
    def __init__(self, routes: Iterable[Route]) -> None:
        self.all = list(routes)
        self._by_initial: dict[str, list[Route]] = {}
        for route in self.all:
            self._by_initial.setdefault(route.button.action[0], []).append(route)

    def find(self, data: str, place: Place) -> Tap | None:
        for button, bind in self._by_initial.get(data[:1], ()):
            if (
                data.startswith(button.action)
                and button.where.includes(place)
                and (run := bind(data))
            ):
                return Tap(button, run)
        return None


def link(label: str, url: str) -> Key:
    return {"text": label, "url": url}


def ticked(key: Key, is_chosen: bool) -> Key:
    """One of several options. Older apps show no colours, so the label says it too."""
    if is_chosen:
        return key | {"text": f"✓ {key['text']}", "style": "success"}
    return key


def rows(buttons: Sequence[Key], across: int = 2) -> Keyboard:
    return [list(buttons[start : start + across]) for start in range(0, len(buttons), across)]


_HALF_A_ROW = 20


def rows_that_fit(buttons: Sequence[Key]) -> Keyboard:
    """Two to a row, in their order, but a label that a phone would cut gets a row to itself."""
    keyboard: Keyboard = []
    for is_short, run in groupby(buttons, lambda each: width(each["text"]) <= _HALF_A_ROW):
        if is_short:
            keyboard += rows(list(run))
        else:
            keyboard += rows(list(run), 1)
    return keyboard


def pager(
    total: int, size: int, number: int, to_page: Callable[[str, int], Key]
) -> tuple[int, list[Key]]:
    """The place of a page's first item, and the row that turns pages. `to_page` takes a label and
    a page's number. A page that no longer exists gives the last one."""
    pages = max(1, math.ceil(total / size))
    number = min(number, pages - 1)
    if pages == 1:
        return 0, []
    targets = {"‹": number - 1, f"{number + 1} / {pages}": number, "›": number + 1}
    return number * size, [to_page(label, to % pages) for label, to in targets.items()]


def page_of(
    items: Sequence[T], size: int, number: int, to_page: Callable[[str, int], Key]
) -> tuple[list[T], list[Key]]:
    """Like `pager`, for items that are all at hand. It gives those of the page."""
    first, turn = pager(len(items), size, number, to_page)
    return list(items[first : first + size]), turn
