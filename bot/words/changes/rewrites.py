"""The rows to write so that a stored list becomes another: a change, or the way back from one."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from bot.game.word import Entry

_GAP = 1000
"""Between places, so that a word can be put in without moving those below it."""
Rows = dict[str, tuple[int, Entry]]
"""Each word's place and entry, in the order of the list."""


class Rewrite(NamedTuple):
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


TO_NOTHING = dumped(Rewrite())
"""The way back from the import that made a list. It need not name the words."""


def rows_of(places: Sequence[int], entries: Sequence[Entry]) -> Rows:
    return {row[1].text: row for row in zip(places, entries, strict=True)}


def between(old: Rows, new: Rows, alphabet: str) -> Rewrite:
    saved = [row for text, row in new.items() if old.get(text) != row]
    return Rewrite(saved, sorted(old.keys() - new), alphabet, len(new))


def applied(rewrite: Rewrite, rows: Rows) -> Rows:
    if not rewrite.size:
        return {}
    removed = set(rewrite.removed)
    kept = {text: row for text, row in rows.items() if text not in removed}
    changed = kept | {row[1].text: row for row in rewrite.saved}
    return dict(sorted(changed.items(), key=lambda each: each[1][0]))


def placed(entries: Sequence[Entry], old: Rows) -> Rows:
    """Known words keep their places, unless the new order cannot be had with them."""
    # The oldest lists have all their words in place 0, so a word's number settles a tie.
    known = {text: (row[0], number) for number, (text, row) in enumerate(old.items())}
    ranks = []
    place = 0
    for entry in entries:
        place, number = known.get(entry.text, (place + 1, len(old)))
        ranks.append((place, number))
    if ranks == sorted(ranks) and any(entry.text in known for entry in entries):
        return rows_of([place for place, _ in ranks], entries)
    return rows_of(range(_GAP, _GAP * (len(entries) + 1), _GAP), entries)
