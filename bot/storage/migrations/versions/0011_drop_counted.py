"""A game's last move counts its ending, in the same transaction, so no mark is needed for it."""

from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.drop_column("games", "counted")
