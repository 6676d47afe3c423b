"""What a mode may say, and what is said wherever it says nothing of its own."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.core import points
from bot.core.chat import keyboards
from bot.core.chat.button import PRIMARY, Key, Keyboard
from bot.core.chat.chat_context import ChatContext
from bot.core.context import NotAllowed
from bot.core.queries.games import Game
from bot.delivery.clocks import Clock
from bot.view import standings


class Frame(NamedTuple):
    """What a mode puts around every board of a game. It is one value so that it takes one read."""

    heading: Sequence[str] = ()
    """It takes the place of the greeting, which a series would repeat at every word."""
    actions: Keyboard | None = None
    """The rows below the letters, in place of the usual one."""
    clock: Clock | None = None
    """The one that the countdown in `heading` shows, if it starts when the board arrives."""
    calls_on_another: bool = False
    """Whether the board after this move must notify someone, which an edit cannot do."""


class Screens:
    has_usual_buttons = True
    """Without them, an ending has only the buttons of `below_ending`."""
    has_short_ending = False
    """It then begins with the result, which leaves more room for `below_ending`."""

    def frame(self, context: ChatContext, game: Game) -> Frame:
        return Frame()

    def note(self, context: ChatContext, game: Game) -> list[str]:
        """The lines above a board that begins or resumes."""
        return []

    def check_typed(self, context: ChatContext, game: Game) -> None:
        """Raises `NotAllowed` for a guess that was typed for another word."""

    def is_sure_to_give_up(self, context: ChatContext, game: Game) -> bool:
        """If not, it has asked."""
        return True

    def give_up_series(self, context: ChatContext, last: Game) -> None:
        """`/giveup` between two of its words."""
        raise NotAllowed("error-no-game")

    def shows_ending(self, game: Game) -> bool:
        """If not, `after_ending` says what became of the game."""
        return True

    def first_buttons(self, context: ChatContext, game: Game) -> list[Key]:
        """A row below the keys of an untouched board."""
        return []

    def above_ending(self, context: ChatContext, game: Game) -> list[str]:
        """The lines that matter more than how this one word ended."""
        return []

    def below_ending(self, context: ChatContext, game: Game) -> tuple[list[str], Keyboard]:
        """The lines below an ending, and the rows above its usual buttons."""
        if not context.mode_of(game).earns_points(context, game):
            return [], []
        earned = points.earned(context, game)
        return standings.earnings(context.texts, earned, points.place_changes(context, game)), []

    def last_buttons(self, context: ChatContext, game: Game) -> list[Key]:
        """A row below an ending's usual buttons."""
        return []

    def again(self, context: ChatContext, game: Game, label: str) -> Key:
        return keyboards.START(label, context.mode_of(game).request_again(context, game)) | PRIMARY

    def after_ending(self, context: ChatContext, game: Game) -> None:
        """Whatever follows the ending's own message, such as news for others."""
