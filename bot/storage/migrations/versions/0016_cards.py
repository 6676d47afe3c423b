"""Practice words become cards that FSRS schedules. Learning sessions, and typed answers."""

import sqlalchemy as sa
from alembic import op

revision = "0016"
down_revision = "0015"

BIG, INT, TEXT, REAL = sa.BigInteger(), sa.Integer(), sa.Text(), sa.Double[float]()

# A word came back one day after its first win and three after its second, so that is how long it
# is taken to last. State 2 is FSRS's Review, and 6.4 its difficulty after a first miss.
# A due time of 0 marks a word that was lost again in homework, and which so starts afresh.
_RATE_THE_WINS = """
    UPDATE practice SET state = 2, difficulty = 6.4, stability = 2 * wins - 1,
        reviewed_at = due_at - (2 * wins - 1) * 86400
    WHERE wins > 0 AND due_at > 0"""


def upgrade() -> None:
    _cards()
    _lessons()
    for name in ("lesson", "answer"):
        op.add_column("games", sa.Column(name, TEXT, nullable=False, server_default=""))
    op.execute("UPDATE games SET lesson = 'practice' WHERE finished = 0 AND mode = 'practice'")
    op.add_column("lists", sa.Column("shows_clue", INT))


def _cards() -> None:
    for name in ("in_practice", "state"):
        op.add_column("practice", sa.Column(name, INT, nullable=False, server_default="1"))
    op.add_column("practice", sa.Column("step", INT))
    for name in ("stability", "difficulty", "reviewed_at"):
        op.add_column("practice", sa.Column(name, REAL))
    op.execute(_RATE_THE_WINS)
    _partial_index("practice_due", "practice", ["user_id", "due_at"], "in_practice = 1")


def _lessons() -> None:
    numbers = ("turn", "is_done", "misses", "was_new", "was_known")
    op.create_table(
        "lesson_words",
        sa.Column("user_id", BIG, nullable=False),
        *(sa.Column(name, TEXT, nullable=False) for name in ("lesson", "word", "list_key")),
        sa.Column("began_at", REAL, nullable=False),
        *(sa.Column(name, INT, nullable=False) for name in numbers),
        sa.Column("author_id", BIG),
        sa.PrimaryKeyConstraint("user_id", "lesson", "word"),
    )
    op.create_index("lesson_words_by_lesson", "lesson_words", ["lesson"])
    _partial_index(
        "lesson_words_by_author_id", "lesson_words", ["author_id"], "author_id IS NOT NULL"
    )


def _partial_index(name: str, table: str, columns: list[str], where: str) -> None:
    condition = sa.text(where)
    op.create_index(name, table, columns, sqlite_where=condition, postgresql_where=condition)
