"""People who play in a browser: who they are, their devices, and what their page shows."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0019"
down_revision = "0018"

BIG, TEXT, TIME = sa.BigInteger(), sa.Text(), sa.Double[float]()


def upgrade() -> None:
    _visitors()
    _what_they_exchange()


def _visitors() -> None:
    op.create_table(
        "visitors",
        *_columns(BIG, "id", "version", "turn"),
        *_columns(TEXT, "name", "code", "answer"),
        *_columns(TIME, "made_at", "seen_at", "checked_at"),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("visitors_by_code", "visitors", ["code"], unique=True)
    op.create_index("visitors_by_checked_at", "visitors", ["checked_at"])
    op.create_table(
        "web_sessions",
        sa.Column("hash", TEXT, primary_key=True),
        *_columns(BIG, "visitor_id"),
        *_columns(TIME, "made_at"),
    )
    op.create_index("web_sessions_by_visitor_id", "web_sessions", ["visitor_id"])


def _what_they_exchange() -> None:
    op.create_table(
        "web_messages",
        *_columns(BIG, "chat_id", "message_id", "version", "turn"),
        *_columns(sa.Integer(), "is_news"),
        *_columns(TEXT, "message_key", "body"),
        sa.Column("file", TEXT),
        sa.PrimaryKeyConstraint("chat_id", "message_id"),
    )
    op.create_table(
        "web_uploads",
        sa.Column("file_id", TEXT, primary_key=True),
        *_columns(BIG, "visitor_id"),
        *_columns(TIME, "made_at"),
        *_columns(TEXT, "data"),
    )


def _columns(kind: sa.types.TypeEngine[Any], *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False, autoincrement=False) for name in names]
