"""Tells what a column holds from its cells alone."""

import re
from collections.abc import Sequence

from bot.game.sounds import IPA, likeness
from bot.words.cells.traits import (
    bare,
    is_wordlike,
    length,
    main_script,
    repeats,
    share,
    size,
    uses,
)
from bot.words.cells.vocabulary import REMARKS, is_speech, key
from bot.words.parts import Record
from bot.words.rows import SAMPLE, is_phrase

_NUMBER = re.compile(r"[\d .,:%/()TZ-]*\d[\d .,:%/()TZ-]*")
_LEVEL = re.compile(r"[ABCАВС][12]\+?(?:[-/][ABC][12])?|(?:HSK|TOPIK) ?\d|N[1-5]", re.IGNORECASE)
_FILE = re.compile(r"https?://\S+|\S+\.(?:mp3|wav|ogg|jpe?g|png|gif)\]?|TRUE|FALSE|True|False")
_BRACKETED = re.compile(r"/.+/|\[.+\]")


class Grid:
    """A sample of a table's rows, seen column by column. Titles between them do not count."""

    def __init__(self, sample: Sequence[Record], width: int = 0) -> None:
        rows = [[cell[:300].partition("\n")[0] for cell in cells[:SAMPLE]] for _, cells in sample]
        width = max([width, *map(len, rows)])
        wide = [row for row in rows if len(row) - row.count("") > 1]
        self.ragged = len({len(row) for row in rows if len(row) > 1}) > 1
        if len(wide) >= len(rows) / 3:
            rows = wide
        self.rows = [row + [""] * (width - len(row)) for row in rows]
        self.columns = [[row[at] for row in self.rows if row[at]] for at in range(width)]

    def is_example(self, word: int, other: int) -> bool:
        """Sentences that use the word."""
        pairs = [(bare(row[word]), row[other]) for row in self.rows if row[word] and row[other]]
        using = sum(size(text) > 2 and uses(text, one) for one, text in pairs)
        return using > 0.5 * len(pairs) and not repeats(self.columns[other])

    def respells(self, word: int, other: int) -> bool:
        """As `эпл` does `apple`. Comparing sounds is slow, and a few rows are enough."""
        rows = self.rows[:30]
        alike = (likeness(row[word], row[other]) for row in rows)
        return self.differ_in_script(word, other) and sum(alike) > 0.4 * len(rows)

    def differ_in_script(self, first: int, second: int) -> bool:
        return main_script(self.columns[first]) != main_script(self.columns[second])

    def describes(self, word: int, other: int) -> bool:
        """Sentences, mostly several words, or another script than that of the words."""
        cells = self.columns[other]
        if not cells or repeats(cells):
            return False
        spaced = sum(" " in cell for cell in cells) > len(self.columns[word]) / 2
        return spaced or self.differ_in_script(word, other) or any(map(is_phrase, cells))


def kind_of(cells: Sequence[str]) -> str:
    """Of a column that holds neither words nor clues: "number" or "skip"."""
    if share(lambda cell: IPA.search(bare(cell)) or _BRACKETED.fullmatch(cell), cells) > 0.5:
        return "skip"
    if share(_NUMBER.fullmatch, cells) > 0.8:
        return "number"
    if share(lambda cell: _LEVEL.fullmatch(cell) or _FILE.fullmatch(cell), cells) > 0.8:
        return "skip"
    if share(is_speech, cells) > 0.8 or share(lambda cell: key(cell) in REMARKS, cells) > 0.9:
        return "skip"
    return ""


def holds_words(cells: Sequence[str]) -> bool:
    return share(lambda cell: is_wordlike(cell) and size(cell) < 4, cells) > 0.5


def holds_phrases(cells: Sequence[str]) -> bool:
    return share(lambda cell: is_phrase(bare(cell).partition("/")[0]), cells) > 0.5


def explains(first: Sequence[str], second: Sequence[str]) -> bool:
    """Whether the first column holds the clues to the words in the second."""
    if not holds_words(second) or repeats(second) or holds_phrases(second):
        return False
    if main_script(first) == "other":
        return True
    if share(lambda cell: cell.endswith(("?", "!")), second) > 0.2:
        return False
    long = share(lambda cell: length(cell) > 2, first) > 0.5 and is_longer(first, second)
    return (long or holds_phrases(first)) and share(lambda cell: size(cell) > 2, second) < 0.2


def is_longer(first: Sequence[str], second: Sequence[str]) -> bool:
    """Several words beside one of the same script: idioms and their meanings, or clues first."""
    if share(lambda cell: length(cell) > 1, first) < 0.7 or len(first) < 2:
        return False
    single = share(lambda cell: length(cell) == 1, second) >= 0.7
    return single and main_script(first) == main_script(second)
