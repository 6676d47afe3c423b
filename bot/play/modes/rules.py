"""What a mode may decide, and what holds wherever it decides nothing."""

from typing import NamedTuple

from bot.game.badges import Badge
from bot.game.session import Result
from bot.play import practice, spent_tries
from bot.play.seat import NotAllowed, Seat
from bot.storage import games
from bot.storage.database import Db
from bot.storage.games import Game


class Proposal(NamedTuple):
    """A game that is not stored yet."""

    game: Game
    note: str = ""
    """The id of a message that its first board should carry."""


class Ending(NamedTuple):
    earned: list[tuple[str, int]]
    """Names and points, the most first."""
    practice_wins: int = 0
    streak: int = 0
    """Wins in a row, if this game added to them."""
    badges: tuple[Badge, ...] = ()
    """Those that this ending announces."""
    places: tuple[tuple[int, int], ...] = ()
    """For each of `earned`, the place in the week's table before and after. 0 is none."""


class Rules:
    """One mode. It keeps no state: all that it knows is in the database."""

    name: str
    """Stored with each game, and the name of the mode's module in `bot.chat.modes`."""
    command = ""
    """The command, menu button and start link that lead to it."""
    link = ""
    """The part before the token in a start link such as `challenge_TOKEN`."""
    private_only = False
    keeps_names = False
    """Whether a group's players are remembered by name, for its leaderboard."""
    clue_is_for_all = False
    """Whether in a group whoever may guess may also take the clue."""
    word_is_known = False
    """Whether the player has seen the word before, so that winning it is no feat."""
    shows_result_again = False
    """Whether asking for a spent try shows how it went, rather than being refused."""

    def propose(self, seat: Seat, token: str) -> Proposal:
        raise NotAllowed("error-outdated")

    def is_same(self, running: Game, proposed: Game) -> bool:
        """Whether asking for `proposed` is only asking to see the running game."""
        return (running.mode, running.try_key) == (proposed.mode, proposed.try_key)

    def is_brought(self, seat: Seat, game: Game) -> bool:
        """Whether a player wrote its word, and no admin has chosen it for the group."""
        return game.setter_id is not None

    def check_place_is_free(self, seat: Seat) -> None:
        """Raises `NotAllowed` if the mode holds this group although no game is running."""

    def follow_link(self, seat: Seat, token: str) -> None:
        """What opening a link changes, whether or not its game can begin now."""

    def after_begin(self, seat: Seat, game: Game) -> None:
        pass

    def check_may_play(self, seat: Seat, game: Game) -> None:
        """Raises `NotAllowed`, and changes nothing."""
        if seat.player.id == game.setter_id:
            raise NotAllowed("error-own-word")
        if not (game.try_key and seat.place.is_group):
            return
        if games.tried_in(seat.db, seat.player.id, game.try_key) not in (None, game.id):
            raise NotAllowed("error-already-tried")
        spent_tries.check(seat, game.try_key)

    def is_starter(self, seat: Seat, game: Game) -> bool:
        return seat.player.id == game.starter_id

    def earns_points(self, seat: Seat, game: Game) -> bool:
        return False

    def guess(self, seat: Seat, game: Game, text: str) -> Result:
        return game.session.guess(text, accept_capitals=seat.accepts_capitals)

    def after_move(self, seat: Seat, game: Game) -> None:
        """Runs once the move is stored, and before any `record`."""

    def record(self, seat: Seat, game: Game) -> None:
        """Stores what a finished game leaves behind. It is called once for each game."""
        if seat.place.is_private and not game.session.won:
            practice.add_missed(seat, game)

    def day_of(self, game: Game) -> int | None:
        """The day that a win adds to a run of days, if it does."""
        return None

    def ending(self, seat: Seat, game: Game) -> Ending:
        """Reads back what `record` stored."""
        return Ending([])

    def request_again(self, seat: Seat, game: Game) -> str:
        """The request behind the Play again button."""
        return "new"

    def on_blocked(self, seat: Seat) -> None:
        """The player has blocked the bot."""

    def before_forgetting(self, seat: Seat) -> None:
        """The player is about to be erased, which other chats may have to show."""

    def after_outage(self, db: Db, since: float, now: float) -> None:
        """Nobody could play in that time. It runs before any update that has waited."""

    def do_chores(self, db: Db, now: float) -> None:
        """Runs every few seconds, outside any chat."""
