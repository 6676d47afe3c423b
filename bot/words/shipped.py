"""Where the shipped lists lie, and which words of their languages they know."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path

from bot.util import languages
from bot.words.cells.traits import share

LISTS = Path(__file__).with_name("lists")
CHECKOUT_WORDS = Path(__file__).parents[2] / "words.md"
_WORD = re.compile(r"[^\W\d_]+")


def path_of(code: str) -> Path:
    path = LISTS / f"{code}.md"
    # A built package holds a copy of words.md among its lists, and a checkout does not.
    if code == languages.DEFAULT and not path.exists():
        return CHECKOUT_WORDS
    return path


def known(texts: Iterable[str], code: str = languages.DEFAULT) -> float:
    """The share of the texts' words that this language's shipped lists use, in clues too."""
    return share(_vocabulary(code).__contains__, _WORD.findall(" ".join(texts).lower()))


def are_one_language(texts: Sequence[str]) -> bool:
    return any(known(texts, code) >= 0.75 for code in languages.ALL)


def differ_in_language(first: Sequence[str], second: Sequence[str]) -> bool:
    """Few words may do so by chance, so each side of those must be in a known language."""
    if are_one_language([*first, *second]):
        return False
    # Languages share their articles, so only each text's last word counts.
    one, other = ([text.rpartition(" ")[2] for text in texts] for texts in (first, second))
    leads = [known(one, code) - known(other, code) for code in languages.ALL]
    contrast = sum(lead for lead in (max(leads), -min(leads)) if lead > 0.6)
    return contrast > max(0.85, 3 / len(first))


@cache
def _vocabulary(code: str) -> frozenset[str]:
    paths = filter(Path.exists, (path_of(code), LISTS / "basic" / f"{code}.md"))
    text = " ".join(path.read_text("utf-8", errors="ignore") for path in paths)
    return frozenset(_WORD.findall(text.lower()))
