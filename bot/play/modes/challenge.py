"""A word that a friend has set, with one try. It adds to no statistics and earns no points."""

from bot.play import challenges
from bot.play.modes.rules import Proposal, Rules
from bot.play.seat import Seat
from bot.storage.database import Db
from bot.storage.games import Mode


class Challenge(Rules):
    name = Mode.CHALLENGE
    command = link = "challenge"

    def propose(self, seat: Seat, token: str) -> Proposal:
        return Proposal(challenges.game_of(seat, token))

    def do_chores(self, db: Db, now: float) -> None:
        challenges.prune(db, now)
