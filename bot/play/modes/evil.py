"""The bot changes its word to dodge each guess."""

from bot.game import evil
from bot.game.session import Result
from bot.play import tallies
from bot.play.modes.rules import Ending, Proposal, Rules
from bot.play.seat import Seat
from bot.storage.games import Game, Mode


class Evil(Rules):
    name = Mode.EVIL
    command = "evil"
    keeps_names = True

    def propose(self, seat: Seat, token: str) -> Proposal:
        dictionary = seat.dictionary(list_key := seat.list_key, study=True)
        session = evil.begin(dictionary.entries, dictionary.solvers, seat.services.random)
        return Proposal(Game(session, self.name, list_key))

    def guess(self, seat: Seat, game: Game, text: str) -> Result:
        if not seat.has_list(game.list_key):
            return super().guess(seat, game, text)
        solvers = seat.dictionary(game.list_key, study=True).solvers
        return evil.guess(
            game.session, text, solvers, seat.services.random, accept_capitals=seat.accepts_capitals
        )

    def earns_points(self, seat: Seat, game: Game) -> bool:
        return tallies.counts_in_top(seat, game)

    def record(self, seat: Seat, game: Game) -> None:
        super().record(seat, game)
        tallies.add_to_stats(seat, game, Mode.EVIL)
        tallies.add_points(seat, game)

    def ending(self, seat: Seat, game: Game) -> Ending:
        streak = tallies.stats(seat, self.name).streak
        places = tallies.place_changes(seat, game)
        return Ending(tallies.earned(seat, game), streak=streak, places=places)

    def request_again(self, seat: Seat, game: Game) -> str:
        return self.command
