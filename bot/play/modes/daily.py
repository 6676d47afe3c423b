"""One word a day for each list, with one try."""

from bot.play import cards, daily, reminders, tallies
from bot.play.modes.rules import Proposal, Rules
from bot.play.seat import Seat
from bot.storage import chats, sets
from bot.storage.database import Db
from bot.storage.games import Game, Mode
from bot.util.days import DAY


class Daily(Rules):
    name = Mode.DAILY
    command = link = "daily"
    private_only = True
    shows_result_again = True

    def propose(self, seat: Seat, token: str) -> Proposal:
        return Proposal(daily.game_of_today(seat, token))

    def after_begin(self, seat: Seat, game: Game) -> None:
        chats.meet(seat.db, seat.place.chat_id, game.session.entry.text)
        reminders.withdraw(seat)

    def day_of(self, game: Game) -> int:
        return daily.day_of(game)

    def record(self, seat: Seat, game: Game) -> None:
        super().record(seat, game)
        tallies.add_to_stats(seat, game, Mode.CLASSIC)
        tallies.add_to_list(seat, game)
        daily.record(seat, game)
        cards.record(seat, game)

    def before_forgetting(self, seat: Seat) -> None:
        cards.redraw_all(seat)

    def on_blocked(self, seat: Seat) -> None:
        reminders.turn_off(seat)

    def after_outage(self, db: Db, since: float, now: float) -> None:
        daily.keep_streaks(db, since, now)

    def do_chores(self, db: Db, now: float) -> None:
        sets.prune(db, cards.KIND, made_before=now - (cards.DAYS_WITHOUT_A_PLAYER + 2) * DAY)
