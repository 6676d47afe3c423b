"""Visitors, who play in a browser: which links let one in, and when one is erased."""

from bot.core import access, people
from bot.core.context import GameContext, Player, Services
from bot.core.queries import admissions, chats, games
from bot.core.queries.games import Place
from bot.storage import visitors
from bot.storage.database import Db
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


def take_name(context: GameContext, name: str) -> None:
    """A visitor who came by a link that asks for a name has none until then."""
    if context.place.is_in_browser and not context.player.name:
        visitors.rename(context.db, context.player.id, name)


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
