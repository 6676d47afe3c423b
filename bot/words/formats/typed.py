"""Plain text in which a line is not one entry.

Each of these forms shows only in the list as a whole, so each is tried on a sample of its lines.
"""

import re
from collections.abc import Iterator
from itertools import product

from bot.words import line
from bot.words.cells.traits import main_script, share, size
from bot.words.cells.vocabulary import any_of
from bot.words.formats import ways
from bot.words.layout.headers import name_of
from bot.words.parts import Fact, Part, Record, Table
from bot.words.rows import Row

_PLAIN_WORDS = re.compile(r"(?:[^\W\d_][\w'’-]*+ {1,2}+){2,}+[^\W\d_][\w'’-]*+")
"""Three or more, with only spaces between them."""
_CARD_ENDS = (";", "|", "##", "//", "\\n")


def parts(lines: list[str], sample: list[str], is_pasted: bool) -> list[Part]:
    """The list as a table, if it has one of these forms, or else nothing."""
    if not sample:
        return []
    is_run = len(sample) == 1 and _PLAIN_WORDS.fullmatch(sample[0])
    if is_run and not (is_pasted and ways.is_unclear(sample[0])):
        return [Row(number, word) for number, text in _numbered(lines) for word in text.split()]
    return _cards(lines, sample) or _labelled(lines, sample)


def _numbered(lines: list[str]) -> Iterator[tuple[int, str]]:
    return ((number, text.strip()) for number, text in enumerate(lines, 1) if text.strip())


def _cards(lines: list[str], sample: list[str]) -> list[Part]:
    """Quizlet's export with a mark other than a line break between its cards."""
    text = "\n".join(sample)[:20_000]
    for inner, end in product("\t,", _CARD_ENDS):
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


def _split_cards(text: str, inner: str, end: str) -> Iterator[Record]:
    """A piece without a clue of its own is the rest of the clue before it. Cards count as lines."""
    before_card = rf"{re.escape(end)}(?=(?:(?!{re.escape(end)})[^{inner}])*+{inner})"
    cards = re.split(before_card, text.rstrip().removesuffix(end))
    return enumerate((card.strip().split(inner, 1) for card in cards), 1)


def _labelled(lines: list[str], sample: list[str]) -> list[Part]:
    """Blocks such as `Word: kettle`, `Meaning: boils water`, perhaps under a title."""
    numbered = _numbered(lines)
    title: list[Part] = []
    if not _label_and_text(sample[0])[0]:
        title = [Fact("title", next(numbered)[1].strip("# "))]
    labels = [_label_and_text(text)[0] for text in sample[len(title) :]]
    names = list(dict.fromkeys(labels))
    header = names
    if re.fullmatch(any_of("quiz"), " ".join(names[:2])):
        header = ["question", "answer", *names[2:]]
    elif len(labels) < 2 * len(names) - 1:
        return []
    if len(names) < 2 or not all(name_of(name).kind for name in header):
        return []
    return [*title, Table([(0, header), *_blocks(numbered, names)], headed=True)]


def _blocks(numbered: Iterator[tuple[int, str]], names: list[str]) -> list[Record]:
    cards: list[tuple[int, dict[str, str]]] = []
    for number, text in numbered:
        name, value = _label_and_text(text)
        if name == names[0] or name in cards[-1][1]:
            cards.append((number, {}))
        cards[-1][1][name] = value
    return [(number, [card.get(name, "") for name in names]) for number, card in cards]


def _label_and_text(text: str) -> tuple[str, str]:
    name, colon, value = re.sub(r"^(\w)[.)] ", r"\1:", line.unbulleted(text)).partition(":")
    if not colon:
        return "", text
    return name.strip("*_ 0123456789").lower(), value.strip("*_ ")
