"""What the modes share whose games are the words of a contest."""

from bot.contests import queries, service
from bot.contests.queries import OPEN, Contest
from bot.core import spent_tries
from bot.core.context import GameContext, NotAllowed
from bot.core.mode import Mode, Proposal
from bot.core.queries.games import Game


class ContestMode(Mode):
    private_only = True
    tests_its_words = True
    own_order = False
    has_clock = True
    """Whether words can no longer be played once the contest's time is up."""

    def propose(self, context: GameContext, token: str) -> Proposal:
        contest = service.find(context, token, self.name)
        self._check_time(context, contest)
        return Proposal(service.next_game(context, contest, own_order=self.own_order))

    def check_may_play(self, context: GameContext, game: Game) -> None:
        if self.has_clock and (contest := queries.find(context.db, service.step_of(game).token)):
            self._check_time(context, contest)

    def request_next(self, context: GameContext, game: Game) -> str:
        token = service.step_of(game).token
        contest = queries.find(context.db, token)
        entrant = service.own_row(context, token)
        if contest and contest.state == OPEN and entrant and not entrant.score.is_complete:
            return f"{self.link}_{token}"
        return ""

    def _check_time(self, context: GameContext, contest: Contest) -> None:
        if self.has_clock and (contest.state != OPEN or context.sent_at >= contest.ends_at):
            raise NotAllowed("error-set-closed")

    def record(self, context: GameContext, game: Game) -> None:
        contest = service.lock_and_find(context, service.step_of(game).token)
        if not contest or contest.state != OPEN:
            return
        if service.record(context, contest, game):
            self.after_word(context, contest)

    def after_word(self, context: GameContext, contest: Contest) -> None:
        pass


def keep_spent_tries(context: GameContext) -> None:
    """For the contests in which the player has seen a word, and could otherwise begin again."""
    tokens = {each.split(":")[1] for each in spent_tries.used(context, "set")}
    modes = context.features.modes.values()
    reopening = [
        each.name for each in modes if isinstance(each, ContestMode) and not each.has_clock
    ]
    for token in queries.still_playable(context.db, list(tokens), reopening):
        spent_tries.keep(context, token, until=None)
