"""Rows into a reading: each word is cleaned, checked in the list's alphabet, and kept once."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import chain, islice

from bot.game.alphabet import ALPHABETS, detect
from bot.game.errors import Refusal
from bot.game.word import MAX_CATEGORY, MAX_CLUE, OR, Entry, Word, make_entry, spelling_of
from bot.words import shipped
from bot.words.cells.headword import forms_of
from bot.words.cells.traits import bare, is_sentence, size
from bot.words.changes.meanings import joined, stays_behind
from bot.words.language import if_fitting, shows
from bot.words.parts import ODD_DOUBT, Doubt, Fact, Finding, Layout, doubt, ends, label
from bot.words.rows import Row, UnreadableList, clean

_DETECTED_BY = 6000
"""The alphabet is told by this many rows, which is more than an upload may have."""
_BY_LETTERS = {alphabet.name for alphabet in ALPHABETS}


@dataclass(frozen=True)
class Problem:
    """A line that was skipped. `reason` is the id of a message, `details` its arguments."""

    line: int
    text: str
    reason: str
    details: dict[str, str | int]
    sheet: str = ""


@dataclass(frozen=True)
class Reading:
    """Two readings are equal if they found the same, however they came to it."""

    entries: tuple[Entry, ...]
    problems: tuple[Problem, ...]
    title: str
    alphabet: str = field(default="", compare=False)
    """Its code. Empty for English, Russian and Korean, where each word's letters decide."""
    doubts: tuple[Doubt, ...] = field(default=(), compare=False)
    """The first of each kind."""
    layout: Layout = field(default=Layout(), compare=False)
    source: str = field(default="", compare=False, repr=False)
    """What `reread` needs. Only an upload has it."""
    lines: tuple[str, ...] = field(default=(), compare=False, repr=False)
    """The first lines of a text, to show how else they could be read."""
    stayed: tuple[str, ...] = field(default=(), compare=False)
    """The words that came again under another category, and stayed in their first."""


def checked(row: Row, alphabet: str, exact: bool = False) -> tuple[Word, Entry]:
    """Raises `Refusal` if the row is unfit for a list."""
    if row.fault:
        raise row.fault
    written, *others = row.word.split(OR)
    category = row.category
    clue = row.clue
    if not exact:
        written, *others = forms_of(_first_line(row.word))
        category = clean(category)
        if "\n" in clue and all(size(text) < 3 for text in clue.split("\n")):
            clue = re.sub(r"(?<=[\w)]) *+\n\s*+(?=\w)", "; ", clue)  # Each line is a meaning.
        clue = clean(clue)
    word = Word.parse(written, alphabet)
    _check_lengths(category, clue)
    forms = OR.join(spelling_of(form) for form in others if _is_playable(form, alphabet))
    return word, make_entry(word.text, category, clue, spelling_of(written), alphabet, forms)


def _first_line(cell: str) -> str:
    """Under the word, a cell may have its pronunciation or an example, but no second word."""
    first, *others = cell.split("\n")
    if any(bare(text) and not is_sentence(text.strip()) for text in others):
        raise Refusal("reading-line-break")
    return first


def _is_playable(form: str, alphabet: str) -> bool:
    with suppress(Refusal):
        return bool(Word.parse(form, alphabet))
    return False


def _check_lengths(category: str, clue: str) -> None:
    if len(category) > MAX_CATEGORY:
        raise Refusal("reading-category-too-long", most=MAX_CATEGORY)
    if len(clue) > MAX_CLUE:
        raise Refusal("reading-clue-too-long", most=MAX_CLUE)


class Collector:
    def __init__(self, alphabet: str = "", most: int | None = None) -> None:
        self.alphabet = alphabet
        self.most = most
        self.entries: list[Entry] = []
        self.problems: list[Problem] = []
        self.stayed: list[str] = []
        self.odd: list[str] = []
        self.doubts: dict[str, Doubt] = {}
        self.facts = {"alphabet": alphabet}
        self.layout = Layout()
        self._places: dict[str, tuple[int, int, str]] = {}
        self._categories: dict[str, str] = {}

    def read(self, findings: Iterator[Finding]) -> Reading:
        head = list(islice(findings, _DETECTED_BY))
        for fact in (each for each in head if isinstance(each, Fact)):
            if not self.facts.get(fact.name):
                self.facts[fact.name] = fact.value
        self.alphabet = self._alphabet([each for each in head if isinstance(each, Row)])
        for finding in chain(head, findings):
            self._take(finding)
            self._check_size()
        return self._reading()

    def _alphabet(self, rows: list[Row]) -> str:
        code = self.facts.get("alphabet", "")
        if not code and "exact" not in self.facts:
            code = self._unstated_alphabet([row for row in rows if not row.fault])
        if code in _BY_LETTERS:
            return ""
        return code

    def _unstated_alphabet(self, rows: list[Row]) -> str:
        """`Palabra` may also head English words for Spanish pupils."""
        words = [forms_of(row.word.partition("\n")[0])[0] for row in rows]
        named, code = (if_fitting(self.facts.get(of, ""), words) for of in ("language", "header"))
        if named or not code or shows(code, words):
            return named or code or detect(words)
        self._take(doubt("reading-doubt-language", words[0]))
        if shipped.known(words) > shipped.known(words, code):
            return detect(words)
        return detect(words) or code

    def _take(self, finding: Finding) -> None:
        match finding:
            case Row():
                self._take_row(finding)
            case Doubt():
                self.doubts.setdefault(finding.reason, finding)
            case Layout() if not self.layout.columns:
                self.layout = finding

    def _take_row(self, row: Row) -> None:
        try:
            self._add(row, *checked(row, self.alphabet, "exact" in self.facts))
        except Refusal as refusal:
            text = label(clean(row.word[:400]))
            sheet = label(row.sheet)
            self.problems.append(Problem(row.line, text, refusal.reason, refusal.details, sheet))

    def _add(self, row: Row, word: Word, entry: Entry) -> None:
        if (identity := word.identity) in self._places:
            return self._add_meaning(row, entry, *self._places[identity])
        self._places[identity] = len(self.entries), row.line, row.sheet
        if row.odd:
            self.odd.append(label(row.word))
        if self.alphabet and word.alphabet.name != self.alphabet:
            self._take(doubt("reading-doubt-alphabet", entry.spelling))
        if entry.forms and re.search(",(?! ?-)", bare(row.word)) and "," not in entry.text:
            self._take(doubt("reading-doubt-comma", row.word))
        # "Food" and "food" are one category to a player.
        category = self._categories.setdefault(entry.category.lower(), entry.category)
        if category != entry.category and "exact" not in self.facts:
            entry = entry._replace(category=category)
        return self.entries.append(entry)

    def _add_meaning(self, row: Row, entry: Entry, number: int, line: int, sheet: str) -> None:
        known = self.entries[number]
        if stays_behind(known, entry):
            self.stayed.append(known.spelling)
        both = joined(known, entry)
        if both.clue == known.clue:
            raise _duplicate(row, line, sheet)
        _check_lengths(both.category, both.clue)
        self.entries[number] = both

    def _check_size(self) -> None:
        if self.most is not None and len(self.entries) > self.most:
            raise UnreadableList("reading-too-many-words", most=self.most)
        if self.most is not None and len(self.problems) > self.most:
            raise UnreadableList("reading-too-many-problems", most=self.most)

    def _reading(self) -> Reading:
        entries = self.entries
        layout = self.layout
        # In a list that is written in capitals throughout, they say nothing about any one word.
        if all(entry.spelling.isupper() for entry in entries) and "exact" not in self.facts:
            entries = [entry._replace(written="") for entry in entries]
        if "dropped" in self.facts:
            layout = layout._replace(first_row_dropped=True)
        title = clean(self.facts.get("title", ""))[:MAX_CLUE]
        found = tuple(entries), tuple(self.problems), title
        if odd := self.odd:
            self._take(Doubt(ODD_DOUBT, {"text": " · ".join(ends(odd, 6)), "count": len(odd)}))
        doubts = tuple(self.doubts.values())
        lines = tuple(self.facts.get("lines", "").splitlines())
        return Reading(*found, self.alphabet, doubts, layout, "", lines, tuple(self.stayed))


def _duplicate(row: Row, line: int, sheet: str) -> Refusal:
    # As text, or Fluent would print line 1,234.
    if sheet != row.sheet:
        return Refusal("reading-duplicate-elsewhere", line=str(line), sheet=label(sheet))
    return Refusal("reading-duplicate", line=str(line))
