"""Lists that players bring: making, editing and deleting them."""

import hashlib
import re
import secrets
from collections.abc import Sequence
from itertools import count

from bot.game.word import Entry
from bot.play.codes import short_code
from bot.play.library import SMALL
from bot.play.seat import NotAllowed, Seat
from bot.storage import lists
from bot.storage.lists import OwnList, Trouble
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


def check_room(seat: Seat) -> list[OwnList]:
    owned = lists.owned(seat.db, seat.player.id)
    if len(owned) >= MAX_LISTS:
        raise NotAllowed("error-too-many-lists", most=MAX_LISTS)
    return owned


def check_quota(seat: Seat, more: int) -> None:
    """Someone who is over it from an earlier release keeps everything, and may still edit."""
    if more > 0 and lists.count_words(seat.db, seat.player.id) + more > MAX_WORDS_IN_ALL:
        raise NotAllowed("error-too-many-words", most=MAX_WORDS_IN_ALL)


def create(seat: Seat, name: str) -> OwnList:
    """An empty list, which must get its words in the same transaction."""
    new = _with_new_keys(OwnList("", seat.player.id, _free_name(check_room(seat), name)))
    lists.add(seat.db, new)
    return new


def _with_new_keys(own: OwnList) -> OwnList:
    return own._replace(key=secrets.token_urlsafe(12), daily_key=secrets.token_urlsafe(12))


def _free_name(owned: Sequence[OwnList], name: str) -> str:
    name = one_line(name)[:MAX_NAME].strip()
    if not name:
        raise NotAllowed("error-no-name")
    return unused_name(name, {each.name for each in owned})


def unused_name(name: str, taken: set[str]) -> str:
    if name not in taken:
        return name
    stem = re.sub(r" \(\d+\)$", "", name)
    return next(other for n in count(2) if (other := f"{stem} ({n})") not in taken)


def rename(seat: Seat, key: str, name: str) -> None:
    own = mine(seat, key)
    others = [each for each in lists.owned(seat.db, seat.player.id) if each.key != own.key]
    lists.rename(seat.db, key, _free_name(others, name))


def copy(seat: Seat, key: str) -> OwnList | None:
    """With a link of its own, and no count of games. None if it is so large that a timer goes on
    with it, in steps that hold up nobody."""
    if seat.timers_here(COPY):
        raise NotAllowed("error-still-copying")
    # A ban or a fault may have cut an earlier copy short.
    drop_partial_copy(seat)
    old = mine(seat, key)
    check_quota(seat, old.size)
    new = _with_new_keys(old)._replace(name=_free_name(check_room(seat), old.name))
    lists.add(seat.db, new, is_partial=True)
    if old.size <= SMALL:
        return copy_on(seat, key)
    seat.set_timer(COPY, seat.now, key)
    return None


def copy_on(seat: Seat, key: str) -> OwnList | None:
    """One step of the player's copy of that list. Returns the copy once it is whole."""
    (new,) = lists.owned(seat.db, seat.player.id, is_partial=True)
    old = lists.find(seat.db, key)
    if not old or old.version != new.version:
        raise NotAllowed("error-changed-while-copying")
    if (
        lists.copy_some_words(seat.db, key, new.key, _WORDS_COPIED_IN_A_STEP)
        == _WORDS_COPIED_IN_A_STEP
    ):
        seat.set_timer(COPY, seat.now, key)
        return None
    lists.set_whole(seat.db, new.key)
    return new


def drop_partial_copy(seat: Seat) -> None:
    if partial := lists.owned(seat.db, seat.player.id, is_partial=True):
        lists.remove(seat.db, [each.key for each in partial])


def words(seat: Seat, key: str, first: int, most: int) -> list[Entry]:
    """From the list in memory, since the database would sort all of it to find a few."""
    return list(seat.dictionary(mine(seat, key).key).entries[first : first + most])


def code_of(entry: Entry) -> str:
    """Names a word in a button, which has no room for a long one."""
    return short_code(entry.text)


def remove_word(seat: Seat, key: str, code: str, near: int) -> Entry:
    """`near` is the word's place when its button was made. Removals since may have moved it up."""
    around = words(seat, key, max(0, near - _MAX_MOVED), 2 * _MAX_MOVED)
    found = [entry for entry in around if code_of(entry) == code]
    if not found:
        raise NotAllowed("error-word-gone")
    if mine(seat, key).size == 1:
        raise NotAllowed("error-last-word")
    lists.remove_word(seat.db, key, found[0].text)
    return found[0]


def words_without(
    entries: Sequence[Entry], removed: Entry, near: int, first: int, most: int
) -> list[Entry]:
    """What `words` will give once `remove_word` is committed."""
    if removed in entries[max(0, near - _MAX_MOVED) : first]:
        first += 1
    return [entry for entry in entries[first : first + most + 1] if entry != removed][:most]


def find(seat: Seat, key: str) -> OwnList:
    if found := lists.find(seat.db, key):
        return found
    raise NotAllowed("error-list-gone")


def mine(seat: Seat, key: str) -> OwnList:
    found = find(seat, key)
    if found.owner_id != seat.player.id:
        raise NotAllowed("error-not-owner")
    return found


def public_code(key: str) -> str:
    """Names a list to its owner alone, in a link whose text a whole group may see."""
    return hashlib.sha256(key.encode()).hexdigest()[:16]


def mine_by_code(seat: Seat, code: str) -> OwnList:
    """In links that earlier releases sent, the code is the list's key."""
    for own in lists.owned(seat.db, seat.player.id):
        if code in (public_code(own.key), own.key):
            return own
    raise NotAllowed("error-not-owner")


def name_of(seat: Seat, key: str) -> str | None:
    """None for a list that is a file, or that was deleted."""
    if found := _unless_a_file(seat, key):
        return found.name
    return None


def picture_of(seat: Seat, key: str) -> str:
    if found := _unless_a_file(seat, key):
        return found.picture
    return ""


def author_of(seat: Seat, key: str) -> int | None:
    if found := _unless_a_file(seat, key):
        return found.owner_id
    return None


def _unless_a_file(seat: Seat, key: str) -> OwnList | None:
    if not key or key in seat.services.library.files.lists:
        return None
    return lists.find(seat.db, key)


def set_picture(seat: Seat, key: str, picture: str) -> None:
    lists.set_picture(seat.db, mine(seat, key).key, picture)


def most_missed(seat: Seat, key: str, most: int) -> list[Trouble]:
    return lists.most_missed(seat.db, key, most)


def at_hand(seat: Seat) -> list[OwnList]:
    """The lists that this chat owns, then those that it has opened by a link."""
    return lists.owned(seat.db, seat.place.chat_id) + lists.followed(seat.db, seat.place.chat_id)


def delete(seat: Seat, key: str) -> None:
    """Games, homework and practice hold copies of their words, so they go on."""
    lists.remove(seat.db, [mine(seat, key).key])


def leave(seat: Seat, key: str) -> None:
    lists.unfollow(seat.db, seat.place.chat_id, key)
    if seat.chat.list_key == key:
        seat.remember(list_key="", category="")
