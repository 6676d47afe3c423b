"""`/forget`."""

from bot.play.seat import Seat
from bot.storage import people


def forget(seat: Seat) -> None:
    # Asked in a group, this changes the player's private chat as well.
    seat.db.lock([seat.player.id])
    people.erase_user(seat.db, seat.player.id)
