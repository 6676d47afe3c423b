"""A secret word: what makes text playable, and how it lies on the board."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple, Self

from bot.game.alphabet import ALPHABETS, BY_CODE, Alphabet, alphabet_of, fold, tidy, unmarked
from bot.game.errors import InvalidWord
from bot.util import languages

MIN_LETTERS = 2
MAX_LETTERS = 30
MAX_CLUE = 200
MAX_CATEGORY = 60
OR = " / "
"""Between the forms of a word. No word has a slash in it."""
_SHOW_CAPITALS = {code for code, each in languages.ALL.items() if each.shows_capitals}
_LOOSE_MARKS = re.compile(r"^[-']|-$|--|''| -|- ")
# Punctuation that no sentence has there. It is more likely left over from a list's layout.
_LOOSE_PUNCTUATION = re.compile(r"^[.,?!…]|,(?! )|(?<= ),|[¿¡](?![¿¡]?\w)|[.,?!…][ .,?!…]{5}")


class Entry(NamedTuple):
    """A line of a word list. `text` is as `Word.parse` left it."""

    text: str
    category: str = ""
    clue: str = ""
    written: str = ""
    """`spelling`, or nothing if that is the text itself."""
    alphabet: str = ""
    """The code of the alphabet that it is played in. If empty, its letters decide."""
    forms: str = ""
    """The other forms that its author gave, such as couch for sofa, parted by `OR`."""

    @property
    def spelling(self) -> str:
        """The text with the capitals that its author wrote, as in India."""
        if self.written:
            return self.written
        return self.text

    @property
    def shown(self) -> str:
        """As a board shows it: in lower case, unless capitals tell its language's words apart."""
        if self.alphabet in _SHOW_CAPITALS:
            return self.spelling
        return self.text

    @property
    def all_forms(self) -> list[str]:
        """The one that is played comes first."""
        return [self.spelling, *filter(None, self.forms.split(OR))]


def make_entry(
    text: str,
    category: str = "",
    clue: str = "",
    spelling: str = "",
    alphabet: str = "",
    forms: str = "",
) -> Entry:
    if spelling == text:
        spelling = ""
    return Entry(text, category, clue, spelling, alphabet, forms)


def spelling_of(raw: str) -> str:
    """What `Word.parse` makes of the text, but with its capitals."""
    return " ".join(tidy(raw).split())


@dataclass(frozen=True, slots=True)
class Word:
    text: str
    """The true spelling, in lower case, with accents, marks and punctuation."""
    shown: str
    """`text` with the capitals that a board shows."""
    alphabet: Alphabet
    plain: str
    """The folded letters alone. A whole-word guess is right if it comes to these."""
    places: str
    """One character for each place on the board, in its true spelling."""
    keys: str
    """For each place, the key that opens it."""

    @classmethod
    def parse(cls, raw: str, alphabet: str = "") -> Self:
        """Raises `InvalidWord` unless the word can be won from one keyboard.

        `alphabet` is a code. Without it, or if the word cannot be written in that alphabet, the
        letters choose between English, Russian and Korean.
        """
        if len(raw) > MAX_LETTERS * 10:
            raise InvalidWord("word-too-long", most=MAX_LETTERS)
        text, chosen = _written(raw, BY_CODE.get(alphabet))
        shown = text
        if chosen.name in _SHOW_CAPITALS and spelling_of(raw).lower() == text:
            shown = spelling_of(raw)
        places = chosen.spell(unmarked(shown))
        _check_form(text, places)
        return cls(text, shown, chosen, chosen.fold(unmarked(text)), places, chosen.keys_of(places))

    @staticmethod
    def of(entry: Entry) -> "Word":
        """The entry's word, in the entry's alphabet."""
        return _parsed(entry.shown, entry.alphabet)

    @property
    def identity(self) -> str:
        """A list has one word for each of these. In English, café and cafe are the same word."""
        if self.alphabet in ALPHABETS:
            return self.plain
        return unmarked(self.text)

    @property
    def shape(self) -> tuple[str | int, ...]:
        """All that an empty board tells: the alphabet, the marks, and each syllable's places."""
        if len(self.places) == len(self.plain) == len(self.text):
            return (self.alphabet.name, len(self.places))
        return (self.alphabet.name, *(_outline(char, keys) for char, keys in self.cells))

    def with_marks(self, move: str) -> str:
        """A whole-word guess as it was meant: `lookafter` gets this word's space back."""
        if move == self.plain:
            return self.shown
        if len(move) != len(self.plain) or self.alphabet.has_key(move):
            return move
        letters = list(move)
        for place, char in enumerate(self.text):
            if not unmarked(char):
                letters.insert(place, char)
        return "".join(letters)

    @property
    def cells(self) -> list[tuple[str, str]]:
        """Each written character with the keys that it needs. A mark needs none."""
        if len(self.places) == len(self.plain) == len(self.text):
            return list(zip(self.shown, self.keys, strict=True))
        alphabet = self.alphabet
        return [(char, alphabet.keys_of(alphabet.spell(unmarked(char)))) for char in self.shown]


_parsed = lru_cache(maxsize=4096)(Word.parse)


def _written(raw: str, wanted: Alphabet | None) -> tuple[str, Alphabet]:
    """The word's true spelling, and the alphabet that it is played in."""
    if wanted:
        text = " ".join(wanted.lower(raw).split())
        if wanted.letters.fullmatch(wanted.fold(unmarked(text))):
            return text, wanted
    text = " ".join(tidy(raw.lower()).split())
    plain = fold(unmarked(text))
    if found := alphabet_of(plain):
        return text, found
    raise _why_unplayable(plain, wanted)


def _outline(char: str, keys: str) -> str | int:
    """A mark shows as itself, and a letter or a syllable as its number of places."""
    if not keys:
        return char
    return len(keys)


def _check_form(text: str, places: str) -> None:
    if len(places) < MIN_LETTERS:
        raise InvalidWord("word-too-short", least=MIN_LETTERS)
    if len(places) > MAX_LETTERS:
        raise InvalidWord("word-too-long", most=MAX_LETTERS)
    if text.isalpha():
        return
    if _LOOSE_MARKS.search(text):
        raise InvalidWord("word-loose-mark")
    if loose := _LOOSE_PUNCTUATION.search(text):
        raise InvalidWord("word-bad-character", character=loose[0][0])


def _why_unplayable(plain: str, wanted: Alphabet | None) -> InvalidWord:
    if not plain:
        return InvalidWord("word-too-short", least=MIN_LETTERS)
    if any(char.isdigit() for char in plain):
        return InvalidWord("word-has-digits")
    homes = [_home(char, wanted) for char in plain]
    if None in homes:
        return InvalidWord("word-bad-character", character=visible(plain[homes.index(None)]))
    odd = min(homes, key=homes.count)
    return InvalidWord("word-mixed-alphabets", character=plain[homes.index(odd)])


def _home(char: str, wanted: Alphabet | None) -> Alphabet | None:
    if wanted and wanted.letters.fullmatch(char):
        return wanted
    return alphabet_of(char)


def visible(char: str) -> str:
    """A character as an error may quote it."""
    if char.isprintable():
        return char
    return f"U+{ord(char):04X}"
