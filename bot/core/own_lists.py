"""Looking up the lists that players have brought."""

import hashlib
import re
import threading
from itertools import count

from cachetools import LRUCache, cached

from bot.core.context import GameContext, NotAllowed
from bot.core.queries import lists
from bot.core.queries.lists import OwnList
from bot.game.recall import is_translation
from bot.storage.db import Db

_SAMPLE = 30
_LISTS_REMEMBERED = 2000


def find(context: GameContext, key: str) -> OwnList:
    if found := lists.find(context.db, key):
        return found
    raise NotAllowed("error-list-gone")


def mine(context: GameContext, key: str) -> OwnList:
    found = find(context, key)
    if found.owner_id != context.player.id:
        raise NotAllowed("error-not-owner")
    return found


def public_code(key: str) -> str:
    """Names a list to its owner alone, in a link whose text a whole group may see."""
    return hashlib.sha256(key.encode()).hexdigest()[:16]


def mine_by_code(context: GameContext, code: str) -> OwnList:
    """In links that earlier releases sent, the code is the list's key."""
    for own in lists.owned(context.db, context.player.id):
        if code in (public_code(own.key), own.key):
            return own
    raise NotAllowed("error-not-owner")


def name_of(context: GameContext, key: str) -> str | None:
    """None for a list that is a file, or that was deleted."""
    if found := _unless_a_file(context, key):
        return found.name
    return None


def picture_of(context: GameContext, key: str) -> str:
    if found := _unless_a_file(context, key):
        return found.picture
    return ""


def shows_clue(context: GameContext, key: str) -> bool:
    """Unless its owner has chosen, a list does if most of its clues are translations."""
    if not (found := _unless_a_file(context, key)):
        return False
    if found.shows_clue is not None:
        return bool(found.shows_clue)
    return _has_translations(context.db, found)


@cached(LRUCache(_LISTS_REMEMBERED), lambda db, own: (own.key, own.version), threading.Lock())
def _has_translations(db: Db, own: OwnList) -> bool:
    with_clues = [entry for entry in lists.sample(db, own.key, _SAMPLE) if entry.clue]
    return 2 * sum(map(is_translation, with_clues)) > len(with_clues)


def author_of(context: GameContext, key: str) -> int | None:
    if found := _unless_a_file(context, key):
        return found.owner_id
    return None


def _unless_a_file(context: GameContext, key: str) -> OwnList | None:
    if not key or key in context.services.library.files.lists:
        return None
    return lists.find(context.db, key)


def at_hand(context: GameContext) -> list[OwnList]:
    """The lists that this chat owns, then those that it has opened by a link."""
    return lists.owned(context.db, context.place.chat_id) + lists.followed(
        context.db, context.place.chat_id
    )


def unused_name(name: str, taken: set[str]) -> str:
    if name not in taken:
        return name
    stem = re.sub(r" \(\d+\)$", "", name)
    return next(other for n in count(2) if (other := f"{stem} ({n})") not in taken)
