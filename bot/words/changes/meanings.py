"""A word that comes again gains a meaning, and never loses one."""

from bot.game.word import OR, Entry


def joined(known: Entry, new: Entry) -> Entry:
    """It stays in its category, if it has one. The clue may come out too long to keep."""
    if not known.category:
        known = known._replace(category=new.category)
    clue = _union(known.clue, new.clue, "; ")
    return known._replace(clue=clue, forms=_union(known.forms, new.forms, OR))


def stays_behind(known: Entry, new: Entry) -> bool:
    """Whether it comes again under another category, which will then lack it."""
    return bool(known.category) and new.category.lower() not in ("", known.category.lower())


def _union(old: str, new: str, mark: str) -> str:
    had = {part.lower() for part in old.replace(", ", mark).split(mark)}
    parts = ([p for p in part.split(", ") if p.lower() not in had] for part in new.split(mark))
    return mark.join(filter(None, [old, *map(", ".join, parts)]))
