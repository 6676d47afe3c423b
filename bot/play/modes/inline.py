"""A board in a message that someone posted through the bot, in a chat that it cannot see."""

from bot.game.session import FULL_LIVES, Session
from bot.game.word import Entry
from bot.play.modes.rules import Rules
from bot.play.seat import Seat
from bot.storage import chats
from bot.storage.games import Game, Mode
from bot.words.dictionary import Dictionary
from bot.words.shelf import MAIN


class Inline(Rules):
    name = Mode.INLINE


def random_word(seat: Seat) -> str:
    return _words_of(seat, seat.player.id).random_entry(seat.house.random).text


def game_of(seat: Seat, word: str, sender_id: int, language: str, *, is_set: bool) -> Game:
    """`is_set` says that the sender chose the word. Otherwise it came from the sender's list."""
    entry, setter_id = Entry(word), None
    if is_set:
        setter_id = sender_id
    if not is_set:
        entries = _words_of(seat, sender_id).entries
        entry = next((each for each in entries if each.text == word), entry)
    session = Session(entry, FULL_LIVES)
    return Game(session, Mode.INLINE, starter_id=sender_id, setter_id=setter_id, language=language)


def _words_of(seat: Seat, user_id: int) -> Dictionary:
    """As it is in memory: a query is never stored, so it cannot wait for an edit to be read."""
    library = seat.house.library
    return library.find(seat.db, chats.load(seat.db, user_id).list_key) or library.shelf.lists[MAIN]
