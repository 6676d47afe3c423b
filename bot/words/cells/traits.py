"""What can be told of a cell by looking at it: its shape, its size and its capitals."""

import re
from collections import Counter
from collections.abc import Callable, Sequence

from bot.game.alphabet import fold
from bot.game.sounds import IPA, NOTE, script
from bot.util.languages import ANY_ARTICLE, ARTICLES
from bot.words.cells.vocabulary import any_of

_OBJECT, _CASE = (rf"{any_of(group)}(?![\w'’-])\.?" for group in ("objects", "governed"))
PLACEHOLDER = re.compile(rf"(?<![^\s/]){_OBJECT}(?: ?/ ?{_OBJECT})*+|\+ ?{_CASE}(?:/{_CASE})*+")
"""What a dictionary writes for an object: `sb.`, `sb/sth`, `etw.`, `+ Akk.`."""
_ARTICLE = re.compile(f"^(?:{ANY_ARTICLE})")
_LETTER = re.compile(r"[^\W\d_]")
_WORDLIKE = re.compile(r"[¿¡*_\"«]*+[^\W\d_](?:[^\W\d]|[\u0300-\u036f '’ʼ,.?!*\"»/…-])*+")


def masked(text: str) -> str:
    """The text with its notes hidden, place for place, so that marks inside them do not count."""
    if "(" in text or "[" in text or "/" in text:
        return NOTE.sub(lambda note: "\0" * len(note[0]), text)
    return text


def bare(text: str) -> str:
    """Without its notes, and short enough to judge."""
    return " ".join(PLACEHOLDER.sub("", NOTE.sub(" ", text[:300])).split())


def main_script(cells: Sequence[str]) -> str:
    counts = Counter(map(script, cells))
    return max(counts, key=counts.__getitem__, default="")


def mixes_scripts(text: str) -> bool:
    return len({*map(script, masked(text[:300]).split())} - {""}) > 1


def size(text: str) -> int:
    """In words, apart from notes and alternatives."""
    return len(bare(text).partition("/")[0].split())


def length(text: str) -> int:
    """In words, without the article of `el año` or the particle of `to run`."""
    if size(text) > 1 and text.partition(" ")[0].lower().lstrip("*") in ARTICLES:
        return size(text) - 1
    return size(text)


def is_wordlike(text: str) -> bool:
    """Might be played, going by its length and its characters."""
    word = bare(text).partition("/")[0]
    fits = len(word) <= 40 and script(word) != "other" and not IPA.search(word)
    return fits and bool(_WORDLIKE.fullmatch(word))


def is_capitalised(text: str) -> bool:
    letter = _LETTER.search(text)
    return letter is not None and letter[0].isupper()


def is_lower(text: str) -> bool:
    letter = _LETTER.search(text)
    return letter is not None and letter[0].islower()


def share(test: Callable[[str], object], cells: Sequence[str]) -> float:
    return sum(bool(test(cell)) for cell in cells) / max(len(cells), 1)


def repeats(cells: Sequence[str]) -> bool:
    return len(set(cells)) < 0.7 * len(cells)


def is_sentence(text: str) -> bool:
    return PLACEHOLDER.sub("", text).endswith((".", "?", "!")) and size(text) > 1


def uses(sentence: str, word: str) -> bool:
    """Whether it has the stem of the word, whose last letters may change."""
    name = fold(_ARTICLE.sub("", word.lower()).partition(" ")[0])
    return name[: min(5, max(3, len(name) - 2))] in fold(sentence.lower())
