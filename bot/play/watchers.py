"""One private message when a group next opens a lobby."""

from bot.play.seat import NotAllowed, Seat
from bot.storage import chats, games, watchers
from bot.storage.games import Place

_MAX_WATCHERS = 200


def has_private_chat(seat: Seat) -> bool:
    """Telegram lets a bot write only to those who have started it."""
    return bool(games.last_move_at(seat.db, Place(seat.player.id)))


def toggle(seat: Seat) -> bool:
    """Whether the player is now waiting to be told."""
    if watchers.remove(seat.db, seat.place.chat_id, seat.player.id):
        return False
    add(seat)
    return True


def add(seat: Seat) -> None:
    if watchers.count(seat.db, seat.place.chat_id) >= _MAX_WATCHERS:
        raise NotAllowed("error-too-many-watchers", most=_MAX_WATCHERS)
    language = chats.load(seat.db, seat.player.id).language or seat.language
    watchers.add(seat.db, seat.place.chat_id, seat.player.id, language)


def to_tell(seat: Seat) -> dict[int, str]:
    """Each one's language. Whoever opens the lobby needs no telling."""
    waiting = watchers.take_all(seat.db, seat.place.chat_id)
    waiting.pop(seat.player.id, None)
    return waiting
