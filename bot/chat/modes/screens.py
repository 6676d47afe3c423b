"""What a mode may say, and what is said wherever it says nothing of its own."""

from collections.abc import Callable, Mapping, Sequence
from typing import ClassVar, NamedTuple

from bot.chat.keyboards import Button, Keyboard, button
from bot.chat.talk import Talk
from bot.delivery.clocks import Clock
from bot.play import modes
from bot.play.endings import Ending
from bot.storage.games import Game
from bot.view import reports

Action = Callable[..., None]
"""Takes the `Talk`, then the strings that its route picked out of the update."""
Routes = Mapping[str, Action]


class TimerAction(NamedTuple):
    """What a kind of timer does, also when an outage has made it run days late."""

    on_time: Action
    when_late: Action
    late_after: float
    """Seconds."""


def even_if_late(action: Action) -> TimerAction:
    """For an action that is right at any time, as one that goes by what is stored is."""
    return TimerAction(action, action, late_after=0)


ONLY_EXPIRES = even_if_late(lambda talk, subject: None)
"""For a timer that means something while it waits, and nothing when it is due."""
Timers = Mapping[str, TimerAction]


class Frame(NamedTuple):
    """What a mode puts around every board of a game. It is one value so that it takes one read."""

    heading: Sequence[str] = ()
    actions: Keyboard | None = None
    """The rows below the letters, in place of the usual one."""
    clock: Clock | None = None
    """The one that the countdown in `heading` shows, if it starts when the board arrives."""
    calls_on_another: bool = False
    """Whether the board after this move must notify someone, which an edit cannot do."""


class Screens:
    command: ClassVar[Action | None] = None
    """Takes the text after the mode's command. Without it, the command starts a game."""
    private_command = False
    """In a group the command only points to the private chat."""
    has_group_command = False
    """Its command does something in a group, although its games are private."""
    is_for_groups = False
    """A private chat's list of commands leaves it out."""
    has_usual_buttons = True
    """Without them, an ending has only the buttons of `epilogue`."""
    in_command_menu = True
    """Telegram's list of commands is kept short. `/help` shows every mode."""
    # Patterns of button data, by where they work, and kinds of timer.
    board_buttons: ClassVar[Routes] = {}
    chat_buttons: ClassVar[Routes] = {}
    private_buttons: ClassVar[Routes] = {}
    timers: ClassVar[Timers] = {}
    answers: ClassVar[Routes] = {}
    """For each question that the mode asks: takes its argument and the text that answers it."""
    cancels: ClassVar[Routes] = {}
    """For questions that outlast other commands, until the mode closes them: what Cancel does."""
    links: ClassVar[Routes] = {}
    """For start links `NAME_TOKEN` that do more than start a game: takes the token."""

    def frame(self, talk: Talk, game: Game) -> Frame:
        return Frame()

    def note(self, talk: Talk, game: Game) -> list[str]:
        """The lines above a board that begins or resumes."""
        return [talk.texts(f"note-{game.mode}", lives=game.session.lives)]

    def check_typed(self, talk: Talk, game: Game) -> None:
        """Raises `NotAllowed` for a guess that was typed for another word."""

    def is_sure_to_give_up(self, talk: Talk, game: Game) -> bool:
        """If not, it has asked."""
        return True

    def asks_again(self, talk: Talk) -> bool:
        """Whether it has met a bare `/start` in private by repeating a question that is urgent."""
        return False

    def shows_ending(self, game: Game) -> bool:
        """If not, `after_ending` says what became of the game."""
        return True

    def after_upgrade(self, talk: Talk) -> None:
        """A group without a running game has become a supergroup, which lacks its messages."""

    def first_buttons(self, talk: Talk, game: Game) -> list[Button]:
        """A row below the keys of an untouched board."""
        return []

    def epilogue(self, talk: Talk, game: Game, ending: Ending) -> tuple[list[str], Keyboard]:
        """The lines below an ending, and the rows above its usual buttons."""
        return reports.earnings(talk.texts, ending.earned, ending.places), []

    def last_buttons(self, talk: Talk, game: Game) -> list[Button]:
        """A row below an ending's usual buttons."""
        return []

    def again(self, talk: Talk, game: Game, label: str) -> Button:
        request = modes.of(game).request_again(talk.seat, game)
        return button(label, "start", request) | {"style": "primary"}

    def after_ending(self, talk: Talk, game: Game) -> None:
        """Whatever follows the ending's own message, such as news for others."""
