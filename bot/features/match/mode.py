"""One word of a match. It adds to no line of `/stats`, and to `/top` only if the bot drew it."""

from bot.core import points
from bot.core.context import GameContext, NotAllowed, OutOfTurn
from bot.core.mode import Mode
from bot.core.queries import chats
from bot.core.queries.games import Game
from bot.features.match import service
from bot.game.match import Phase


class MatchWord(Mode):
    name = service.MODE
    keeps_names = True
    clue_is_for_all = True
    takes_turns = True
    tests_its_words = True

    def check_place_is_free(self, context: GameContext) -> None:
        match = service.current(context)
        if match and match.state.phase == Phase.LOBBY:
            raise NotAllowed("error-match-lobby")
        if match:
            raise NotAllowed("error-match-is-on")

    def after_begin(self, context: GameContext, game: Game) -> None:
        if game.list_key:
            chats.meet(context.db, context.place.chat_id, game.session.entry.text)

    def check_may_play(self, context: GameContext, game: Game) -> None:
        match = service.current(context)
        if not match or match.state.has_number(context.player.id, match.state.on_turn):
            return
        if context.player.id == game.setter_id:
            raise OutOfTurn("error-match-your-word")
        if all(each.user_id != context.player.id for each in match.state.players):
            raise OutOfTurn("error-match-not-in")
        raise OutOfTurn("error-not-your-turn")

    def is_starter(self, context: GameContext, game: Game) -> bool:
        match = service.current(context)
        return not match or match.state.is_led_by(context.player.id)

    def earns_points(self, context: GameContext, game: Game) -> bool:
        return True

    def after_move(self, context: GameContext, game: Game) -> None:
        match = service.current(context)
        if match and match.state.phase == Phase.GUESSING:
            service.change(context, match, lambda state: state.after_move(game.session))

    def record(self, context: GameContext, game: Game) -> None:
        if game.list_key:
            points.add_points(context, game)
