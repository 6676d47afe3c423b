"""When the bot last ran, and how long each player of a race waited for the first board."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0008"

BIG, INT, TEXT, TIME = sa.BigInteger(), sa.Integer(), sa.Text(), sa.Double[float]()


def upgrade() -> None:
    _outages()


def _outages() -> None:
    op.create_table(
        "uptime",
        sa.Column("number", INT, primary_key=True, autoincrement=False),
        sa.Column("alive_at", TIME, nullable=False),
    )
    op.add_column("set_players", sa.Column("delay", TIME, nullable=False, server_default="0"))
