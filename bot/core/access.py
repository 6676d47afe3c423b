"""Who gets in. Everyone but the banned, unless the owner has chosen ACCESS=invite."""

import secrets

from bot.core import people
from bot.core.context import GameContext, NotAllowed
from bot.core.queries import admissions
from bot.core.queries.admissions import AS_A_GROUP, BY_INVITATION, Admission
from bot.storage import visitors
from bot.storage.db import Db

INVITE = "invite"
"""The part before the code in an invitation's link."""


def is_owner(context: GameContext) -> bool:
    return context.player.id in context.services.owner_ids


def is_let_in(context: GameContext) -> bool:
    """In a group that has been let in, all its members are."""
    if context.place.is_group:
        return is_member(context, context.place.chat_id)
    return is_member(context, context.player.id)


def is_member(context: GameContext, chat_id: int) -> bool:
    services = context.services
    if not services.by_invitation or chat_id in services.owner_ids:
        return True
    return admissions.admission_of(context.db, chat_id) is not None


def may_admit(context: GameContext, user_id: int) -> bool:
    """Only the owners, and those whom they invited, let others in."""
    services = context.services
    is_open = not services.by_invitation
    if visitors.is_in_browser(user_id):
        # Anyone with a link can become a visitor, any number of times and under any name.
        is_open = services.is_trial
    if is_open or user_id in services.owner_ids:
        return True
    admission = admissions.admission_of(context.db, user_id)
    return admission is not None and admission.way == BY_INVITATION


def is_guest(context: GameContext) -> bool:
    """A visitor without an invitation, who may only play."""
    return context.place.is_in_browser and not may_admit(context, context.player.id)


def check_may_publish(context: GameContext) -> None:
    """Before the player's own words are stored, or a link of theirs is made."""
    if is_guest(context):
        raise NotAllowed("error-guest")


def admit_by_link(context: GameContext, payload: str) -> None:
    """An invitation lets in the chat where it is opened, and so may a feature's link."""
    way, _, token = payload.partition("_")
    if may_admit(context, context.place.chat_id):
        return
    if way == INVITE and admissions.has_invitation(context.db, token):
        admissions.admit(context.db, _admission(context, BY_INVITATION)._replace(invitation=token))
        # A teacher may have seen the code of a visitor who was a guest until now.
        visitors.change_code(context.db, context.place.chat_id)
    if not is_let_in(context) and (sponsor := sponsor_of(context, way, token)):
        admissions.admit(context.db, _admission(context, way)._replace(sponsor_id=sponsor))


def _admission(context: GameContext, way: str) -> Admission:
    admission = Admission(context.place.chat_id, way, context.now)
    if context.place.is_private:
        return admission._replace(name=context.account or context.player.name)
    return admission


def sponsor_of(context: GameContext, way: str, token: str) -> int | None:
    link = context.features.links.get(way)
    if not (context.place.is_private and link and link.sponsor):
        return None
    sponsor = link.sponsor(context, token)
    if sponsor and may_admit(context, sponsor) and not admissions.is_banned(context.db, sponsor):
        return sponsor
    return None


def admit_group(context: GameContext) -> bool:
    """The player has just added the bot to it."""
    if not may_admit(context, context.player.id):
        return False
    admissions.admit(
        context.db, _admission(context, AS_A_GROUP)._replace(sponsor_id=context.player.id)
    )
    return True


def dismiss_group(context: GameContext) -> None:
    """The bot was removed, and whoever adds it next need not be a member."""
    admissions.dismiss(context.db, context.place.chat_id)


def has_anything_stored(context: GameContext) -> bool:
    """Of someone who played before the bot was made private, or before a ban."""
    return people.knows(
        (each.user_data for each in context.features), context.db, context.player.id
    )


def invite(db: Db, now: float) -> str:
    """The payload of a new invitation's link."""
    admissions.add_invitation(db, code := secrets.token_urlsafe(18), now)
    return f"{INVITE}_{code}"
