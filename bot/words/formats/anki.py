"""Anki's text export: directives on top, then one note a line, with HTML in its fields."""

import html
import re
from collections.abc import Iterable, Iterator
from itertools import takewhile

from bot.words import table
from bot.words.cells.vocabulary import given_name
from bot.words.layout.headers import name_of
from bot.words.parts import Part, Record, Table
from bot.words.rows import MAX_COLUMNS

_DIRECTIVE = re.compile(
    r"#(separator|html|tags|columns|deck|notetype|if matches|(?:guid|notetype|deck|tags) column):"
    r"(.*)"
)
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}
# Older exports have no directives, and show only by what Anki's editor leaves in a field.
_TRACES = re.compile(r"<br ?/?>|<div>|&nbsp;|\[sound:|<img |\{\{c1::")
_BREAK = re.compile(r"</?(?:br|div|p|li|ul|ol|tr|td|hr)\b[^<>]*+>", re.IGNORECASE)
_MARKUP = re.compile(r"<rt>[^<]*+</rt>|</?[a-zA-Z][^<>]*+>|\[sound:[^\[\]]*+\]")
_CLOZE = re.compile(r"\{\{c\d{1,3}::([^{}:]*+)(?:::[^{}]*+)?\}\}")
_OWN_COLUMNS = {"guid": "blank", "notetype": "blank", "tags": "skip", "deck": "category"}


def matches(lines: list[str]) -> bool:
    first = next(filter(str.strip, lines), "")
    if _DIRECTIVE.match(first):
        return True
    return "\t" in first and any(_TRACES.search(text) for text in lines[:50])


def parts(lines: list[str]) -> Iterator[Part]:
    # Anki quotes a note that begins with `#`.
    top = list(takewhile(lambda text: text.startswith("#") or not text.strip(), lines))
    stated = {found[1]: found[2] for text in top if (found := _DIRECTIVE.match(text))}
    body = [*[""] * len(top), *lines[len(top) :]]
    first_note = next(filter(None, body), "")
    delimiter = _separator(stated.get("separator", ""), first_note)
    kinds = _kinds(stated, delimiter)
    records = _notes(table.split(body, delimiter), kinds, "false" not in stated.get("html", ""))
    category = _deck(stated.get("deck", "").rstrip(delimiter))
    yield Table(records, delimiter, headed=False, kinds=kinds, category=category)


def _separator(stated: str, first_note: str) -> str:
    """A spreadsheet may have saved the file again, with its own separator."""
    named = _SEPARATORS.get(stated.strip(" \t,;").lower(), stated)
    marks = (mark for mark in (named, *"\t|;,") if len(mark) == 1 and mark != '"')
    return next((mark for mark in marks if mark in first_note), "\t")


def _kinds(stated: dict[str, str], delimiter: str) -> tuple[str, ...]:
    names = [name_of(name) for name in stated.get("columns", "").split(delimiter)]
    kinds = {place: f"{name.kind}:{name.language}" for place, name in enumerate(names)}
    for name, kind in _OWN_COLUMNS.items():
        number = stated.get(f"{name} column", "").strip(" \t,;")[:3]
        if number.isdecimal() and 0 < int(number) <= MAX_COLUMNS:
            kinds[int(number) - 1] = kind
    return tuple(kinds.get(place, "").rstrip(":") for place in range(max(kinds) + 1))


def _notes(records: Iterable[Record], kinds: tuple[str, ...], marked: bool) -> Iterator[Record]:
    for line, cells in records:
        if marked:
            cells = [_plain(cell) for cell in cells]
        for place, kind in enumerate(kinds[: len(cells)]):
            if kind == "blank":
                cells[place] = ""  # It can be no word or clue, and so gets no button.
            elif kind == "category":
                cells[place] = _deck(cells[place])
        yield line, _without_cloze([re.sub(r"\[sound:[^\[\]]*+\]", "", cell) for cell in cells])


def _plain(field: str) -> str:
    return html.unescape(_MARKUP.sub("", _BREAK.sub("\n", field))).replace("\xa0", " ").strip()


def _deck(path: str) -> str:
    """The last of `English::Unit 3`."""
    return given_name(path.rpartition("::")[2].strip())


def _without_cloze(cells: list[str]) -> list[str]:
    """The hidden part of a cloze note is the word, and its sentence is the clue."""
    for place, cell in enumerate(cells):
        if hidden := _CLOZE.search(cell):
            return [*cells[:place], hidden[1], _CLOZE.sub(r"\1", cell), *cells[place + 2 :]]
    return cells
