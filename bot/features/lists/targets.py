"""Where a draft's words go, in so few values that a slow call can load the rest by itself."""

import json
from array import array
from collections.abc import Sequence
from typing import NamedTuple

from bot.core.context import NotAllowed
from bot.core.queries import lists
from bot.features.lists import drafts
from bot.features.lists.drafts import Draft
from bot.features.lists.service import MAX_WORDS
from bot.game.packed import PackedEntries
from bot.storage.db import Db
from bot.words.changes.merging import Base


class Target(NamedTuple):
    """It must be the same each time that a job runs, so it has no token that is not stored yet."""

    list_key: str = ""
    version: int = 0
    replaces: bool = False
    user_id: int = 0
    token: str = ""

    def as_values(self) -> list[str | int]:
        """A list, since a slow call's arguments must be the same once they have been JSON."""
        return [self.list_key, self.version, self.replaces, self.user_id, self.token]


TargetValues = Sequence[str | int]


class Loaded(NamedTuple):
    pasted: str
    source: str
    base: Base


def load(db: Db, target: Target, choices: str) -> Loaded:
    """What the draft has stored so far, and its list. The cost grows with both."""
    if not target.token:
        return Loaded("", "", base_of(db, target, choices))
    draft = _stored(db, target)
    base = base_of(db, target, choices)._replace(reversal=draft.reversal)
    return Loaded(draft.pasted, draft.source, base)


def _stored(db: Db, target: Target) -> Draft:
    if draft := drafts.find(db, target.user_id, target.token):
        return draft
    raise NotAllowed("error-draft-gone")


def base_of(db: Db, target: Target, choices: str) -> Base:
    base = Base(MAX_WORDS, chosen_alphabet=json.loads(choices).get("alphabet", ""))
    if not target.list_key:
        return base
    places, entries = lists.placed_entries(db, target.list_key)
    # Versions only go up, so if this is still the right one, the words were read at it too.
    own = lists.find(db, target.list_key)
    if not own or own.version != target.version:
        raise NotAllowed("error-draft-gone")
    base = base._replace(alphabet=own.alphabet, replaces=target.replaces)
    return base._replace(entries=PackedEntries(entries), places=array("q", places))
