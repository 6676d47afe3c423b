"""A word that the player lost before. It adds to no statistics, since it was known."""

from bot.play import practice
from bot.play.modes.rules import Ending, Proposal, Rules
from bot.play.seat import Seat
from bot.storage.games import Game, Mode


class Practice(Rules):
    name = Mode.PRACTICE
    command = "practice"
    private_only = True
    word_is_known = True

    def propose(self, seat: Seat, token: str) -> Proposal:
        return Proposal(practice.due_game(seat))

    def record(self, seat: Seat, game: Game) -> None:
        practice.count_try(seat, game)

    def ending(self, seat: Seat, game: Game) -> Ending:
        return Ending([], practice.wins_after(seat, game))
