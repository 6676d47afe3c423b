"""What the bot keeps about a group: where its messages are, its admins, and its new id."""

from bot.play.seat import Seat
from bot.storage import chats, games, people, posts, timers
from bot.storage.games import Game, Place
from bot.storage.outbox import lane_of

# After this many messages a group's board is out of sight, and the next tap brings it down.
BURIED_AFTER = 6
# Two things that a group keeps only for a while are kept as the timers that end them.
PANEL, ADMIN_CODE = "panel", "admin-code"
_PANEL_SECONDS, _ADMIN_CODE_SECONDS = 120, 3600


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


def panel_slot(seat: Seat) -> str:
    """The *panel* is the one message that answers a topic's taps on Menu, Review and the like."""
    return f"{PANEL}:{seat.place.thread_id}"


def put_on_panel(seat: Seat, content: str) -> bool:
    """Notes what the panel shows, by a checksum. False if it shows just that already."""
    closes_at = seat.now + _PANEL_SECONDS
    for timer in timers.of_kind(seat.db, seat.place.chat_id, PANEL):
        if timer.thread_id != seat.place.thread_id:
            continue
        if timer.subject == content:
            return False
        closes_at = min(closes_at, timer.due_at or seat.now)
        seat.cancel_timer(PANEL, timer.subject)
    seat.set_timer(PANEL, closes_at, content)
    return True


def close_panel(seat: Seat) -> None:
    """By now it may have scrolled away, so the next tap gets a new message."""
    posts.close(seat.db, lane_of(seat.place.chat_id), panel_slot(seat))


def trust_code(seat: Seat, code: str) -> None:
    """An admin has vouched for whoever was shown this code."""
    seat.set_timer(ADMIN_CODE, seat.now + _ADMIN_CODE_SECONDS, code)


def is_trusted(seat: Seat, code: str) -> bool:
    trusted = timers.of_kind(seat.db, seat.place.chat_id, ADMIN_CODE)
    return any(timer.subject == code for timer in trusted)


def upgrade(seat: Seat, old: int, new: int) -> bool:
    """Moves a group to its id as a supergroup, and the seat with it. False if that was done."""
    if not people.move_group(seat.db, old, new):
        return False
    seat.place, seat.chat = Place(new), chats.load(seat.db, new)
    seat.remember(greeted=1)
    return True
