"""Who gets in. Everyone but the banned, unless the owner has chosen ACCESS=invite."""

import secrets

from bot.play import homework
from bot.play.seat import Seat
from bot.storage import access, people, sets
from bot.storage.database import Db

INVITE = "invite"
"""The part before the code in an invitation's link."""


def is_owner(seat: Seat) -> bool:
    return seat.player.id in seat.house.owner_ids


def is_banned(seat: Seat) -> bool:
    return not is_owner(seat) and access.is_banned(seat.db, seat.player.id, seat.place.chat_id)


def is_let_in(seat: Seat) -> bool:
    """In a group that has been let in, all its members are."""
    if seat.place.is_group:
        return is_member(seat, seat.place.chat_id)
    return is_member(seat, seat.player.id)


def is_member(seat: Seat, chat_id: int) -> bool:
    house = seat.house
    if not house.by_invitation or chat_id in house.owner_ids:
        return True
    return access.is_admitted(seat.db, chat_id)


def admit_by_link(seat: Seat, payload: str) -> bool:
    """An invitation lets in the chat where it is opened, and a member's homework its pupil."""
    way, _, token = payload.partition("_")
    is_invited = way == INVITE and access.has_invitation(seat.db, token)
    if is_invited or (way == homework.KIND and _is_a_members_homework(seat, token)):
        return access.admit(seat.db, seat.place.chat_id)
    return False


def _is_a_members_homework(seat: Seat, token: str) -> bool:
    work = sets.find(seat.db, token)
    if not (
        seat.place.is_private and work and (work.kind, work.state) == (homework.KIND, sets.OPEN)
    ):
        return False
    return is_member(seat, work.owner_id) and not access.is_banned(seat.db, work.owner_id)


def admit_group(seat: Seat) -> bool:
    """The player has just added the bot to it."""
    return is_member(seat, seat.player.id) and access.admit(seat.db, seat.place.chat_id)


def dismiss_group(seat: Seat) -> None:
    """The bot was removed, and whoever adds it next need not be a member."""
    access.dismiss(seat.db, seat.place.chat_id)


def has_anything_stored(seat: Seat) -> bool:
    """Of someone who played before the bot was made private, or before a ban."""
    return people.knows(seat.db, seat.player.id)


def invite(db: Db, now: float) -> str:
    """The payload of a new invitation's link."""
    access.add_invitation(db, code := secrets.token_urlsafe(18), now)
    return f"{INVITE}_{code}"
