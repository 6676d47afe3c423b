"""Bytes into text. A file does not say its code page, so chardet guesses it."""

from contextlib import suppress

from bot.words.rows import UnreadableList

CODE_PAGES = ("cp1250", "cp1251", "cp1252", "cp1254", "cp949", "koi8-r")
_KNOWN = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", *CODE_PAGES)


def decoded(data: bytes) -> tuple[str, str]:
    """The text, and the name of its codec. UTF-8 needs no guess, and chardet takes 38 MB."""
    if b"\0" not in data:
        with suppress(UnicodeDecodeError):
            return data.decode(), "utf-8"
    confidence, encoding = _detect(data)
    if encoding == "koi8-r":
        # Its small letters are the capitals of cp1251, and chardet knows little of capitals.
        small = data.decode("cp1251", "ignore").lower().encode("cp1251", "ignore")
        _, encoding = max((confidence, encoding), _detect(small))
    if not encoding:
        raise UnreadableList("reading-not-text")
    with suppress(UnicodeDecodeError):
        return data.decode(encoding), encoding
    raise UnreadableList("reading-unknown-encoding")


def _detect(data: bytes) -> tuple[float, str]:
    import chardet

    if b"\0" not in data:
        # Among many English lines, it would take a Russian or Korean one for accented letters.
        foreign = b"\n".join(line for line in data.splitlines() if not line.isascii())
        plain = b"\n".join(line for line in data.splitlines() if line.isascii())
        data = (foreign + b"\n" + plain[: 2 * len(foreign)]).rstrip()
    found = chardet.detect(data, include_encodings=_KNOWN, compat_names=False)
    return found["confidence"], found["encoding"] or ""
