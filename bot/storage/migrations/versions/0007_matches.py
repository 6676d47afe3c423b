"""Matches, who wants to hear of the next lobby, and who may do what in a group."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

BIG, INT, TEXT = sa.BigInteger(), sa.Integer(), sa.Text()

# Until now only an admin could have changed any of these.
_NO_HOSTS_WHERE_AN_ADMIN_HAS_BEEN = """
    UPDATE chats SET adder_id = 0, first_starter_id = 0 WHERE chat_id < 0
    AND (lives IS NOT NULL OR capitals IS NOT NULL OR shows_category <> 0
         OR list_key || category || difficulty || picture <> '')"""


def upgrade() -> None:
    for name in ("adder_id", "first_starter_id"):
        op.add_column("chats", sa.Column(name, BIG))
        known = sa.text(f"{name} <> 0")
        op.create_index(
            f"chats_by_{name}", "chats", [name], sqlite_where=known, postgresql_where=known
        )
    for name in ("admins_start", "admins_bring"):
        op.add_column("chats", sa.Column(name, INT, nullable=False, server_default="0"))
    op.execute(_NO_HOSTS_WHERE_AN_ADMIN_HAS_BEEN)
    op.add_column("members", sa.Column("account", TEXT, nullable=False, server_default=""))
    _create_matches()
    op.create_table(
        "lobby_watchers",
        *_columns(BIG, "chat_id", "user_id"),
        *_columns(TEXT, "language"),
        sa.PrimaryKeyConstraint("chat_id", "user_id"),
    )
    op.create_index("lobby_watchers_by_user_id", "lobby_watchers", ["user_id"])


def _create_matches() -> None:
    op.create_table(
        "matches",
        *_columns(BIG, "chat_id", "thread_id", "message_id"),
        *_columns(TEXT, "token", "word", "phase"),
        *_columns(INT, "words", "seconds", "own_words", "dealt", "opener", "setter", "on_turn"),
        *_columns(INT, "step"),
        sa.PrimaryKeyConstraint("chat_id", "thread_id"),
    )
    op.create_index("matches_by_token", "matches", ["token"], unique=True)
    op.create_table(
        "match_players",
        *_columns(TEXT, "token", "name", "account"),
        *_columns(BIG, "user_id"),
        *_columns(INT, "number", "points", "silences", "is_out"),
        sa.PrimaryKeyConstraint("token", "user_id"),
    )
    op.create_index("match_players_by_user_id", "match_players", ["user_id"])


def _columns(kind: sa.types.TypeEngine[Any], *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False, autoincrement=False) for name in names]
