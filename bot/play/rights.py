"""Who may do what in a group. In a private chat its one player may do everything.

Asking whether someone is an admin takes a call to Telegram, so it is asked last.
"""

from contextlib import suppress

from bot.play.seat import NotAllowed, Seat
from bot.storage.games import NOBODY

HOSTS_SETTINGS = {"language", "list_key", "category", "difficulty"}
NO_HOSTS = {"adder_id": NOBODY, "first_starter_id": NOBODY}


def hosts(seat: Seat) -> set[int | None]:
    """Whoever added the bot or started its first game, until an admin has set something."""
    return {seat.chat.adder_id, seat.chat.first_starter_id} - {NOBODY}


def is_host(seat: Seat) -> bool:
    return seat.player.id in hosts(seat)


def is_surely_admin(seat: Seat) -> bool:
    """False also if Telegram cannot tell."""
    with suppress(NotAllowed):
        return seat.is_admin()
    return False


def may_pick_words(seat: Seat) -> bool:
    return seat.place.is_private or is_host(seat) or seat.is_admin()


def note_adder(seat: Seat) -> None:
    if seat.chat.adder_id != NOBODY and seat.player.id > 0:
        seat.remember(adder_id=seat.player.id)


def take_start(seat: Seat) -> None:
    """The player starts a game here, or a lobby or a card, if that is allowed."""
    if not seat.place.is_group:
        return
    if seat.chat.admins_start and not seat.is_admin():
        raise NotAllowed("error-admins-start")
    if seat.chat.first_starter_id is None and seat.player.id > 0:
        seat.remember(first_starter_id=seat.player.id)


def check_may_bring(seat: Seat) -> None:
    """For words that a player has written: a list, a challenge, homework or a match's own."""
    if seat.place.is_group and seat.chat.admins_bring and not seat.is_admin():
        raise NotAllowed("error-admins-bring")
