"""Bytes into text. A file does not say its code page, so chardet guesses it."""

from bot.words.rows import UnreadableList

CODE_PAGES = ("cp1250", "cp1251", "cp1252", "cp1254", "cp949", "koi8-r")
_KNOWN = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", *CODE_PAGES)


def decoded(data: bytes) -> tuple[str, str]:
    """The text, and the name of its codec."""
    confidence, encoding = _detect(data)
    if encoding == "koi8-r":
        # Its small letters are the capitals of cp1251, and chardet knows little of capitals.
        small = data.decode("cp1251", "ignore").lower().encode("cp1251", "ignore")
        _, encoding = max((confidence, encoding), _detect(small))
    if not encoding:
        raise UnreadableList("reading-not-text")
    try:
        return data.decode(encoding), encoding
    except UnicodeDecodeError:
        raise UnreadableList("reading-unknown-encoding") from None


def _detect(data: bytes) -> tuple[float, str]:
    import chardet  # It takes 25 MB, which a bot with only the shipped lists never needs.

    most = len(data) + 1
    found = chardet.detect(data, max_bytes=most, include_encodings=_KNOWN, compat_names=False)
    return found["confidence"], found["encoding"] or ""
