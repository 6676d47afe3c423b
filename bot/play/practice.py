"""Lost words come back at growing intervals, until each has been won three times."""

from bot.game.session import Session
from bot.play.seat import DAY, NotAllowed, Seat
from bot.storage import practice
from bot.storage.games import Game, Mode
from bot.storage.practice import Card

WINS_NEEDED = 3
# Seconds until a word is due again, by its wins so far. A word just lost is due at once.
_INTERVALS = {1: DAY, 2: 3 * DAY}
_AFTER_A_RELAPSE = 600


class NothingDue(NotAllowed):
    def __init__(self, seconds: float | None) -> None:
        super().__init__("practice-empty")
        self.seconds = seconds


def due_game(seat: Seat) -> Game:
    card = practice.soonest(seat.db, seat.player.id)
    if not card:
        raise NothingDue(None)
    if card.due_at > seat.now:
        raise NothingDue(card.due_at - seat.now)
    return Game(Session(card.entry, seat.lives), Mode.PRACTICE, card.list_key)


def is_any_due(seat: Seat) -> bool:
    card = practice.soonest(seat.db, seat.player.id)
    return card is not None and card.due_at <= seat.now


def record(seat: Seat, game: Game) -> int:
    """Notes a finished private game. Returns the word's wins in practice."""
    won, entry = game.session.won, game.session.entry
    if won and game.mode != Mode.PRACTICE:
        return 0
    card = practice.find(seat.db, seat.player.id, entry.text) or Card(entry, game.list_key, 0, 0)
    wins = card.wins
    if won:
        wins += 1
    if wins >= WINS_NEEDED:
        practice.remove(seat.db, seat.player.id, entry.text)
        return wins
    due_at = seat.now + _wait(game, wins)
    practice.save(seat.db, seat.player.id, card._replace(wins=wins, due_at=due_at))
    return wins


def _wait(game: Game, wins: int) -> int:
    if game.session.won:
        return _INTERVALS[wins]
    if game.mode == Mode.PRACTICE:
        return _AFTER_A_RELAPSE
    return 0
