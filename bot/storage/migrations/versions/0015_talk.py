"""A group's game counts the messages of talk since its last move."""

import sqlalchemy as sa
from alembic import op

revision = "0015"
down_revision = "0014"


def upgrade() -> None:
    op.add_column("games", sa.Column("talk", sa.Integer(), nullable=False, server_default="0"))
    # The messages below a board are the nearest thing that was counted before.
    op.execute("UPDATE games SET talk = buried WHERE finished = 0 AND buried > 0")
