"""Plain text in which a line is not one entry.

Each of these forms shows only in the list as a whole, so each is tried on a sample of its lines.
"""

import re
from collections.abc import Iterator
from itertools import islice

from bot.words import line
from bot.words.cells.traits import is_capitalised, main_script, masked, script, share, size
from bot.words.cells.vocabulary import ARTICLES, FUNCTION_WORDS, key
from bot.words.formats.dashes import ANY_MARK
from bot.words.layout.contents import holds_words
from bot.words.layout.headers import name_of
from bot.words.parts import Doubt, Part, Record, Table, doubt
from bot.words.rows import SAMPLE, Row

_PLAIN_WORDS = re.compile(r"(?:[^\W\d_][\w'’-]*+ ++){2,}+[^\W\d_][\w'’-]*+")
_CARD_ENDS = (";", "|", "##", "//", "\\n")


def parts(lines: list[str]) -> list[Part]:
    """The list as a table, if it has one of these forms, or else nothing."""
    sample = [text.strip() for text in islice(filter(str.strip, lines), SAMPLE)]
    if not sample:
        return []
    for form in (_cards, _labelled, _alternating, _word_rows):
        if found := form(lines, sample):
            return found
    return []


def _numbered(lines: list[str]) -> Iterator[tuple[int, str]]:
    return ((number, text.strip()) for number, text in enumerate(lines, 1) if text.strip())


def _cards(lines: list[str], sample: list[str]) -> list[Part]:
    """Quizlet's export with a mark other than a line break between its cards."""
    text = "\n".join(sample)[:20_000]
    for inner in "\t,":
        for end in _CARD_ENDS:
            if _are_cards(text.strip().split(end), inner, len(sample)):
                return [Table(_split_cards("\n".join(lines), inner, end), headed=False)]
    return []


def _are_cards(pieces: list[str], inner: str, lines: int) -> bool:
    cards = [piece.strip().split(inner, 1) for piece in pieces if inner in piece.strip()]
    if len(cards) < 2 or len(cards) < max(0.6 * (len(pieces) - 1), 1.5 * lines):
        return False
    words, clues = zip(*cards, strict=True)
    if inner == "\t":
        return not any("\t" in clue for clue in clues) and not any("\n" in word for word in words)
    if any(line.CLUE_MARK.search(text) or "\n" in text for text in (*words, clues[0])):
        return False
    foreign = main_script(words) != main_script(clues)
    tight = not any(clue.startswith(" ") for clue in clues) and len(cards) > 2
    return foreign or share(lambda clue: size(clue) > 1, clues) > 0.5 or tight


def _split_cards(text: str, inner: str, end: str) -> list[Record]:
    """A piece without a clue of its own is the rest of the clue before it."""
    cards: list[tuple[int, str, list[str]]] = []
    number = 1
    for piece in text.split(end):
        word, mark, clue = piece.partition(inner)
        if mark or not cards:
            leading = len(word) - len(word.lstrip())
            cards.append((number + word.count("\n", 0, leading), word, [clue]))
        elif piece.strip():
            cards[-1][2].append(piece)
        number += piece.count("\n")
    return [(number, [word, end.join(clue)]) for number, word, clue in cards]


def _labelled(lines: list[str], sample: list[str]) -> list[Part]:
    """Blocks such as `Word: kettle`, `Meaning: boils water`."""
    labels = [_label_and_text(text)[0] for text in sample]
    names = list(dict.fromkeys(labels))
    if len(names) < 2 or len(labels) < 2 * len(names) - 1 or labels.count(labels[0]) < 2:
        return []
    if not all(name_of(name).kind for name in names):
        return []
    cards: list[tuple[int, dict[str, str]]] = []
    for number, text in _numbered(lines):
        name, value = _label_and_text(text)
        if name == names[0] or name in cards[-1][1]:
            cards.append((number, {}))
        cards[-1][1][name] = value
    records = [(number, [card.get(name, "") for name in names]) for number, card in cards]
    return [Table([(0, names), *records], headed=True)]


def _label_and_text(text: str) -> tuple[str, str]:
    name, colon, value = line.unbulleted(text).partition(":")
    if not colon:
        return "", text
    return name.strip("*_ "), value.strip("*_ ")


def _alternating(lines: list[str], sample: list[str]) -> list[Part]:
    """A word on one line and its clue on the next, or the other way round."""
    if len(sample) < 4 or len(sample) % 2 or any(text.startswith(("#", "|")) for text in sample):
        return []
    odd = sample[::2]
    even = sample[1::2]
    if share(line.BULLET.match, even) > 0 or not (roles := _alternate_roles(odd, even)):
        return []
    numbered = list(_numbered(lines))
    pairs = (numbered[at : at + 2] for at in range(0, len(numbered), 2))
    records = [(pair[0][0], [line.unbulleted(text) for _, text in pair]) for pair in pairs]
    return [Doubt("reading-doubt-alternate"), Table(records, headed=False, kinds=roles)]


def _alternate_roles(odd: list[str], even: list[str]) -> tuple[str, ...]:
    odd = [line.unbulleted(text) for text in odd]
    if _are_words_to(odd, even):
        return "word", "clue"
    if _are_words_to(even, odd):
        return "clue", "word"
    scripts = {main_script(odd), main_script(even)}
    steady = all(len(set(map(script, side))) == 1 for side in (odd, even))
    if len(scripts) > 1 and steady and len(odd) > 2 and _are_lone_words(odd):
        return "word", "clue"
    return ()


def _are_lone_words(texts: list[str]) -> bool:
    return holds_words(texts) and not any(ANY_MARK.search(masked(text)) for text in texts)


def _are_words_to(words: list[str], clues: list[str]) -> bool:
    if not _are_lone_words(words) or share(lambda text: line.word_and_clue(text)[1], clues) > 0.3:
        return False
    if share(lambda text: "\t" in text or re.search(r"\S[,;]\S", text), clues) > 0.3:
        return False
    longer = sum(size(clue) > size(word) for word, clue in zip(words, clues, strict=True))
    wordy = share(lambda text: size(text.replace(", ", ",")) > 2, clues) > 0.5
    return longer >= 0.8 * len(words) and (wordy or len(words) > 4)


def _word_rows(lines: list[str], sample: list[str]) -> list[Part]:
    """Several words to a line with only spaces between them, as in a word bank."""
    full = sample
    if len(sample) > 1:
        full = sample[:-1]
    if not all(map(_PLAIN_WORDS.fullmatch, full)) or ANY_MARK.search(sample[-1]):
        return []
    records = [(number, text.split()) for number, text in _numbered(lines)]
    if len(sample) == 1:
        return [Row(number, word) for number, words in records for word in words]
    words = " ".join(sample).split()
    if len(set(map(script, words))) > 1 or share(_is_small, words) > 0.08:
        return []
    if not _is_word_bank([text.split() for text in full], words):
        return []
    rows = [Row(number, word) for number, words in records for word in words]
    return [Doubt("reading-doubt-spaces"), *rows]


def _is_small(word: str) -> bool:
    short = len(word) < 3 and script(word) != "hangul"
    return short or key(word) in FUNCTION_WORDS or key(word) in ARTICLES


def _is_word_bank(rows: list[list[str]], words: list[str]) -> bool:
    """Lines too long to be played whole, or too even to be phrases."""
    counts = {len(row) for row in rows}
    if sum(len("".join(row)) > 30 for row in rows) > len(rows) / 2:
        return True
    return min(counts) > 3 and (len(counts) == 1 or share(is_capitalised, words) == 1)


def doubts(lines: list[str]) -> list[Doubt]:
    """About lines that are read whole, although all of them could be split in the same way."""
    sample = [line.unbulleted(text) for text in islice(filter(str.strip, lines), SAMPLE)]
    if len(sample) < 2 or any(ANY_MARK.search(text) for text in sample):
        return []
    hyphens = len(sample) > 2 and all("-" in text for text in sample)
    if hyphens or share(_PLAIN_WORDS.fullmatch, sample) > 0.7:
        return [doubt("reading-doubt-unsplit", sample[0])]
    return []
