"""What every kind of list is reduced to before its words are checked."""

import re
import unicodedata
from itertools import islice
from typing import NamedTuple

from bot.game.errors import Refusal

MAX_COLUMNS = 64
SAMPLE = 200
"""The layout is judged by this many lines, so that judging costs the same for any file."""

# The zero-width joiner stays, because emoji are built with it.
UNSEEN = re.compile(
    r"\x1b\[[0-9;]{0,20}m|[\0-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f"
    r"\u202a-\u202e\u2060-\u2069\ud800-\udfff\ufeff]"
)


class UnreadableList(Refusal):
    """A list that is refused as a whole."""


class Columns(NamedTuple):
    roles: tuple[str, ...]
    """For each column `word`, `category`, `clue` or nothing."""
    delimiter: str


class Row(NamedTuple):
    """A would-be entry, as it was written."""

    line: int
    word: str
    category: str = ""
    clue: str = ""
    bare: bool = False
    """Nothing marks it as a word, so at the top of a list it may be a title or a column name."""
    fault: Refusal | None = None
    sheet: str = ""
    columns: Columns | None = None
    odd: bool = False
    """It is unlike the other rows, and may be a heading or a remark."""


def sample_of(lines: list[str]) -> list[str]:
    return list(islice(filter(str.strip, lines), SAMPLE))


def faulty(line: int, text: str, reason: str, **details: str | int) -> Row:
    return Row(line, text, fault=Refusal(reason, **details))


def clean(text: str) -> str:
    """One composed line with nothing invisible in it."""
    if not text.isprintable():
        text = UNSEEN.sub("", text)
    # Composing is quadratic in a run of accents, and text this long is refused in any case.
    return unicodedata.normalize("NFC", " ".join(text.split())[:2000])


def is_phrase(text: str, words: int = 4) -> bool:
    """Reads as a description rather than as a name such as "ice cream"."""
    return text.count(" ") >= words - 1 or text[:3].lower().startswith(("a ", "an "))
