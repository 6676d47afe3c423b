"""The alphabets: their keys, and which keys spell a written letter."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from bot.game.detection import likeliest
from bot.util import languages

MARKS = " -'"
"""Written inside some words, shown from the start, never guessed."""
PUNCTUATION = ".,?!…¿¡"
"""Shown from the start like `MARKS`, but dropped from a guess before any button carries it."""
_NO_MARKS = dict.fromkeys(map(ord, MARKS + PUNCTUATION))

COMPOUND_JAMO = {
    "ㄲ": "ㄱㄱ", "ㄸ": "ㄷㄷ", "ㅃ": "ㅂㅂ", "ㅆ": "ㅅㅅ", "ㅉ": "ㅈㅈ", "ㄳ": "ㄱㅅ",
    "ㄵ": "ㄴㅈ", "ㄶ": "ㄴㅎ", "ㄺ": "ㄹㄱ", "ㄻ": "ㄹㅁ", "ㄼ": "ㄹㅂ", "ㄽ": "ㄹㅅ",
    "ㄾ": "ㄹㅌ", "ㄿ": "ㄹㅍ", "ㅀ": "ㄹㅎ", "ㅄ": "ㅂㅅ", "ㅐ": "ㅏㅣ", "ㅒ": "ㅑㅣ",
    "ㅔ": "ㅓㅣ", "ㅖ": "ㅕㅣ", "ㅘ": "ㅗㅏ", "ㅙ": "ㅗㅏㅣ", "ㅚ": "ㅗㅣ", "ㅝ": "ㅜㅓ",
    "ㅞ": "ㅜㅓㅣ", "ㅟ": "ㅜㅣ", "ㅢ": "ㅡㅣ",
}  # fmt: skip

# Unicode has each jamo twice: as a part of a syllable, and as the letter that a keyboard types.
_TYPED_JAMO = {
    code: unicodedata.lookup(f"HANGUL LETTER {unicodedata.name(chr(code)).split()[-1]}")
    for code in (*range(0x1100, 0x1113), *range(0x1161, 0x1176), *range(0x11A8, 0x11C3))
}
_BASIC_JAMO = {code: COMPOUND_JAMO.get(jamo, jamo) for code, jamo in _TYPED_JAMO.items()}
_ACCENTED = {
    code: base
    for code in (*range(0xC0, 0x250), *range(0x1E00, 0x1F00))
    if "a" <= (base := unicodedata.normalize("NFD", chr(code))[0]) <= "z"
}
_FOLDS = _ACCENTED | {
    ord(letter): key for letter, key in zip("ёѐѝßæœøłđðþıħ", "ееиsaoolddtih", strict=True)
}
_TYPOGRAPHY = (
    _TYPED_JAMO
    | dict.fromkeys(map(ord, "’‘ʼ´`"), "'")
    | dict.fromkeys(map(ord, "‐‑–"), "-")
    | dict.fromkeys(map(ord, "\u00a0\u2009\u202f\u3000"), " ")
)
_STRESS = re.compile("(?<=[^\\W\\d_])[\u0300-\u036f]+")


def tidy(text: str) -> str:
    """One form for what devices type differently: composed, plain marks, no stress signs."""
    if text.isascii():
        return text.replace("`", "'")
    return _STRESS.sub("", unicodedata.normalize("NFC", text).translate(_TYPOGRAPHY))


def fold(text: str) -> str:
    """Lower-case text without accents, character for character: ñ is n, ё is е, й stays."""
    if text.isascii():
        return text
    return text.translate(_FOLDS)


def unmarked(text: str) -> str:
    """Without marks and punctuation."""
    if text.isalpha():
        return text
    return text.translate(_NO_MARKS)


@dataclass(frozen=True, eq=False)
class Alphabet:
    name: str
    """The language's code."""
    rows: tuple[str, ...]
    """The keyboard, at most eight keys to a row."""
    by_frequency: str
    """Every key, the commonest in the language first."""
    letters: re.Pattern[str]
    """Matches a run of folded letters as words are written: for Korean, whole syllables."""
    form: Literal["NFC", "NFD"] = "NFC"
    title: str = ""
    """What the language calls itself."""
    number: int = 0
    """Stands for the alphabet in sealed buttons."""
    digraphs: Mapping[str, str] = field(default_factory=dict, repr=False)
    """How a letter may be spelled out in a whole-word guess."""
    _capitals: Mapping[int, str] = field(default_factory=dict, repr=False)
    _folds: Mapping[int, str] = field(default_factory=_FOLDS.copy, repr=False)

    def __reduce__(self) -> tuple[object, ...]:
        """Alphabets are compared by identity, which must survive the way to a worker and back."""
        return _named, (self.name,)

    @property
    def keys(self) -> str:
        return "".join(self.rows)

    def has_key(self, text: str) -> bool:
        return len(text) == 1 and text in self.by_frequency

    def lower(self, text: str) -> str:
        """Tidy and in lower case, by this alphabet's pairs: in Turkish I is ı, and İ is i."""
        if self._capitals:
            text = unicodedata.normalize("NFC", text).translate(self._capitals)
        return tidy(text.lower())

    def fold(self, text: str) -> str:
        """Lower-case text without the accents that have no key here, character for character."""
        if text.isascii():
            return text
        return text.translate(self._folds)

    def keys_of(self, places: str) -> str:
        """The key that opens each place of a board."""
        return self.fold(places.lower())

    def spell(self, letters: str) -> str:
        """The places that written letters take on the board: 닭 takes ㄷㅏㄹㄱ, and ñ takes ñ."""
        if letters.isascii():
            return letters
        return unicodedata.normalize(self.form, letters).translate(_BASIC_JAMO)


def _alphabet(language: languages.Language) -> Alphabet:
    kept = language.by_frequency + language.unfolded
    return Alphabet(
        language.code,
        tuple(language.rows),
        language.by_frequency,
        re.compile(language.letters),
        language.form,
        language.name,
        language.alphabet_number,
        language.digraphs,
        {ord(capital): small for capital, small in language.lower.items()},
        {code: key for code, key in _FOLDS.items() if chr(code) not in kept},
    )


BY_CODE = {code: _alphabet(each) for code, each in languages.ALL.items()}
"""Every alphabet, in the order of the menus."""
LATIN = BY_CODE["en"]
RUSSIAN = BY_CODE["ru"]
KOREAN = BY_CODE["ko"]
ALPHABETS = (LATIN, RUSSIAN, KOREAN)
"""Those that a word's letters choose between. Words stored without a code depend on just these."""

_BY_NAME = {
    name: BY_CODE[code] for code, each in languages.ALL.items() for name in (code, *each.names)
}


def _named(name: str) -> Alphabet:
    return BY_CODE[name]


def named(text: str) -> Alphabet | None:
    """The alphabet with this code or name, in any case: `es`, `Spanish`, `испанский`."""
    return _BY_NAME.get(tidy(text.lower()).strip())


def alphabet_of(letters: str) -> Alphabet | None:
    """The one of `ALPHABETS` that all of these folded letters belong to, if there is one."""
    return next((each for each in ALPHABETS if each.letters.fullmatch(letters)), None)


def detect(words: Sequence[str]) -> str:
    """The code of the alphabet that a list's words call for, or "" if one of `ALPHABETS` does."""
    # İ would lose its dot in lower case, and ı says the same about the language.
    return likeliest([tidy(word.replace("İ", "ı").lower()).strip() for word in words])
