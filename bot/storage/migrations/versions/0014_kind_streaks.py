"""A daily streak survives a day off, so it is no longer pieced together from the days won."""

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    op.drop_table("daily_wins")
    op.create_table(
        "daily_outages",
        sa.Column("began_at", sa.Double(), primary_key=True),
        sa.Column("ended_at", sa.Double(), nullable=False),
    )
