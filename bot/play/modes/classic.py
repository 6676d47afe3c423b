"""A random word from a list."""

from bot.game.session import Session
from bot.play import parking, preferences, tallies
from bot.play.drawing import draw
from bot.play.modes.rules import Ending, Proposal, Rules
from bot.play.seat import Seat
from bot.storage import chats
from bot.storage.games import Game, Mode
from bot.words.shelf import MAIN


class Classic(Rules):
    name = Mode.CLASSIC
    command = "new"
    link = "list"
    keeps_names = True

    def propose(self, seat: Seat, token: str) -> Proposal:
        list_key, category = token or seat.list_key, ""
        # The category belongs to the list that it was picked from.
        if list_key == (seat.chat.list_key or MAIN):
            category = seat.chat.category
        entry, note = draw(seat, list_key, category)
        return Proposal(Game(Session(entry, seat.lives), self.name, list_key), note)

    def is_same(self, running: Game, proposed: Game) -> bool:
        return super().is_same(running, proposed) and running.list_key == proposed.list_key

    def follow_link(self, seat: Seat, token: str) -> None:
        if preferences.may_change(seat):
            preferences.choose_list(seat, token)
            return
        # It is then among the group's lists, for an admin to pick.
        preferences.follow_list(seat, token)

    def after_begin(self, seat: Seat, game: Game) -> None:
        chats.meet(seat.db, seat.place.chat_id, game.session.entry.text)

    def record(self, seat: Seat, game: Game) -> None:
        super().record(seat, game)
        tallies.add_to_stats(seat, game, Mode.CLASSIC)
        tallies.add_to_list(seat, game)
        tallies.add_points(seat, game)

    def ending(self, seat: Seat, game: Game) -> Ending:
        return Ending(tallies.earned(seat, game), streak=tallies.stats(seat, self.name).streak)

    def wish_again(self, seat: Seat, game: Game) -> str:
        if seat.place.is_group and tallies.is_borrowed(seat, game):
            return f"{self.link}_{game.list_key}"
        # Unlike "new", this does not bring back a game that is parked.
        if seat.place.is_private and parking.waiting(seat):
            return self.link
        return self.command
