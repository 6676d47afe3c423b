"""Rows that are no words although they look it: titles, sections, and the rest of a clue."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, pairwise

from bot.game.sounds import IPA, script
from bot.game.word import MAX_CATEGORY
from bot.words import shipped
from bot.words.cells import traits
from bot.words.cells.traits import is_capitalised, is_lower, is_sentence, main_script, share, size
from bot.words.cells.vocabulary import NAMES, Name, any_of, is_topic, key
from bot.words.parts import GROUP_DOUBT, JOINT_DOUBT, Fact, Finding, doubt, first_rows
from bot.words.rows import SAMPLE, Row, faulty

TITLE = re.compile(rf"\b{any_of('titles')}\b|{any_of('in_titles')}", re.IGNORECASE)
_NUMBERED = re.compile(r"(?:(\w{2,12}) \d{1,3}|제? ?\d{1,3} ?" + any_of("counters") + r")\b.{0,50}")
_EXAMPLE = re.compile(rf"{any_of('examples')}\.,? ", re.IGNORECASE)
_FRAMED = re.compile(r"\[([^\[\]]{1,99})\]|[-=~]{2,}+ ?([^-=~].{0,98}?) ?[-=~]{2,}|(.{1,99}):")


class _Sections:
    """Judges, by a sample, the rows that hold one cell among rows that hold more.

    An unmarked row counts as a section only if the list `opens` with one, which shows by being
    unlike the words or `by_place`. Otherwise it is a word that has no clue.
    """

    def __init__(self, sample: list[Row], headed: bool, guessing: bool) -> None:
        self.headed = headed
        full = [row for row in sample if row.clue and not row.fault]
        lone = [row for row in sample if is_lone(row)]
        self.first_full = min((row.line for row in full), default=0)
        self.words = [row.word for row in full]
        self.lower = share(is_lower, self.words) >= 0.7
        self.scripts = main_script(self.words), main_script([row.clue for row in full])
        self.short = share(lambda word: size(word) < 3, self.words) > 0.9
        self.longest = max(map(size, self.words), default=0)
        self.clued = guessing and len(full) >= max(len(lone) - 1, 1) and len(full) > 1
        self.sentences = sum(row.word.endswith((".", "?", "!")) for row in sample) > len(sample) / 2
        self.filed = any(row.category for row in full)
        self.numbered = headed or sum(_is_numbered(row.word) for row in lone) > 1
        top = self.clued and is_lone(sample[0])
        self.by_place = top and not self._stands_out(sample[0]) and _head_runs(lone, sample)
        # Under a header, a single capitalised row is more likely a word or a remark.
        is_remark = headed and len(lone) == 1 and not (lone[0].fault or is_block_name(lone[0].word))
        self.opens = self.by_place or (top and not is_remark and self._stands_out(lone[0]))
        spaced = [row for above, row in pairwise(sample) if row.line > above.line + 1]
        self.in_blocks = guessing and not full and _head_blocks(sample, sample[:1] + spaced)
        self.title = self._title(sample, lone)

    def _stands_out(self, row: Row) -> bool:
        if row.fault or _is_numbered(row.word) or script(row.word) != self.scripts[0]:
            return True
        if row.word.isupper() and share(str.isupper, self.words) < 0.3:
            return True
        is_a_topic = is_topic(row.word) and not is_lower(row.word)
        return is_a_topic or (self.lower and is_capitalised(row.word))

    def _title(self, sample: list[Row], lone: list[Row]) -> Row | None:
        """The top row, unless a header stands above it or more rows like it follow."""
        if not self.opens or self.headed or _FRAMED.fullmatch(sample[0].word):
            return None
        labels = [row for row in lone if self.by_place or self._stands_out(row)]
        if self.filed or len(labels) == 1 or is_lone(sample[1]):
            return sample[0]
        return None

    def read(self, findings: Iterable[Finding]) -> Iterator[Finding]:
        category = ""
        above = -1
        held: list[Row] = []
        for row in findings:
            if not isinstance(row, Row):
                yield row
                continue
            spaced = row.line > above + 1
            above = row.line
            if row == self.title:
                yield from self._as_title(row)
            elif name := self._section(row, spaced):
                category = name
                yield from self._remarks(row)
            elif held and held[0].clue and not spaced and self._continues(row):
                held = [held[0]._replace(clue=f"{held[0].clue} {row.word}")]
                yield doubt("reading-doubt-joined", row.word)
            elif held and _is_example(row, held[0].word):
                yield doubt("reading-doubt-example", row.word)
            else:
                yield from held
                held = [self._as_word(row, category)]
                if self._is_pair(held[0]):
                    yield doubt(JOINT_DOUBT, row.word)
        yield from held

    def _continues(self, row: Row) -> bool:
        """A line break inside a clue leaves its rest on a line of its own."""
        return self._is_no_word(row) and not (row.columns and row.columns.delimiter != "\t")

    def _is_odd(self, row: Row) -> bool:
        """`Animals` or `revise these` among words in lower case."""
        if not (self.clued and self.lower):
            return False
        alone = bool(row.columns) and is_lone(row)
        named = is_capitalised(row.word) and (is_topic(row.word) or alone)
        return named or (alone and size(row.word) > self.longest)

    def _is_pair(self, row: Row) -> bool:
        """Among lines with a dash, `pão-bread` and `el pan bread` have most likely lost theirs."""
        if not self.clued or row.clue or row.fault or row.columns or row.odd:
            return False
        is_long = traits.length(row.word.replace("-", " ")) > 1
        is_mixed = is_long and not shipped.are_one_language([row.word])
        return is_mixed or size(row.word) > self.longest + 2

    def _as_word(self, row: Row, category: str) -> Row:
        if self.title and row.line < self.first_full and self._stands_out(row) and not row.fault:
            return faulty(row.line, row.word, "reading-word-or-header")
        is_statement = row.word.endswith(".") and is_sentence(row.word) and size(row.word) > 2
        if row.bare and is_statement and not (row.clue or self.sentences):
            return faulty(row.line, row.word, "reading-sentence")
        if self._is_no_word(row):
            return faulty(row.line, row.word, "reading-line-alone")
        is_odd = row.odd or (not (category or row.category) and self._is_odd(row))
        return row._replace(category=row.category or category, odd=is_odd)

    def _as_title(self, row: Row) -> Iterator[Finding]:
        yield Fact("title", row.word)
        if not row.columns:
            yield Fact("dropped")
        if not self.filed and not TITLE.search(row.word):
            yield doubt("reading-doubt-title", row.word)

    def _remarks(self, row: Row) -> Iterator[Finding]:
        marked = section_name(row.word) or row.word.isupper()
        if not (marked or (is_topic(row.word) and size(row.word) < 3)):
            yield doubt("reading-doubt-section", row.word)

    def _section(self, row: Row, spaced: bool = False) -> str:
        if not is_lone(row) or self.filed or len(row.word) > MAX_CATEGORY:
            return ""
        if (framed := _FRAMED.fullmatch(row.word)) and (self.clued or row.word[-1] != ":"):
            return "".join(framed.groups(""))
        if self.numbered and _is_numbered(row.word):
            return row.word
        if self.in_blocks and spaced and is_block_name(row.word):
            return row.word
        if self.opens and (self.by_place or self._stands_out(row)):
            return row.word.strip("*_# ")
        return ""

    def _is_no_word(self, row: Row) -> bool:
        """A remark, or the rest of a clue that has a line break in it."""
        if row.fault or not (self.clued and is_lone(row)):
            return False
        if script(row.word) == self.scripts[1] != self.scripts[0]:
            return True
        if not (row.columns and self.short):
            return False
        return size(row.word) > 3 or (size(row.word) > 2 and row.columns.delimiter == "\t")


def _head_runs(heads: list[Row], sample: list[Row]) -> bool:
    """Where capitals do not help, sections show by each having several rows under it."""
    places = [*map(sample.index, heads), len(sample)]
    is_apart = len(heads) > 1 and all(two > one + 1 for one, two in pairwise(places))
    are_names = len(sample) >= 2.5 * len(heads) and not any(is_lower(row.word) for row in heads)
    return is_apart and (are_names or all(is_topic(row.word) for row in heads))


def _head_blocks(sample: list[Row], heads: list[Row]) -> bool:
    """Bare words in blocks, each under a name such as `BIRDS`."""
    are_names = heads[:1] == sample[:1] and all(is_lone(r) and is_block_name(r.word) for r in heads)
    capitals = sum(is_capitalised(row.word) for row in sample)
    return are_names and capitals < len(heads) + 0.2 * len(sample) and _head_runs(heads, sample)


def section_name(text: str) -> str:
    """Of a line that is plainly marked as a section, such as `Unit 3` or `Trees:`."""
    if (framed := _FRAMED.fullmatch(text)) and not IPA.search(text):
        return "".join(framed.groups("")).strip("*_")
    if _is_numbered(text):
        return text
    return ""


def is_block_name(text: str) -> bool:
    return text.isupper() or (is_capitalised(text) and is_topic(text))


def _is_example(row: Row, word: str) -> bool:
    """A sentence that uses the word above it, or a line that says that it is an example."""
    if row.clue or row.fault or is_sentence(word):
        return False
    is_use = is_sentence(row.word) and size(row.word) > 2 and traits.uses(row.word, word)
    return is_use or bool(_EXAMPLE.match(row.word))


def is_lone(row: Row) -> bool:
    return row.bare and not row.clue and not row.category


def _is_numbered(text: str) -> bool:
    """Such as `Unit 3`."""
    found = _NUMBERED.fullmatch(text)
    if found and found[1]:
        return NAMES.get(key(found[1]), Name()).kind in ("unit", "category")
    return bool(found)


def sections(findings: Iterator[Finding], *, headed: bool, guessing: bool) -> Iterator[Finding]:
    remarks, sample = first_rows(findings, SAMPLE)
    judge = _Sections(sample, headed, guessing)
    # Headings may have been set off only by bold type, which is lost by now.
    topics = [row for row in sample if is_block_name(row.word) and not row.word.isupper()]
    if guessing and not (judge.words or judge.in_blocks) and _head_blocks(sample, topics):
        remarks.append(doubt(GROUP_DOUBT, topics[0].word))
    return judge.read(chain(remarks, sample, findings))
