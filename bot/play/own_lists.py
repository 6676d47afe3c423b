"""Lists that players bring: making, growing, and deleting them."""

import secrets
from collections.abc import Sequence
from itertools import count

from bot.game.alphabet import fold, unmarked
from bot.game.word import Entry
from bot.play.seat import NotAllowed, Seat
from bot.storage import lists
from bot.storage.lists import OwnList, Trouble

MOST_LISTS = 20
MOST_WORDS = 5000
MOST_NAME = 40


def check_room(seat: Seat) -> list[OwnList]:
    owned = lists.owned(seat.db, seat.player.id)
    if len(owned) >= MOST_LISTS:
        raise NotAllowed("error-too-many-lists", most=MOST_LISTS)
    return owned


def create(seat: Seat, name: str) -> OwnList:
    """An empty list: `add_words` must follow in the same transaction."""
    taken = {each.name for each in check_room(seat)}
    name = "".join(filter(str.isprintable, name))[:MOST_NAME].strip()
    if name in taken:
        name = next(other for n in count(2) if (other := f"{name} ({n})") not in taken)
    new = OwnList(secrets.token_urlsafe(12), seat.player.id, name)
    lists.add(seat.db, new)
    return new


def add_words(seat: Seat, own: OwnList, entries: Sequence[Entry]) -> int:
    """Returns how many the list did not have yet."""
    known = {fold(unmarked(entry.text)) for entry in lists.entries(seat.db, own.key)}
    new = [entry for entry in entries if fold(unmarked(entry.text)) not in known]
    if own.size + len(new) > MOST_WORDS:
        raise NotAllowed("reading-too-many-words", most=MOST_WORDS)
    lists.add_words(seat.db, own.key, new)
    return len(new)


def find(seat: Seat, key: str) -> OwnList:
    if found := lists.find(seat.db, key):
        return found
    raise NotAllowed("error-list-gone")


def mine(seat: Seat, key: str) -> OwnList:
    found = find(seat, key)
    if found.owner_id != seat.player.id:
        raise NotAllowed("error-not-owner")
    return found


def name_of(seat: Seat, key: str) -> str | None:
    """None for a list that is a file, or that was deleted."""
    if found := _unless_a_file(seat, key):
        return found.name
    return None


def picture_of(seat: Seat, key: str) -> str:
    if found := _unless_a_file(seat, key):
        return found.picture
    return ""


def _unless_a_file(seat: Seat, key: str) -> OwnList | None:
    if not key or key in seat.house.library.shelf.lists:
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
    """Games and practice hold copies of their words, so they go on."""
    lists.remove(seat.db, mine(seat, key).key)


def leave(seat: Seat, key: str) -> None:
    lists.unfollow(seat.db, seat.place.chat_id, key)
    if seat.chat.list_key == key:
        seat.remember(list_key="", category="")
