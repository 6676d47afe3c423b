"""Lists that can be edited and have an alphabet, and imports that can still be read another way."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("lists", sa.Column("alphabet", sa.Text(), nullable=False, server_default=""))
    for table, name in (("lists", "version"), ("list_words", "place")):
        op.add_column(table, sa.Column(name, sa.Integer(), nullable=False, server_default="0"))
    texts = ("list_key", "name", "purpose", "pasted", "source", "choices", "roles", "earlier")
    op.create_table(
        "drafts",
        sa.Column("token", sa.Text(), primary_key=True),
        sa.Column("user_id", sa.BigInteger(), nullable=False),
        *(sa.Column(name, sa.Text(), nullable=False) for name in texts),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("made_at", sa.Double(), nullable=False),
        sa.Column("continues_until", sa.Double(), nullable=False),
    )
    op.create_index("drafts_by_user_id", "drafts", ["user_id"])
    op.create_index("drafts_by_made_at", "drafts", ["made_at"])
