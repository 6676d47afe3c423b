"""Finding a finished game, and a list to review it against."""

from bot.core.context import GameContext, NotAllowed
from bot.core.queries import games
from bot.core.queries.games import Game
from bot.game.review import Review, review
from bot.words.file_lists import MAIN


def finished(context: GameContext, game_id: int | None) -> Game:
    """The named game, or else the last one that ended here."""
    if game_id is None:
        if last := games.last_finished(context.db, context.place):
            return last
        raise NotAllowed("error-nothing-to-review")
    game = games.by_id(context.db, context.place, game_id)
    if not game:
        raise NotAllowed("error-outdated")
    if not game.session.over:
        raise NotAllowed("error-nothing-to-review")
    return game


def review_of(context: GameContext, game: Game) -> Review | None:
    """None if the word is in none of the lists that this chat can see."""
    word = game.session.word
    for key in dict.fromkeys([game.list_key, context.list_key, MAIN, word.alphabet.name]):
        if not context.has_list(key):
            continue
        if solver := context.dictionary(key, study=True).solvers.knowing(word):
            return review(game.session, solver)
    return None
