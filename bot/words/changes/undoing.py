"""How to take a change out of its list again, as the JSON that its draft keeps.

To read an import another way, the old size and the old form of the changed words are enough, since
it adds words at the end. A plain array is the whole list as it was. To undo any change, a `Rewrite`
names the rows to write, so that undoing costs no more than the change did.
"""

import json
from collections.abc import Sequence
from typing import NamedTuple

from bot.game.word import Entry, make_entry

TO_NOTHING = "[]"


class Rewrite(NamedTuple):
    """The rows to write so that a stored list becomes another."""

    saved: Sequence[tuple[int, Entry]] = ()
    """The new and the changed entries, each with its place."""
    removed: Sequence[str] = ()
    alphabet: str = ""
    size: int = 0


def dumped(rewrite: Rewrite) -> str:
    return json.dumps(rewrite, ensure_ascii=False)


def loaded(text: str) -> Rewrite:
    saved, *rest = json.loads(text)
    return Rewrite([(place, Entry(*fields)) for place, fields in saved], *rest)


def to_first(size: int) -> str:
    """For an import that has corrected nothing."""
    return json.dumps({"size": size, "changed": []})


def way_back(entries: Sequence[Entry], earlier: Sequence[Entry]) -> str:
    pairs = enumerate(zip(earlier, entries, strict=False))
    changed = [[number, old] for number, (old, new) in pairs if old != new]
    return json.dumps({"size": len(earlier), "changed": changed})


def undone(undo: str, entries: Sequence[Entry]) -> list[Entry]:
    way = json.loads(undo)
    if isinstance(way, list):
        return [make_entry(*fields) for fields in way]
    earlier = list(entries[: way["size"]])
    for number, fields in way["changed"]:
        earlier[number] = make_entry(*fields)
    return earlier
