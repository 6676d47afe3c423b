"""Who has played on which days, and what pruned games leave behind."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

BIG, INT = sa.BigInteger(), sa.Integer()

# A game knows the day of its last move alone. `recent` has a bit for each of 14 days.
_FROM_GAMES = """
    INSERT INTO activity (chat_id, first_day, last_day, recent)
    SELECT chat_id, min(day), last_day,
           sum(CASE WHEN last_day - day < 14 THEN 1 << (last_day - day) ELSE 0 END)
    FROM (SELECT chat_id, day, max(day) OVER (PARTITION BY chat_id) AS last_day
          FROM (SELECT DISTINCT chat_id, CAST({day} AS INTEGER) AS day FROM games
                WHERE chat_id <> 0 AND moves <> '') days) dated
    GROUP BY chat_id, last_day"""
# Of a group's member only the week of the latest points is known. Its Monday stands for it.
_FROM_GROUPS = """
    INSERT INTO activity (chat_id, first_day, last_day, recent)
    SELECT user_id, NULL, CASE WHEN max(week) > 0 THEN max(week) * 7 - 3 ELSE 0 END, 0
    FROM (SELECT user_id, week FROM scores UNION ALL SELECT user_id, 0 FROM members) known
    WHERE user_id > 0 GROUP BY user_id
    ON CONFLICT (chat_id) DO UPDATE SET last_day = excluded.last_day,
        recent = CASE WHEN excluded.last_day - activity.last_day < 14
                 THEN (activity.recent << (excluded.last_day - activity.last_day)) & 16383
                 ELSE 0 END
    WHERE excluded.last_day > activity.last_day"""


def upgrade() -> None:
    first_day = sa.Column("first_day", INT)
    _table("activity", {"chat_id": BIG}, {"last_day": INT, "recent": INT}, first_day)
    _table("pruned_games", {"day": INT, "mode": sa.Text()}, {"games": INT})
    _table("last_moves", {"user_id": BIG}, {"moved_at": sa.Double()})
    _table("daily_wins", {"user_id": BIG, "day": INT}, {})
    _table("ended_inline", {"inline_id": sa.Text()}, {})
    # Older SQLite reads the table as well, unless the index holds the column of its condition.
    columns, finished = ["mode", "moved_at", "finished"], sa.text("finished = 1")
    op.create_index(
        "games_finished", "games", columns, sqlite_where=finished, postgresql_where=finished
    )
    op.execute(_FROM_GAMES.format(day=_day()))
    op.execute(_FROM_GROUPS)


def _day() -> str:
    """A cast rounds in PostgreSQL, and SQLite may be built without `floor`."""
    if op.get_bind().dialect.name == "postgresql":
        return "floor(moved_at / 86400)"
    return "moved_at / 86400"


def _table(name: str, key: dict[str, Any], others: dict[str, Any], *more: sa.Column[Any]) -> None:
    columns = [
        sa.Column(column, kind, nullable=False, autoincrement=False)
        for column, kind in (key | others).items()
    ]
    op.create_table(name, *columns, *more, sa.PrimaryKeyConstraint(*key), sqlite_with_rowid=False)
