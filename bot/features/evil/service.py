"""The bot changes its word to dodge each guess."""

from bot.core import points
from bot.core.context import GameContext
from bot.core.mode import Mode, Proposal
from bot.core.queries.games import Game
from bot.game import evil
from bot.game.session import Result


class Evil(Mode):
    name = request = counts_as = "evil"
    keeps_names = True

    def propose(self, context: GameContext, token: str) -> Proposal:
        dictionary = context.dictionary(list_key := context.list_key, study=True)
        session = evil.begin(dictionary.entries, dictionary.solvers, context.services.random)
        return Proposal(Game(session, self.name, list_key))

    def guess(self, context: GameContext, game: Game, text: str) -> Result:
        if not context.has_list(game.list_key):
            return super().guess(context, game, text)
        solvers = context.dictionary(game.list_key, study=True).solvers
        return evil.guess(
            game.session,
            text,
            solvers,
            context.services.random,
            accept_capitals=context.accepts_capitals,
        )

    def earns_points(self, context: GameContext, game: Game) -> bool:
        return points.counts_in_top(context, game)

    def record(self, context: GameContext, game: Game) -> None:
        points.add_points(context, game)

    def request_again(self, context: GameContext, game: Game) -> str:
        return self.request
