"""Queries are written once, with `:name` and `IN :name`, and translated here for each driver."""

import re
from collections.abc import Sequence
from functools import cache

# Strings, quoted names, comments and casts match first, so that a colon in them is left alone.
_PIECE = re.compile(
    r"""
      \b[eE]'(?:[^'\\]|\\.|'')*' | '[^']*' | "[^"]*" | \$(?P<tag>\w*)\$.*?\$(?P=tag)\$
    | --[^\n]* | /\*.*?\*/ | ::\w+
    | (?P<test>\b(?:NOT\s+)?IN\s+)? :(?P<name>[a-z_]\w*)
    """,
    re.VERBOSE | re.DOTALL | re.IGNORECASE,
)


def upsert(table: str, fields: Sequence[str], key: int) -> str:
    """The statement that saves a row. The first `key` of its fields are the table's key."""
    return f"""INSERT INTO {table} ({", ".join(fields)}) VALUES (:{", :".join(fields)})
               ON CONFLICT ({", ".join(fields[:key])}) DO UPDATE
               SET {", ".join(f"{name} = excluded.{name}" for name in fields[key:])}"""


@cache
def for_driver(sql: str, is_postgres: bool) -> str:
    if is_postgres:
        # psycopg reads every % as the start of a parameter, even inside a string.
        return _PIECE.sub(_for_psycopg, sql.replace("%", "%%"))
    return _PIECE.sub(_for_sqlite, sql)


def _for_sqlite(piece: re.Match[str]) -> str:
    """SQLite takes no lists, so `Db.run` passes each as JSON."""
    if piece["test"]:
        return f"{piece['test']}(SELECT value FROM json_each(:{piece['name']}))"
    return piece[0]


def _for_psycopg(piece: re.Match[str]) -> str:
    if not piece["name"]:
        return piece[0]
    parameter = f"%({piece['name']})s"
    if not piece["test"]:
        return parameter
    if piece["test"].upper().startswith("NOT"):
        return f"<> ALL({parameter})"
    return f"= ANY({parameter})"
