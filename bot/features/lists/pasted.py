"""Tells a pasted list from ordinary talk."""

import re

from bot.words.cells.traits import share, size
from bot.words.cells.vocabulary import FUNCTION_WORDS, key
from bot.words.reader import read_text
from bot.words.rows import UnreadableList


def looks_like_list(text: str) -> bool:
    """Whether a message that came without a command is worth offering to save."""
    try:
        reading = read_text(text)
    except UnreadableList:
        return False
    words = [entry.text for entry in reading.entries]
    if len(words) < 2 or len(words) <= len(reading.problems):
        return False
    if sum(bool(entry.clue) for entry in reading.entries) > len(words) / 2:
        return share(lambda word: key(word) in FUNCTION_WORDS, words) <= 0.5
    if "\n" in text.strip():
        return share(_is_talk, words) < 0.5
    # Spaces alone make a phrase, and one comma is common in a short remark.
    pieces = [piece.strip() for piece in re.split("[,;\t|]", text) if piece.strip()]
    return len(pieces) > 2 and share(_is_talk, pieces) < 0.3 and not text.rstrip().endswith("?")


def _is_talk(text: str) -> bool:
    tokens = [key(token) for token in re.findall(r"[\w']+", text)]
    closed = size(text) > 1 and text.endswith((".", "?", "!"))
    return closed or len(tokens) > 3 or any(token in FUNCTION_WORDS for token in tokens)
