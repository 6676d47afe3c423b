"""Finding and deleting what stems from something that a player wrote."""

from bot.storage.database import Db
from bot.storage.games import Place

_AUTHOR = "CAST(:token AS BIGINT)"
_GAMES_OF = {
    "challenge": "finished = 0 AND ticket = 'challenge:' || :token",
    "homework": "finished = 0 AND substr(ticket, 1, length(:token) + 5) = 'set:' || :token || ':'",
    "list": "finished = 0 AND list_key = :token",
    "game": "id = CAST(:token AS BIGINT)",
    "author": f"finished = 0 AND chat_id <= 0 AND author_id = {_AUTHOR}",
}
# A practice card and its game keep only the word and its list, which a challenge lacks.
_PRACTICE_OF = {
    "challenge": "list_key = '' AND word IN (SELECT word FROM challenges WHERE token = :token)",
    "homework": """list_key IN (SELECT list_key FROM sets WHERE token = :token)
                   AND word IN (SELECT word FROM set_words WHERE token = :token)""",
    "list": "list_key = :token",
    "author": f"author_id = {_AUTHOR}",
}


def drop_practice(db: Db, kind: str, token: str) -> None:
    """Takes an item's words out of everyone's practice. The item must still be stored."""
    if condition := _PRACTICE_OF.get(kind):
        db.run(f"DELETE FROM practice WHERE {condition}", token=token)
        sql = f"DELETE FROM games WHERE finished = 0 AND mode = 'practice' AND ({condition})"
        db.run(sql, token=token)


def drop_games(db: Db, kind: str, token: str) -> list[tuple[int, Place]]:
    """Deletes the unfinished games on an item's words, and returns their ids and places."""
    sql = f"DELETE FROM games WHERE {_GAMES_OF[kind]} RETURNING id, chat_id, thread_id, inline_id"
    return [(number, Place(*place)) for number, *place in db.run(sql, token=token)]


_AUTHOR_OF = {
    "challenge": "SELECT setter_id FROM challenges WHERE token = :token",
    "homework": "SELECT owner_id FROM sets WHERE token = :token AND kind = 'homework'",
    "list": "SELECT owner_id FROM lists WHERE list_key = :token",
}


def author_of(db: Db, kind: str, token: str) -> int | None:
    if kind not in _AUTHOR_OF:
        return None
    return db.one(int, _AUTHOR_OF[kind], token=token)
