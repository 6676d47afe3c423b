"""`Feature`, the one value that a feature's folder gives, and `Features`, the list of them."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, Flag, auto
from typing import NamedTuple, TypeVar

from bot.core.chat import keyboards
from bot.core.chat.button import AnyButton, Key, Keyboard, Route, Routes
from bot.core.chat.chat_context import ChatContext
from bot.core.chat.screens import Screens
from bot.core.chat.slow_calls import AnySlowCall
from bot.core.context import GameContext
from bot.core.items import Item, ItemKind, Leftovers, Takedown
from bot.core.mode import GameRequest, Mode
from bot.core.people import GroupData, UserData
from bot.core.queries.games import Game, Place
from bot.core.queries.lists import OwnList
from bot.delivery.chores import Chore
from bot.game.word import Entry
from bot.storage.db import Db
from bot.storage.erasures import Rows

Handler = Callable[[ChatContext], None]
TextHandler = Callable[[ChatContext, str], None]


class Menu(Flag):
    """Where a command is listed. Each menu has them in the order of the features."""

    NONE = 0
    IN_TELEGRAM = auto()
    """Telegram's own list of commands, which is kept short."""
    HELP = auto()
    WAYS_TO_PLAY = auto()
    WITH_FRIENDS = auto()
    """It has those of groups and of private chats alike, each with its line `friends-NAME`."""
    MORE = auto()


@dataclass(frozen=True)
class Command:
    run: Handler
    with_text: TextHandler | None = None
    """Runs instead when text follows the command."""
    in_private: Menu = Menu.NONE
    in_groups: Menu = Menu.NONE
    private_only: bool = False
    """In a group it then only points to the private chat."""
    has_link: bool = False
    """Whether the start link of its name runs it."""
    has_button: bool = True
    starts_game: bool = False
    asks_for_words_of: str = ""
    """The name of a mode whose words it draws in advance. It then asks as `Mode.asks_for_words`
    does, and a number after the command is kept for the answer."""
    is_move: bool = False
    """A group member may send only so many commands a minute, but any number of moves."""
    is_about_own_data: bool = False
    """It then works in private even for someone who is banned or not invited."""


class Link(NamedTuple):
    """A start link `NAME_TOKEN` that does more than ask for a game."""

    open: TextHandler
    sponsor: Callable[[GameContext, str], int | None] | None = None
    """In a private bot the link lets its opener in, if it leads to someone who may invite."""
    exists: Callable[[Db, str], bool] | None = None
    """A stranger gets into the page by a link that leads to something. A link of an item, or with
    a sponsor, shows that without this."""
    asks_for_name: bool = False
    """The page then leaves that to the feature, which calls `visiting.name_guest`."""


class Question(NamedTuple):
    """What the chat's next text answers. It is stored as `NAME:ARGUMENT`."""

    answer: Callable[[ChatContext, str, str], None]
    """Takes the argument and the text."""
    may_be_a_guess: bool = False
    """If the text would be a valid guess too, the player is asked which was meant."""
    cancel: TextHandler | None = None
    """With this, the question outlasts other commands. It takes the argument."""
    repeat: Callable[[ChatContext, str], bool] | None = None
    """Answers a bare `/start` by asking again, if the question is still urgent."""
    refuses_files: str = ""
    """The id of the refusal for a file, if one is likely to be sent in place of the text."""


class TimerAction(NamedTuple):
    """What a kind of timer does, also when an outage has made it run days late."""

    on_time: TextHandler
    """Takes the text that the timer was set with, such as a contest's token."""
    when_late: TextHandler
    late_after: float
    """Seconds."""
    is_paced: bool = False
    """Whether many are set at once, one for each player, and so share a pace."""


def even_if_late(action: TextHandler) -> TimerAction:
    """For an action that is right at any time, as one that goes by what is stored is."""
    return TimerAction(action, action, late_after=0)


ONLY_EXPIRES = even_if_late(lambda context, subject: None)
"""For a timer that means something while it waits, and nothing when it is due."""


class Page(Enum):
    """The shared screens that a feature may add to."""

    SETTINGS = auto()
    OWN_STATISTICS = auto()
    OWNERS_STATISTICS = auto()
    LOBBY = auto()
    """Where a group gathers for a match or a race."""
    LEARNING = auto()
    """The progress on each list, and the end of a lesson."""
    FORGET = auto()
    """The question that `/forget` asks before it erases anything."""


class Extra(NamedTuple):
    """What a feature adds to a shared screen."""

    lines: Sequence[str] = ()
    keys: Sequence[Key] = ()
    """They stand beside the screen's own."""
    rows: Sequence[list[Key]] = ()


class Waiting(NamedTuple):
    """Something that the day's reminder mentions from `due_at` on."""

    due_at: float
    line: str
    key: Key


def _nothing(*_: object) -> None:
    pass


@dataclass(frozen=True)
class Feature:
    # What leads to it.
    modes: Mapping[Mode, Screens] = field(default_factory=dict)
    commands: Mapping[str, Command] = field(default_factory=dict)
    buttons: Sequence[Route] = ()
    links: Mapping[str, Link] = field(default_factory=dict)
    questions: Mapping[str, Question] = field(default_factory=dict)
    timers: Mapping[str, TimerAction] = field(default_factory=dict)
    slow_calls: Sequence[AnySlowCall] = ()
    """All that its handlers give to `context.result_of`."""
    chores: Sequence[Chore] = ()
    """Housekeeping that runs now and then, and belongs to no chat."""

    # What it stores.
    user_data: UserData = field(default_factory=UserData)
    group_data: GroupData = field(default_factory=GroupData)
    dependent_rows: Sequence[Rows] = ()
    """Those that go when a list or a contest is deleted."""
    items: Mapping[str, ItemKind] = field(default_factory=dict)
    """By the name of their link."""

    # What it adds to other screens.
    on_endings: Callable[[ChatContext, Game], Extra] | None = None
    """The ending of every finished game, whatever its mode."""
    on_list_pages: Callable[[ChatContext, OwnList], Key] | None = None
    in_reminder: Callable[[ChatContext], Waiting | None] | None = None
    """None for a player who does not use the feature."""
    on_pages: Mapping[Page, Callable[[ChatContext], Extra]] = field(default_factory=dict)
    under_refusals: Mapping[str, Callable[[ChatContext], Keyboard]] = field(default_factory=dict)
    """By the id of the refusal's message."""

    # Updates that the core has no use for. The first feature that takes one gets it.
    takes_text: Callable[[ChatContext, str], bool] | None = None
    """Is offered a private text before it counts as an answer or a guess."""
    takes_files: Handler | None = None
    takes_inline_queries: TextHandler | None = None
    takes_reports: Callable[[ChatContext, Item, Entry], None] | None = None
    """Without a feature that does, no screen has a Report button."""
    runs_races: TextHandler | None = None
    """Takes the token of a race that another feature has stored as a lobby in this private chat,
    and runs it from there, or shows it again. Without a feature that does, no screen offers one."""

    # What it hears of.
    on_active: Callable[[GameContext, Game], None] = _nothing
    """Hears of at least one move on each day, in UTC, that a player moves in a game."""
    on_game_end: Callable[[GameContext, Game], None] = _nothing
    on_lobby_open: Callable[[ChatContext, str, str], None] = _nothing
    """Takes the mode's name, and the link that joins it if there is one."""
    on_member_left: Callable[[GameContext, int], None] = _nothing
    on_blocked: Callable[[GameContext], None] = _nothing
    """The player has blocked the bot."""
    on_takedown: Callable[[Db, Takedown, Leftovers], None] = _nothing
    """The owner has removed a player's words. The feature deletes its copies of them."""
    on_pruned: Callable[[Db, list[tuple[Place, Game]]], None] = _nothing
    """Takes old games as they are deleted."""
    before_pruning: Callable[[list[GameContext]], list[GameContext]] = list
    """Takes players whose old games are about to go, and returns those for whom it is ready."""
    needs_visitor: Callable[[GameContext], bool] | None = None
    """Whether others rely on the records of this visitor, who is then not erased for being away."""
    before_forget: Callable[[GameContext], None] = _nothing
    after_upgrade: Handler = _nothing
    """A group without a running game has become a supergroup, which lacks its messages."""
    after_outage: Callable[[Db, float, float], None] = _nothing
    """Takes its start and its end. It runs before any update that has waited."""


def combined(extras: Iterable[Extra]) -> Extra:
    lines: list[str] = []
    keys: list[Key] = []
    rows: Keyboard = []
    for extra in extras:
        lines += extra.lines
        keys += extra.keys
        rows += extra.rows
    return Extra(lines, keys, rows)


class Features:
    """All of a bot's features, with their tables merged."""

    def __init__(self, features: Sequence[Feature]) -> None:
        self._all = features
        self._screens = {
            mode.name: screens for each in self for mode, screens in each.modes.items()
        }
        self.modes = _merged({mode.name: mode for mode in each.modes} for each in self)
        self.commands = _merged(each.commands for each in self)
        self.links = _merged(each.links for each in self)
        self.questions = _merged(each.questions for each in self)
        self.timers = _merged(each.timers for each in self)
        self.items = _merged(each.items for each in self)
        self.under_refusals = _merged(each.under_refusals for each in self)
        self.slow_calls = _merged({call.name: call for call in each.slow_calls} for each in self)
        self.buttons = Routes(route for each in self for route in each.buttons)
        self.runs_races = next((each.runs_races for each in self if each.runs_races), None)
        self.takes_reports = any(each.takes_reports for each in self)

    def __iter__(self) -> Iterator[Feature]:
        return iter(self._all)

    def mode(self, name: str) -> Mode:
        """A stored game whose feature is gone is played as a plain one."""
        return self.modes.get(name) or Mode()

    def screens(self, name: str) -> Screens:
        return self._screens.get(name) or Screens()

    def mode_for(self, request: GameRequest) -> tuple[Mode, str] | None:
        """The mode that it asks for, and its token."""
        for mode in self.modes.values():
            if request and request in (mode.request, mode.link):
                return mode, ""
            if mode.link and request.startswith(f"{mode.link}_"):
                return mode, request.removeprefix(f"{mode.link}_")
        return None

    def listed(self, menu: Menu, *, in_group: bool) -> list[str]:
        """The names of the commands in that menu."""
        if in_group:
            return [name for name, each in self.commands.items() if menu in each.in_groups]
        return [name for name, each in self.commands.items() if menu in each.in_private]

    def starts_game(self, data: str, place: Place) -> bool:
        """Whether a tap on a button with this data does."""
        tap = self.buttons.find(data, place)
        return tap is not None and self.button_starts_game(tap.button, data)

    def button_starts_game(self, button: AnyButton, data: str) -> bool:
        if button is not keyboards.COMMAND:
            return button.starts_game
        names = keyboards.COMMAND.parse(data) or ()
        return any(self.commands[name].starts_game for name in names if name in self.commands)

    def extras(self, page: Page, context: ChatContext) -> Extra:
        return combined(each.on_pages[page](context) for each in self if page in each.on_pages)


T = TypeVar("T")


def _merged(tables: Iterable[Mapping[str, T]]) -> dict[str, T]:
    merged: dict[str, T] = {}
    for table in tables:
        if taken := merged.keys() & table.keys():
            raise ValueError(f"two features declare {min(taken)}")
        merged.update(table)
    return merged
