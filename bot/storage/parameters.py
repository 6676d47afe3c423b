"""Queries are written once, with `:name` and `IN :name`, and translated here for each driver.

As in SQLAlchemy's `text()`, a colon that begins a word but no parameter is written `\\:`, even in
a string or a comment, and a parameter is cast with `CAST`.
"""

import re
from collections.abc import Sequence
from functools import cache

# SQLAlchemy gives each item of a list a parameter of its own, so the statement would have to be
# rendered anew for every call. Here a list stays one parameter.
_IN = re.compile(r"\bIN\s+(:\w+)", re.IGNORECASE)
_NOT_IN = re.compile(rf"\bNOT\s+{_IN.pattern}", re.IGNORECASE)


def upsert(table: str, fields: Sequence[str], key: int) -> str:
    """The statement that saves a row. The first `key` of its fields are the table's key."""
    return f"""INSERT INTO {table} ({", ".join(fields)}) VALUES (:{", :".join(fields)})
               ON CONFLICT ({", ".join(fields[:key])}) DO UPDATE
               SET {", ".join(f"{name} = excluded.{name}" for name in fields[key:])}"""


@cache
def for_driver(sql: str, is_postgres: bool) -> str:
    if not is_postgres:
        # SQLite takes no lists, so each is passed as JSON.
        return _IN.sub(r"IN (SELECT value FROM json_each(\1))", sql).replace("\\:", ":")
    import sqlalchemy as sa
    from sqlalchemy.engine.default import DefaultDialect

    query = sa.text(_IN.sub(r"= ANY(\1)", _NOT_IN.sub(r"<> ALL(\1)", sql)))
    return str(query.compile(dialect=DefaultDialect(paramstyle="pyformat")))
