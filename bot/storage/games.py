"""Stored games: a word, its settings and its moves."""

from dataclasses import dataclass, fields, replace
from enum import StrEnum
from typing import Any, NamedTuple

from bot.game.session import Session
from bot.game.word import Entry
from bot.storage.database import Db

NOBODY = 0
"""The id of no player: someone who asked to be forgotten, or the bot acting by itself."""


class Mode(StrEnum):
    """The first six values of `Game.mode`. A new mode needs no entry here."""

    CLASSIC = "classic"
    EVIL = "evil"
    DAILY = "daily"
    CHALLENGE = "challenge"
    PRACTICE = "practice"
    INLINE = "inline"


class Place(NamedTuple):
    """Where one game at a time is played: a chat, a topic of it, or an inline message."""

    chat_id: int
    thread_id: int = 0
    inline_id: str = ""

    @property
    def is_private(self) -> bool:
        return self.chat_id > 0

    @property
    def is_group(self) -> bool:
        return self.chat_id < 0


@dataclass(frozen=True, slots=True)
class Game:
    session: Session
    mode: str = Mode.CLASSIC
    list_key: str = ""
    ticket: str = ""
    """Names the daily word or the challenge, where a player has only one try."""
    id: int = 0
    moved_at: float = 0
    starter_id: int | None = None
    """This and the next three say who plays. Only a running, shared game stores them."""
    setter_id: int | None = None
    movers: tuple[int, ...] = ()
    mover_name: str = ""
    language: str = ""
    """Of an inline game, which has no chat to take it from."""
    buried: int = 0
    """How many messages the group has sent since the board was posted."""

    @property
    def slot(self) -> str:
        """The outbox's name for the messages that show this game."""
        return f"game:{self.id}"


_PLAIN_COLUMNS = [field.name for field in fields(Game) if field.name not in ("session", "movers")]
_IN_CHAT = f"""
    SELECT word, category, clue, lives, moves, movers, {", ".join(_PLAIN_COLUMNS)}
    FROM games WHERE chat_id = :chat_id AND inline_id = :inline_id"""
_IN_PLACE = f"{_IN_CHAT} AND thread_id = :thread_id"
_INSERT = """
    INSERT INTO games (chat_id, thread_id, inline_id, mode, list_key, ticket, language, lives,
        word, category, clue, moves, finished, moved_at, starter_id, setter_id, movers,
        mover_name, buried, counted)
    VALUES (:chat_id, :thread_id, :inline_id, :mode, :list_key, :ticket, :language, :lives,
        :text, :category, :clue, '', 0, :moved_at, :starter_id, :setter_id, '', '', 0, 0)
    RETURNING id"""


def running(db: Db, place: Place) -> Game | None:
    game = db.one(_game, f"{_IN_PLACE} ORDER BY id DESC LIMIT 1", **place._asdict())
    if game and not game.session.over:
        return game
    return None


def last_finished(db: Db, place: Place) -> Game | None:
    return db.one(
        _game, f"{_IN_PLACE} AND finished = 1 ORDER BY id DESC LIMIT 1", **place._asdict()
    )


def by_id(db: Db, place: Place, game_id: int) -> Game | None:
    """A game of this chat, in any of its topics."""
    return db.one(_game, f"{_IN_CHAT} AND id = :id", id=game_id, **place._asdict())


def _game(*row: Any) -> Game:
    word, category, clue, lives, moves, movers, *rest = row
    session = Session(Entry(word, category, clue), lives, tuple(moves.split()))
    others = dict(zip(_PLAIN_COLUMNS, rest, strict=True))
    return Game(session, movers=tuple(map(int, movers.split())), **others)


def add(db: Db, place: Place, game: Game) -> Game:
    names = ("list_key", "ticket", "language", "moved_at", "starter_id", "setter_id")
    values = {name: getattr(game, name) for name in names} | game.session.entry._asdict()
    values |= place._asdict() | {"mode": str(game.mode), "lives": game.session.lives}
    return replace(game, id=db.run(_INSERT, **values)[0][0])


def save(db: Db, game: Game) -> None:
    session = game.session
    # The word is saved too, since a mode may change it between moves.
    sql = """UPDATE games SET moves = :moves, finished = :over, moved_at = :at,
             word = :text, category = :category, clue = :clue WHERE id = :id"""
    state = {"moves": " ".join(session.moves), "over": int(session.over), "at": game.moved_at}
    db.run(sql, id=game.id, **state, **session.entry._asdict())
    if game.starter_id is not None:
        save_players(db, game)


def save_players(db: Db, game: Game) -> None:
    if game.session.over:
        game = Game(game.session, id=game.id)
    db.run(
        """UPDATE games SET starter_id = :starter, setter_id = :setter, movers = :movers,
           mover_name = :name WHERE id = :id""",
        starter=game.starter_id,
        setter=game.setter_id,
        movers=" ".join(map(str, game.movers)),
        name=game.mover_name,
        id=game.id,
    )


def mark_counted(db: Db, game_id: int) -> bool:
    """False if the game's ending has been counted before."""
    sql = "UPDATE games SET counted = 1 WHERE id = :id AND counted = 0 RETURNING id"
    return bool(db.run(sql, id=game_id)) or not game_id


def bury(db: Db, game_id: int, messages: int) -> None:
    db.run("UPDATE games SET buried = :messages WHERE id = :id", id=game_id, messages=messages)


def remove(db: Db, game_id: int) -> None:
    db.run("DELETE FROM games WHERE id = :id", id=game_id)


def tried_in(db: Db, player_id: int, ticket: str) -> int | None:
    """The game in which this player or group spent its one try."""
    sql = "SELECT game_id FROM tries WHERE player_id = :player AND ticket = :ticket"
    return db.one(int, sql, player=player_id, ticket=ticket)


def is_trying_elsewhere(db: Db, player_id: int, game: Game) -> bool:
    """Whether the player's one try at this word is another game, which is not over yet."""
    sql = """SELECT 1 FROM tries JOIN games ON games.id = tries.game_id
             WHERE player_id = :player AND tries.ticket = :ticket AND id <> :id AND finished = 0"""
    return bool(db.run(sql, player=player_id, ticket=game.ticket, id=game.id))


def spend_try(db: Db, player_id: int, game: Game) -> None:
    sql = """INSERT INTO tries (player_id, ticket, game_id) VALUES (:player, :ticket, :id)
             ON CONFLICT DO NOTHING"""
    db.run(sql, player=player_id, ticket=game.ticket, id=game.id)
