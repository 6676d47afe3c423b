"""What can be told of a cell by looking at it: its script, its shape, and how it sounds."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Sequence
from difflib import SequenceMatcher

from bot.game.alphabet import fold

NOTE = re.compile(r"\([^()\t]{0,200}+\)|\[[^\[\]\t]{0,200}+\]|(?<!\S)/[^/\s][^/\t]{0,60}+/(?!\w)")
"""Text in round or square brackets, or between slashes."""
IPA = re.compile("[ɐ-ʯˈˌːθŋ]")
IPA_WORD = re.compile(r"(?<!\S)(?=\S{0,60}?[ɐ-ʯˈˌː])\S++")
"""A transcription without brackets."""
_OBJECT = (
    r"(?:s(?:m?b|m?th|mb?dy|by|\.o|\.th|\.b)|qq?(?:n|ch?)|etw|jm?d[nms]?"
    r"|(?:кто|кого|кому|кем|ком|что|чего|чему|чем)-л)(?![\w'’-])\.?"
)
PLACEHOLDER = re.compile(rf"(?<![^\s/]){_OBJECT}(?: ?/ ?{_OBJECT})*+")
"""What a dictionary writes for an object: `sb.`, `sb/sth`, `etw.`."""
_LETTER = re.compile(r"[^\W\d_]")
_WORDLIKE = re.compile(r"[¿¡*_\"«]*+[^\W\d_](?:[^\W\d]|[\u0300-\u036f '’ʼ,.?!*\"»/…-])*+")
_SCRIPTS = (("\u02ff", "latin"), ("\u03ff", "other"), ("\u052f", "cyrillic"), ("\u10ff", "other"),
    ("\u11ff", "hangul"), ("\u1eff", "latin"), ("\u312f", "other"), ("\u318f", "hangul"),
    ("\uabff", "other"), ("\ud7af", "hangul"))  # fmt: skip
_IN_LATIN = str.maketrans(
    dict(zip("абвгдезийклмнопрстуфыэіїєґ", "abvgdeziyklmnoprstufyeiieg", strict=True))
    | {"ж": "zh", "х": "kh", "ц": "ts", "ч": "ch", "ш": "sh", "щ": "shch", "ю": "yu", "я": "ya"}
)
# Systems of romanization disagree over these pairs.
_ALIKE = str.maketrans("gdbrcj", "ktplky")
_AS_SPOKEN = (
    ("^k(?=n)|^w(?=r)|(?<=[iu])gh|(?<=m)b$|r(?![aeiouy])|k(?=h)", ""), ("ph", "f"), ("x", "ks"),
    ("t?ch|d?zh|dg|j|th|ti(?=on)|c(?=[eiy])|g(?=e$)|z", "s"), ("q", "k"), ("v", "f"),
)  # fmt: skip


def masked(text: str) -> str:
    """The text with its notes hidden, place for place, so that marks inside them do not count."""
    if "(" in text or "[" in text or "/" in text:
        return NOTE.sub(lambda note: "\0" * len(note[0]), text)
    return text


def bare(text: str) -> str:
    """Without its notes, and short enough to judge."""
    return " ".join(PLACEHOLDER.sub("", NOTE.sub(" ", text[:300])).split())


def script(text: str) -> str:
    """That of the first letter, or "" if there is none."""
    if letter := _LETTER.search(text):
        return next((name for last, name in _SCRIPTS if letter[0] <= last), "other")
    return ""


def main_script(cells: Sequence[str]) -> str:
    counts = Counter(map(script, cells))
    return max(counts, key=counts.__getitem__, default="")


def size(text: str) -> int:
    """In words, apart from notes and alternatives."""
    return len(bare(text).partition("/")[0].split())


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


def likeness(first: str, second: str) -> float:
    """From 0 to 1, how alike two texts sound, whatever their scripts."""
    one = _sounds(first)
    other = _sounds(second)
    if not (one and other):
        return 0
    return SequenceMatcher(None, one, other).ratio()


def echoes(first: str, second: str) -> bool:
    """Whether the same consonants are heard in both, as in `knife` and `найф`."""
    return SequenceMatcher(None, _consonants(first), _consonants(second)).ratio() > 0.8


def _consonants(text: str) -> str:
    spoken = _in_latin(text)
    for spelling, sound in _AS_SPOKEN:
        spoken = re.sub(spelling, sound, spoken)
    return _sounds(re.sub("[aeiouywh]", "", spoken))


def _in_latin(text: str) -> str:
    return re.sub("[가-힣]", _syllable, fold(text[:60].lower())).translate(_IN_LATIN)


def _sounds(text: str) -> str:
    return re.sub(r"(.)\1", r"\1", re.sub("[^a-z]", "", _in_latin(text)).translate(_ALIKE))


def _syllable(found: re.Match[str]) -> str:
    """Unicode names each syllable by its romanization."""
    return unicodedata.name(found[0]).split()[-1].lower()
