"""What the bot keeps about a group: where its board is, and its move to a new id."""

from bot.play.seat import Seat
from bot.storage import chats, games, people, posts
from bot.storage.games import Game, Place
from bot.storage.outbox import lane_of

# After this many messages a group's board is out of sight, and the next tap brings it down.
BURIED_AFTER = 6


def count_message(seat: Seat) -> None:
    """Counts one more message below the board. Nothing else is kept of a group's conversation."""
    game = seat.running_game()
    if game and game.buried < BURIED_AFTER:
        games.bury(seat.db, game.id, game.buried + 1)


def note_new_board(seat: Seat, game: Game) -> None:
    """A board that was just posted has no messages below it."""
    if game.buried:
        games.bury(seat.db, game.id, 0)


def is_board(seat: Seat, game: Game, message_id: int) -> bool:
    return posts.has(seat.db, lane_of(seat.place.chat_id), game.slot, message_id)


def upgrade(seat: Seat, old: int, new: int) -> bool:
    """Moves a group to its id as a supergroup, and the seat with it. False if that was done."""
    if not people.move_group(seat.db, old, new):
        return False
    seat.place, seat.chat = Place(new), chats.load(seat.db, new)
    return True
