"""Classes with their teachers and pupils, and homework that is set for a class."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0018"
down_revision = "0017"

BIG, INT, TEXT, TIME = sa.BigInteger(), sa.Integer(), sa.Text(), sa.Double[float]()

_KEEP_HOMEWORK = """
    INSERT INTO homework
        (token, class_token, form, accents_count, time_zone, other_lists, closed_at, reminded_at)
    SELECT token, '', 'hangman', 1, 'UTC', '', 0, 0 FROM sets WHERE kind = 'homework'"""


def upgrade() -> None:
    _classes()
    _homework()
    _plans()


def _classes() -> None:
    op.create_table(
        "classes",
        sa.Column("token", TEXT, primary_key=True),
        *_columns(TEXT, "name", "code", "teacher_code"),
        *_columns(INT, "is_joinable"),
        *_columns(TIME, "made_at", "archived_at"),
    )
    op.create_table(
        "teachers",
        *_columns(TEXT, "class_token", "name", "language"),
        *_columns(BIG, "user_id"),
        *_columns(INT, "is_first"),
        sa.PrimaryKeyConstraint("class_token", "user_id"),
    )
    op.create_table(
        "pupils",
        sa.Column("token", TEXT, primary_key=True),
        sa.Column("user_id", BIG),
        *_columns(TEXT, "class_token", "name", "account", "language", "excused"),
        *_columns(INT, "is_listed", "is_removed", "has_blocked"),
        *_columns(TIME, "added_at"),
    )
    _index("classes", "code", "teacher_code")
    _index("teachers", "user_id")
    _index("pupils", "user_id")
    op.create_index("pupils_by_class_token", "pupils", ["class_token", "user_id"], unique=True)


def _homework() -> None:
    op.create_table(
        "homework",
        sa.Column("token", TEXT, primary_key=True),
        *_columns(TEXT, "class_token", "form", "time_zone", "other_lists"),
        *_columns(INT, "accents_count"),
        *_columns(TIME, "closed_at", "reminded_at"),
    )
    op.execute(_KEEP_HOMEWORK)
    op.add_column("set_players", sa.Column("answers", TEXT, nullable=False, server_default=""))
    op.create_table(
        "earlier_tries",
        *_columns(TEXT, "token", "results", "answers"),
        *_columns(BIG, "user_id"),
        *_columns(INT, "number", "is_late"),
        *_columns(TIME, "played_at"),
        sa.PrimaryKeyConstraint("token", "user_id", "number"),
    )
    _index("homework", "class_token")
    _index("earlier_tries", "user_id")


def _plans() -> None:
    op.create_table(
        "plans",
        sa.Column("token", TEXT, primary_key=True),
        *_columns(BIG, "user_id"),
        *_columns(TEXT, "form", "classes", "list_key", "categories", "name", "picks", "picture"),
        *_columns(INT, "accents_count", "lives", "shows_clue", "most_words"),
        *_columns(TIME, "made_at", "ends_at"),
    )
    _index("plans", "user_id")


def _columns(kind: sa.types.TypeEngine[Any], *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False, autoincrement=False) for name in names]


def _index(table: str, *columns: str) -> None:
    for column in columns:
        op.create_index(f"{table}_by_{column}", table, [column])
