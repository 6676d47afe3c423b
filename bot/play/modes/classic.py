"""A random word from a list."""

from bot.game.session import Session
from bot.play import parking, preferences, tallies
from bot.play.drawing import category_for, draw
from bot.play.modes.rules import Ending, Proposal, Rules
from bot.play.seat import Seat
from bot.storage import chats
from bot.storage.games import Game, Mode


class Classic(Rules):
    name = Mode.CLASSIC
    command = "new"
    link = "list"
    keeps_names = True

    def propose(self, seat: Seat, token: str) -> Proposal:
        list_key = token or seat.list_key
        entry, note = draw(seat, list_key, category_for(seat, list_key))
        return Proposal(Game(Session(entry, seat.lives), self.name, list_key), note)

    def is_same(self, running: Game, proposed: Game) -> bool:
        return super().is_same(running, proposed) and running.list_key == proposed.list_key

    def is_brought(self, seat: Seat, game: Game) -> bool:
        return tallies.is_borrowed(seat, game)

    def follow_link(self, seat: Seat, token: str) -> None:
        if preferences.may_change(seat):
            preferences.choose_list(seat, token)
            return
        # It is then among the group's lists, for an admin to pick.
        preferences.follow_list(seat, token)

    def after_begin(self, seat: Seat, game: Game) -> None:
        chats.meet(seat.db, seat.place.chat_id, game.session.entry.text)

    def earns_points(self, seat: Seat, game: Game) -> bool:
        return tallies.counts_in_top(seat, game)

    def record(self, seat: Seat, game: Game) -> None:
        super().record(seat, game)
        tallies.add_to_stats(seat, game, Mode.CLASSIC)
        tallies.add_to_list(seat, game)
        tallies.add_points(seat, game)

    def ending(self, seat: Seat, game: Game) -> Ending:
        streak = tallies.stats(seat, self.name).streak
        places = tallies.place_changes(seat, game)
        return Ending(tallies.earned(seat, game), streak=streak, places=places)

    def request_again(self, seat: Seat, game: Game) -> str:
        if seat.place.is_group and tallies.is_borrowed(seat, game):
            return f"{self.link}_{game.list_key}"
        # Unlike "new", this does not bring back a game that is parked.
        if seat.place.is_private and parking.waiting(seat):
            return self.link
        return self.command
