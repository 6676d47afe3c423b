"""The alphabets: their keys, and which keys spell a written letter."""

import re
import unicodedata
from dataclasses import dataclass
from typing import Literal

from bot import languages

MARKS = " -'"
"""Written inside some words, shown from the start, never guessed."""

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
    return text.replace(" ", "").replace("-", "").replace("'", "")


@dataclass(frozen=True, eq=False)
class Alphabet:
    name: str
    rows: tuple[str, ...]
    """The keyboard, at most eight keys to a row."""
    by_frequency: str
    """Every key, the commonest in the language first."""
    letters: re.Pattern[str]
    """Matches a run of folded letters as words are written: for Korean, whole syllables."""
    form: Literal["NFC", "NFD"] = "NFC"

    def __reduce__(self) -> tuple[object, ...]:
        """Alphabets are compared by identity, which must survive the way to a worker and back."""
        return _named, (self.name,)

    @property
    def keys(self) -> str:
        return "".join(self.rows)

    def has_key(self, text: str) -> bool:
        return len(text) == 1 and text in self.by_frequency

    def spell(self, letters: str) -> str:
        """The slots that written letters take on the board: 닭 takes ㄷㅏㄹㄱ, and ñ takes ñ."""
        return unicodedata.normalize(self.form, letters).translate(_BASIC_JAMO)


_BY_CODE = {
    code: Alphabet(code, tuple(each.rows), each.by_frequency, re.compile(each.letters), each.form)
    for code, each in languages.ALL.items()
}
ALPHABETS = tuple(_BY_CODE.values())
LATIN = _BY_CODE["en"]
RUSSIAN = _BY_CODE["ru"]
KOREAN = _BY_CODE["ko"]


def _named(name: str) -> Alphabet:
    return _BY_CODE[name]


def alphabet_of(letters: str) -> Alphabet | None:
    """The one alphabet that all of these folded letters belong to, if there is one."""
    return next((each for each in ALPHABETS if each.letters.fullmatch(letters)), None)
