"""Lists that players bring: making, editing and deleting them."""

import secrets
from collections.abc import Sequence

from bot.core import own_lists
from bot.core.codes import short_code
from bot.core.context import GameContext, NotAllowed
from bot.core.items import Takedown
from bot.core.library import SMALL
from bot.core.queries import lists
from bot.core.queries.games import Game
from bot.core.queries.lists import OwnList, Trouble
from bot.game.word import Entry
from bot.storage.db import Db
from bot.util.plain_text import one_line

MAX_LISTS = 200
MAX_WORDS = 5000
MAX_WORDS_IN_ALL = 50_000
"""Of one person. A teacher with 200 lists of 100 words has 20,000."""
MAX_NAME = 40
COPY = "list-copy"
_WORDS_COPIED_IN_A_STEP = 500
_MAX_MOVED = 100
"""How far from its button's place a word is still looked for."""


def check_room(context: GameContext) -> list[OwnList]:
    owned = lists.owned(context.db, context.player.id)
    if len(owned) >= MAX_LISTS:
        raise NotAllowed("error-too-many-lists", most=MAX_LISTS)
    return owned


def check_quota(context: GameContext, more: int) -> None:
    """Someone who is over it from an earlier release keeps everything, and may still edit."""
    if more > 0 and lists.count_words(context.db, context.player.id) + more > MAX_WORDS_IN_ALL:
        raise NotAllowed("error-too-many-words", most=MAX_WORDS_IN_ALL)


def create(context: GameContext, name: str) -> OwnList:
    """An empty list, which must get its words in the same transaction."""
    new = _with_new_keys(OwnList("", context.player.id, _free_name(check_room(context), name)))
    lists.add(context.db, new)
    return new


def _with_new_keys(own: OwnList) -> OwnList:
    return own._replace(key=secrets.token_urlsafe(12), alias=secrets.token_urlsafe(12))


def _free_name(owned: Sequence[OwnList], name: str) -> str:
    name = one_line(name)[:MAX_NAME].strip()
    if not name:
        raise NotAllowed("error-no-name")
    return own_lists.unused_name(name, {each.name for each in owned})


def rename(context: GameContext, key: str, name: str) -> None:
    own = own_lists.mine(context, key)
    others = [each for each in lists.owned(context.db, context.player.id) if each.key != own.key]
    lists.rename(context.db, key, _free_name(others, name))


def copy(context: GameContext, key: str) -> OwnList | None:
    """With a link of its own, and no count of games. None if it is so large that a timer goes on
    with it, in steps that hold up nobody."""
    if context.timers_here(COPY):
        raise NotAllowed("error-still-copying")
    # A ban or a fault may have cut an earlier copy short.
    drop_partial_copy(context)
    old = own_lists.mine(context, key)
    check_quota(context, old.size)
    new = _with_new_keys(old)._replace(name=_free_name(check_room(context), old.name))
    lists.add(context.db, new, is_partial=True)
    if old.size <= SMALL:
        return copy_on(context, key)
    context.set_timer(COPY, context.now, key)
    return None


def copy_on(context: GameContext, key: str) -> OwnList | None:
    """One step of the player's copy of that list. Returns the copy once it is whole."""
    (new,) = lists.owned(context.db, context.player.id, is_partial=True)
    old = lists.find(context.db, key)
    if not old or old.version != new.version:
        raise NotAllowed("error-changed-while-copying")
    if (
        lists.copy_some_words(context.db, key, new.key, _WORDS_COPIED_IN_A_STEP)
        == _WORDS_COPIED_IN_A_STEP
    ):
        context.set_timer(COPY, context.now, key)
        return None
    lists.set_whole(context.db, new.key)
    return new


def drop_partial_copy(context: GameContext) -> None:
    if partial := lists.owned(context.db, context.player.id, is_partial=True):
        lists.remove(context.db, [each.key for each in partial])


def words(context: GameContext, key: str, first: int, most: int) -> list[Entry]:
    """From the list in memory, since the database would sort all of it to find a few."""
    return list(context.dictionary(own_lists.mine(context, key).key).entries[first : first + most])


def code_of(entry: Entry) -> str:
    """Names a word in a button, which has no room for a long one."""
    return short_code(entry.text)


def find_word(context: GameContext, key: str, code: str, near: int) -> Entry:
    """`near` is the word's place when its button was made. Removals since may have moved it up."""
    around = words(context, key, max(0, near - _MAX_MOVED), 2 * _MAX_MOVED)
    found = [entry for entry in around if code_of(entry) == code]
    if not found:
        raise NotAllowed("error-word-gone")
    return found[0]


def words_without(
    entries: Sequence[Entry], removed: Entry, near: int, first: int, most: int
) -> list[Entry]:
    """What `words` will give once the removal is committed."""
    if removed in entries[max(0, near - _MAX_MOVED) : first]:
        first += 1
    return [entry for entry in entries[first : first + most + 1] if entry != removed][:most]


def set_picture(context: GameContext, key: str, picture: str) -> None:
    lists.set_picture(context.db, own_lists.mine(context, key).key, picture)


def set_shows_clue(context: GameContext, key: str, is_on: bool) -> None:
    lists.set_shows_clue(context.db, own_lists.mine(context, key).key, is_on)


def most_missed(context: GameContext, key: str, most: int) -> list[Trouble]:
    return lists.most_missed(context.db, key, most)


def delete(context: GameContext, key: str) -> None:
    """Games, homework and practice hold copies of their words, so they go on."""
    lists.remove(context.db, [own_lists.mine(context, key).key])


def leave(context: GameContext, key: str) -> None:
    lists.unfollow(context.db, context.place.chat_id, key)
    if context.chat.list_key == key:
        context.remember(context.chat._replace(list_key="", category=""))


def count_game(context: GameContext, game: Game) -> None:
    """For the words missed most."""
    is_a_file = game.list_key in context.services.library.files.lists
    if is_a_file or not context.mode_of(game).tests_its_words:
        return
    own = lists.find(context.db, game.list_key)
    # Its owner is only trying it out.
    if own and {context.player.id, *game.movers} != {own.owner_id}:
        lists.count_game(context.db, game.list_key, game.session)


def take_down(db: Db, key: str) -> Takedown:
    lists.remove(db, [key])
    return Takedown(list_key=key)
