"""A clue is stored as it was written. This keeps the word out of it while the game runs."""

import re
from functools import lru_cache

from bot.game.alphabet import BY_CODE, fold
from bot.game.sounds import IPA, IPA_WORD, NOTE, likeness, script
from bot.game.word import Entry
from bot.util import languages

BLANK = "___"
_ARTICLE = re.compile(rf"^(?:{languages.ANY_ARTICLE})(?=\w\w)")
_BETWEEN_MEANINGS = re.compile(r"[,;/()–—]| - ")
_TRANSCRIPTION = re.compile("[ɐ-ʯˈˌːθŋæð]|\\w:|^.'")
_DIGRAPHS = {letter: pair for each in BY_CODE.values() for letter, pair in each.digraphs.items()}
_OBJECT = "(?:(?:it|him|her|them|me|you|us) )?"
_PARTICLES = "들?(?:은|는|이|가|을|를|의|에|에서|와|과|도|만|로|으로|처럼|이다|입니다)?[는도]?"
_ENDINGS = "e?s|e?d|ing|e?r|e?st|ly|e?n|e"
_CYRILLIC_ENDINGS = "[аяоеєыиіїуюьй]{0,2}|[аяоеєыиії](?:м|ми|х|в|ві|го|му)"
_CHANGES = (
    (re.compile("(.+[^aeiou])y"), r"\1i", "es|ed|er|est|ly|ness|ful"),
    (re.compile("(.+)ie"), r"\1y", "ing"),
    (re.compile("(.+[^ei])e"), r"\1", "ing"),
    (re.compile("(..+)fe?"), r"\1v", "es"),
    (re.compile("(.*[^aeiou][aeiou]([bdglmnprt]))"), r"\1\2", "ing|ed|er|est"),
)
"""English words that change before an ending: their shape, the changed stem, and its endings."""


@lru_cache(maxsize=1024)
def shown(entry: Entry) -> str:
    """With a blank for each form of the word that stands whole in a sentence. A bare translation
    stays, even one that is spelled like the word."""
    clue = _without_sounds(entry.clue, entry.text)
    if _is_bare_translation(clue, entry):
        return clue
    for form in entry.all_forms:
        clue = _blanked(clue, form)
    return clue


def _is_bare_translation(clue: str, entry: Entry) -> bool:
    """Short meanings, of which one is spelled like the word."""
    meanings = list(map(_core, _BETWEEN_MEANINGS.split(clue)))
    forms = entry.all_forms
    alike = [each for each in meanings if any(_blanked(each, form) == BLANK for form in forms)]
    return bool(alike) and all(each in alike or each.count(" ") < 2 for each in meanings)


def _blanked(text: str, word: str) -> str:
    """`Straße` and `Strasse` give each other away, so both spellings are looked for."""
    for digraphs in ({}, _DIGRAPHS):
        pieces = [_folded(digraphs.get(letter.lower(), letter)) for letter in text]
        places = [place for place, piece in enumerate(pieces) for _ in piece]
        pattern = _pattern(_core(word.lower().translate(str.maketrans(digraphs))))
        for found in reversed(list(re.finditer(pattern, "".join(pieces)))):
            text = text[: places[found.start()]] + BLANK + text[places[found.end() - 1] + 1 :]
    return text


def _folded(text: str) -> str:
    return fold(text.replace("İ", "i").replace("’", "'").lower())


def _core(text: str) -> str:
    """`el año` is given away by `año`, and `l'école` by `école`."""
    return _ARTICLE.sub("", _folded(text).strip("¿¡?!.… "))


def _pattern(core: str) -> str:
    """The whole word or phrase, with a regular ending on any of its words."""
    parts = re.findall(r"[\w']+", core)
    if not parts:
        return "(?!)"
    if script(core) == "hangul":
        return _korean(" ?".join(parts))
    between = f"(?:,? |-)?{_OBJECT}"
    return rf"(?<![^\W_]){between.join(map(_inflected, parts))}(?![^\W_])"


def _korean(word: str) -> str:
    """Particles and endings are written onto a word. One syllable begins many words by chance."""
    if len(word) > 1:
        return rf"(?<![^\W_]){word}"
    return rf"\b{word}(?={_PARTICLES}\b)"


def _inflected(part: str) -> str:
    if script(part) == "cyrillic":
        stem = re.sub("(?<=...)[аяоеєыиіїьй]{1,2}$", "", part)
        return f"(?:{part}|{stem}(?:{_CYRILLIC_ENDINGS}))"
    endings = _ENDINGS
    if len(part) < 4:
        # Longer endings would make other words of it: car and card, be and best.
        endings = "e?s|ing|ed"
    shapes = ((shape.fullmatch(part), stem, ends) for shape, stem, ends in _CHANGES)
    changed = [f"{found.expand(stem)}(?:{ends})" for found, stem, ends in shapes if found]
    return f"(?:{'|'.join([*changed, f'{part}(?:{endings})?'])})"


def _without_sounds(clue: str, word: str) -> str:
    """A pronunciation spells the word out."""
    left = IPA_WORD.sub("", NOTE.sub(lambda note: _unless_sound(note[0], word), clue))
    if script(left) != script(word):
        left = _after_romanization(left, word)
    if left == clue:
        return clue
    if left := " ".join(left.split()).strip(" -–—:;,|"):
        return left
    return BLANK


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
