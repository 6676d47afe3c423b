"""A board in a message that someone posted through the bot, in a chat that it cannot see."""

from bot.game.session import FULL_LIVES, Session
from bot.game.word import Entry
from bot.play.modes.rules import Rules
from bot.play.seat import Seat
from bot.storage import chats, lists
from bot.storage.games import Game, Mode
from bot.words.shelf import MAIN


class Inline(Rules):
    name = Mode.INLINE


def random_word(seat: Seat) -> str:
    """An inline query is never stored, so it cannot wait for a list to be loaded or reread."""
    key, random = seat.list_key, seat.house.random
    if own := lists.find(seat.db, key):
        return lists.word_at(seat.db, key, random.randrange(own.size))
    return seat.house.library.shelf.lists[key].random_entry(random).text


def game_of(seat: Seat, word: str, sender_id: int, language: str, *, is_set: bool) -> Game:
    """`is_set` says that the sender chose the word. Otherwise it came from the sender's list."""
    entry, setter_id = Entry(word), None
    if is_set:
        setter_id = sender_id
    else:
        entry = _with_its_hints(seat, word, chats.load(seat.db, sender_id).list_key)
    session = Session(entry, FULL_LIVES)
    return Game(session, Mode.INLINE, starter_id=sender_id, setter_id=setter_id, language=language)


def _with_its_hints(seat: Seat, word: str, list_key: str) -> Entry:
    if own := lists.entry(seat.db, list_key, word):
        return own
    shelved = seat.house.library.shelf.lists
    return shelved.get(list_key, shelved[MAIN]).by_text.get(word, Entry(word))
