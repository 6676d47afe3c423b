"""The marks by which a database knows its own earlier backups."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.create_table("backup_marks", sa.Column("mark", sa.Text(), primary_key=True))
