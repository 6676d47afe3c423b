"""A random word from a list."""

from bot.core import own_lists, parking, points, preferences
from bot.core.context import GameContext
from bot.core.drawing import category_for, draw
from bot.core.mode import NEW, Mode, Proposal
from bot.core.queries import chats
from bot.core.queries.games import Game
from bot.game.session import CLUE, Result, Session


class Classic(Mode):
    name = counts_as = "classic"
    request = NEW
    link = "list"
    keeps_names = True
    tests_its_words = True

    def propose(self, context: GameContext, token: str) -> Proposal:
        list_key = token or context.list_key
        entry, note = draw(context, list_key, category_for(context, list_key))
        session = Session(entry, context.lives)
        if entry.clue and own_lists.shows_clue(context, list_key):
            session = Session(entry, context.lives, given=(CLUE,))
        return Proposal(Game(session, self.name, list_key), note)

    def is_same(self, running: Game, proposed: Game) -> bool:
        return super().is_same(running, proposed) and running.list_key == proposed.list_key

    def is_brought(self, context: GameContext, game: Game) -> bool:
        return points.is_borrowed(context, game)

    def follow_link(self, context: GameContext, token: str) -> None:
        if preferences.may_change(context):
            preferences.choose_list(context, token)
            return
        # It is then among the group's lists, for an admin to pick.
        preferences.follow_list(context, token)

    def after_begin(self, context: GameContext, game: Game) -> None:
        chats.meet(context.db, context.place.chat_id, game.session.entry.text)

    def guess(self, context: GameContext, game: Game, text: str) -> Result:
        return game.session.guess(text, accept_capitals=context.accepts_capitals_in_ordinary_game)

    def earns_points(self, context: GameContext, game: Game) -> bool:
        return points.counts_in_top(context, game)

    def record(self, context: GameContext, game: Game) -> None:
        points.add_points(context, game)

    def request_again(self, context: GameContext, game: Game) -> str:
        if context.place.is_group and points.is_borrowed(context, game):
            return f"{self.link}_{game.list_key}"
        # Unlike "new", this does not bring back a game that is parked.
        if context.place.is_private and parking.waiting(context):
            return self.link
        return self.request
