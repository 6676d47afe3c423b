"""The whole schema. Times are Unix seconds; a day or a week is counted from 1970, in UTC."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
BIG, INT, TEXT, TIME = sa.BigInteger(), sa.Integer(), sa.Text(), sa.Double[float]()


def upgrade() -> None:
    _delivery()
    _games()
    _scores()
    _ways_to_choose()
    _own_lists()


def _delivery() -> None:
    _table("seen", _key("update_id", BIG), _key("fingerprint", BIG), _column("seen_at", TIME))
    _index("seen", "seen_at")
    _numbered_table(
        "outbox",
        _column("lane", TEXT),
        _column("kind", TEXT),
        _column("body", TEXT),
        _optional("message_id", BIG),
        _column("slot", TEXT),
        _column("live", INT),
        _column("stored_at", TIME),
    )
    _index("outbox", "lane", "id")
    _table(
        "lanes",
        _key("lane", TEXT),
        _optional("due_at", TIME),
        _optional("holder", TEXT),
        _column("paced_until", TIME),
        _column("failures", INT),
    )
    _index("lanes", "due_at", where="due_at IS NOT NULL")
    _table("posts", _key("lane", TEXT), _key("slot", TEXT), _key("message_id", BIG))


def _games() -> None:
    _table(
        "chats",
        _key("chat_id", BIG),
        _column("language", TEXT),
        _optional("lives", INT),
        _optional("capitals", INT),
        _column("list_key", TEXT),
        _column("category", TEXT),
        _column("difficulty", TEXT),
        _column("awaiting", TEXT),
        _column("greeted", INT),
        _optional("moved_to", BIG),
    )
    _numbered_table(
        "games",
        _column("chat_id", BIG),
        _column("thread_id", BIG),
        _column("inline_id", TEXT),
        _column("mode", TEXT),
        _column("list_key", TEXT),
        _column("ticket", TEXT),
        *_entry(),
        _column("lives", INT),
        _column("moves", TEXT),
        _column("finished", INT),
        _column("moved_at", TIME),
        _optional("starter_id", BIG),
        _optional("setter_id", BIG),
        _column("movers", TEXT),
        _column("mover_name", TEXT),
        _column("language", TEXT),
        _column("buried", INT),
    )
    _index("games", "chat_id", "thread_id", "inline_id", "id")
    _index("games", "starter_id", where="starter_id IS NOT NULL")
    _table("met_words", _key("chat_id", BIG), _key("word", TEXT))


def _scores() -> None:
    _table(
        "records",
        _key("chat_id", BIG),
        _key("mode", TEXT),
        _column("games", INT),
        _column("streak", INT),
        _column("best_streak", INT),
        _column("wins_by_mistakes", TEXT),
    )
    _table("members", _key("chat_id", BIG), _key("user_id", BIG), _column("name", TEXT))
    _index("members", "user_id")
    _table(
        "scores",
        _key("chat_id", BIG),
        _key("week", INT),
        _key("user_id", BIG),
        _column("points", INT),
    )
    _index("scores", "chat_id", "week", "points")
    _index("scores", "user_id")


def _ways_to_choose() -> None:
    _table("tries", _key("player_id", BIG), _key("ticket", TEXT), _column("game_id", BIG))
    _table("dailies", _key("list_key", TEXT), _key("day", INT), _column("round", INT), *_entry())
    _table(
        "daily_results",
        _key("ticket", TEXT),
        _key("won", INT),
        _key("mistakes", INT),
        _column("players", INT),
    )
    _table("daily_streaks", _key("user_id", BIG), _column("last_day", INT), _column("streak", INT))
    _table(
        "challenges",
        _key("token", TEXT),
        _column("setter_id", BIG),
        _column("language", TEXT),
        _column("word", TEXT),
        _column("clue", TEXT),
        _column("closes_at", TIME),
    )
    _index("challenges", "setter_id")
    _index("challenges", "closes_at")
    _table(
        "practice",
        _key("user_id", BIG),
        *_entry(),
        _column("list_key", TEXT),
        _column("wins", INT),
        _column("due_at", TIME),
        key=("user_id", "word"),
    )


def _own_lists() -> None:
    _table(
        "lists",
        _key("list_key", TEXT),
        _column("owner_id", BIG),
        _column("name", TEXT),
        _column("size", INT),
    )
    _index("lists", "owner_id")
    _table(
        "list_words",
        _key("list_key", TEXT),
        *_entry(),
        _column("games", INT),
        _column("losses", INT),
        _column("misses", INT),
        key=("list_key", "word"),
    )
    _table("list_followers", _key("chat_id", BIG), _key("list_key", TEXT))
    _index("list_followers", "list_key")


def _entry() -> list[sa.Column[Any]]:
    """A copy of the list's line, so that no edit of the list can reach it."""
    return [_column("word", TEXT), _column("category", TEXT), _column("clue", TEXT)]


def _key(name: str, kind: sa.types.TypeEngine[Any]) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False, autoincrement=False, info={"key": True})


def _column(name: str, kind: sa.types.TypeEngine[Any]) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False)


def _optional(name: str, kind: sa.types.TypeEngine[Any]) -> sa.Column[Any]:
    return sa.Column(name, kind)


def _table(name: str, *columns: sa.Column[Any], key: tuple[str, ...] = ()) -> None:
    key = key or tuple(column.name for column in columns if column.info)
    op.create_table(name, *columns, sa.PrimaryKeyConstraint(*key), sqlite_with_rowid=False)


def _numbered_table(name: str, *columns: sa.Column[Any]) -> None:
    """An id is never used twice: an old button or a late send must not meet a new row."""
    number = sa.Column("id", ID, primary_key=True)
    op.create_table(name, number, *columns, sqlite_autoincrement=True)


def _index(table: str, *columns: str, where: str = "") -> None:
    partial: dict[str, Any] = {}
    if where:
        partial = {"sqlite_where": sa.text(where), "postgresql_where": sa.text(where)}
    op.create_index(f"{table}_by_{columns[0]}", table, list(columns), **partial)
