"""A mode is one kind of game: its word, who may play, and what its ending records."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.core import spent_tries
from bot.core.context import GameContext, NotAllowed
from bot.core.items import Item
from bot.core.queries import games
from bot.core.queries.games import Game
from bot.game.recall import Marking
from bot.game.session import Result
from bot.game.word import Entry

GameRequest = str
"""How a button or a link asks for a game: `new`, `daily`, or with a token `list_KEY`."""
NEW: GameRequest = "new"


class Proposal(NamedTuple):
    """A game that is not stored yet."""

    game: Game
    note: str = ""
    """The id of a message that its first board should carry."""


class Mode:
    """It keeps no state: all that it knows is in the database."""

    name = ""
    """Stored with each game. The message `mode-NAME` names it for the owner, in 11 columns."""
    request: GameRequest = ""
    """The one that asks for it."""
    link = ""
    """The part before the token in a request such as `list_KEY`."""
    private_only = False
    asks_for_words = False
    """Whether a player who has chosen no list is first asked which language the words should be
    in. It is for games that cannot simply be dealt again. A request with a token is not asked."""
    keeps_names = False
    """Whether a group's players are remembered by name, for its leaderboard."""
    clue_is_for_all = False
    """Whether in a group whoever may guess may also take the clue."""
    takes_turns = False
    """Whether only the player on turn is heard, for whom any word of the right length counts."""
    word_is_known = False
    """Whether the player has seen the word before, so that winning it is no feat."""
    word_is_assigned = False
    """Whether the player is meant to learn the word, and not just to play it."""
    shows_result_again = False
    """Whether asking for a spent try shows how it went, rather than being refused."""
    counts_as = ""
    """The name of the mode to whose record of wins its games add, if any."""
    tests_its_words = False
    """Whether its results show which words of a list are hard."""
    allows_letters = False
    """Whether a typed recall may drop back to a board."""

    def propose(self, context: GameContext, token: str) -> Proposal:
        raise NotAllowed("error-outdated")

    def is_same(self, running: Game, proposed: Game) -> bool:
        """Whether asking for `proposed` is only asking to see the running game."""
        return (running.mode, running.try_key) == (proposed.mode, proposed.try_key)

    def is_brought(self, context: GameContext, game: Game) -> bool:
        """Whether a player wrote its word, and no admin has chosen it for the group."""
        return game.setter_id is not None

    def item_of(self, context: GameContext, game: Game) -> Item | None:
        """What a report of the game is about, if that is neither its list nor the game itself."""
        return None

    def check_place_is_free(self, context: GameContext) -> None:
        """Raises `NotAllowed` if the mode holds this group although no game is running."""

    def follow_link(self, context: GameContext, token: str) -> None:
        """What opening a link changes, whether or not its game can begin now."""

    def after_begin(self, context: GameContext, game: Game) -> None:
        pass

    def check_may_play(self, context: GameContext, game: Game) -> None:
        """Raises `NotAllowed`, and changes nothing."""
        if context.player.id == game.setter_id:
            raise NotAllowed("error-own-word")
        if not (game.try_key and context.place.is_group):
            return
        if games.tried_in(context.db, context.player.id, game.try_key) not in (None, game.id):
            raise NotAllowed("error-already-tried")
        spent_tries.check(context, game.try_key)

    def is_starter(self, context: GameContext, game: Game) -> bool:
        return context.player.id == game.starter_id

    def earns_points(self, context: GameContext, game: Game) -> bool:
        return False

    def guess(self, context: GameContext, game: Game, text: str) -> Result:
        return game.session.guess(text, accept_capitals=context.accepts_capitals)

    def marking(self, context: GameContext, game: Game) -> Marking:
        """Of a typed recall."""
        return Marking()

    def words_beside(self, context: GameContext, game: Game) -> Sequence[Entry]:
        """Those that a typed answer may have been meant for."""
        if game.list_key and context.has_list(game.list_key):
            return context.dictionary(game.list_key).entries
        return ()

    def after_move(self, context: GameContext, game: Game) -> None:
        """Runs once the move is stored, and before any `record`."""

    def record(self, context: GameContext, game: Game) -> None:
        """Stores what a finished game leaves behind, before the features hear of it."""

    def days_in_a_row(self, context: GameContext) -> int:
        """The player's latest streak of days, if the mode keeps one."""
        return 0

    def request_again(self, context: GameContext, game: Game) -> GameRequest:
        """The request behind the Play again button."""
        return NEW

    def request_next(self, context: GameContext, game: Game) -> GameRequest:
        """For the next word of the finished game's series. Empty if there is none."""
        return ""
