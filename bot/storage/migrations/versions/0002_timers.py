"""Timers, and a mark on each game whose ending has been counted."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "timers",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), primary_key=True),
        sa.Column("chat_id", sa.BigInteger(), nullable=False),
        sa.Column("thread_id", sa.BigInteger(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("subject", sa.Text(), nullable=False),
        sa.Column("language", sa.Text(), nullable=False),
        sa.Column("due_at", sa.Double()),
        sqlite_autoincrement=True,
    )
    names = ["chat_id", "thread_id", "kind", "subject"]
    op.create_index("timers_by_chat_id", "timers", names, unique=True)
    op.create_index("timers_by_due_at", "timers", ["due_at"])
    # The default stands for the finished games, so that only the few running ones are rewritten.
    op.add_column("games", sa.Column("counted", sa.Integer(), nullable=False, server_default="1"))
    op.execute("UPDATE games SET counted = 0 WHERE finished = 0")
