"""Lost words come back at growing intervals, until each has been won three times."""

from bot.days import DAY
from bot.game.session import Session
from bot.play.seat import NotAllowed, Seat
from bot.storage import lists, practice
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
    card = _soonest(seat)
    if not card:
        raise NothingDue(None)
    if card.due_at > seat.now:
        raise NothingDue(card.due_at - seat.now)
    return Game(Session(card.entry, seat.lives), Mode.PRACTICE, card.list_key)


def _soonest(seat: Seat) -> Card | None:
    """As its list has it now: the owner may have corrected the word or removed it."""
    while card := practice.soonest(seat.db, seat.player.id):
        if not lists.find(seat.db, card.list_key):
            return card
        if entry := lists.entry(seat.db, card.list_key, card.entry.text):
            return card._replace(entry=entry)
        practice.remove(seat.db, seat.player.id, card.entry.text)
    return None


def is_any_due(seat: Seat) -> bool:
    card = practice.soonest(seat.db, seat.player.id)
    return card is not None and card.due_at <= seat.now


def add_missed(seat: Seat, game: Game) -> None:
    """A word that was lost in another mode is due at once."""
    practice.save(seat.db, seat.player.id, _card_of(seat, game)._replace(due_at=seat.now))


def put_first(seat: Seat, game: Game) -> None:
    """Has a lost word come before all that were lost in ordinary games."""
    practice.save(seat.db, seat.player.id, _card_of(seat, game)._replace(due_at=0))


def count_try(seat: Seat, game: Game) -> None:
    """After a game of practice, its word comes back later or not at all."""
    card = _card_of(seat, game)
    if not game.session.won:
        practice.save(seat.db, seat.player.id, card._replace(due_at=seat.now + _AFTER_A_RELAPSE))
        return
    wins = card.wins + 1
    if wins >= WINS_NEEDED:
        practice.remove(seat.db, seat.player.id, card.entry.text)
        return
    due_at = seat.now + _INTERVALS[wins]
    practice.save(seat.db, seat.player.id, card._replace(wins=wins, due_at=due_at))


def wins_after(seat: Seat, game: Game) -> int:
    """Once `count_try` has run. A word that is gone has had all its wins."""
    card = practice.find(seat.db, seat.player.id, game.session.entry.text)
    if not card:
        return WINS_NEEDED
    return card.wins


def _card_of(seat: Seat, game: Game) -> Card:
    entry = game.session.entry
    return practice.find(seat.db, seat.player.id, entry.text) or Card(entry, game.list_key, 0, 0)


def record(seat: Seat, game: Game) -> int:
    """Kept for programs written against the first release. The modes call the functions above."""
    if game.mode == Mode.PRACTICE:
        count_try(seat, game)
        return wins_after(seat, game)
    if game.session.won:
        return 0
    add_missed(seat, game)
    return wins_after(seat, game)
