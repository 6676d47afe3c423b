"""Lines with only spaces between their words: phrases, pairs or rows of separate words.

Telegram turns a tab into a space, so cells pasted from a spreadsheet arrive like this.
"""

import re
from collections.abc import Iterable

from bot.game.word import MAX_LETTERS
from bot.words.cells.traits import length, share
from bot.words.cells.vocabulary import ARTICLES, FUNCTION_WORDS, PARTICLES, key
from bot.words.parts import Finding
from bot.words.rows import Row

PHRASES = ("word",)
WORDS = ("word", "word")
WAYS = {"phrases": PHRASES, "pairs": ("word", "clue"), "words": WORDS}


def matches(rows: list[Row]) -> bool:
    """Phrasal verbs are plainly no pairs."""
    unmarked = [row.word for row in rows if row.bare and not row.clue and length(row.word) > 1]
    is_phrasal = share(lambda text: key(text.split()[-1]) in PARTICLES, unmarked) > 0.6
    return len(unmarked) > max(1, 0.6 * len(rows)) and not is_phrasal


def best_reading(rows: list[Row]) -> tuple[str, ...]:
    """Separate words if the lines are too long to be played, or too even to be phrases."""
    lines = [row.word for row in rows]
    sizes = {len(text.split()) for text in lines[:-1]}
    words = " ".join(lines).split()
    if share(lambda word: key(word) in FUNCTION_WORDS or key(word) in ARTICLES, words) > 0.08:
        return PHRASES
    too_long = share(lambda text: len(text.replace(" ", "")) > MAX_LETTERS, lines) > 0.5
    if too_long or (len(sizes) == 1 and min(sizes) > 3):
        return WORDS
    return PHRASES


def halves(text: str) -> tuple[str, str]:
    """A pair parts after its first word, which keeps its article and loses its row's number."""
    words = re.sub(r"^\d+ ", "", text).split()
    at = 1
    if len(words) > 2 and key(words[0]) in ARTICLES:
        at = 2
    return " ".join(words[:at]), " ".join(words[at:])


def split(row: Finding, roles: tuple[str, ...]) -> Iterable[Finding]:
    if not isinstance(row, Row) or row.fault or row.clue:
        return [row]
    if roles == WORDS:
        return [row._replace(word=word) for word in row.word.split()]
    if "clue" not in roles:
        return [row]
    word, clue = halves(row.word)
    if clue and roles[0] == "clue":
        word, clue = clue, word
    return [row._replace(word=word, clue=clue)]
