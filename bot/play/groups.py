"""What the bot keeps about a group: where its messages are, its admins, and its new id."""

from bot.play.seat import Seat
from bot.storage import chats, games, people, posts, timers
from bot.storage.games import Game, Place
from bot.storage.outbox import queue_of

# After this many messages a group's board is out of sight, and the next tap brings it down.
BURIED_AFTER = 6
# An anonymous admin's code is trusted for as long as a timer of this kind holds it.
ADMIN_CODE = "admin-code"
_ADMIN_CODE_SECONDS = 3600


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
    return posts.has(seat.db, queue_of(seat.place.chat_id), game.message_key, message_id)


def board_above(seat: Seat, game: Game, message_id: int) -> int | None:
    """The id of the game's last board before that message. It may be `posts.UNKNOWN`."""
    return posts.last_before(seat.db, queue_of(seat.place.chat_id), game.message_key, message_id)


def trust_code(seat: Seat, code: str) -> None:
    """An admin has vouched for whoever was shown this code."""
    seat.set_timer(ADMIN_CODE, seat.now + _ADMIN_CODE_SECONDS, code)


def is_trusted(seat: Seat, code: str) -> bool:
    trusted = timers.of_kind(seat.db, seat.place.chat_id, ADMIN_CODE)
    return any(timer.subject == code and timer.lasts_past(seat.sent_at) for timer in trusted)


def upgrade(seat: Seat, old: int, new: int) -> bool:
    """Moves a group to its id as a supergroup, and the seat with it. False if that was done."""
    if not people.move_group(seat.db, old, new):
        return False
    seat.place = Place(new)
    seat.chat = chats.load(seat.db, new)
    seat.remember(greeted=1)
    return True
