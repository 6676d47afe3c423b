"""A list's entries as lines of a message."""

from collections.abc import Sequence

from bot.game.word import OR, Entry
from bot.util.plain_text import cut, printable
from bot.view.markup import bold, inert, italic, spaced
from bot.view.texts import Texts
from bot.words.parts import Doubt

_FORMS = 60
_CLUE = 70
_CATEGORY = 24
_CELL = 14


def table(texts: Texts, entries: Sequence[Entry], total: int = 0) -> list[str]:
    """Under a line that names the parts. With `total`, these are the first and the last."""
    names = f"{texts('button-role-word')} — {texts('list-clue')}"
    if any(entry.category for entry in entries):
        names += f" [{texts('button-role-category')}]"
    lines: list[str] = [italic(names), *map(_line, entries)]
    if total > len(entries):
        lines.insert(-1, texts("list-and-more", count=total - len(entries)))
    return lines


def doubts(texts: Texts, found: Sequence[Doubt]) -> list[str]:
    return [f"⚠️ {texts.why(doubt)}" for doubt in found]


def _line(entry: Entry) -> str:
    parts: list[str] = [bold(short(OR.join(entry.all_forms), _FORMS))]
    if entry.clue:
        parts += ["—", inert(short(entry.clue, _CLUE))]
    if entry.category:
        parts.append(italic(f"[{inert(short(entry.category, _CATEGORY))}]"))
    return spaced(*parts)


def sample(cells: Sequence[str]) -> str:
    """Enough of a column to know it by."""
    shown = ", ".join(cell(text) for text in list(dict.fromkeys(cells))[:2] if text)
    return f"{shown.removesuffix('…')}…"


def cell(text: str) -> str:
    return short(text, _CELL)


def short(text: str, most: int) -> str:
    return cut(printable(text).strip(), most)
