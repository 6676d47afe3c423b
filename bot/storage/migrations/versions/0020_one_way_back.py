"""A draft's `reversal` also serves to read it again, so `earlier` is turned into one."""

import json

import sqlalchemy as sa
from alembic import op

revision = "0020"
down_revision = "0019"

# A draft whose list has changed since can no longer be used, and one that replaces joins nothing.
_ADDITIONS = sa.text("""
    SELECT token, list_key, earlier, alphabet FROM drafts JOIN lists USING (list_key, version)
    WHERE purpose = 'add' AND reversal = ''""")
_WORDS = sa.text("SELECT place, word FROM list_words WHERE list_key = :key ORDER BY place, word")
_SAVE = sa.text("UPDATE drafts SET reversal = :reversal WHERE token = :token")


def upgrade() -> None:
    db = op.get_bind()
    for token, key, earlier, alphabet in db.execute(_ADDITIONS).all():
        rows = [(place, word) for place, word in db.execute(_WORDS, {"key": key})]
        db.execute(_SAVE, {"token": token, "reversal": _reversal(earlier, rows, alphabet)})
    op.drop_column("drafts", "earlier")


def _reversal(earlier: str, rows: list[tuple[int, str]], alphabet: str) -> str:
    """`earlier` has the old size and the changed entries by their numbers, or all old entries."""
    way = json.loads(earlier)
    if isinstance(way, list):
        way = {"size": len(way), "changed": enumerate(way)}
    if not way["size"]:
        return json.dumps([[], [], "", 0])
    changed = [(rows[number], entry) for number, entry in way["changed"]]
    saved = [(place, entry) for (place, _), entry in changed]
    removed = [word for _, word in rows[way["size"] :]]
    removed += [word for (_, word), entry in changed if word != entry[0]]
    if not (saved or removed):
        return ""
    return json.dumps([saved, removed, alphabet, way["size"]])
