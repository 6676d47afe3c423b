"""The words of a race and of a duel, as games."""

from bot.contests import service as contests
from bot.contests.mode import ContestMode
from bot.contests.queries import Contest
from bot.core.context import GameContext
from bot.core.queries.games import Game
from bot.features.race import duels, service


class Race(ContestMode):
    name = link = service.KIND

    def after_begin(self, context: GameContext, game: Game) -> None:
        if (step := contests.step_of(game)).number == 1:
            service.note_first_board(context, step.token)

    def after_word(self, context: GameContext, contest: Contest) -> None:
        contests.ask_for_update(context, contest, service.UPDATE)


class Duel(ContestMode):
    name = link = duels.KIND

    def after_word(self, context: GameContext, contest: Contest) -> None:
        duels.finish_if_due(context, contest.token)
