"""Keeps a word and its pronunciation out of its own hints."""

import re

from bot.game.alphabet import fold
from bot.words._traits import IPA, IPA_WORD, NOTE, likeness, script
from bot.words._vocabulary import ARTICLES, is_speech

BLANK = "___"
_LOOSE = " -–—:;,|"
_PARTICLES = "은|는|이|가|을|를|의|에|에서|와|과|도|로|으로|이다|입니다"
_TRANSCRIPTION = re.compile("[ɐ-ʯˈˌːθŋæð]|\\w:|^.'")


def safe_clue(clue: str, word: str, sound: str = "") -> str:
    if not clue:
        return ""
    shown = _without_sounds(clue, word)
    if sound := sound.strip("[]/() "):
        shown = blanked(shown, sound)
    if shown.endswith(".") and is_speech(shown):
        return ""
    return blanked(shown, word)


def safe_category(category: str, word: str) -> str:
    """A heading of several subjects, such as "Art and Stage", singles out none and stays whole."""
    if not category or " and " in category:
        return category
    return blanked(category, word)


def blanked(text: str, word: str) -> str:
    """The text with a blank for each form of the word, or "" if nothing else is left of it."""
    core, folded = _core(word), _folded(text)
    if _stem(core) not in folded:
        return text
    shown = text
    for found in reversed(list(re.finditer(_forms(core), folded))):
        shown = shown[: found.start()] + BLANK + shown[found.end() :]
    if shown != text and not re.search(r"[^\W_]", shown):
        return ""
    # A blank is longer than the shortest words, and must not make a clue too long.
    if len(shown) > len(text) > 50:
        return shown.replace(BLANK, "_")
    return shown


def _folded(text: str) -> str:
    """Place for place, so that a match in it can be cut out of the original."""
    if text.isascii():
        return text.lower()
    return fold(text.replace("İ", "i").replace("’", "'").lower())


def _core(word: str) -> str:
    """`el año` is given away by `año`."""
    core = _folded(word).strip("¿¡?!.… ") or word
    article, _, rest = core.partition(" ")
    if len(rest) > 2 and article in ARTICLES:
        return rest
    return core


def _stem(core: str) -> str:
    """What every form begins with. A long Russian word changes its last vowel."""
    if len(core) > 5 and core[-1] in "аяоеыиь" and " " not in core:
        return core[:-1]
    return core.replace("-", " ").partition(" ")[0]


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
