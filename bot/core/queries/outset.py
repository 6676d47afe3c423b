"""What nearly every update needs first, read by one statement."""

from typing import NamedTuple

from bot.core.queries import chats, games
from bot.core.queries.chats import Chat
from bot.core.queries.games import Game, Place
from bot.storage.db import Db, Row

_LOAD = f"""
    SELECT EXISTS (SELECT 1 FROM bans WHERE chat_id IN (:chat_id, :player_id)), chat.*, game.*
    FROM (SELECT 1) always LEFT JOIN ({chats.LOAD}) chat ON 1 = 1
                           LEFT JOIN ({games.ALL}) game ON game.id = ({games.RUNNING_ID})"""
_CHAT = slice(1, 1 + len(Chat._fields))


class Outset(NamedTuple):
    place: Place
    chat: Chat
    is_banned: bool
    """Whether the player or the chat is."""
    game_row: Row
    read_at: int
    """The value of `Db.statements` just after."""

    def running_game(self) -> Game | None:
        if self.game_row[0] is None:
            return None
        return games.from_row(*self.game_row)


def load(db: Db, place: Place, player_id: int) -> Outset:
    """A group that was upgraded is found under its new id."""
    (row,) = db.run(_LOAD, player_id=player_id, **place._asdict())
    chat = Chat._make(row[_CHAT])
    if chat.moved_to and chat.moved_to != place.chat_id:
        db.lock([chat.moved_to])
        return load(db, place._replace(chat_id=chat.moved_to), player_id)
    if chat.chat_id is None:
        chat = Chat(place.chat_id)
    return Outset(place, chat, bool(row[0]), row[_CHAT.stop :], db.statements)
