"""Lost words come back at growing intervals, until each has been won three times."""

from bot.game.session import Session
from bot.play.seat import NotAllowed, Seat
from bot.storage import lists, practice
from bot.storage.games import NOBODY, Game, Mode
from bot.storage.practice import Card
from bot.util.days import DAY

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
    return Game(
        Session(card.entry, seat.lives), Mode.PRACTICE, card.list_key, author_id=card.author_id
    )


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
    _save(seat, _card_of(seat, game)._replace(due_at=seat.now))


def put_first(seat: Seat, game: Game) -> None:
    """Has a lost word come before all that were lost in ordinary games."""
    _save(seat, _card_of(seat, game)._replace(due_at=0))


def count_try(seat: Seat, game: Game) -> None:
    """After a game of practice, its word comes back later or not at all."""
    card = _card_of(seat, game)
    if not game.session.won:
        _save(seat, card._replace(due_at=seat.now + _AFTER_A_RELAPSE))
        return
    wins = card.wins + 1
    if wins >= WINS_NEEDED:
        practice.remove(seat.db, seat.player.id, card.entry.text)
        return
    due_at = seat.now + _INTERVALS[wins]
    _save(seat, card._replace(wins=wins, due_at=due_at))


def wins_after(seat: Seat, game: Game) -> int:
    """Once `count_try` has run. A word that is gone has had all its wins."""
    card = practice.find(seat.db, seat.player.id, game.session.entry.text)
    if not card:
        return WINS_NEEDED
    return card.wins


def _card_of(seat: Seat, game: Game) -> Card:
    entry = game.session.entry
    new = Card(entry, game.list_key, 0, 0, game.author_id)
    return practice.find(seat.db, seat.player.id, entry.text) or new


def _save(seat: Seat, card: Card) -> None:
    # A game can be finished after its word's author has been forgotten, but it leaves no copy.
    if card.author_id != NOBODY:
        practice.save(seat.db, seat.player.id, card)
