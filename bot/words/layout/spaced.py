"""Lines with only spaces between their words: phrases, pairs or rows of separate words.

Telegram turns a tab into a space, so cells pasted from a spreadsheet arrive like this.
"""

import re
from collections.abc import Iterator
from itertools import groupby

from bot.game.word import MAX_LETTERS
from bot.util import languages
from bot.words import shipped
from bot.words.cells.traits import length, share
from bot.words.cells.vocabulary import ARTICLES, FUNCTION_WORDS, PARTICLES, key
from bot.words.parts import SHOWN, SPACES_DOUBT, Finding, Layout, doubt, label
from bot.words.rows import Row

PHRASES = ("word",)
WORDS = ("word", "word")
WAYS = {"phrases": PHRASES, "pairs": ("word", "clue"), "words": WORDS}


def matches(rows: list[Row]) -> bool:
    """Phrasal verbs are plainly no pairs."""
    unmarked = [row.word for row in rows if row.bare and not row.clue and length(row.word) > 1]
    is_phrasal = share(lambda text: key(text.split()[-1]) in PARTICLES, unmarked) > 0.6
    return len(unmarked) > max(1, 0.6 * len(rows)) and not is_phrasal


def read(
    sample: list[Row], findings: Iterator[Finding], roles: tuple[str, ...], is_pasted: bool
) -> Iterator[Finding]:
    lines = [re.sub(r"^\d+ ", "", row.word) for row in sample]
    # The longest line is the one that pairs are most likely to get wrong.
    shown = sorted(lines, key=length, reverse=True)[:SHOWN]
    if not roles:
        roles = _best_reading(lines)
        if is_pasted or roles != PHRASES or not _are_phrases(lines):
            yield doubt(SPACES_DOUBT, shown[0])
    by_language = _are_in_two_languages(lines)
    halves = (map(label, _halves(text, by_language)) for text in shown)
    yield Layout(roles, tuple(zip(*halves, strict=True)), spaced=True)
    for finding in findings:
        yield from _split(finding, roles, by_language)


def _best_reading(lines: list[str]) -> tuple[str, ...]:
    """Separate words if the lines are too long to be played, or too even to be phrases."""
    sizes = {len(text.split()) for text in lines[:-1]}
    too_long = share(lambda text: len(text.replace(" ", "")) > MAX_LETTERS, lines) > 0.5
    if not _is_speech(lines) and (too_long or (len(sizes) == 1 and min(sizes) > 3)):
        return WORDS
    return PHRASES


def _is_speech(lines: list[str]) -> bool:
    words = [key(word) for text in lines for word in text.split()]
    return share(lambda word: word in FUNCTION_WORDS or word in ARTICLES, words) > 0.08


def _are_phrases(lines: list[str]) -> bool:
    """A file keeps its tabs, so there names or sayings in one language are what they seem."""
    if _are_in_two_languages(lines):
        return False
    if share(lambda text: length(text) > 2, lines) > 0.5 and not _is_speech(lines):
        return False
    is_known = any(shipped.known(code, lines) > 0.75 for code in languages.ALL)
    return is_known or share(str.istitle, lines) > 0.8


def _are_in_two_languages(lines: list[str]) -> bool:
    sides = [_sides(text.split()) for text in lines]
    starts = [each[0][0] for each in sides if len(each) == 2]
    return max(starts.count(True), starts.count(False)) > 0.6 * len(lines)


def _sides(words: list[str]) -> list[tuple[bool, int]]:
    """Runs of words that are English or not, with their lengths. Many short words are in several
    languages, so they go with the next one."""
    is_english: list[bool] = []
    for word in reversed(words):
        if is_english and (key(word) in ARTICLES or (len(word) < 3 and word not in PARTICLES)):
            is_english.append(is_english[-1])
        else:
            is_english.append(shipped.known(languages.DEFAULT, [word]) == 1)
    return [(side, len(list(run))) for side, run in groupby(reversed(is_english))]


def _halves(text: str, by_language: bool) -> tuple[str, str]:
    """A pair parts where English begins or ends, or else after its first word and that word's
    article. It loses its row's number."""
    words = re.sub(r"^\d+ ", "", text).split()
    at = 1
    if len(words) > 2 and key(words[0]) in ARTICLES:
        at = 2
    if by_language and len(sides := _sides(words)) == 2:
        at = sides[0][1]
    return " ".join(words[:at]), " ".join(words[at:])


def _split(row: Finding, roles: tuple[str, ...], by_language: bool) -> list[Finding]:
    if not isinstance(row, Row) or row.fault or row.clue:
        return [row]
    if roles == WORDS:
        return [row._replace(word=word) for word in row.word.split()]
    if "clue" not in roles:
        return [row]
    word, clue = _halves(row.word, by_language)
    if clue and roles[0] == "clue":
        word, clue = clue, word
    return [row._replace(word=word, clue=clue)]
