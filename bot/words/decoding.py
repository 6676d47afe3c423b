"""Bytes into text. A file does not say its code page, so chardet guesses it."""

import codecs
import re
from contextlib import suppress

from bot.words.rows import UnreadableList

_LATIN = ("cp1250", "cp1252", "cp1254")
CODE_PAGES = (*_LATIN, "cp1251", "cp949", "koi8-r")
# UTF-32 comes first, because its mark begins with that of UTF-16.
_UNICODE = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be", "utf-8")
# These may be ASCII throughout.
_DOCUMENTS = (b"%PDF", b"{\\rtf")
# In cp1252, the letters of our other alphabets come out as runs of signs, or as these odd ones.
_NOT_WESTERN = re.compile(
    r"[^\0-\x7f]{3} | (?<![A-Za-z])[^\0-\x7f]{2}(?![A-Za-z]) | [\0-\x08ðþýÐÞÝŸ¹]"
    r"| [³£¥¯](?=[A-Za-z]) | (?<=[A-Za-z])[³¿]"
    r"| [øØšžŠŽ] | [ìòù](?=[a-zà-ÿ]) | õ(?!e) | û\b",
    re.VERBOSE,
)
# UTF-16 without a mark may pass for UTF-8, but every other byte of it is a control character.
_WIDE = re.compile(rb"[\0\4][^\0\4][\0\4][^\0\4]|\A\0+\Z")
_LOWER_CASE = bytes.maketrans(bytes(range(0xC0, 0xE0)), bytes(range(0xE0, 0x100)))


def encoding_of(data: bytes) -> str:
    """A codec that leaves any byte-order mark in the text, so that saving it again keeps it."""
    if data.startswith(_DOCUMENTS):
        raise UnreadableList("reading-not-text")
    encoding = _evident(data)
    if not encoding:
        encoding = _guessed(data)
    if _decoded(data, encoding) is None:
        raise UnreadableList("reading-unknown-encoding")
    return encoding


def _evident(data: bytes) -> str:
    """chardet would not name a mark's byte order, and takes 35 MB that most bots never need."""
    for encoding in _UNICODE:
        if data.startswith(codecs.encode("\ufeff", encoding)):
            return encoding
    if not _WIDE.search(data) and _decoded(data, "utf-8") is not None:
        return "utf-8"
    # chardet misreads short Spanish or French lists, and long English ones with one accent.
    western = _decoded(data, "cp1252")
    if western and not _NOT_WESTERN.search(western):
        return "cp1252"
    return ""


def _guessed(data: bytes) -> str:
    # Old editors end a file with Ctrl+Z, which chardet takes for a sign of a binary file.
    sample = _without_ascii_lines(data.removesuffix(b"\x1a"))
    encoding, confidence = _detect(sample, (*_UNICODE, *CODE_PAGES))
    if not encoding:
        raise UnreadableList("reading-not-text")
    if encoding in ("koi8-r", "cp949"):
        # chardet takes a list in capitals for one of these, so it is asked about small letters.
        lowered = sample.lower().translate(_LOWER_CASE)
        rival, rivals_confidence = _detect(lowered, (*_LATIN, "cp1251"))
        if rival and rivals_confidence > confidence:
            encoding = rival
    if encoding in _LATIN:
        return _latin_page(data)
    return encoding


def _without_ascii_lines(data: bytes) -> bytes:
    """Among English lines, chardet takes a few Russian or Korean words for accented letters."""
    if b"\0" in data:
        return data
    return b"\n".join(line for line in data.splitlines() if not line.isascii())


def _latin_page(data: bytes) -> str:
    """Here the ASCII lines help to tell the language. A tie goes to the commonest code page."""
    encoding, _ = _detect(data, _LATIN)
    if not encoding or _decoded(data, encoding) in (None, _decoded(data, "cp1252")):
        return "cp1252"
    return encoding


def _detect(data: bytes, among: tuple[str, ...]) -> tuple[str | None, float]:
    import chardet

    found = chardet.detect(data, include_encodings=among, compat_names=False)
    return found["encoding"], found["confidence"]


def _decoded(data: bytes, encoding: str) -> str | None:
    with suppress(UnicodeDecodeError):
        return data.decode(encoding)
    return None
