"""The names of pupils and classes: reading them, comparing them and sorting them."""

import re
import sys
import unicodedata
from collections.abc import Collection

from bot.core.context import NotAllowed
from bot.util.plain_text import one_line

MAX_NAME = 48
_NUMBERING = re.compile(r"^(?:[-–—•*·]\s+|[#№]?\s*\d+(?:[.):,;]\s*|[번º°]?\s+(?:[-–—]\s+)?))+")
# Keyboards differ in which of these they type.
_APOSTROPHE = re.compile(r"(?<=[^\W\d])['’ʼ`](?=[^\W\d])")
_LAST = chr(sys.maxunicode)
# Unicode has the Ukrainian letters after я, and in the alphabet each follows another letter.
_IN_ALPHABET = str.maketrans(
    {
        "ґ": f"г{_LAST}",
        "є": f"е{_LAST}",
        "і": f"и{_LAST}",
        "ї": f"и{_LAST * 2}",
        "й": f"и{_LAST * 3}",
    }
)


def checked(text: str) -> str:
    name = unicodedata.normalize("NFC", one_line(text))
    if len(name) > MAX_NAME or not any(map(str.isalnum, name)):
        raise NotAllowed("error-pupil-name", most=MAX_NAME)
    return name


def key(name: str) -> str:
    """Names with one key are the same name, since a teacher could not tell them apart."""
    return _APOSTROPHE.sub("'", name.casefold().replace("ё", "е"))


def unaccented(text: str) -> str:
    """In lower case, and without the apostrophes inside its words."""
    letters = unicodedata.normalize("NFD", _APOSTROPHE.sub("", text.casefold()))
    bare = "".join(each for each in letters if not unicodedata.combining(each))
    return unicodedata.normalize("NFC", bare)


def order(name: str) -> tuple[str, str]:
    """Álvaro stands among the As, Ірина before Катерина, and 7B before 10A."""
    letters = unaccented(name.casefold().translate(_IN_ALPHABET))
    return re.sub(r"\d+", lambda digits: digits[0].zfill(9), letters), name


def resembles(typed: str, name: str) -> bool:
    """Whether they have a word in common, as `anna` and `Karenina, Anna` do."""
    words = [set(re.findall(r"\w\w+", unaccented(each))) for each in (typed, name)]
    return bool(words[0] & words[1])


def read_register(text: str, headings: Collection[str]) -> list[str]:
    """Without its numbering, its blank lines, and a first line of nothing but `headings`."""
    lines = [_NUMBERING.sub("", one_line(line)).strip(" ,;") for line in _lines(text)]
    found = [line for line in lines if any(map(str.isalpha, line))]
    if found and all(word in headings for word in re.findall(r"\w+", found[0].casefold())):
        del found[0]
    if not found:
        raise NotAllowed("error-register-empty")
    for line in found:
        if len(line) > MAX_NAME:
            raise NotAllowed("error-register-line", line=line[:30], most=MAX_NAME)
    return [checked(line) for line in found]


def _lines(text: str) -> list[str]:
    """One line may have many names, but `Lee, Anna` is one."""
    lines = text.strip().splitlines()
    if len(lines) != 1:
        return lines
    if ";" in text:
        return text.split(";")
    parts = text.split(",")
    if len(parts) > 2 or all(" " in part.strip() for part in parts):
        return parts
    return lines
