"""The cleaner of headwords: `(to) run`, `ladder (n.)` and `sofa/couch` give the word to play."""

import re

from bot.words.cells.traits import IPA_WORD, NOTE, PLACEHOLDER
from bot.words.cells.vocabulary import ARTICLES, FUNCTION_WORDS, key
from bot.words.rows import clean

_WRAPPING = ' *_`"«»“”'
_NOTED = re.compile(r"[(\[/,;.ɐ-ʯˈˌː]")
_INNER_NOTE = re.compile(r"(?<=\w)\(\w{1,3}\)(?=\w)")
_SPEECH = re.compile(r"(?:,? (?:n|v|vt|vi|adj|adv|prep|conj|pron|pl|m|f|сущ|гл|прил)\.,?)+$")
_CHOICE = re.compile(r"(?<!\w)(\w++)(?:/\w++)++")


def headword(cell: str) -> str:
    written = _without_placeholders(clean(cell).strip(_WRAPPING))
    if not _NOTED.search(written) or "://" in written:
        return written
    word = " ".join(IPA_WORD.sub("", NOTE.sub(" ", _INNER_NOTE.sub("", written))).split())
    word = _first_form(_CHOICE.sub(_small_choice, _SPEECH.sub("", word)))
    word = re.sub(r" (?=[?!]$)", "", word).strip(_WRAPPING)
    if word.count(".") == 1 and word.count(" ") < 2:
        word = word.removesuffix(".")
    if not word:
        # With nothing left, the refusal should speak of what was written.
        return written
    return word


def _without_placeholders(written: str) -> str:
    if " " in written and (rest := PLACEHOLDER.sub("", written).split()):
        return " ".join(rest)
    return written


def _small_choice(found: re.Match[str]) -> str:
    """In `el/la estudiante`, the slash parts only its two neighbours."""
    if key(found[1]) in ARTICLES:
        return found[1]
    return found[0]


def _first_form(word: str) -> str:
    """Of `sofa/couch` and `go, went, gone`. A phrase such as `yes, please` keeps its comma."""
    word = re.split("[/;]", word)[0]
    first, comma, rest = word.partition(",")
    if comma and (word.endswith(("?", "!")) or _is_speech(first) or _is_speech(rest)):
        return word
    return first


def _is_speech(text: str) -> bool:
    return any(key(token) in FUNCTION_WORDS for token in text.split())
