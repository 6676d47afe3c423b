"""The columns of a word. Each table keeps a copy of its own, which no edit of a list can reach."""

from bot.game.word import Entry

_NAMES = ("word", "category", "clue", "spelling", "alphabet", "forms")
COUNT = len(_NAMES)
COLUMNS = ", ".join(_NAMES)
"""In the order of `make_entry`'s arguments."""
PARAMETERS = ", ".join(f":{name}" for name in _NAMES)
ASSIGNMENTS = ", ".join(f"{name} = :{name}" for name in _NAMES)


def values(entry: Entry) -> dict[str, str]:
    return dict(zip(_NAMES, entry, strict=True))
