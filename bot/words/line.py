"""One typed line: its bullet, its words and their clues."""

import re
from collections.abc import Iterable, Iterator

from bot.game.sounds import script
from bot.words import shipped
from bot.words.cells.headword import ARTICLE_LAST
from bot.words.cells.traits import masked
from bot.words.cells.vocabulary import PREPOSITIONS, is_speech
from bot.words.parts import MARK_DOUBT, Doubt, doubt
from bot.words.rows import Row, faulty, is_phrase

BULLET = re.compile(r"\s*+(?:[-*+–—](?:\s++|$)|[•·▪◦]\s*+|\d{1,7}[.)](?!\d)\s*+)(?:\[[ xX]\] )?")
CLUE_MARK = re.compile(r"[-=]{1,2}>|→|::|\s[-–]{1,2}(?:\s|$)|[\t|—―=]|:(?!//)")
_BOLD_COLON = re.compile(r"^(\*\*|__)([^*_:]++):\1")
_BETWEEN_PAIRS = r"[,;] |(?<=\S)\s{2,}+|\t|(?<=[а-џ가-힣]) (?=[a-z])"
_ENDING = re.compile(r"[a-zа-џ]\(-?[a-zа-џ]{1,2}\)$")


def unbulleted(line: str) -> str:
    if bullet := BULLET.match(line):
        return line[bullet.end() :].strip()
    return line.strip()


def word_and_clue(text: str) -> tuple[str, str]:
    text = _BOLD_COLON.sub(r"\2:", text)
    outside = masked(text)
    if mark := CLUE_MARK.search(outside):
        # In `der Lehrer, - - teacher`, the first dash says that the plural has no ending.
        return text[: mark.start()].strip(), text[mark.end() :].strip().removeprefix("- ")
    if text.endswith(")") and (start := _bracketed_clue(text)) > 0:
        if is_speech(text[start:]) and script(text[start:]) == script(text):
            return text, ""
        return text[:start].strip(), text[start + 1 : -1]
    if mark := re.search(" {3}", outside):
        return text[: mark.start()].strip(), text[mark.end() :].strip()
    return text, ""


def _bracketed_clue(text: str) -> int:
    """Where the last pair of brackets opens. Those of `amigo(s)` hold an ending, not a clue."""
    if _ENDING.search(text[-8:]):
        return -1
    if ") (" in text:
        return text.rfind(") (") + 2
    return text.find("(", 1)


def has_bracketed_clues(sample: list[str]) -> bool:
    """Some line has no other clue, or only the brackets hold English."""
    pairs = [(text, *word_and_clue(unbulleted(text))) for text in sample]
    if any(clue and text.endswith(f"({clue})") for text, _, clue in pairs):
        return True
    noted = [(*word_and_clue(word), clue) for _, word, clue in pairs if word_and_clue(word)[1]]
    if len(noted) <= len(sample) / 2:
        return False
    words, notes, clues = map(shipped.known, zip(*noted, strict=True))
    return notes - max(words, clues) > 0.5


def with_bracketed_clue(row: Row) -> Row:
    """Where brackets hold other lines' clues, `uovo (egg) -- uova` has its own in them too."""
    word, note = word_and_clue(row.word)
    if note and row.clue and note not in PREPOSITIONS:
        return row._replace(word=word, clue=f"{note}; {row.clue}")
    return row


def stray_marks(sample: list[str], marks: str) -> list[Doubt]:
    """A comma or a colon in a few lines of a plain list may belong to a phrase or a remark."""
    odd = [text for text in sample if re.search(rf"^[^#].*\w[{marks}] \w", masked(text[:300]))]
    others = [text for text in sample if text not in odd]
    phrases = [text for text in others if " " in text.strip()]
    if len(odd) > max(len(others) / 3, len(phrases)) or any(word_and_clue(t)[1] for t in others):
        return []
    return [doubt(MARK_DOUBT, text) for text in odd]


def _separator(text: str) -> str:
    return next((mark for mark in ";," if mark in text), ",")


def has_many_clues(text: str) -> bool:
    """Looks like `cat - a pet, dog - it barks`."""
    pieces = text[:2000].split(_separator(text))
    marked = list(filter(CLUE_MARK.search, pieces))
    pairs = (word_and_clue(piece.strip()) for piece in marked or pieces)
    return sum(bool(clue) and not is_phrase(word) for word, clue in pairs) > 1


def pairs_in(text: str) -> list[str]:
    """`leg - нога, foot - ступня` has two, since a short word and the same mark come again."""
    if not (mark := CLUE_MARK.search(masked(text))) or mark[0] == "|":
        return [text]
    before_next = rf"(?:{_BETWEEN_PAIRS})(?=\w[\w' ]{{0,30}}{re.escape(mark[0])})"
    clue, *others = re.split(before_next, text[mark.end() :])
    if is_phrase(clue.strip()):
        return [text]
    return [text[: mark.end()] + clue, *others]


def rows(line: int, text: str, category: str, *, bare: bool, many: bool) -> Iterable[Row]:
    """`many` is for lists that keep several clues to a line. Elsewhere a clue may have commas."""
    word, clue = word_and_clue(text)
    if _is_run(word, clue) or (many and has_many_clues(text)):
        return _run(line, text, category)
    return [Row(line, word, category, clue, bare)]


def has_forms(text: str) -> bool:
    """Looks like `go, went, gone - идти`: several forms of one word before one clue."""
    word, clue = word_and_clue(text)
    if "," not in word or ";" in word or not clue or CLUE_MARK.search(clue):
        return False
    return bool(CLUE_MARK.search(masked(text)))


def _is_run(word: str, clue: str) -> bool:
    """A comma parts words, except in a note or in a phrase such as `Hello, how are you?`."""
    outside = masked(word)
    if ";" in outside:
        return True
    is_spoken = word.endswith(("?", "!", ".")) and (clue or (word[0].isupper() and word[-1] != "."))
    return "," in outside and not (is_spoken or (clue and ARTICLE_LAST.match(word)))


def _run(line: int, text: str, category: str) -> Iterable[Row]:
    first, *others = (piece.strip() for piece in re.split("[,;]", text, maxsplit=2))
    described = is_phrase(others[0], words=2 + len(others))
    if described and not CLUE_MARK.search(f"{first} {others[0]}"):
        return [Row(line, first, category, text[len(first) :].lstrip(" ,;"))]
    if not CLUE_MARK.search(text):
        text = text.replace(";", ",").removesuffix(".")
    return _pieces(line, text, category)


def _pieces(line: int, text: str, category: str) -> Iterator[Row]:
    separator = _separator(text)
    after_clue = False
    for piece in filter(None, map(str.strip, text.split(separator))):
        word, clue = word_and_clue(piece)
        if not clue and (after_clue or word.startswith(("a ", "an "))):
            yield faulty(line, word, "reading-word-or-clue")
            continue
        after_clue = bool(clue) and separator == ","
        yield Row(line, word, category, clue)
