"""A secret word: what makes text playable, and how it lies on the board."""

import re
from dataclasses import dataclass
from typing import NamedTuple, Self

from bot.game.alphabet import Alphabet, alphabet_of, fold, tidy, unmarked
from bot.game.errors import InvalidWord

MIN_LETTERS = 2
MAX_LETTERS = 30
MAX_CLUE = 200
MAX_CATEGORY = 60
_LOOSE_MARKS = re.compile(r"^[-']|-$|--|''| -|- ")


class Entry(NamedTuple):
    """A line of a word list. `text` is as `Word.parse` left it.

    Programs unpack and compare it as three values, so what else is known of a word is kept in
    properties. `make_entry` sets them.
    """

    text: str
    category: str = ""
    clue: str = ""

    @property
    def spelling(self) -> str:
        """The text with the capitals that its author wrote, as in India."""
        return self.details[0] or self.text

    @property
    def alphabet(self) -> str:
        """The code of the alphabet that it is played in. If empty, its letters decide."""
        return self.details[1]

    @property
    def details(self) -> tuple[str, str]:
        """The last two arguments of `make_entry`."""
        return getattr(self, "_details", ("", ""))


class _DetailedEntry(Entry):
    _details: tuple[str, str]


def make_entry(
    text: str, category: str = "", clue: str = "", spelling: str = "", alphabet: str = ""
) -> Entry:
    if spelling == text:
        spelling = ""
    if not (spelling or alphabet):
        return Entry(text, category, clue)
    entry = _DetailedEntry(text, category, clue)
    entry._details = (spelling, alphabet)
    return entry


def spelling_of(raw: str) -> str:
    """What `Word.parse` makes of the text, but with its capitals."""
    return " ".join(tidy(raw).split())


@dataclass(frozen=True, slots=True)
class Word:
    text: str
    """The true spelling, in lower case, with accents, spaces, hyphens and apostrophes."""
    alphabet: Alphabet
    plain: str
    """The folded letters alone. Two words with the same `plain` are the same word to a player."""
    slots: str
    """One character for each place on the board, in its true spelling."""
    keys: str
    """For each slot, the key that opens it."""

    @classmethod
    def parse(cls, raw: str) -> Self:
        """Raises `InvalidWord` unless the word can be won from one keyboard."""
        if len(raw) > MAX_LETTERS * 10:
            raise InvalidWord("word-too-long", most=MAX_LETTERS)
        text = " ".join(tidy(raw.lower()).split())
        letters = unmarked(text)
        plain = fold(letters)
        alphabet = alphabet_of(plain)
        if not alphabet:
            raise _why_unplayable(plain)
        slots = alphabet.spell(letters)
        _check_form(text, slots)
        return cls(text, alphabet, plain, slots, fold(slots))

    @property
    def shape(self) -> tuple[str | int, ...]:
        """All that an empty board tells: the alphabet, the marks, and each syllable's slots."""
        if len(self.slots) == len(self.text):
            return (self.alphabet.name, len(self.slots))
        return (self.alphabet.name, *(_outline(char, keys) for char, keys in self.cells))

    def with_marks(self, move: str) -> str:
        """A whole-word guess as it was meant: `lookafter` gets this word's space back."""
        if len(move) != len(self.plain):
            return move
        letters = list(move)
        for place, char in enumerate(self.text):
            if not unmarked(char):
                letters.insert(place, char)
        return "".join(letters)

    @property
    def cells(self) -> list[tuple[str, str]]:
        """Each written character with the keys that it needs. A mark needs none."""
        return [(char, fold(self.alphabet.spell(unmarked(char)))) for char in self.text]


def _outline(char: str, keys: str) -> str | int:
    """A mark shows as itself, and a letter or a syllable as its number of slots."""
    if not keys:
        return char
    return len(keys)


def _check_form(text: str, slots: str) -> None:
    if len(slots) < MIN_LETTERS:
        raise InvalidWord("word-too-short", least=MIN_LETTERS)
    if len(slots) > MAX_LETTERS:
        raise InvalidWord("word-too-long", most=MAX_LETTERS)
    if _LOOSE_MARKS.search(text):
        raise InvalidWord("word-loose-mark")


def _why_unplayable(plain: str) -> InvalidWord:
    if not plain:
        return InvalidWord("word-too-short", least=MIN_LETTERS)
    if any(char.isdigit() for char in plain):
        return InvalidWord("word-has-digits")
    if strangers := [char for char in plain if not alphabet_of(char)]:
        return InvalidWord("word-bad-character", character=visible(strangers[0]))
    odd = min(plain, key=lambda char: sum(alphabet_of(c) is alphabet_of(char) for c in plain))
    return InvalidWord("word-mixed-alphabets", character=odd)


def visible(char: str) -> str:
    """A character as an error may quote it."""
    if char.isprintable():
        return char
    return f"U+{ord(char):04X}"
