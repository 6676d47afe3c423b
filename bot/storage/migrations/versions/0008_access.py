"""Bans, invitations, who has been let in, and what has been reported."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"

BIG, TEXT, TIME = sa.BigInteger(), sa.Text(), sa.Double[float]()


def upgrade() -> None:
    for table in ("bans", "admitted"):
        op.create_table(table, sa.Column("chat_id", BIG, primary_key=True, autoincrement=False))
    op.create_table(
        "invitations",
        sa.Column("code", TEXT, primary_key=True),
        sa.Column("made_at", TIME, nullable=False),
    )
    _create_reports()
    known = sa.text("setter_id IS NOT NULL")
    op.create_index(
        "games_by_setter_id", "games", ["setter_id"], sqlite_where=known, postgresql_where=known
    )


def _create_reports() -> None:
    op.create_table(
        "reports",
        sa.Column("item", TEXT, primary_key=True),
        sa.Column("version", sa.Integer(), primary_key=True, autoincrement=False),
        sa.Column("made_at", TIME, nullable=False),
    )
    op.create_table(
        "showings",
        sa.Column("item", TEXT, primary_key=True),
        sa.Column("lane", TEXT, primary_key=True),
        sa.Column("message_id", BIG, primary_key=True, autoincrement=False),
        sa.Column("made_at", TIME, nullable=False),
    )
    op.create_index("showings_by_made_at", "showings", ["made_at"])
