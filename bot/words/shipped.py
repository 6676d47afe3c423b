"""Where the shipped lists lie, and which words of their languages they know."""

import re
from collections.abc import Iterable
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


def known(code: str, texts: Iterable[str]) -> float:
    """The share of the texts' words that this language's shipped lists use, in clues too."""
    return share(_vocabulary(code).__contains__, _WORD.findall(" ".join(texts).lower()))


def lead_in_english(first: Iterable[str], second: Iterable[str]) -> float:
    """From -1 to 1. Only each text's last word counts, since languages share their articles."""
    ends = ([text.rpartition(" ")[2] for text in texts] for texts in (first, second))
    one, other = (known(languages.DEFAULT, words) for words in ends)
    return one - other


@cache
def _vocabulary(code: str) -> frozenset[str]:
    paths = filter(Path.exists, (path_of(code), LISTS / "basic" / f"{code}.md"))
    text = " ".join(path.read_text("utf-8", errors="ignore") for path in paths)
    return frozenset(_WORD.findall(text.lower()))
