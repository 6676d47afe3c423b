"""A chat has a time zone."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    op.add_column("chats", sa.Column("time_zone", sa.Text(), nullable=False, server_default=""))
