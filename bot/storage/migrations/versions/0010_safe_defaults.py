"""Outages, waiting reports, who let whom in, the authors of words, and erasing in steps."""

import hashlib

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"

BIG, INT, TEXT, TIME = sa.BigInteger(), sa.Integer(), sa.Text(), sa.Double[float]()

_LIST_OWNER = "(SELECT owner_id FROM lists WHERE lists.list_key = {table}.list_key)"
_HOMEWORK_OWNER = """(SELECT min(owner_id) FROM sets
                      WHERE kind = 'homework' AND sets.list_key = {table}.list_key)"""
_OWN_LISTS = "SELECT list_key FROM lists UNION SELECT list_key FROM sets WHERE kind = 'homework'"
_FILL_AUTHORS = [
    *(
        f"""UPDATE {table} SET author_id = coalesce({_LIST_OWNER}, {_HOMEWORK_OWNER})
            WHERE list_key IN ({_OWN_LISTS})""".format(table=table)
        for table in ("games", "practice", "sets")
    ),
    "UPDATE sets SET author_id = NULL WHERE kind = 'card'",
    "UPDATE games SET author_id = setter_id WHERE setter_id IS NOT NULL",
    """UPDATE games SET author_id = (
           SELECT setter_id FROM challenges WHERE token = substr(ticket, 11))
       WHERE mode = 'challenge' AND author_id IS NULL""",
    """UPDATE practice SET author_id = (
           SELECT min(author_id) FROM games WHERE games.chat_id = practice.user_id
           AND games.word = practice.word AND mode = 'challenge')
       WHERE list_key = ''""",
    """UPDATE games SET author_id = (
           SELECT author_id FROM practice WHERE user_id = games.chat_id AND word = games.word)
       WHERE mode = 'practice' AND list_key = ''""",
]
# It was not stored whether an owner had heard of these, so they all wait to be read.
_COPY_REPORTS = """
    INSERT INTO reports (item, version, made_at, author_id, name)
    SELECT item, version, made_at,
        coalesce((SELECT setter_id FROM challenges WHERE item = 'challenge_' || token),
                 (SELECT owner_id FROM lists WHERE item = 'list_' || list_key),
                 (SELECT owner_id FROM sets WHERE item = 'homework_' || token), 0),
        coalesce((SELECT word FROM challenges WHERE item = 'challenge_' || token),
                 (SELECT name FROM lists WHERE item = 'list_' || list_key),
                 (SELECT name FROM sets WHERE item = 'homework_' || token), '')
    FROM old_reports ORDER BY made_at"""
# Nor was it stored how anyone came. Whoever has done another's homework counts as a pupil.
_FIND_PUPILS = [
    "UPDATE admitted SET way = 'group' WHERE chat_id < 0",
    """UPDATE admitted SET sponsor_id = (
           SELECT min(owner_id) FROM sets JOIN set_players USING (token)
           WHERE kind = 'homework' AND user_id = admitted.chat_id AND owner_id <> user_id)""",
    """UPDATE admitted SET way = 'homework' WHERE sponsor_id IS NOT NULL OR EXISTS (
           SELECT 1 FROM games WHERE games.chat_id = admitted.chat_id AND mode = 'homework'
           AND author_id IS NULL)""",
]


def upgrade() -> None:
    _outages()
    _reports()
    _authors()
    _admissions()
    _lists()
    _erasing()


def _outages() -> None:
    op.create_table(
        "uptime",
        sa.Column("number", INT, primary_key=True, autoincrement=False),
        sa.Column("alive_at", TIME, nullable=False),
    )
    op.add_column("set_players", sa.Column("delay", TIME, nullable=False, server_default="0"))


def _reports() -> None:
    op.execute("CREATE TABLE old_reports AS SELECT * FROM reports")
    op.drop_table("reports")
    op.create_table(
        "reports",
        sa.Column("id", BIG.with_variant(INT, "sqlite"), primary_key=True),
        sa.Column("item", TEXT, nullable=False),
        sa.Column("version", INT, nullable=False),
        sa.Column("made_at", TIME, nullable=False),
        sa.Column("author_id", BIG, nullable=False),
        *map(_text, ("name", "word", "category", "clue", "reporter")),
        sqlite_autoincrement=True,
    )
    for column in ("item", "reporter"):
        op.create_index(f"reports_by_{column}", "reports", [column])
    op.execute(_COPY_REPORTS)
    op.drop_table("old_reports")


def _authors() -> None:
    for table in ("games", "practice", "sets"):
        op.add_column(table, sa.Column("author_id", BIG))
        _partial_index(f"{table}_by_author_id", table, ["author_id"], "author_id IS NOT NULL")
    for statement in _FILL_AUTHORS:
        op.execute(statement)


def _admissions() -> None:
    op.add_column("admitted", sa.Column("way", TEXT, nullable=False, server_default="invitation"))
    op.add_column("admitted", sa.Column("sponsor_id", BIG))
    op.add_column("admitted", sa.Column("admitted_at", TIME, nullable=False, server_default="0"))
    for name in ("invitation", "name"):
        op.add_column("admitted", _text(name))
    for statement in _FIND_PUPILS:
        op.execute(statement)


def _lists() -> None:
    op.add_column("lists", _text("alias"))
    op.add_column("lists", sa.Column("is_partial", INT, nullable=False, server_default="0"))
    connection = op.get_bind()
    give_key = sa.text("UPDATE lists SET alias = :new WHERE list_key = :key")
    for key in connection.scalars(sa.text("SELECT list_key FROM lists")).all():
        # It is not random, so that every copy of this database gives a list the same links.
        new = hashlib.sha256(f"daily {key}".encode()).hexdigest()[:16]
        connection.execute(give_key, {"new": new, "key": key})
    op.create_index("lists_by_alias", "lists", ["alias"])
    op.create_index("solved_words_by_list_key", "solved_words", ["list_key"])
    columns = ["list_key", "losses", "misses", "games"]
    _partial_index("list_words_missed", "list_words", columns, "losses + misses > 0")


def _erasing() -> None:
    op.create_table(
        "erasures",
        sa.Column("kind", TEXT, primary_key=True),
        sa.Column("name", TEXT, primary_key=True),
    )
    op.create_table(
        "spent_tries",
        sa.Column("subject", TEXT, primary_key=True),
        sa.Column("mark", TEXT, primary_key=True),
        sa.Column("kept_until", TIME),
    )


def _text(name: str) -> sa.Column[str]:
    return sa.Column(name, TEXT, nullable=False, server_default="")


def _partial_index(name: str, table: str, columns: list[str], where: str) -> None:
    condition = sa.text(where)
    op.create_index(name, table, columns, sqlite_where=condition, postgresql_where=condition)
