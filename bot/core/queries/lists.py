"""Players' own word lists, who follows them, and how their words fare."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot.core.queries.admissions import NOT_BANNED
from bot.core.queries.entries import ASSIGNMENTS, COLUMNS, PARAMETERS, values
from bot.game.session import Session
from bot.game.word import Entry, make_entry
from bot.storage import erasures
from bot.storage.db import Db
from bot.storage.erasures import Rows


class OwnList(NamedTuple):
    key: str
    """Random, and so also the secret part of the share link."""
    owner_id: int
    name: str
    size: int = 0
    picture: str = ""
    """If set, the list's games are drawn with it for everyone."""
    alphabet: str = ""
    version: int = 0
    """Goes up with every change of its words."""
    alias: str = ""
    """Stands for the list in a link that must not open the list itself."""
    shows_clue: int | None = None
    """Whether its games show the clue from the start, if its owner has said."""


class Trouble(NamedTuple):
    word: str
    games: int
    losses: int


_SELECT = f"SELECT list_key, {', '.join(OwnList._fields[1:])} FROM lists"
ROWS = [Rows(erasures.LIST, "list_words", "list_key", "word")]
_PLAYABLE = f"is_partial = 0 AND owner_id {NOT_BANNED}"


def find(db: Db, key: str) -> OwnList | None:
    return db.one(OwnList, f"{_SELECT} WHERE list_key = :key AND {_PLAYABLE}", key=key)


def owner_of(db: Db, key: str) -> int | None:
    return db.one(int, "SELECT owner_id FROM lists WHERE list_key = :key", key=key)


def key_for_alias(db: Db, alias: str) -> str | None:
    return db.one(str, "SELECT list_key FROM lists WHERE alias = :key", key=alias)


def owned(db: Db, owner_id: int, *, is_partial: bool = False) -> list[OwnList]:
    """A partial list is a copy that does not have all its words yet."""
    sql = f"{_SELECT} WHERE owner_id = :owner AND is_partial = :partial ORDER BY name"
    return db.all(OwnList, sql, owner=owner_id, partial=int(is_partial))


def keys_of(db: Db, owner_id: int) -> list[str]:
    return db.all(str, "SELECT list_key FROM lists WHERE owner_id = :owner", owner=owner_id)


def count_words(db: Db, owner_id: int) -> int:
    sql = "SELECT coalesce(sum(size), 0) FROM lists WHERE owner_id = :owner"
    return db.one(int, sql, owner=owner_id) or 0


def followed(db: Db, chat_id: int) -> list[OwnList]:
    sql = f"""{_SELECT} JOIN list_followers USING (list_key)
              WHERE chat_id = :chat AND {_PLAYABLE} ORDER BY name"""
    return db.all(OwnList, sql, chat=chat_id)


def add(db: Db, new: OwnList, *, is_partial: bool = False) -> None:
    sql = """INSERT INTO lists
             (list_key, owner_id, name, size, picture, alphabet, version, alias, shows_clue,
              is_partial)
             VALUES (:key, :owner_id, :name, :size, :picture, :alphabet, :version, :alias,
                     :shows_clue, :partial)"""
    db.run(sql, **new._asdict(), partial=int(is_partial))


def set_whole(db: Db, key: str) -> None:
    db.run("UPDATE lists SET is_partial = 0 WHERE list_key = :key", key=key)


_SAVE_WORD = f"""
    INSERT INTO list_words (list_key, {COLUMNS}, place, games, losses, misses)
    VALUES (:key, {PARAMETERS}, :place, 0, 0, 0)
    ON CONFLICT (list_key, word) DO UPDATE SET {ASSIGNMENTS}, place = :place"""
_REMOVE_WORD = "DELETE FROM list_words WHERE list_key = :key AND word = :word"


def save_placed(db: Db, key: str, placed: Iterable[tuple[int, Entry]]) -> None:
    """Like `remove_words`, it leaves the list's size and version to `set_changed`."""
    db.run_many(_SAVE_WORD, [values(entry) | {"key": key, "place": n} for n, entry in placed])


def remove_words(db: Db, key: str, words: Sequence[str]) -> None:
    db.run_many(_REMOVE_WORD, [{"key": key, "word": word} for word in words])


def set_changed(db: Db, own: OwnList, size: int, alphabet: str) -> bool:
    """Takes the list to its next version. False if another change has done so first."""
    sql = """UPDATE lists SET version = version + 1, size = :size, alphabet = :alphabet
             WHERE list_key = :key AND version = :version RETURNING 1"""
    return bool(db.run(sql, key=own.key, version=own.version, size=size, alphabet=alphabet))


def remove_word(db: Db, key: str, word: str) -> int | None:
    """Returns the place that it had. It too leaves the size and version to `set_changed`."""
    return db.one(int, f"{_REMOVE_WORD} RETURNING place", key=key, word=word)


def set_clue(db: Db, key: str, word: str, clue: str) -> int | None:
    """Returns the word's place."""
    sql = """UPDATE list_words SET clue = :clue WHERE list_key = :key AND word = :word
             RETURNING place"""
    return db.one(int, sql, key=key, word=word, clue=clue)


def rename(db: Db, key: str, name: str) -> None:
    db.run("UPDATE lists SET name = :name WHERE list_key = :key", key=key, name=name)


def copy_some_words(db: Db, old: str, new: str, most: int) -> int:
    """Goes on in the order of the alphabet from the last word copied. Returns how many it added."""
    last = db.one(
        str, "SELECT coalesce(max(word), '') FROM list_words WHERE list_key = :new", new=new
    )
    sql = f"""INSERT INTO list_words (list_key, {COLUMNS}, place, games, losses, misses)
              SELECT :new, {COLUMNS}, place, 0, 0, 0 FROM list_words
              WHERE list_key = :old AND word > :last ORDER BY word LIMIT :most RETURNING 1"""
    return len(db.run(sql, old=old, new=new, last=last, most=most))


def some_entries(db: Db, key: str, first: int, most: int) -> list[Entry]:
    sql = f"""SELECT {COLUMNS} FROM list_words WHERE list_key = :key
              ORDER BY place, word LIMIT :most OFFSET :first"""
    return db.all(make_entry, sql, key=key, first=first, most=most)


def sample(db: Db, key: str, most: int) -> list[Entry]:
    """The first by the alphabet, which takes no sorting."""
    sql = f"SELECT {COLUMNS} FROM list_words WHERE list_key = :key ORDER BY word LIMIT :most"
    return db.all(make_entry, sql, key=key, most=most)


def entries(db: Db, key: str) -> list[Entry]:
    sql = f"SELECT {COLUMNS} FROM list_words WHERE list_key = :key ORDER BY place, word"
    return db.all(make_entry, sql, key=key)


def placed_entries(db: Db, key: str) -> tuple[list[int], list[Entry]]:
    sql = f"SELECT place, {COLUMNS} FROM list_words WHERE list_key = :key ORDER BY place, word"
    rows = db.run(sql, key=key)
    return [row[0] for row in rows], [make_entry(*row[1:]) for row in rows]


def entry(db: Db, key: str, word: str) -> Entry | None:
    sql = f"SELECT {COLUMNS} FROM list_words WHERE list_key = :key AND word = :word"
    return db.one(make_entry, sql, key=key, word=word)


def entries_of(db: Db, key: str, words: list[str]) -> list[Entry]:
    sql = f"SELECT {COLUMNS} FROM list_words WHERE list_key = :key AND word IN :words"
    return db.all(make_entry, sql, key=key, words=words)


def count_category(db: Db, key: str, category: str) -> int:
    sql = "SELECT count(*) FROM list_words WHERE list_key = :key AND category = :category"
    return db.one(int, sql, key=key, category=category) or 0


def set_picture(db: Db, key: str, picture: str) -> None:
    db.run("UPDATE lists SET picture = :picture WHERE list_key = :key", key=key, picture=picture)


def set_shows_clue(db: Db, key: str, is_on: bool) -> None:
    db.run("UPDATE lists SET shows_clue = :on WHERE list_key = :key", key=key, on=int(is_on))


def remove(db: Db, keys: list[str]) -> None:
    # A chat's category is a name that the list's owner wrote.
    sql = """UPDATE chats SET category = '' WHERE list_key IN :keys AND category <> ''
             AND chat_id IN (SELECT chat_id FROM list_followers WHERE list_key IN :keys)"""
    db.run(sql, keys=keys)
    for table in ("lists", "list_followers"):
        db.run(f"DELETE FROM {table} WHERE list_key IN :keys", keys=keys)
    erasures.begin(db, ROWS, keys)


def follow(db: Db, chat_id: int, key: str) -> None:
    sql = """INSERT INTO list_followers (chat_id, list_key) VALUES (:chat, :key)
             ON CONFLICT DO NOTHING"""
    db.run(sql, chat=chat_id, key=key)


def unfollow(db: Db, chat_id: int, key: str) -> None:
    sql = "DELETE FROM list_followers WHERE chat_id = :chat AND list_key = :key"
    db.run(sql, chat=chat_id, key=key)


def count_game(db: Db, key: str, session: Session) -> None:
    db.run(
        """UPDATE list_words SET games = games + 1, losses = losses + :lost,
           misses = misses + :misses WHERE list_key = :key AND word = :word""",
        key=key,
        word=session.entry.text,
        lost=int(not session.won),
        misses=len(session.misses),
    )


def most_missed(db: Db, key: str, most: int) -> list[Trouble]:
    """By the share of games lost, and then by the wrong guesses in a game."""
    sql = """SELECT coalesce(nullif(spelling, ''), word), games, losses FROM list_words
             WHERE list_key = :key AND losses > 0
             ORDER BY 1.0 * losses / games DESC, 1.0 * misses / games DESC, games DESC, word
             LIMIT :most"""
    return db.all(Trouble, sql, key=key, most=most)
