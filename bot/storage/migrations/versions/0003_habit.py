"""Capitals and alphabets of words, pictures, parked games, badges and reminders."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

BIG, TEXT = sa.BigInteger(), sa.Text()


def upgrade() -> None:
    for table in ("games", "list_words", "practice", "dailies", "challenges"):
        _add_columns(table, "spelling", "alphabet")
    _add_columns("games", "given", "picture")
    _add_columns("chats", "picture")
    _add_columns("lists", "picture")
    _add_columns("challenges", "setter_name", "answers")
    op.add_column("games", sa.Column("parked_at", sa.Double(), nullable=False, server_default="0"))
    op.add_column(
        "chats", sa.Column("shows_category", sa.Integer(), nullable=False, server_default="0")
    )
    place = ["chat_id", "thread_id", "inline_id", "parked_at", "id"]
    _index("games_unfinished", "games", place, where="finished = 0")
    _index("outbox_bulk", "outbox", ["slot"], where="kind = 'bulk'")
    _table("progress", {"user_id": BIG}, {"state": TEXT})
    _table("solved_words", {"user_id": BIG, "list_key": TEXT, "category": TEXT, "word": TEXT}, {})
    _table("inline_clues", {"user_id": BIG, "word": TEXT}, {"clue": TEXT, "typed_at": sa.Double()})
    op.create_index("inline_clues_by_typed_at", "inline_clues", ["typed_at"])


def _add_columns(table: str, *names: str) -> None:
    for name in names:
        op.add_column(table, sa.Column(name, TEXT, nullable=False, server_default=""))


def _index(name: str, table: str, columns: list[str], where: str) -> None:
    condition = sa.text(where)
    op.create_index(name, table, columns, sqlite_where=condition, postgresql_where=condition)


def _table(name: str, key: dict[str, Any], others: dict[str, Any]) -> None:
    columns = [
        sa.Column(column, kind, nullable=False, autoincrement=False)
        for column, kind in (key | others).items()
    ]
    op.create_table(name, *columns, sa.PrimaryKeyConstraint(*key), sqlite_with_rowid=False)
