"""Finding a finished game, and a list to review it against."""

from bot.game.review import Review, review
from bot.play.seat import NotAllowed, Seat
from bot.storage import games
from bot.storage.games import Game
from bot.words.file_lists import MAIN


def finished(seat: Seat, game_id: str = "") -> Game:
    """The named game, or else the last one that ended here."""
    if not game_id:
        if last := games.last_finished(seat.db, seat.place):
            return last
        raise NotAllowed("error-nothing-to-review")
    game = games.by_id(seat.db, seat.place, int(game_id))
    if not game:
        raise NotAllowed("error-outdated")
    if not game.session.over:
        raise NotAllowed("error-nothing-to-review")
    return game


def review_of(seat: Seat, game: Game) -> Review | None:
    """None if the word is in none of the lists that this chat can see."""
    word = game.session.word
    for key in dict.fromkeys([game.list_key, seat.list_key, MAIN, word.alphabet.name]):
        if not seat.has_list(key):
            continue
        if solver := seat.dictionary(key, study=True).solvers.knowing(word):
            return review(game.session, solver)
    return None
