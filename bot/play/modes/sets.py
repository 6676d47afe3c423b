"""The three modes whose games are the words of a set. They add to no line of `/stats`."""

from bot.game.session import Result
from bot.play import duels, homework, practice, races, sets, tallies
from bot.play.modes.rules import Proposal, Rules
from bot.play.seat import NotAllowed, Seat
from bot.storage import sets as stored
from bot.storage.database import Db
from bot.storage.games import Game
from bot.storage.sets import OPEN, Contest
from bot.util.days import DAY

_KEPT_FOR = 8 * DAY


class _SetRules(Rules):
    private_only = True
    own_order = False
    has_clock = True
    """Whether words can no longer be played once the set's time is up."""

    def propose(self, seat: Seat, token: str) -> Proposal:
        contest = sets.find(seat, token, self.name)
        self._check_time(seat, contest)
        return Proposal(sets.next_game(seat, contest, own_order=self.own_order))

    def check_may_play(self, seat: Seat, game: Game) -> None:
        if self.has_clock and (contest := stored.find(seat.db, sets.step_of(game).token)):
            self._check_time(seat, contest)

    def _check_time(self, seat: Seat, contest: Contest) -> None:
        if self.has_clock and (contest.state != OPEN or seat.sent_at >= contest.ends_at):
            raise NotAllowed("error-set-closed")

    def guess(self, seat: Seat, game: Game, text: str) -> Result:
        return game.session.guess(text, accept_capitals=seat.accepts_capitals_in_company)

    def record(self, seat: Seat, game: Game) -> None:
        super().record(seat, game)
        tallies.add_to_list(seat, game)
        contest = sets.lock_and_find(seat, sets.step_of(game).token)
        # A homework word that was dealt before the closing counts: its one try is spent.
        if not contest or (self.has_clock and contest.state != OPEN):
            return
        if sets.record(seat, contest, game):
            self._after_word(seat, contest)

    def _after_word(self, seat: Seat, contest: Contest) -> None:
        pass

    def do_chores(self, db: Db, now: float) -> None:
        # A set without a clock stays until its maker deletes it.
        if self.has_clock:
            stored.prune(db, self.name, made_before=now - _KEPT_FOR)


class Homework(_SetRules):
    name = command = link = homework.KIND
    own_order = True
    has_clock = False

    def record(self, seat: Seat, game: Game) -> None:
        super().record(seat, game)
        if not game.session.won:
            practice.put_first(seat, game)


class Race(_SetRules):
    name = command = link = races.KIND

    def _after_word(self, seat: Seat, contest: Contest) -> None:
        sets.ask_for_update(seat, contest, races.UPDATE)

    def after_begin(self, seat: Seat, game: Game) -> None:
        if (step := sets.step_of(game)).number == 1:
            races.note_first_board(seat, step.token)

    def after_outage(self, db: Db, since: float, now: float) -> None:
        races.give_time_back(db, since, now)

    def on_blocked(self, seat: Seat) -> None:
        races.leave_all(seat)

    def before_forgetting(self, seat: Seat) -> None:
        races.leave_all(seat)


class Duel(_SetRules):
    name = link = duels.KIND

    def _after_word(self, seat: Seat, contest: Contest) -> None:
        duels.finish_if_due(seat, contest.token)

    def after_outage(self, db: Db, since: float, now: float) -> None:
        duels.give_time_back(db, since, now)
