"""Sets: the same words for several people, and one table of their results."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

BIG, INT, TEXT, TIME = sa.BigInteger(), sa.Integer(), sa.Text(), sa.Double[float]()


def upgrade() -> None:
    op.create_table(
        "sets",
        sa.Column("token", TEXT, primary_key=True),
        *_columns(TEXT, "kind", "state", "language", "name", "list_key", "picture", "rematch"),
        *_columns(BIG, "owner_id", "chat_id", "thread_id", "message_id"),
        *_columns(INT, "size", "lives", "shows_clue", "by_time", "scores", "day", "streak"),
        *_columns(TIME, "made_at", "began_at", "ends_at"),
    )
    for column in ("owner_id", "chat_id"):
        op.create_index(f"sets_by_{column}", "sets", [column, "kind"])
    op.create_index("sets_by_kind", "sets", ["kind", "made_at"])
    op.create_table(
        "set_words",
        *_columns(TEXT, "token", "word", "category", "clue", "spelling", "alphabet"),
        *_columns(INT, "place"),
        sa.PrimaryKeyConstraint("token", "place"),
    )
    op.create_table(
        "set_players",
        *_columns(TEXT, "token", "name", "account", "language", "results", "squares"),
        *_columns(BIG, "user_id"),
        *_columns(INT, "points", "is_late", "has_left"),
        *_columns(TIME, "joined_at", "played_at"),
        sa.PrimaryKeyConstraint("token", "user_id"),
    )
    op.create_index("set_players_by_user_id", "set_players", ["user_id"])
    op.create_table(
        "duel_wins",
        *_columns(BIG, "user_id", "rival_id"),
        *_columns(INT, "wins"),
        sa.PrimaryKeyConstraint("user_id", "rival_id"),
    )
    op.create_index("duel_wins_by_rival_id", "duel_wins", ["rival_id"])


def _columns(kind: sa.types.TypeEngine[Any], *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False, autoincrement=False) for name in names]
