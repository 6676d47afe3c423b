"""Reading what a player typed as a guess at one word. Knows nothing of earlier moves."""

from bot.game.alphabet import COMPOUND_JAMO, KOREAN, MARKS, Alphabet, fold, tidy, unmarked
from bot.game.errors import CapitalLetter, InvalidGuess, UntidyGuess
from bot.game.word import Word, visible

_CLOSING_MARKS = ".?!…"


def read_guess(raw: str, word: Word, *, accept_capitals: bool = False) -> str:
    """The guess as a move: one key, or the folded letters of a whole word.

    Phones add capitals and closing marks by themselves, so `accept_capitals` accepts both.
    """
    bare = _without_closing_marks(raw)
    text = fold(tidy(bare.lower()))
    _check_characters(text, word.alphabet)
    if bare != bare.lower() and not accept_capitals:
        raise CapitalLetter(text)
    if bare != raw and not accept_capitals:
        raise UntidyGuess("error-closing-mark", text, character=raw[-1])
    if word.alphabet.has_key(text):
        return text
    _check_whole_word(text, word)
    return unmarked(text)


def is_letter(raw: str, alphabet: Alphabet) -> bool:
    return alphabet.has_key(fold(tidy(raw.lower())))


def _without_closing_marks(raw: str) -> str:
    bare = raw.rstrip(_CLOSING_MARKS)
    if not bare[-1:].isalpha():
        return raw
    return bare


def _check_characters(text: str, alphabet: Alphabet) -> None:
    if not text.strip():
        raise InvalidGuess("error-empty")
    if alphabet is KOREAN and text in COMPOUND_JAMO:
        raise InvalidGuess("error-compound", letter=text, parts=" + ".join(COMPOUND_JAMO[text]))
    strangers = alphabet.letters.sub("", unmarked(text))
    if strangers and not alphabet.has_key(text):
        raise _why_foreign(strangers[0], alphabet)


def _why_foreign(char: str, alphabet: Alphabet) -> InvalidGuess:
    if char.isspace():
        return InvalidGuess("error-space")
    if alphabet is KOREAN and (alphabet.has_key(char) or char in COMPOUND_JAMO):
        return InvalidGuess("error-loose-jamo")
    if char.isalpha():
        return InvalidGuess("error-layout", character=char, alphabet=alphabet.name)
    return InvalidGuess("error-not-a-letter", character=visible(char), alphabet=alphabet.name)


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
    found = [(place, char) for place, char in enumerate(text) if char in MARKS]
    return {(place - earlier, char) for earlier, (place, char) in enumerate(found)}
