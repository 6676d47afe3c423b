"""An inline game's word, encrypted into its first buttons.

Telegram shows the board before it tells us anything, if it ever does, and a query must store
nothing. So the first tap has to bring the word along, within a button's 64 bytes. No library cipher
fits that: their tags alone take 16. This is the SIV construction with a shorter tag: a keyed hash
of the contents authenticates them and seeds the key stream.
"""

import base64
import hashlib
import hmac
from typing import NamedTuple

from bot.game.alphabet import BY_CODE
from bot.game.errors import Refusal
from bot.util import languages

# Buttons that were sent depend on this order.
_ENCODINGS = ("cp1252", "cp1251", "cp949", "utf-8")
_LANGUAGES = {each.number: code for code, each in languages.ALL.items()}
_ALPHABETS = {each.number: code for code, each in BY_CODE.items()}
_HAS_ALPHABET = 1 << 6
_TAG = _USER = 7
_MAX_CHARACTERS = 62


class Deal(NamedTuple):
    word: str
    sender_id: int
    language: str
    is_set: bool
    """The sender chose the word, and so may not play."""
    clue: str = ""
    alphabet: str = ""


class Seal:
    def __init__(self, key: bytes) -> None:
        self._key = key

    def close(self, deal: Deal) -> str:
        plain = _packed(deal)
        tag = self._tag(plain)
        sealed = base64.b85encode(tag + self._crypt(tag, plain)).decode()
        if len(sealed) > _MAX_CHARACTERS:
            raise Refusal("error-inline-too-long")
        return sealed

    def open(self, sealed: str) -> Deal:
        try:
            data = base64.b85decode(sealed)
        except ValueError:
            data = b""
        tag = data[:_TAG]
        plain = self._crypt(data[:_TAG], data[_TAG:])
        if not hmac.compare_digest(tag, self._tag(plain)):
            raise Refusal("error-outdated")
        return _unpacked(plain)

    def _tag(self, plain: bytes) -> bytes:
        return hmac.digest(self._key, b"tag" + plain, "sha256")[:_TAG]

    def _crypt(self, tag: bytes, data: bytes) -> bytes:
        stream = hashlib.shake_256(self._key + b"stream" + tag).digest(len(data))
        return bytes(a ^ b for a, b in zip(data, stream, strict=True))


def _packed(deal: Deal) -> bytes:
    """A byte of flags, the sender, the alphabet's number if it has one, and the text."""
    text = f"{deal.word}\n{deal.clue}".removesuffix("\n")
    encoding = next(each for each in _ENCODINGS if _can_encode(text, each))
    language = languages.ALL[deal.language].number
    flags = _ENCODINGS.index(encoding) << 4 | language << 1 | deal.is_set
    rest = text.encode(encoding)
    if deal.alphabet:
        flags = flags | _HAS_ALPHABET
        rest = bytes([BY_CODE[deal.alphabet].number]) + rest
    return bytes([flags]) + deal.sender_id.to_bytes(_USER) + rest


def _unpacked(plain: bytes) -> Deal:
    flags = plain[0]
    sender = plain[1 : 1 + _USER]
    rest = plain[1 + _USER :]
    alphabet = ""
    if flags & _HAS_ALPHABET:
        alphabet = _ALPHABETS[rest[0]]
        rest = rest[1:]
    word, _, clue = rest.decode(_ENCODINGS[flags >> 4 & 3]).partition("\n")
    language = _LANGUAGES[flags >> 1 & 7]
    return Deal(word, int.from_bytes(sender), language, bool(flags & 1), clue, alphabet)


def _can_encode(word: str, encoding: str) -> bool:
    return word.encode(encoding, "replace").decode(encoding) == word
