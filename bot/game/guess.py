"""Reading what a player typed as a guess at one word. Knows nothing of earlier moves."""

import re

from bot.game.alphabet import COMPOUND_JAMO, KOREAN, MARKS, PUNCTUATION, Alphabet, unmarked
from bot.game.errors import CapitalLetter, InvalidGuess, UntidyGuess
from bot.game.word import Word, visible

_CLOSING_MARKS = ".?!…"
_NO_MARKS = dict.fromkeys(map(ord, MARKS))
# A word that has one of these may be typed with the other: ¿ goes with ?, and phones turn ... to ….
_ALSO_TYPED = {"?": "¿", "!": "¡", ".": "…", "…": "."}
# French puts a space before a closing mark, and the space goes with the mark.
_PUNCTUATION = re.compile(f"(?: (?![¿¡]))?([{PUNCTUATION}])")


def read_guess(raw: str, word: Word, *, accept_capitals: bool = False) -> str:
    """The guess as a move: one key, or the folded letters of a whole word.

    Phones add capitals and closing marks by themselves, so `accept_capitals` accepts both. The
    word's own punctuation is always accepted.
    """
    typed = _without_own_punctuation(word.alphabet.lower(raw), word)
    bare = _without_closing_marks(typed)
    _check_characters(word.alphabet.fold(bare), word.alphabet)
    text = _with_digraphs_read(bare, word)
    if raw != raw.lower() and not accept_capitals:
        raise CapitalLetter(text, bare)
    if bare != typed and not accept_capitals:
        raise UntidyGuess("error-closing-mark", text, bare, character=typed[-1])
    if word.alphabet.has_key(text):
        return text
    _check_whole_word(text, word)
    return unmarked(text)


def _without_own_punctuation(text: str, word: Word) -> str:
    # Punctuation with no letters is kept, so that the refusal can name it.
    if text.isalpha() or not unmarked(text):
        return text
    own = set(word.text).intersection(PUNCTUATION)
    own |= {_ALSO_TYPED[mark] for mark in own if mark in _ALSO_TYPED}
    return _PUNCTUATION.sub(lambda found: _unless_own(found, own), text)


def _unless_own(found: re.Match[str], own: set[str]) -> str:
    if found[1] in own:
        return ""
    return found[0]


def _with_digraphs_read(text: str, word: Word) -> str:
    """The folded guess, in which `oe` is ö or œ wherever the word's length calls for that."""
    alphabet = word.alphabet
    folded = alphabet.fold(text)
    if not alphabet.digraphs or len(unmarked(text)) in (1, len(word.plain)):
        return folded
    if _spells_out(text, word):
        return word.plain
    # A wrong word is shortened too. If only the right one were, trying would cost nothing.
    shortened = _shortened(folded, word)
    if len(unmarked(shortened)) == len(word.plain) and unmarked(shortened) != word.plain:
        return shortened
    return folded


def _spells_out(text: str, word: Word) -> bool:
    """Whether this is the word with some or all of its special letters written as two."""
    alphabet = word.alphabet
    pattern = ""
    for char in word.text:
        if not unmarked(char):
            pattern += f"{re.escape(char)}?"
        elif char in alphabet.digraphs:
            pattern += f"(?:{alphabet.fold(char)}|{alphabet.digraphs[char]})"
        else:
            pattern += alphabet.fold(char)
    # A phone corrects coeur to cœur, whichever of them the list has.
    ligatures = {
        ord(one): two for one, two in alphabet.digraphs.items() if one not in alphabet.keys
    }
    return bool(re.fullmatch(pattern, alphabet.fold(text.translate(ligatures))))


def _shortened(folded: str, word: Word) -> str:
    """With its first digraphs as single letters, one for each letter that it has too many."""
    excess = len(unmarked(folded)) - len(word.plain)
    if excess <= 0:
        return folded
    keys = {two: word.alphabet.fold(one) for one, two in word.alphabet.digraphs.items()}
    return re.sub("|".join(keys), lambda found: keys[found[0]], folded, count=excess)


def _without_closing_marks(raw: str) -> str:
    bare = raw.rstrip(_CLOSING_MARKS)
    if not bare[-1:].isalpha():
        return raw
    if bare != raw:
        # Spanish opens what it closes: ¿gato?
        return bare.lstrip("¿¡")
    return bare


def _check_characters(text: str, alphabet: Alphabet) -> None:
    if not text.strip():
        raise InvalidGuess("error-empty")
    if alphabet is KOREAN and text in COMPOUND_JAMO:
        raise InvalidGuess("error-compound", letter=text, parts=" + ".join(COMPOUND_JAMO[text]))
    if alphabet.has_key(text):
        return
    if strangers := alphabet.letters.sub("", text.translate(_NO_MARKS)):
        raise _why_foreign(strangers[0], alphabet)


def _why_foreign(char: str, alphabet: Alphabet) -> InvalidGuess:
    if char.isspace():
        return InvalidGuess("error-space")
    if alphabet is KOREAN and (alphabet.has_key(char) or char in COMPOUND_JAMO):
        return InvalidGuess("error-loose-jamo")
    names = {"alphabet": alphabet.name, "title": alphabet.title}
    if char.isalpha():
        return InvalidGuess("error-layout", character=char, **names)
    return InvalidGuess("error-not-a-letter", character=visible(char), **names)


def _check_whole_word(text: str, word: Word) -> None:
    misplaced = [mark for _, mark in sorted(_marks(text) - _marks(word.text))]
    if " " in misplaced:
        raise InvalidGuess("error-space")
    if misplaced:
        raise InvalidGuess("error-mark", character=misplaced[0])
    if (typed := len(unmarked(text))) != len(word.plain):
        raise InvalidGuess(
            "error-length", typed=typed, length=len(word.plain), alphabet=word.alphabet.name
        )


def _marks(text: str) -> set[tuple[int, str]]:
    """Each mark with the number of letters before it, so that a guess may leave marks out."""
    found = [(place, char) for place, char in enumerate(text) if char in MARKS + PUNCTUATION]
    return {(place - earlier, char) for earlier, (place, char) in enumerate(found)}
