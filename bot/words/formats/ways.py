"""Lines without a separator: phrases, separate words, cells that ran together, or pairs of lines.

Telegram turns a tab into a space, so cells pasted from a spreadsheet arrive like this.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise

from bot.game.sounds import script
from bot.game.word import MAX_LETTERS
from bot.util import languages
from bot.words import line, shipped
from bot.words.cells import traits
from bot.words.cells.traits import length, masked, repeats, share, size
from bot.words.cells.vocabulary import FUNCTION_WORDS, PARTICLES, key
from bot.words.formats import dashes
from bot.words.layout.contents import holds_words
from bot.words.layout.outline import TITLE, is_block_name
from bot.words.parts import (
    ALTERNATE_DOUBT,
    DASHES_DOUBT,
    GROUP_DOUBT,
    JOINT_DOUBT,
    SPACES_DOUBT,
    Doubt,
    Part,
    Table,
    doubt,
)
from bot.words.rows import SAMPLE, Row

WAYS = "phrases", "words", "pairs", "columns", "alternate", "groups", "across"
PHRASES, WORDS, PAIRS, COLUMNS, ALTERNATE, GROUPS, ACROSS = WAYS
_CUT = re.compile(rf"[,;](?! )| {{3}}|{line.CLUE_MARK.pattern}")
_DASH = re.compile(" [-–—] ")
PIECE = re.compile(rf"(?:{languages.ANY_ARTICLE})?\S+(?: \d+\b)?", re.IGNORECASE)
"""The least that a cell can be: `el perro`, `dog` or `Unit 3`."""


def guessed(rows: list[Row], origin: str) -> tuple[str, list[Doubt]]:
    """The best way to read these whole lines, or "" if they are read by their marks."""
    texts = [row.word for row in rows]
    take_turns = _take_turns(texts)
    if take_turns or (_alternate(rows) and not _are_in_two_languages(texts)):
        is_even = [*map(script, texts)] == [*map(script, texts[:2])] * (len(texts) // 2)
        if take_turns and is_even and not _are_words_to(texts[1::2], texts[::2]):
            return ALTERNATE, []
        return ALTERNATE, [Doubt(ALTERNATE_DOUBT)]
    if mark := joint(texts):
        are_wordy = share(lambda text: size(text) > 1, texts) > 0.8 and max(map(size, texts)) > 2
        if mark in "-–" and are_wordy:
            return PAIRS, []
        return "", [doubt(JOINT_DOUBT, texts[len(texts) // 2])]
    if are_dashed(texts):
        return "", [doubt(DASHES_DOUBT, texts[0])]
    if len(groups := [row for row in rows if _is_group(row)]) > 0.7 * len(rows):
        return "", [doubt(GROUP_DOUBT, groups[0].word)]
    if are_spaced(texts) and _may_have_run_together(rows, origin):
        return _at_spaces(texts), [doubt(SPACES_DOUBT, max(texts, key=length))]
    return "", []


def _may_have_run_together(rows: list[Row], origin: str) -> bool:
    """A bullet or a cell marks one entry, so there only a second language is a sign of it."""
    texts = [row.word for row in rows]
    is_pasted = origin == "pasted"
    if len(texts) == 1 and not (is_pasted and is_unclear(texts[0])):
        return False
    if dashes.dashed(texts) != texts:
        return is_pasted and place_of_category(texts) is not None
    if sum(row.bare for row in rows) < len(rows) / 2:
        return is_pasted and _are_in_two_languages(texts)
    is_typed = origin not in ("sheet", "cells")
    return is_pasted or _are_in_two_languages(texts) or (is_typed and not _are_phrases(texts))


def read(rows: list[Row], way: str) -> Iterable[Part]:
    sections = [(row.line - 1, row.category) for row in rows]
    table = Table([], headed=False, kinds=("word", "clue"), sections=sections)
    if way == ALTERNATE:
        return [_paired(rows, table)]
    if way == PHRASES:
        return map(_whole, rows)
    if way == WORDS:
        return (Row(row.line, word, row.category) for row in rows for word in words(row.word))
    if way == GROUPS:
        return _grouped(rows)
    if way == PAIRS:
        rows = [row._replace(word=pair) for row in rows for pair in line.pairs_in(row.word)]
    numbers, texts = [row.line for row in rows], [row.word for row in rows]
    if way == PAIRS:
        return [table._replace(records=zip(numbers, pairs(texts), strict=True))]
    return [Table(zip(numbers, columns(texts), strict=True), sections=sections)]


def _take_turns(texts: list[str]) -> bool:
    """Words on lines of their own, and under each its translation in another script."""
    scripts = list(map(script, texts))
    turns = sum(one != other for one, other in pairwise(scripts))
    if len({*scripts} - {""}) != 2 or turns < max(3, 0.7 * (len(texts) - 1)):
        return False
    return _are_lone_words([text for text in texts if script(text) == scripts[0]])


def _alternate(rows: list[Row]) -> bool:
    """Every second line is plainly longer, quoted or in another language, or pairs stand apart."""
    if len(rows) < 4 or len(rows) % 2 or not all(row.bare for row in rows[1::2]):
        return False
    odd, even = ([row.word for row in rows[start::2]] for start in (0, 1))
    if _are_words_to(odd, even) or _are_words_to(even, odd) or all(t[0] == ">" for t in even):
        return True
    gaps = [two.line > one.line + 1 and one.category == two.category for one, two in pairwise(rows)]
    stand_apart = len(odd) > 2 and all(gaps[1::2]) and not any(gaps[::2])
    return _are_lone_words(odd + even) and (stand_apart or shipped.differ_in_language(odd, even))


def _are_lone_words(texts: Sequence[str]) -> bool:
    is_word = share(lambda text: traits.is_wordlike(text) and not traits.mixes_scripts(text), texts)
    return is_word > 0.7 and not any(_CUT.search(masked(text)) for text in texts)


def _are_words_to(words: Sequence[str], clues: Sequence[str]) -> bool:
    if not _are_lone_words(words) or share(_CUT.search, clues) > 0.3:
        return False
    longer = sum(size(clue) > size(word) for word, clue in zip(words, clues, strict=False))
    wordy = share(lambda text: size(text.replace(", ", ",")) > 2, clues) > 0.5
    return longer >= 0.8 * len(words) and wordy and holds_words(words)


def _paired(rows: list[Row], table: Table) -> Table:
    """Where scripts take turns, a missing or a second translation does not shift the rest."""
    texts = [row.word for row in rows[:SAMPLE]]
    by_script = _take_turns(texts)
    if _are_words_to(texts[1::2], texts[::2]):
        table = table._replace(kinds=("clue", "word"))
    cards: list[tuple[int, str, list[str]]] = []
    for number, row in enumerate(rows):
        is_first = number % 2 == 0
        if by_script:
            is_first = script(row.word) == script(rows[0].word)
        if is_first:
            cards.append((row.line, row.word, []))
        else:
            cards[-1][2].append(row.word.lstrip("> "))
    records = [(number, [first, "; ".join(rest)]) for number, first, rest in cards]
    return table._replace(records=records, exact=True)


def are_spaced(texts: Sequence[str]) -> bool:
    """Most have several words and no separator. Phrasal verbs are plainly no pairs."""
    long = [text for text in texts if length(text) > 1 and not line.word_and_clue(text)[1]]
    spaced = [text for text in long if not dashes.ANY_MARK.search(masked(text))]
    are_examples = len(long) < len(texts) and share(traits.is_sentence, long) > 0.8
    are_phrasal = share(lambda text: key(text.split()[-1]) in PARTICLES, spaced) > 0.6
    return len(spaced) > 0.6 * len(texts) and not (are_examples or are_phrasal)


def _at_spaces(texts: list[str]) -> str:
    """Separate words if the lines are too long to be played, or too even to be phrases."""
    sizes = {len(text.split()) for text in texts[:-1]}
    too_long = share(lambda text: len(text.replace(" ", "")) > MAX_LETTERS, texts) > 0.5
    if not is_speech(texts) and (too_long or (len(sizes) == 1 and min(sizes) > 3)):
        return WORDS
    return ""


def is_unclear(text: str) -> bool:
    """Of a message that is one line: whether it may be a saying, or a word and its translation."""
    if size(text) > 2 and is_speech([text]):
        return True
    foreign = (shipped.are_one_language([w]) for w in words(text) if not shipped.known([w]))
    return not shipped.are_one_language([text]) and (size(text) < 3 or any(foreign))


def is_speech(texts: Sequence[str]) -> bool:
    keys = [key(word) for text in texts for word in text.split()]
    return share(lambda word: word in FUNCTION_WORDS or word in languages.ARTICLES, keys) > 0.08


def _are_phrases(texts: list[str]) -> bool:
    """A file keeps its tabs, so there names or sayings in one language are what they seem."""
    if share(lambda text: length(text) > 2, texts) > 0.5 and not is_speech(texts):
        return False
    return shipped.are_one_language(texts) or share(str.istitle, texts) > 0.8


def _marked(text: str) -> list[str]:
    """Its word and clue, if it has a mark between them that no phrase would have."""
    if line.CLUE_MARK.search(masked(text).replace(":", "")):
        return list(line.word_and_clue(text))
    return []


def _whole(row: Row) -> Row:
    """A board cannot show a colon."""
    if marked := _marked(row.word):
        return row._replace(word=marked[0], clue=marked[1])
    return row._replace(word=row.word.replace(": ", " "))


def _grouped(rows: list[Row]) -> Iterator[Row]:
    category = ""
    for row in rows:
        if is_block_name(row.word) and not line.word_and_clue(row.word)[1]:
            category = row.word
        else:
            yield from _group(row._replace(category=row.category or category))


def _group(row: Row) -> list[Row]:
    """The words of `Animals: cat, dog, horse`, with that name for their category."""
    name, rest = line.word_and_clue(row.word)
    members = filter(None, (each.strip(" .") for each in re.split("[,;]", rest)))
    return [Row(row.line, each, name) for each in members] or [row]


def _is_group(row: Row) -> bool:
    members = [each.word for each in _group(row)]
    is_named = row.word[0].isupper() or bool(TITLE.search(line.word_and_clue(row.word)[0]))
    return len(members) > 2 and is_named and share(lambda t: length(t) < 2, members) > 0.6


def words(text: str) -> list[str]:
    return re.findall(r"[^\s,;|]+", text)


def joint(texts: Sequence[str]) -> str:
    """A mark in nearly every line that may part a pair, or be in a word as in `sofa / couch`."""
    plain = [t[1:-1] for t in map(masked, dashes.dashed([*texts])) if not dashes.ANY_MARK.search(t)]
    return next((m for m in "/~>-–" if sum(m in t for t in plain) > max(1, 0.7 * len(texts))), "")


def pairs(texts: Sequence[str]) -> Iterable[list[str]]:
    texts = dashes.dashed([*texts])
    if mark := joint(texts[:SAMPLE]):
        # In `el/la guía / guide` the one between spaces counts, and one in brackets never does.
        cut = re.compile(rf" {mark} |{mark}(?!.{{0,99}} {mark} |[^()]{{0,99}}\))")
        return (_marked(text) or cut.split(text, maxsplit=1) for text in texts)
    by_language = _are_in_two_languages(texts[:SAMPLE])
    return (_marked(text) or _halves(text, by_language) for text in texts)


def are_dashed(texts: Sequence[str]) -> bool:
    """Most have three parts or more, as `drink - drank - beber` has."""
    single = (text for text in texts if "\t" not in text and not line.has_many_clues(text))
    clues = (line.word_and_clue(text)[1] for text in single)
    return sum(bool(_DASH.search(traits.bare(clue))) for clue in clues) > len(texts) / 2


def columns(texts: Sequence[str]) -> Iterable[list[str]]:
    """Lines of uneven length are taken for a pair with its category."""
    if share(_DASH.search, texts[:SAMPLE]) > 0.5:
        return ([word, *_DASH.split(rest)] for word, rest in map(line.word_and_clue, texts))
    rows = [PIECE.findall(text) for text in texts]
    if len({len(row) for row in rows[:SAMPLE]}) == 1:
        return rows
    if place_of_category(texts[:SAMPLE]) in (0, 1):
        rests = pairs([" ".join(row[1:]) for row in rows])
        return (row[:1] + rest for row, rest in zip(rows, rests, strict=True))
    rests = pairs([" ".join(row[:-1]) for row in rows])
    return (rest + row[-1:] for row, rest in zip(rows, rests, strict=True))


def place_of_category(texts: Sequence[str]) -> int | None:
    rows = [PIECE.findall(text) for text in texts]
    if min(map(len, rows), default=0) < 3:
        return None
    return next((at for at in (-1, 0, 1) if repeats([row[at] for row in rows])), None)


def _are_in_two_languages(texts: Sequence[str]) -> bool:
    sides = [_sides(text.split()) for text in texts]
    starts = [each[0][0] for each in sides if len(each) == 2]
    return max(starts.count(True), starts.count(False)) > 0.6 * len(texts)


def _sides(words: list[str]) -> list[tuple[bool, int]]:
    """Runs of words that are English or not, with their lengths. Many short words are in several
    languages, so they go with the next one."""
    is_english: list[bool] = []
    for word in reversed(words):
        is_short = key(word) in languages.ARTICLES or (len(word) < 3 and word not in PARTICLES)
        if is_english and is_short:
            is_english.append(is_english[-1])
        else:
            is_english.append(shipped.known([word]) == 1)
    return [(side, len(list(run))) for side, run in groupby(reversed(is_english))]


def _halves(text: str, by_language: bool) -> list[str]:
    """A pair parts where English begins or ends, or else after its first word and its article."""
    if ": " in masked(text):
        return list(line.word_and_clue(text))
    words = text.split()
    halves = re.split("[-–/,;]", text, maxsplit=1)
    if len(halves) == 2 and length(re.split("[,;]", text)[0]) < 2:
        return halves
    at = 1
    if len(words) > 2 and key(words[0]) in languages.ARTICLES:
        at = 2
    if by_language and len(sides := _sides(words)) == 2:
        at = sides[0][1]
    return [" ".join(words[:at]), " ".join(words[at:])]
