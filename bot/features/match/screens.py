"""A word of a match: its board calls on the player on turn, and its ending has the standings."""

from bot.core import groups, moves, points
from bot.core.chat import keyboards, slow_calls
from bot.core.chat.button import Keyboard
from bot.core.chat.chat_context import ChatContext
from bot.core.chat.screens import Frame, Screens
from bot.core.context import AdminsOnly, OutOfTurn
from bot.core.queries.games import Game
from bot.features.match import handlers, pages, service, view
from bot.features.match.queries import GroupMatch
from bot.game.match import setters_points
from bot.storage import posts
from bot.view.markup import bold, spaced


class MatchScreens(Screens):
    has_usual_buttons = False

    def frame(self, context: ChatContext, game: Game) -> Frame:
        if not (match := service.current(context)):
            return Frame()
        return Frame(
            _heading(context, match),
            [keyboards.hint_buttons(context.texts, game), pages.ways_out(context, match)],
            pages.clock(context, match),
            calls_on_another=not match.state.has_number(context.player.id, match.state.on_turn),
        )

    def check_typed(self, context: ChatContext, game: Game) -> None:
        # The next word begins at once, while the chat still shows the last one for some seconds.
        message = context.incoming.message
        if game.session.moves or not message:
            return
        above = groups.board_above(context, game, message.message_id)
        if above is None:
            raise OutOfTurn("error-word-over")
        if above == posts.UNKNOWN:
            # If the board is still on its way, we will know its place after the pause.
            context.result_of(slow_calls.pause)

    def is_sure_to_give_up(self, context: ChatContext, game: Game) -> bool:
        if not moves.may_decide(context, game):
            raise AdminsOnly("error-match-give-up")
        return handlers.is_sure_to_give_up(context)

    def shows_ending(self, game: Game) -> bool:
        return not game.session.gave_up

    def below_ending(self, context: ChatContext, game: Game) -> tuple[list[str], Keyboard]:
        if not (match := service.current(context)):
            return [], []
        gains = points.points_by_mover(game)
        state = match.state
        if game.setter_id and (earned := setters_points(game.session)):
            gains[game.setter_id] = earned
        title = context.texts("match-standings", number=state.dealt, size=state.words)
        return ["", bold(title), *view.standings(context.texts, state, gains)], []

    def after_ending(self, context: ChatContext, game: Game) -> None:
        if not (match := service.current(context)):
            return context.remove(game.message_key)
        if game.session.gave_up:
            return handlers.finish(context, match, cut_short=game)
        return handlers.go_on(context, match, anew=True)


def _heading(context: ChatContext, match: GroupMatch) -> list[str]:
    texts = context.texts
    state = match.state
    title = texts("note-match", number=state.dealt, size=state.words)
    if setter_name := view.names(state).get(state.setter):
        title += f" · {texts('match-set-by', name=setter_name)}"
    call = bold(spaced(texts("match-turn"), view.call(state, state.on_turn)))
    return [call, pages.time_left(context, match, "match-turn-ends"), title, ""]
