"""How to take an import out of its list again, as the JSON that its draft keeps.

An import adds words at the end and corrects others where they stand, so the old size and the old
form of the corrected ones are enough. A plain array is the whole list as it was.
"""

import json
from collections.abc import Sequence

from bot.game.word import Entry, make_entry

TO_NOTHING = "[]"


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
