"""Looks up the names of columns, languages and parts of speech in vocabulary.toml."""

import re
import tomllib
from pathlib import Path
from typing import NamedTuple

from bot.game.alphabet import fold
from bot.words.rows import clean

_FILE = Path(__file__).parents[1] / "vocabulary.toml"
_DATA = tomllib.loads(_FILE.read_text(encoding="utf-8"))
_CAMEL = re.compile("(?<=[a-z])(?=[A-Z])")


class Name(NamedTuple):
    """What a column's name says: a kind from the vocabulary, "language", or nothing."""

    kind: str = ""
    language: str = ""
    """The language that it names."""
    written_in: str = ""

    @property
    def suggests(self) -> str:
        """The language of the words under it. "Word" and "Слово" head lists in any language."""
        if self.language or self.written_in in ("en", "ru", "ko"):
            return self.language
        return self.written_in


def key(text: str) -> str:
    """The form in which names are compared."""
    spaced = _CAMEL.sub(" ", clean(text[:99])).replace("_", " ").replace("İ", "i")
    return fold(spaced.lower()).strip(" *`:.")


def _keys(names: str) -> list[str]:
    return [key(name) for name in names.split(",")]


def _columns() -> dict[str, Name]:
    names: dict[str, Name] = {}
    for code, kinds in _DATA["columns"].items():
        for kind, listed in kinds.items():
            names = dict.fromkeys(_keys(listed), Name(kind, written_in=code)) | names
    return names


LANGUAGES = {name: code for code, names in _DATA["languages"].items() for name in _keys(names)}
NAMES = {name: Name("language", code) for name, code in LANGUAGES.items()} | _columns()
ALPHABET_LABELS, _SPEECH, PARTICLES, FUNCTION_WORDS, SUBJECTS, _TOPICS = (
    frozenset(_keys(_DATA["words"][group]))
    for group in ("alphabet", "speech", "particles", "function", "subjects", "topics")
)
PREPOSITIONS = PARTICLES.union(_DATA["words"]["prepositions"].split(", "))
REMARKS = frozenset(_keys(_DATA["words"]["remarks"]))
_UNNAMED = frozenset(_keys(_DATA["words"]["unnamed"]))


def any_of(group: str) -> str:
    """A pattern for one of the words that the group lists, as it is written there."""
    return "(?:{})".format("|".join(map(re.escape, re.split(r",\s+", _DATA["written"][group]))))


def given_name(name: str) -> str:
    """Nothing for the name that a program gives a new sheet or deck."""
    if key(name).rstrip("0123456789 ()") in _UNNAMED:
        return ""
    return name


def is_speech(text: str) -> bool:
    """A part of speech, or several: `noun`, `(adj.)`, `n./v.`."""
    parts = [key(part) for part in re.split("[,/;&]", text.strip("()[] ")[:40])]
    return len(text) < 40 and all(part in _SPEECH for part in parts)


def is_topic(text: str) -> bool:
    """Looks like the name of a group of words: a well-known one, or a plural with a capital."""
    name = key(text)
    return name in _TOPICS or (bool(re.search("[^sui]s$|ы$", name)) and not text.islower())
