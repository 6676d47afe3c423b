"""Changing a chat's settings. A running game keeps its word and its lives."""

from typing import Any

from bot.play import rights
from bot.play.seat import NotAllowed, Seat
from bot.storage import chats, games, lists
from bot.storage.games import Mode
from bot.util import languages
from bot.words.file_lists import MAIN


def may_change(seat: Seat) -> bool:
    return seat.place.is_private or seat.is_admin()


def change(seat: Seat, **settings: Any) -> None:
    if seat.place.is_private:
        return seat.remember(**settings)
    is_for_a_host = rights.is_host(seat) and settings.keys() <= rights.HOSTS_SETTINGS
    if is_for_a_host and not rights.is_surely_admin(seat):
        return seat.remember(**settings)
    if not seat.is_admin():
        raise NotAllowed("error-admins-only")
    return seat.remember(**settings, **rights.NO_HOSTS)


def choose_list(seat: Seat, key: str) -> None:
    if not seat.has_list(key):
        raise NotAllowed("error-list-gone")
    category = ""
    if key == (seat.chat.list_key or MAIN):
        category = seat.chat.category
    change(seat, list_key=key, category=category)
    follow_list(seat, key)


def follow_list(seat: Seat, key: str) -> None:
    if (own := lists.find(seat.db, key)) and own.owner_id != seat.place.chat_id:
        lists.follow(seat.db, seat.place.chat_id, key)


def list_to_offer(seat: Seat, language: str) -> str:
    if seat.place.is_group and not rights.is_host(seat):
        return ""
    return native_list(seat, language)


def native_list(seat: Seat, language: str) -> str:
    """The shipped list in that language, until the chat has chosen any list."""
    files = seat.services.library.files.lists
    has_own_words = language in (languages.DEFAULT, files[MAIN].alphabet.name)
    if seat.chat.list_key or has_own_words or language not in files:
        return ""
    return language


def take_offer(seat: Seat, key: str) -> None:
    """The first time, an untouched game makes way: the player has not chosen its language."""
    first_choice = not seat.chat.list_key
    choose_list(seat, key)
    game = seat.running_game()
    if first_choice and game and game.mode == Mode.CLASSIC and not game.session.moves:
        games.remove(seat.db, game.id)
        chats.unmeet(seat.db, seat.place.chat_id, [game.session.entry.text])
