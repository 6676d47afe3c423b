"""Visitors, who play in a browser: which links let one in, their codes, and their end."""

from bot.core import access, people
from bot.core.context import GameContext, Player, Services
from bot.core.queries import admissions, chats, games
from bot.core.queries.games import Place
from bot.storage import visitors
from bot.storage.db import Db
from bot.storage.outbox import queue_of
from bot.storage.visitors import Visitor
from bot.util.days import DAY

DAYS_AWAY = 180
DAYS_TO_FIRST_GAME = 2
_CHECKED_AT_ONCE = 20


def context_of(services: Services, db: Db, now: float, visitor_id: int) -> GameContext:
    """For what is decided outside a move."""
    chat = chats.load(db, visitor_id)
    return GameContext(services, db, now, Place(visitor_id), Player(visitor_id, ""), chat)


def lets_in(context: GameContext, payload: str) -> bool:
    """Whether this link may make a visitor of a stranger. One that can be guessed never does."""
    way, _, token = payload.partition("_")
    if way == access.INVITE:
        return admissions.has_invitation(context.db, token)
    if access.sponsor_of(context, way, token):
        return True
    if context.services.by_invitation:
        return False
    features = context.features
    if way in features.items and (item := features.items[way].find(context.db, token)):
        return not admissions.is_banned(context.db, item.author_id)
    link = features.links.get(way)
    return bool(link and link.exists and link.exists(context.db, token))


def name_guest(context: GameContext, user_id: int, name: str) -> None:
    """A guest who came by a link that asks for a name has none until then."""
    if visitors.is_in_browser(user_id) and not access.may_admit(context, user_id):
        visitors.rename(context.db, user_id, name)


def guests_among(context: GameContext, user_ids: list[int]) -> list[Visitor]:
    """Their codes may be shown to a teacher. Someone who was invited has lists and classes of their
    own, which that would give away. In a trial there is nobody to hide them from."""
    in_browser = list(filter(visitors.is_in_browser, user_ids))
    if not (in_browser and context.services.web_url):
        return []
    found = visitors.among(context.db, in_browser)
    if context.services.is_trial:
        return found
    return [each for each in found if not access.may_admit(context, each.id)]


def renew_code(context: GameContext, visitor_id: int) -> None:
    """Whoever has used the old one is signed out, and so is the visitor."""
    visitors.change_code(context.db, visitor_id)
    if not context.services.is_trial:
        visitors.close_sessions(context.db, visitor_id)


def erase_absent(services: Services, db: Db, now: float) -> None:
    """Each visitor is looked at once a day."""
    for visitor in visitors.take_unchecked(db, now - DAY, now, _CHECKED_AT_ONCE):
        if now - visitor.seen_at < DAYS_TO_FIRST_GAME * DAY:
            continue
        context = context_of(services, db, now, visitor.id)
        if not db.lock_if_free([queue_of(visitor.id)]) and _is_gone(context, visitor):
            people.forget(context)


def _is_gone(context: GameContext, visitor: Visitor) -> bool:
    if any(each.needs_visitor(context) for each in context.features if each.needs_visitor):
        return False
    if context.now - visitor.seen_at > DAYS_AWAY * DAY:
        return True
    # Someone who was invited may have lists, though no game.
    return access.is_guest(context) and not games.has_made_a_move(context.db, visitor.id)
