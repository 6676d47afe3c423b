"""What a finished game leaves behind: records, points, practice, and a list's tally."""

from collections import Counter
from typing import NamedTuple

from bot.game.scoring import points
from bot.play import daily, practice
from bot.play.seat import Seat
from bot.storage import lists, scores
from bot.storage.games import Game, Mode

# The line of /stats that each mode adds to. A word that someone knew adds to none.
_COUNTS_AS: dict[str, Mode] = {
    Mode.CLASSIC: Mode.CLASSIC,
    Mode.DAILY: Mode.CLASSIC,
    Mode.EVIL: Mode.EVIL,
}


class Ending(NamedTuple):
    earned: list[tuple[str, int]]
    """Names and points, the most first."""
    practice_wins: int = 0


def record(seat: Seat, game: Game) -> Ending:
    """Call it once, in the transaction of the last move."""
    if line := _COUNTS_AS.get(game.mode):
        before = scores.record(seat.db, seat.place.chat_id, line)
        scores.save_record(seat.db, seat.place.chat_id, line, before.after(game.session))
    is_own_list = game.list_key not in seat.house.library.shelf.lists
    if is_own_list and line == Mode.CLASSIC:
        lists.count_game(seat.db, game.list_key, game.session)
    if game.mode == Mode.DAILY:
        daily.record(seat, game)
    if seat.place.is_private:
        return Ending([], practice.record(seat, game))
    # Any member can bring a list, and would know its words. It scores once an admin has chosen it.
    if not line or (is_own_list and game.list_key != seat.chat.list_key):
        return Ending([])
    return Ending(_award(seat, game))


def _award(seat: Seat, game: Game) -> list[tuple[str, int]]:
    session, earned = game.session, Counter[int]()
    for mover, move, worth in zip(game.movers, session.moves, points(session), strict=True):
        if mover > 0 and move in session.guesses:
            earned[mover] += worth
    scores.add_points(seat.db, seat.place.chat_id, seat.week, earned)
    names = scores.names(seat.db, seat.place.chat_id, list(earned))
    return [(names.get(mover, ""), total) for mover, total in earned.most_common()]
