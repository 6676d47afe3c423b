"""Plain text in which a line is not one entry.

Each of these forms shows only in the list as a whole, so each is tried on a sample of its lines.
"""

import re
from collections.abc import Iterator
from itertools import islice, pairwise

from bot.game.sounds import script
from bot.words import line, shipped
from bot.words.cells.traits import is_wordlike, main_script, masked, mixes_scripts, share, size
from bot.words.formats.dashes import ANY_MARK
from bot.words.layout.contents import holds_words
from bot.words.layout.headers import name_of
from bot.words.parts import ALTERNATE_DOUBT, COLUMNS_DOUBT, Doubt, Part, Record, Table, doubt
from bot.words.rows import SAMPLE, Row, Title

_PLAIN_WORDS = re.compile(r"(?:[^\W\d_][\w'’-]*+ ++){2,}+[^\W\d_][\w'’-]*+")
_CUT = re.compile(rf"[,;](?! )| {{3}}|{line.CLUE_MARK.pattern}")
_CARD_ENDS = (";", "|", "##", "//", "\\n")
_QUIZ = ("q a", "в о", "p r", "q r", "f a", "문 답")
"""The labels of a question and its answer."""


def parts(lines: list[str]) -> list[Part]:
    """The list as a table, if it has one of these forms, or else nothing."""
    sample = [text.strip() for text in islice(filter(str.strip, lines), SAMPLE)]
    if not sample:
        return []
    for form in (_cards, _labelled, _in_two_scripts, _alternating, _one_line):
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
    """Blocks such as `Word: kettle`, `Meaning: boils water`, perhaps under a title."""
    numbered = _numbered(lines)
    title: list[Part] = []
    if not _label_and_text(sample[0])[0]:
        title = [Title(next(numbered)[1].strip("# "))]
    labels = [_label_and_text(text)[0] for text in sample[len(title) :]]
    names = list(dict.fromkeys(labels))
    header = names
    if " ".join(names[:2]) in _QUIZ:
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


def _in_two_scripts(lines: list[str], sample: list[str]) -> list[Part]:
    """Words on lines of their own, and under each its translation in another script."""
    texts = [line.unbulleted(text) for text in sample if script(text) and text[0] != "#"]
    scripts = list(map(script, texts))
    turns = sum(one != other for one, other in pairwise(scripts))
    if len(set(scripts)) != 2 or turns < max(3, 0.7 * (len(texts) - 1)):
        return []
    if not _are_lone_words([text for text in texts if script(text) == scripts[0]]):
        return []
    table = _translated(lines, scripts[0])
    if turns == len(texts) - 1 and len(texts) % 2 == 0:
        return [table]
    return [doubt(COLUMNS_DOUBT, texts[0]), table]


def _translated(lines: list[str], words: str) -> Table:
    cards: list[Record] = []
    sections = []
    for number, text in _numbered(lines):
        if text.startswith("#"):
            sections.append((number, text.strip("# ")))
        elif script(text) == words:
            cards.append((number, [line.unbulleted(text), ""]))
        elif script(text):
            cells = cards[-1][1]
            cells[1] = f"{cells[1]}; {line.unbulleted(text).lstrip('> ')}".removeprefix("; ")
    return Table(cards, headed=False, kinds=("word", "clue"), sections=sections, exact=True)


def _alternating(lines: list[str], sample: list[str]) -> list[Part]:
    """A word on one line and a plainly longer or quoted clue on the next, or the clue first."""
    if len(sample) < 4 or len(sample) % 2 or any(text.startswith(("#", "|")) for text in sample):
        return []
    odd = [line.unbulleted(text) for text in sample[::2]]
    even = sample[1::2]
    roles = _alternate_roles(odd, even, _stand_in_pairs(lines))
    if share(line.BULLET.match, even) > 0 or not roles:
        return []
    numbered = [(number, line.unbulleted(text).lstrip("> ")) for number, text in _numbered(lines)]
    pairs = (numbered[at : at + 2] for at in range(0, len(numbered), 2))
    records = [(pair[0][0], [text for _, text in pair]) for pair in pairs]
    return [Doubt(ALTERNATE_DOUBT), Table(records, headed=False, kinds=roles)]


def _stand_in_pairs(lines: list[str]) -> bool:
    blocks = re.split(r"\n\s*\n", "\n".join(lines[:SAMPLE]).strip())
    return len(blocks) > 2 and all(block.count("\n") == 1 for block in blocks[: SAMPLE // 4])


def _alternate_roles(odd: list[str], even: list[str], paired: bool) -> tuple[str, ...]:
    if _are_words_to(even, odd):
        return "clue", "word"
    quoted = all(text.startswith(">") for text in even)
    if _are_words_to(odd, even) or quoted:
        return "word", "clue"
    # Fewer lines might change their language by chance.
    is_translated = len(odd) > 3 and abs(shipped.lead_in_english(odd, even)) > 0.75
    if (paired or is_translated) and _are_lone_words(odd + even):
        return "word", "clue"
    return ()


def _are_lone_words(texts: list[str]) -> bool:
    is_word = share(lambda text: is_wordlike(text) and not mixes_scripts(text), texts) > 0.7
    return is_word and not any(_CUT.search(masked(text)) for text in texts)


def _are_words_to(words: list[str], clues: list[str]) -> bool:
    if not _are_lone_words(words) or share(_CUT.search, clues) > 0.3:
        return False
    longer = sum(size(clue) > size(word) for word, clue in zip(words, clues, strict=True))
    wordy = share(lambda text: size(text.replace(", ", ",")) > 2, clues) > 0.5
    return longer >= 0.8 * len(words) and wordy and holds_words(words)


def _one_line(lines: list[str], sample: list[str]) -> list[Part]:
    """Three or more words with only spaces between them."""
    if len(sample) > 1 or not _PLAIN_WORDS.fullmatch(sample[0]) or ANY_MARK.search(sample[0]):
        return []
    return [Row(number, word) for number, text in _numbered(lines) for word in text.split()]
