"""Who gets in. Everyone but the banned, unless the owner has chosen ACCESS=invite."""

import secrets

from bot.play import homework
from bot.play.seat import Seat
from bot.storage import access, people, sets
from bot.storage.access import AS_A_GROUP, BY_HOMEWORK, BY_INVITATION, Admission
from bot.storage.database import Db

INVITE = "invite"
"""The part before the code in an invitation's link."""


def is_owner(seat: Seat) -> bool:
    return seat.player.id in seat.services.owner_ids


def is_banned(seat: Seat) -> bool:
    return not is_owner(seat) and access.is_banned(seat.db, seat.player.id, seat.place.chat_id)


def is_let_in(seat: Seat) -> bool:
    """In a group that has been let in, all its members are."""
    if seat.place.is_group:
        return is_member(seat, seat.place.chat_id)
    return is_member(seat, seat.player.id)


def is_member(seat: Seat, chat_id: int) -> bool:
    services = seat.services
    if not services.by_invitation or chat_id in services.owner_ids:
        return True
    return access.admission_of(seat.db, chat_id) is not None


def may_admit(seat: Seat, user_id: int) -> bool:
    """Only the owners, and those whom they invited, let others in."""
    if not seat.services.by_invitation or user_id in seat.services.owner_ids:
        return True
    admission = access.admission_of(seat.db, user_id)
    return admission is not None and admission.way == BY_INVITATION


def admit_by_link(seat: Seat, payload: str) -> None:
    """An invitation lets in the chat where it is opened, and a teacher's homework its pupil."""
    way, _, token = payload.partition("_")
    if may_admit(seat, seat.place.chat_id):
        return
    if way == INVITE and access.has_invitation(seat.db, token):
        access.admit(seat.db, _admission(seat, BY_INVITATION)._replace(invitation=token))
    if way == homework.KIND and not is_let_in(seat) and (teacher := _teacher_of(seat, token)):
        access.admit(seat.db, _admission(seat, BY_HOMEWORK)._replace(sponsor_id=teacher))


def _admission(seat: Seat, way: str) -> Admission:
    admission = Admission(seat.place.chat_id, way, seat.now)
    if seat.place.is_private:
        return admission._replace(name=seat.account or seat.player.name)
    return admission


def _teacher_of(seat: Seat, token: str) -> int | None:
    """None unless that homework lets pupils in."""
    work = sets.find(seat.db, token)
    if not (
        seat.place.is_private and work and (work.kind, work.state) == (homework.KIND, sets.OPEN)
    ):
        return None
    if may_admit(seat, work.owner_id) and not access.is_banned(seat.db, work.owner_id):
        return work.owner_id
    return None


def admit_group(seat: Seat) -> bool:
    """The player has just added the bot to it."""
    if not may_admit(seat, seat.player.id):
        return False
    access.admit(seat.db, _admission(seat, AS_A_GROUP)._replace(sponsor_id=seat.player.id))
    return True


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
