"""Each player's latest run, best scores, and the name that they let the week's best show."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0017"
down_revision = "0016"

BIG, INT, TEXT = sa.BigInteger(), sa.Integer(), sa.Text()


def upgrade() -> None:
    run = {"list_key": TEXT, "lives": INT, "score": INT, "solved": TEXT, "to_beat": INT}
    _table("runs", {"user_id": BIG}, run)
    best = {"ever": INT, "week": INT, "of_week": INT}
    _table("run_bests", {"user_id": BIG, "list_key": TEXT}, best)
    op.create_index("run_bests_by_week", "run_bests", ["list_key", "week", "of_week"])
    _table("run_names", {"user_id": BIG}, {"name": TEXT})


def _table(name: str, key: dict[str, Any], others: dict[str, Any]) -> None:
    columns = [
        sa.Column(column, kind, nullable=False, autoincrement=False)
        for column, kind in (key | others).items()
    ]
    op.create_table(name, *columns, sa.PrimaryKeyConstraint(*key), sqlite_with_rowid=False)
