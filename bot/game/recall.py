"""Typed recall: the meaning shows, and the player has one answer.

It is strict about what is being learned, and kind about the rest. Capitals, spaces, hyphens and
punctuation never matter.
"""

import re
from collections.abc import Container, Iterable, Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from bot.game import clues
from bot.game.alphabet import BY_CODE, RUSSIAN, Alphabet, fold, tidy, unmarked
from bot.game.errors import InvalidGuess
from bot.game.sounds import NOTE, script
from bot.game.word import Entry, Word
from bot.util import languages
from bot.util.plain_text import one_line

MAX_ANSWER = 100
SHORTEST_WITH_A_SLIP = 4
"""In letters, or in Korean in jamo. Change one in a shorter word, and it is often another word."""
_WORDS_IN_A_TRANSLATION = 3
_ARTICLE = re.compile(rf"({languages.ANY_ARTICLE}|) ?(.+)")
_NOT_OF_A_WORD = re.compile(r"[^\w' -]|_")
_BETWEEN_FORMS = re.compile("[/,;]")
_SPELLED_OUT = {"œ": "oe", "æ": "ae"}
_LIGATURES = str.maketrans(_SPELLED_OUT)


class Grade(Enum):
    RIGHT = auto()
    ALMOST = auto()
    SAME_MEANING = auto()
    """It is another word of the list that means the same, so the player is asked again."""
    WRONG = auto()


class Flaw(Enum):
    """The mildest comes first."""

    NONE = auto()
    ACCENT = auto()
    ARTICLE = auto()
    """It is missing."""
    SLIP = auto()
    WRONG_ARTICLE = auto()
    OTHER = auto()


class Verdict(NamedTuple):
    grade: Grade
    form: str
    """The form of the word that the answer is nearest to."""
    flaw: Flaw = Flaw.NONE


class Marking(NamedTuple):
    accents_count: bool = True
    almost_counts: bool = True
    """Whether an answer that is almost right wins the word."""

    def accepts(self, verdict: Verdict) -> bool:
        if verdict.grade is Grade.ALMOST:
            return self.almost_counts
        return verdict.grade is Grade.RIGHT


def can_be_asked(entry: Entry) -> bool:
    """Whether its clue says anything once the word is hidden in it."""
    return bool(clues.shown(entry).replace(clues.BLANK, "").strip(" .,;:!?-–—/()"))


def other_spellings(entries: Sequence[Entry]) -> dict[str, str]:
    """What may be typed for a letter of these words' alphabets, even where accents count."""
    letters = {letter for entry in entries for letter in entry.text}
    found = {one: other for one, other in (_SPELLED_OUT | {"ё": "е"}).items() if one in letters}
    for code in sorted({entry.alphabet for entry in entries} & BY_CODE.keys()):
        found.update(BY_CODE[code].digraphs)
    return found


def has_accents(entry: Entry) -> bool:
    """Whether typing it without accents would be a flaw. Typing е for ё or ss for ß is none."""
    # This spares a long list without any the full comparison.
    if fold(written := f"{entry.text} {entry.forms.lower()}") == written:
        return False
    alphabet = Word.of(entry).alphabet
    forms = (_plain(form, alphabet) for form in entry.all_forms)
    return not all(_is_spelled(form, _loose(form), alphabet) for form in forms)


def read_answer(raw: str, word: Word) -> str:
    """The answer as it is kept. Raises `InvalidGuess` for what was hardly meant as one."""
    if len(raw) > MAX_ANSWER or "\n" in raw.strip():
        raise InvalidGuess("error-answer-too-long")
    answer = one_line(tidy(raw))
    letters = list(filter(str.isalpha, answer))
    if not letters or (len(letters) == 1 and not "가" <= letters[0] <= "힣"):
        raise InvalidGuess("error-answer-too-short")
    # One is enough, since a Latin i in a Ukrainian word cannot be seen.
    if odd := [each for each in letters if script(each) not in ("", script(word.text))]:
        names = {"alphabet": word.alphabet.name, "title": word.alphabet.title}
        raise InvalidGuess("error-layout", character=odd[0], **names)
    return answer


def judge(
    entry: Entry,
    answer: str,
    others: Iterable[Entry] = (),
    real_words: Container[str] = (),
    *,
    accents_count: bool = True,
) -> Verdict:
    """`others` are the words of its list. A slip that makes one of `real_words` is no slip."""
    flaw, form = _nearest(entry, answer, real_words)
    if flaw is Flaw.NONE or (flaw is Flaw.ACCENT and not accents_count):
        return Verdict(Grade.RIGHT, form)
    rivals = list(_rivals(entry, answer, others, better_than=flaw))
    if any(_meanings(entry) & _meanings(each) for each in rivals):
        return Verdict(Grade.SAME_MEANING, form, Flaw.OTHER)
    if rivals:
        return Verdict(Grade.WRONG, form, Flaw.OTHER)
    if flaw in (Flaw.WRONG_ARTICLE, Flaw.OTHER):
        return Verdict(Grade.WRONG, form, flaw)
    return Verdict(Grade.ALMOST, form, flaw)


def is_same_meaning(entry: Entry, guess: str, others: Iterable[Entry]) -> bool:
    """Whether a guess at a board is another word of the list that fits its clue just as well."""
    return len(guess) <= MAX_ANSWER and judge(entry, guess, others).grade is Grade.SAME_MEANING


def is_other_form(entry: Entry, guess: str) -> bool:
    """Whether a guess at a board is a listed form of its word, but not the one on the board."""
    if not entry.forms or len(guess) > MAX_ANSWER:
        return False
    word = Word.of(entry)
    typed = _plain(guess, word.alphabet)
    if word.alphabet.has_key(word.alphabet.fold(unmarked(typed))):
        return False
    forms = (_plain(form, word.alphabet) for form in entry.all_forms)
    on_board, *others = (_is_guessed(form, typed, word.alphabet) for form in forms)
    return any(others) and not on_board


def is_translation(entry: Entry) -> bool:
    """Whether its clue is in another script, or too short to be a definition."""
    if script(entry.clue) not in ("", script(entry.text)):
        return True
    return bool(entry.clue) and _are_short(_BETWEEN_FORMS.split(entry.clue))


def _is_guessed(form: str, typed: str, alphabet: Alphabet) -> bool:
    is_same = alphabet.fold(unmarked(form)) == alphabet.fold(unmarked(typed))
    return is_same or _is_spelled(form, typed, alphabet)


def _nearest(entry: Entry, answer: str, real_words: Container[str] = ()) -> tuple[Flaw, str]:
    alphabet = Word.of(entry).alphabet
    if _lists_its_forms(entry, answer, alphabet):
        return Flaw.NONE, entry.spelling
    # A phone that is not set to Turkish makes I of i, where Turkish has İ.
    readings = {_plain(answer, alphabet), _plain(answer.lower(), alphabet)}
    found = (
        (_flaw(_plain(form, alphabet), typed, alphabet, real_words), form)
        for form in entry.all_forms
        for typed in readings
    )
    return min(found, key=lambda each: each[0].value)


def _lists_its_forms(entry: Entry, answer: str, alphabet: Alphabet) -> bool:
    """As a textbook does: `sofa, couch`, `el/la estudiante` or `bonito/a`."""
    forms = [_plain(form, alphabet) for form in entry.all_forms]
    parts = [_plain(part, alphabet).lstrip("-") for part in _BETWEEN_FORMS.split(answer)]
    others = [part for part in parts if part not in forms]
    return len(others) < len(parts) and all(
        any(form.startswith(f"{part} ") or form.endswith(part) for form in forms) for part in others
    )


def _plain(text: str, alphabet: Alphabet) -> str:
    words = _NOT_OF_A_WORD.sub(" ", alphabet.lower(text)).split()
    plain = " ".join(words).translate(_LIGATURES)
    if alphabet is RUSSIAN:
        return fold(plain)
    return plain


def _flaw(wanted: str, typed: str, alphabet: Alphabet, real_words: Container[str]) -> Flaw:
    if _loose(wanted) == _loose(typed) and wanted.count("'") != typed.count("'"):
        # Unlike a hyphen or a space, an apostrophe is a part of the spelling.
        return Flaw.SLIP
    if _is_spelled(wanted, typed, alphabet):
        return Flaw.NONE
    if _loose(wanted) == _loose(typed):
        return Flaw.ACCENT
    article, noun = _split(wanted)
    typed_article, typed_noun = _split(typed)
    if typed_article and not article:
        # The list has no article to hold this one against.
        return _flaw(wanted, typed_noun, alphabet, real_words)
    is_same_noun = _is_spelled(noun, typed_noun, alphabet) or _loose(noun) == _loose(typed_noun)
    if is_same_noun and not typed_article:
        return Flaw.ARTICLE
    if is_same_noun:
        return Flaw.WRONG_ARTICLE
    if _is_a_slip(wanted, typed, alphabet, real_words):
        return Flaw.SLIP
    return Flaw.OTHER


def _is_spelled(wanted: str, typed: str, alphabet: Alphabet) -> bool:
    """As on a board, ß may be typed as ss and ö as oe, but not the other way round."""
    either = {ord(one): f"(?:{one}|{two})" for one, two in alphabet.digraphs.items()}
    if either.keys().isdisjoint(map(ord, wanted)):
        return unmarked(wanted) == unmarked(typed)
    return bool(re.fullmatch(unmarked(wanted).translate(either), unmarked(typed)))


def _loose(text: str) -> str:
    """Its letters, without their accents."""
    return fold(unmarked(text).replace("ß", "ss"))


def _split(text: str) -> tuple[str, str]:
    """The article, which may be "", and the rest."""
    if found := _ARTICLE.fullmatch(text):
        return found[1], found[2]
    return "", text


def _is_a_slip(wanted: str, typed: str, alphabet: Alphabet, real_words: Container[str]) -> bool:
    """It must lie in a long word: `turn in` is no slip for `turn on`."""
    pairs = [(wanted, typed)]
    if len(words := _words(wanted)) == len(typed_words := _words(typed)):
        pairs = list(zip(words, typed_words, strict=True))
    unlike = [pair for pair in pairs if _loose(pair[0]) != _loose(pair[1])]
    if len(unlike) != 1 or unlike[0][1] in real_words:
        return False
    shorter, longer = sorted((alphabet.spell(_loose(each)) for each in unlike[0]), key=len)
    return len(longer) >= SHORTEST_WITH_A_SLIP and _is_one_edit(shorter, longer)


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text)


def _is_one_edit(shorter: str, longer: str) -> bool:
    """One letter is missing, extra or wrong, or two neighbours have changed places."""
    pairs = enumerate(zip(shorter, longer, strict=False))
    first = next((place for place, (one, other) in pairs if one != other), len(shorter))
    rest = shorter[first:]
    other = longer[first:]
    is_swap = rest[:2] == other[1::-1] and rest[2:] == other[2:]
    return rest == other[1:] or (len(rest) == len(other) and rest[1:] == other[1:]) or is_swap


def _rivals(
    entry: Entry, answer: str, others: Iterable[Entry], better_than: Flaw
) -> Iterator[Entry]:
    """The list's other words that the answer names, and more exactly than the one asked for."""
    typed = _split(_plain(answer, Word.of(entry).alphabet))[1]
    longest = fold(max(_words(typed), key=len, default=typed))
    worst = min(better_than.value, Flaw.SLIP.value)
    for other in others:
        # Few words get past this, which spares a long list the full comparison.
        if longest not in fold(f"{other.text} {other.forms.lower()}"):
            continue
        if other.text != entry.text and _nearest(other, answer)[0].value < worst:
            yield other


def _meanings(entry: Entry) -> set[str]:
    """A comma parts translations, but not the clauses of a definition."""
    found: list[str] = []
    for meaning in NOTE.sub("", entry.clue).split(";"):
        pieces = _BETWEEN_FORMS.split(meaning)
        if not _are_short(pieces):
            pieces = [meaning]
        found += pieces
    return {_split(fold(tidy(each.lower())).strip(" .!?"))[1] for each in found} - {""}


def _are_short(meanings: list[str]) -> bool:
    return all(len(each.split()) <= _WORDS_IN_A_TRANSLATION for each in meanings)
