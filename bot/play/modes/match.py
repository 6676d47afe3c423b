"""One word of a match. It adds to no line of `/stats`, and to `/top` only if the bot drew it."""

from bot.game.match import Phase
from bot.play import matches, tallies
from bot.play.modes.rules import Rules
from bot.play.seat import NotAllowed, Seat
from bot.storage import chats
from bot.storage import matches as stored
from bot.storage.database import Db
from bot.storage.games import Game


class MatchWord(Rules):
    name = command = matches.MODE
    keeps_names = clue_is_for_all = True

    def check_place_is_free(self, seat: Seat) -> None:
        match = matches.current(seat)
        if match and match.state.phase == Phase.LOBBY:
            raise NotAllowed("error-match-lobby")
        if match:
            raise NotAllowed("error-match-is-on")

    def after_begin(self, seat: Seat, game: Game) -> None:
        if game.list_key:
            chats.meet(seat.db, seat.place.chat_id, game.session.entry.text)

    def check_may_play(self, seat: Seat, game: Game) -> None:
        match = matches.current(seat)
        if not match or match.state.has_number(seat.player.id, match.state.on_turn):
            return
        if seat.player.id == game.setter_id:
            raise NotAllowed("error-match-your-word")
        if all(each.user_id != seat.player.id for each in match.state.players):
            raise NotAllowed("error-match-not-in")
        raise NotAllowed("error-not-your-turn")

    def is_starter(self, seat: Seat, game: Game) -> bool:
        match = matches.current(seat)
        return not match or match.state.is_led_by(seat.player.id)

    def earns_points(self, seat: Seat, game: Game) -> bool:
        return True

    def after_move(self, seat: Seat, game: Game) -> None:
        match = matches.current(seat)
        if match and match.state.phase == Phase.GUESSING:
            matches.change(seat, match, lambda state: state.after_move(game.session))

    def record(self, seat: Seat, game: Game) -> None:
        if game.list_key:
            tallies.add_to_list(seat, game)
            tallies.add_points(seat, game)

    def before_forgetting(self, seat: Seat) -> None:
        matches.before_forgetting(seat)

    def do_chores(self, db: Db, now: float) -> None:
        stored.prune(db)
