"""`/forget`."""

from bot.play import modes
from bot.play.seat import Seat
from bot.storage import people


def forget(seat: Seat) -> None:
    # Asked in a group, this changes the player's private chat as well.
    seat.db.lock([seat.player.id])
    for rules in modes.ALL:
        rules.before_forgetting(seat)
    people.erase_user(seat.db, seat.player.id)
