"""Bytes into text. A file does not say its code page, so the one that spells words is chosen."""

import codecs
import re
from contextlib import suppress
from itertools import islice

from bot.words.rows import UnreadableList

# UTF-32 comes first, because its mark begins with that of UTF-16.
_MARKED = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be", "utf-8")
_DOCUMENTS = (b"%PDF", b"{\\rtf", b"\xd0\xcf\x11\xe0", b"\x89PNG", b"\xff\xd8\xff", b"GIF8")
_CONTROL = re.compile(rb"[\x01-\x08\x0e-\x19\x1c-\x1f]")
_EXPECTED = re.compile("[\t\n\r -\u017f\u0401-\u0451\u2010-\u2026가-힣]")
_NON_ASCII_WORD = re.compile(r"(?<![A-Za-z])[A-Za-z]*+[^\0-\x7f][^\0-@\[-`{-\x7f]*+")
# Signs that stand before a word, after it, or anywhere in it.
_PUNCTUATION = re.compile("^[«“‘„•№]?[¿¡]|^[«“‘„•№£§©]|[»”’…°ºª²³½¼¾€®™]$|[—–’\xa0]|(?<=[a-z])´")
# Any two bytes may be a rare syllable in cp949; real text keeps to the 2,350 common ones.
_SYLLABLES = bytes(
    byte for high in range(0xB0, 0xC9) for low in range(0xA1, 0xFF) for byte in (high, low)
).decode("cp949")
_SPELLING = {
    "cp1251": re.compile("[А-ЯЁ]?[а-яё]+|[А-ЯЁ]+"),
    "cp949": re.compile(f"[{_SYLLABLES}]+"),
    "cp1252": re.compile("(?=.*[A-Za-z])(?!.*[À-ÿ]{3})[A-Za-zÀ-ÖØ-öø-ÿŒœŠšŽž]+|[àé]"),
}


def encoding_of(data: bytes) -> str:
    """A codec that leaves any byte-order mark in the text, so that saving it again keeps it."""
    for encoding in _MARKED:
        if data.startswith(codecs.encode("\ufeff", encoding)):
            return _confirmed(data, encoding)
    if wide := _unmarked_utf16(data[:4096]):
        return _confirmed(data, wide)
    if _is_binary(data[:4096]):
        raise UnreadableList("reading-not-text")
    if not data or _decoded(data, "utf-8"):
        return "utf-8"
    # Code pages that give the same text are not rivals.
    texts = {_decoded(data, encoding): encoding for encoding in _SPELLING}
    return _best({name: _share_spelled(text, _SPELLING[name]) for text, name in texts.items()})


def _confirmed(data: bytes, encoding: str) -> str:
    if not _decoded(data, encoding):
        raise UnreadableList("reading-unknown-encoding")
    return encoding


def _decoded(data: bytes, encoding: str) -> str:
    with suppress(UnicodeDecodeError):
        return data.decode(encoding)
    return ""


def _unmarked_utf16(head: bytes) -> str:
    if b"\0" not in head:
        return ""
    little, big = (len(_EXPECTED.findall(head.decode(name, "replace"))) for name in _MARKED[2:4])
    count, encoding = max((little, "utf-16-le"), (big, "utf-16-be"))
    if count < 0.9 * len(head) / 2:
        return ""
    return encoding


def _is_binary(head: bytes) -> bool:
    if head.startswith(_DOCUMENTS) or head.count(0) > 0.8 * len(head):
        return True
    return len(_CONTROL.findall(head)) > 1 + len(head) / 50


def _share_spelled(text: str, spelling: re.Pattern[str]) -> float:
    """Of the words with non-ASCII characters, the share that the code page's language can have."""
    words = [found[0][:99] for found in islice(_NON_ASCII_WORD.finditer(text), 2000)]
    spelled = [
        all(part.isascii() or spelling.fullmatch(part) for part in _PUNCTUATION.split(word))
        for word in words
    ]
    return sum(spelled) / max(len(words), 1)


def _best(scores: dict[str, float]) -> str:
    top = max(scores.values())
    if top <= 0.5:
        raise UnreadableList("reading-unknown-encoding")
    best, *rivals = (encoding for encoding, score in scores.items() if score > top - 0.1)
    if rivals:
        raise UnreadableList("reading-ambiguous-encoding", first=best, second=rivals[0])
    return best
