"""Keeps a word and its pronunciation out of its own hints."""

import re
from collections.abc import Sequence

from bot.game.alphabet import BY_CODE, fold
from bot.words.cells.traits import IPA, IPA_WORD, NOTE, likeness, script
from bot.words.cells.vocabulary import ARTICLES, is_speech

_BLANK = "___"
_LOOSE = " -–—:;,|"
_PARTICLES = "은|는|이|가|을|를|의|에|에서|와|과|도|로|으로|이다|입니다"
_TRANSCRIPTION = re.compile("[ɐ-ʯˈˌːθŋæð]|\\w:|^.'")
_STRESS_MARKS = re.compile("[ˈˌ'ː:.]")
_ELIDED = re.compile(r"^(?:l|d|s|un)'(?=\w\w)")
_DIGRAPHS = {letter: pair for each in BY_CODE.values() for letter, pair in each.digraphs.items()}
_SPELLED_OUT = str.maketrans(_DIGRAPHS)
_OBJECT = "(?:(?:it|him|her|them|me|you|us) )?"
_CHANGES = (
    (re.compile("(.+[^aeiou])y"), r"\1i", "es|ed|er|est|ly|ness|ful"),
    (re.compile("(.+)ie"), r"\1y", "ing"),
    (re.compile("(.+[^ei])e"), r"\1", "ing"),
    (re.compile("(..+)fe?"), r"\1v", "es"),
    (re.compile("(.*[^aeiou][aeiou]([bdglmnprt]))"), r"\1\2", "ing|ed|er|est"),
)
"""English words that change before an ending: their shape, the changed stem, and its endings."""


def sounds_of(word: str, written: str, column: str) -> list[str]:
    """Its transcriptions, from a column and from beside the word, with and without stress marks."""
    notes = []
    if written != word:
        notes = [note for note in NOTE.findall(written) if _transcribes(note, word)]
        notes += IPA_WORD.findall(written)
    sounds = [sound.strip("[]/() ") for sound in (column, *notes) if sound]
    plain = [_STRESS_MARKS.sub("", sound) for sound in sounds]
    return list(filter(None, dict.fromkeys([*sounds, *plain])))


def _transcribes(note: str, word: str) -> bool:
    return note[0] == "/" or not _unless_sound(note, word) or likeness(note, word) >= 0.75


def safe_clue(clue: str, word: str, sounds: Sequence[str] = ()) -> str:
    if not clue:
        return ""
    shown = _without_sounds(clue, word)
    for sound in sounds:
        shown = _blanked(shown, sound)
    if shown.endswith(".") and is_speech(shown):
        return ""
    return _blanked(shown, word)


def _blanked(text: str, word: str) -> str:
    """The text with a blank for each form of the word, or "" if nothing else is left of it."""
    shown = _cut(text, _spans(_folded(text), _core(word)))
    if not (text.isascii() and word.isascii()):
        shown = _cut(shown, _spelled_out_spans(shown, word))
    if shown != text and not re.search(r"[^\W_]", shown):
        return ""
    # A blank is longer than the shortest words, and must not make a clue too long.
    if len(shown) > len(text) > 50:
        return shown.replace(_BLANK, "_")
    return shown


def _cut(text: str, spans: list[tuple[int, int]]) -> str:
    for start, end in reversed(spans):
        text = text[:start] + _BLANK + text[end:]
    return text


def _spans(folded: str, core: str) -> list[tuple[int, int]]:
    first = core.replace("-", " ").partition(" ")[0]
    stems = [_stem(core), *(stem for stem, _ in _changed(first))]
    if first != core and len(first) > 5:
        stems.append(first[:-2])
    if not any(stem in folded for stem in stems):
        return []
    return [found.span() for found in re.finditer(f"{_inflected(core)}|{_forms(core)}", folded)]


def _spelled_out_spans(text: str, word: str) -> list[tuple[int, int]]:
    """`Straße` and `Strasse` give each other away."""
    if _DIGRAPHS.keys().isdisjoint((text + word).lower()):
        return []
    pieces = [_folded(_DIGRAPHS.get(letter.lower(), letter)) for letter in text]
    places = [place for place, piece in enumerate(pieces) for _ in piece]
    spans = _spans("".join(pieces), _core(word.lower().translate(_SPELLED_OUT)))
    return [(places[start], places[end - 1] + 1) for start, end in spans if end > start]


def _folded(text: str) -> str:
    """Place for place, so that a match in it can be cut out of the original."""
    if text.isascii():
        return text.lower()
    return fold(text.replace("İ", "i").replace("’", "'").lower())


def _core(word: str) -> str:
    """`el año` is given away by `año`, and `l'école` by `école`."""
    core = _folded(word).strip("¿¡?!.… ")
    if not core:
        core = word
    article, _, rest = core.partition(" ")
    if len(rest) > 1 and article in ARTICLES:
        return rest
    return _ELIDED.sub("", core)


def _stem(core: str) -> str:
    """What every form begins with. A long Russian word changes its last vowel."""
    if len(core) > 5 and core[-1] in "аяоеыиь" and " " not in core:
        return core[:-1]
    return core.replace("-", " ").partition(" ")[0]


def _changed(part: str) -> list[tuple[str, str]]:
    """The stems that `study` and `make` have in `studies` and `making`, with their endings."""
    shapes = ((shape.fullmatch(part), stem, endings) for shape, stem, endings in _CHANGES)
    return [(found.expand(stem), endings) for found, stem, endings in shapes if found]


def _changed_forms(part: str) -> list[str]:
    return [f"{re.escape(stem)}(?:{endings})" for stem, endings in _changed(part)]


def _inflected(core: str) -> str:
    """A word whose stem changes, or a phrase with an ending on any of its words."""
    parts = core.replace("-", " ").split()
    if len(parts) > 1 and script(core) != "hangul":
        return rf"\b{f'[ -]{_OBJECT}'.join(map(_in_phrase, parts))}\b"
    if forms := "|".join(_changed_forms(core)):
        return rf"\b(?:{forms})\b"
    return "(?!)"


def _in_phrase(part: str) -> str:
    usual = f"{re.escape(part)}(?:e?[sd]|ing)?"
    if len(part) > 3:
        usual = rf"{re.escape(_stem(part))}\w{{0,3}}"
    if len(part) > 5 and script(part) == "cyrillic":
        usual = rf"{re.escape(part[:-2])}\w{{0,4}}"
    return f"(?:{'|'.join([*_changed_forms(part), usual])})"


def _forms(core: str) -> str:
    """The shorter the word, the likelier it is to stand inside another one by chance."""
    exact = "[ -]?".join(map(re.escape, re.split("[ -]", core)))
    if script(core) == "hangul":
        if len(core) > 1:
            return exact
        return rf"\b{exact}(?=(?:{_PARTICLES})?\b)"
    if len(core) < 4:
        return rf"\b{exact}(?:e?s|{re.escape(core[-1])}?(?:ing|ed)|[аыуе]|ом|ов)?\b"
    if len(core) < 5:
        return rf"\b{exact}(?:\w{{0,3}}\b)?|{exact}s?\b(?<=\w{{7}})"
    if core[-1] in "аяоеыиь" and " " not in core and "-" not in core:
        exact = re.escape(_stem(core))
    return rf"{exact}(?:\w{{0,3}}\b)?"


def _without_sounds(clue: str, word: str) -> str:
    shown = clue
    if "[" in clue or "/" in clue or "(" in clue:
        shown = NOTE.sub(lambda note: _unless_sound(note[0], word), clue)
    if IPA.search(shown):
        shown = IPA_WORD.sub("", shown)
    if script(shown) != script(word):
        shown = _after_romanization(shown, word)
    if shown == clue:
        return clue
    return " ".join(shown.split()).strip(_LOOSE)


def _after_romanization(clue: str, word: str) -> str:
    """`sagwa - apple`. Without a dash, only after a Korean word, whose romanization is regular."""
    first, dash, rest = clue.replace(" — ", " - ").replace(" – ", " - ").partition(" - ")
    if dash and likeness(first, word) > 0.8:
        return rest
    first, space, rest = clue.partition(" ")
    if space and script(word) == "hangul" and first.isalpha() and likeness(first, word) > 0.9:
        return rest
    return clue


def _unless_sound(note: str, word: str) -> str:
    if note[0] != "(" and (_TRANSCRIPTION.search(note) or likeness(note, word) >= 0.5):
        return ""
    if IPA.search(note) or (script(note) != script(word) and likeness(note, word) >= 0.75):
        return ""
    return note
