"""A word keeps its other forms, and a draft the way to undo its change of a list."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    for table in ("games", "list_words", "practice", "dailies", "set_words"):
        op.add_column(table, sa.Column("forms", sa.Text(), nullable=False, server_default=""))
    op.add_column("drafts", sa.Column("reversal", sa.Text(), nullable=False, server_default=""))
