"""How alike two texts sound, whatever their scripts. It tells a pronunciation from a meaning."""

import re
import unicodedata
from difflib import SequenceMatcher

from bot.game.alphabet import fold

IPA = re.compile("[ɐ-ʯˈˌːθŋ]")
IPA_WORD = re.compile(r"(?<!\S)(?=\S{0,60}?[ɐ-ʯˈˌː])\S++")
"""A transcription without brackets."""
NOTE = re.compile(r"\([^()\t]{0,200}+\)|\[[^\[\]\t]{0,200}+\]|(?<!\S)/[^/\s][^/\t]{0,60}+/(?!\w)")
"""Text in round or square brackets, or between slashes."""
_LETTER = re.compile(r"[^\W\d_]")
_SCRIPTS = (("\u02ff", "latin"), ("\u03ff", "other"), ("\u052f", "cyrillic"), ("\u10ff", "other"),
    ("\u11ff", "hangul"), ("\u1eff", "latin"), ("\u312f", "other"), ("\u318f", "hangul"),
    ("\uabff", "other"), ("\ud7af", "hangul"))  # fmt: skip
_IN_LATIN = str.maketrans(
    dict(zip("абвгдезийклмнопрстуфыэіїєґ", "abvgdeziyklmnoprstufyeiieg", strict=True))
    | {"ж": "zh", "х": "kh", "ц": "ts", "ч": "ch", "ш": "sh", "щ": "shch", "ю": "yu", "я": "ya"}
)
# Systems of romanization disagree over these pairs.
_ALIKE = str.maketrans("gdbrcj", "ktplky")


def script(text: str) -> str:
    """That of the first letter, or "" if there is none."""
    if letter := _LETTER.search(text):
        return next((name for last, name in _SCRIPTS if letter[0] <= last), "other")
    return ""


def likeness(first: str, second: str) -> float:
    """From 0 to 1, how alike two texts sound, whatever their scripts."""
    one = _sounds(first)
    other = _sounds(second)
    if not (one and other):
        return 0
    return SequenceMatcher(None, one, other).ratio()


def _in_latin(text: str) -> str:
    return re.sub("[가-힣]", _syllable, fold(text[:60].lower())).translate(_IN_LATIN)


def _sounds(text: str) -> str:
    return re.sub(r"(.)\1", r"\1", re.sub("[^a-z]", "", _in_latin(text)).translate(_ALIKE))


def _syllable(found: re.Match[str]) -> str:
    """Unicode names each syllable by its romanization."""
    return unicodedata.name(found[0]).split()[-1].lower()
