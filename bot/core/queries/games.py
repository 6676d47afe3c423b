"""Stored games: a word, its settings and its moves."""

from dataclasses import dataclass, fields, replace
from typing import Any, NamedTuple

from bot.core.queries import entries, traces
from bot.game.errors import Refusal
from bot.game.session import Session
from bot.game.word import make_entry
from bot.storage import visitors
from bot.storage.db import Db

NOBODY = 0
"""The id of no player: someone who asked to be forgotten, or the bot acting by itself."""
PAUSED = -1
"""As `parked_at`, it marks a game that the player has put aside, and that does not come back
unasked."""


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

    @property
    def is_in_browser(self) -> bool:
        return visitors.is_in_browser(self.chat_id)


@dataclass(frozen=True, slots=True)
class Game:
    session: Session
    mode: str = ""
    list_key: str = ""
    try_key: str = ""
    """Names the word, if a player has only one try at it. In SQL it is `ticket`."""
    id: int = 0
    moved_at: float = 0
    starter_id: int | None = None
    """This and the next three say who plays. Only a shared game stores them, and once it is over,
    only its setter."""
    setter_id: int | None = None
    movers: tuple[int, ...] = ()
    mover_name: str = ""
    language: str = ""
    """Of an inline game, which has no chat to take it from."""
    buried: int = 0
    """How many messages the group has sent since the board was posted."""
    talk: int = 0
    """How many of those were talk, and came after the last move."""
    picture: str = ""
    """Set if the game must be drawn with this picture, whatever the chat has chosen."""
    parked_at: float = 0
    """When another game took its place, or 0."""
    author_id: int | None = None
    """The player who wrote its word, if one did. It is NOBODY once that player is forgotten."""
    lesson: str = ""
    """The learning session that it is a step of, if any."""

    @property
    def message_key(self) -> str:
        """The outbox's name for the messages that show this game."""
        return f"game:{self.id}"


_PLAIN_COLUMNS = [field.name for field in fields(Game) if field.name not in ("session", "movers")]
_STORED_AS = ", ".join(_PLAIN_COLUMNS).replace("try_key", "ticket")
_COLUMNS = f"{entries.COLUMNS}, lives, moves, given, answer, movers, {_STORED_AS}"
_IN_CHAT = f"SELECT {_COLUMNS} FROM games WHERE chat_id = :chat_id AND inline_id = :inline_id"
_IN_PLACE = f"{_IN_CHAT} AND thread_id = :thread_id"
ALL = f"SELECT {_COLUMNS} FROM games"
RUNNING_ID = """SELECT id FROM games WHERE chat_id = :chat_id AND inline_id = :inline_id
    AND thread_id = :thread_id AND finished = 0 AND parked_at = 0 ORDER BY id DESC LIMIT 1"""
_RUNNING = f"{ALL} WHERE id = ({RUNNING_ID})"
_INSERT = f"""
    INSERT INTO games (chat_id, thread_id, inline_id, mode, list_key, ticket, language, lives,
        {entries.COLUMNS}, given, picture, moves, finished, moved_at, starter_id, setter_id,
        movers, mover_name, buried, author_id, lesson)
    VALUES (:chat_id, :thread_id, :inline_id, :mode, :list_key, :try_key, :language, :lives,
        {entries.PARAMETERS}, :given, :picture, '', 0, :moved_at, :starter_id, :setter_id,
        '', '', 0, :author_id, :lesson)
    RETURNING id"""
# A game that was parked may end after newer ones, so the newest is not always the last.
_RECENT = "ORDER BY id DESC LIMIT 200"


def running(db: Db, place: Place) -> Game | None:
    return db.one(from_row, _RUNNING, **place._asdict())


def parked(db: Db, place: Place) -> list[Game]:
    """The one that was parked last comes first."""
    sql = f"{_IN_PLACE} AND finished = 0 AND parked_at > 0 ORDER BY parked_at DESC, id DESC"
    return db.all(from_row, sql, **place._asdict())


def paused(db: Db, place: Place) -> list[Game]:
    sql = f"{_IN_PLACE} AND finished = 0 AND parked_at = {PAUSED}"
    return db.all(from_row, sql, **place._asdict())


def park(db: Db, game_id: int, at: float) -> None:
    """With 0, the game is the running one again."""
    db.run("UPDATE games SET parked_at = :at WHERE id = :id", id=game_id, at=at)


def last_finished(db: Db, place: Place) -> Game | None:
    recent = f"{_IN_PLACE} AND finished = 1 {_RECENT}"
    sql = f"SELECT * FROM ({recent}) recent ORDER BY moved_at DESC, id DESC LIMIT 1"
    return db.one(from_row, sql, **place._asdict())


def all_finished(db: Db, place: Place) -> list[Game]:
    return db.all(from_row, f"{_IN_PLACE} AND finished = 1 ORDER BY id", **place._asdict())


def has_played(db: Db, place: Place, mode: str, list_key: str) -> bool:
    """A game that is not finished counts too."""
    sql = f"{_IN_PLACE} AND mode = :mode AND list_key = :list_key LIMIT 1"
    return bool(db.run(sql, mode=mode, list_key=list_key, **place._asdict()))


def old(db: Db, modes: list[str], before: float, most: int) -> list[tuple[int, int]]:
    """The ids of games that ended before that time, each with its chat's."""
    sql = """SELECT id, chat_id FROM games WHERE finished = 1 AND mode IN :modes
             AND moved_at < :before ORDER BY mode, moved_at LIMIT :most"""
    return db.run(sql, modes=modes, before=before, most=most)


def of_forgotten_authors(db: Db, shared_before: float, most: int) -> list[tuple[int, int]]:
    """Like `old`. Those that are running, or that a group shows, must be older than that."""
    sql = """SELECT id, chat_id FROM games WHERE author_id = 0
             AND (moved_at < :before OR finished = 1 AND chat_id > 0) LIMIT :most"""
    return db.run(sql, before=shared_before, most=most)


def take_out(db: Db, game_ids: list[int]) -> list[tuple[Place, Game]]:
    """Deletes those of the games that are still there, and returns them."""
    sql = f"DELETE FROM games WHERE id IN :ids RETURNING chat_id, thread_id, inline_id, {_COLUMNS}"
    return [(Place(*row[:3]), from_row(*row[3:])) for row in db.run(sql, ids=game_ids)]


def drop_one(db: Db, game_id: int) -> list[tuple[int, Place]]:
    """This and the next three delete games, and return the id and the place of each."""
    return _drop(db, "id = :value", game_id)


def drop_unfinished_tries(db: Db, try_key: str) -> list[tuple[int, Place]]:
    """Those whose try key is this one, or begins with it and a colon."""
    return _drop(
        db, "finished = 0 AND substr(ticket || ':', 1, length(:value)) = :value", f"{try_key}:"
    )


def drop_unfinished_on_list(db: Db, list_key: str) -> list[tuple[int, Place]]:
    return _drop(db, "finished = 0 AND list_key = :value", list_key)


def drop_shared_by_author(db: Db, author_id: int) -> list[tuple[int, Place]]:
    return _drop(db, "finished = 0 AND chat_id <= 0 AND author_id = :value", author_id)


def _drop(db: Db, condition: str, value: str | int) -> list[tuple[int, Place]]:
    sql = f"DELETE FROM games WHERE {condition} RETURNING id, chat_id, thread_id, inline_id"
    return [(number, Place(*place)) for number, *place in db.run(sql, value=value)]


def last_move_at(db: Db, place: Place) -> float:
    sql = f"SELECT coalesce(max(moved_at), 0) FROM ({_IN_PLACE} {_RECENT}) recent"
    return max(db.one(float, sql, **place._asdict()) or 0, traces.last_move(db, place.chat_id))


def has_made_a_move(db: Db, user_id: int) -> bool:
    """In private."""
    sql = "SELECT 1 FROM games WHERE chat_id = :user AND inline_id = '' AND moves <> '' LIMIT 1"
    return bool(db.run(sql, user=user_id) or traces.last_move(db, user_id))


def by_id(db: Db, place: Place, game_id: int) -> Game | None:
    """A game of this chat, in any of its topics."""
    return db.one(from_row, f"{_IN_CHAT} AND id = :id", id=game_id, **place._asdict())


def from_row(*row: Any) -> Game:
    lives, moves, given, answer, movers, *rest = row[entries.COUNT :]
    entry = make_entry(*row[: entries.COUNT])
    session = Session(entry, lives, tuple(moves.split()), tuple(given), answer)
    others = dict(zip(_PLAIN_COLUMNS, rest, strict=True))
    return Game(session, movers=tuple(map(int, movers.split())), **others)


def add(db: Db, place: Place, game: Game) -> Game:
    # An inline message has one game for good, and an old copy of its first board may be tapped.
    if place.inline_id and traces.has_ended(db, place.inline_id):
        raise Refusal("error-game-over")
    names = ("list_key", "try_key", "language", "moved_at", "starter_id", "setter_id", "picture")
    values = {name: getattr(game, name) for name in names} | entries.values(game.session.entry)
    values |= place._asdict() | {"mode": game.mode, "lives": game.session.lives}
    values |= {"author_id": game.author_id, "lesson": game.lesson}
    values["given"] = "".join(game.session.given)
    return replace(game, id=db.run(_INSERT, **values)[0][0])


def save(db: Db, game: Game) -> None:
    session = game.session
    # The word is saved too, since a mode may change it between moves.
    sql = f"""UPDATE games SET moves = :moves, finished = :over, moved_at = :at, talk = :talk,
             given = :given, answer = :answer, {entries.ASSIGNMENTS} WHERE id = :id"""
    state = {"moves": " ".join(session.moves), "over": int(session.over), "at": game.moved_at}
    state |= {"given": "".join(session.given), "answer": session.answer}
    db.run(sql, id=game.id, talk=game.talk, **state, **entries.values(session.entry))
    if game.starter_id is not None:
        save_players(db, game)


def save_players(db: Db, game: Game) -> None:
    if game.session.over:
        # A report of the ending must still find who set the word.
        game = Game(game.session, id=game.id, setter_id=game.setter_id)
    db.run(
        """UPDATE games SET starter_id = :starter, setter_id = :setter, movers = :movers,
           mover_name = :name WHERE id = :id""",
        starter=game.starter_id,
        setter=game.setter_id,
        movers=" ".join(map(str, game.movers)),
        name=game.mover_name,
        id=game.id,
    )


def bury(db: Db, game_id: int, messages: int) -> None:
    db.run("UPDATE games SET buried = :messages WHERE id = :id", id=game_id, messages=messages)


def set_talk(db: Db, game_id: int, messages: int) -> None:
    db.run("UPDATE games SET talk = :messages WHERE id = :id", id=game_id, messages=messages)


def remove(db: Db, game_id: int) -> None:
    db.run("DELETE FROM games WHERE id = :id", id=game_id)


def tried_in(db: Db, player_id: int, try_key: str) -> int | None:
    """The game in which this player or group spent its one try."""
    sql = "SELECT game_id FROM tries WHERE player_id = :player AND ticket = :try_key"
    return db.one(int, sql, player=player_id, try_key=try_key)


def is_trying_elsewhere(db: Db, player_id: int, game: Game) -> bool:
    """Whether the player's one try at this word is another game, which is not over yet."""
    sql = """SELECT 1 FROM tries JOIN games ON games.id = tries.game_id
             WHERE player_id = :player AND tries.ticket = :try_key AND id <> :id AND finished = 0"""
    return bool(db.run(sql, player=player_id, try_key=game.try_key, id=game.id))


def try_keys_of(db: Db, player_id: int) -> list[str]:
    return db.all(str, "SELECT ticket FROM tries WHERE player_id = :player", player=player_id)


def spend_try(db: Db, player_id: int, game: Game) -> None:
    sql = """INSERT INTO tries (player_id, ticket, game_id) VALUES (:player, :try_key, :id)
             ON CONFLICT DO NOTHING"""
    db.run(sql, player=player_id, try_key=game.try_key, id=game.id)


def give_tries_back(db: Db, player_id: int, try_key: str) -> None:
    """Those whose keys begin with this one and a colon. Any that is unfinished is dropped."""
    values = {"player": player_id, "start": f"{try_key}:"}
    chosen = "substr(ticket, 1, length(:start)) = :start"
    db.run(f"DELETE FROM tries WHERE player_id = :player AND {chosen}", **values)
    sql = f"DELETE FROM games WHERE chat_id = :player AND finished = 0 AND {chosen}"
    db.run(sql, **values)


def give_to_author(db: Db, try_keys: list[str], old: int, new: int) -> None:
    """The unfinished games whose try keys begin with one of these and a colon."""
    sql = "SELECT id, ticket FROM games WHERE author_id = :old AND finished = 0"
    starts = tuple(f"{each}:" for each in try_keys)
    ids = [game_id for game_id, ticket in db.run(sql, old=old) if ticket.startswith(starts)]
    db.run("UPDATE games SET author_id = :new WHERE id IN :ids", new=new, ids=ids)
