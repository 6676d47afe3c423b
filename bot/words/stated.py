"""Lines at the top of a list that state its alphabet or its title, such as `alphabet: es`."""

import re
from itertools import chain, islice

from bot.game.alphabet import named
from bot.words.cells.vocabulary import ALPHABET_LABELS, LANGUAGES, key
from bot.words.parts import Fact, Part, Table, filled

_WITHIN = 12
_LINE = re.compile(r"(?:<!--|#)? *+\"?(\w{2,12}) *+[:=][ ,;\t]*+(.{1,30}?)\"?[ ,;\t]*(?:-->)?")
TITLE_LABEL = "Title:"
"""In a cell of its own, it marks the next cell as the title, whatever that holds."""


def code_of(name: str) -> str:
    """The code of the alphabet that has this code or whose language has this name, or ""."""
    for each in (name, LANGUAGES.get(key(name), "")):
        if alphabet := named(each):
            return alphabet.name
    return ""


def _alphabet_in(text: str) -> str:
    found = _LINE.fullmatch(text[:200].strip())
    if found and key(found[1]) in ALPHABET_LABELS:
        return code_of(found[2])
    return ""


def in_text(text: str) -> tuple[list[Fact], str]:
    """The text keeps its line numbers."""
    lines = text.split("\n", _WITHIN)
    for place, line in enumerate(lines[:_WITHIN]):
        if code := _alphabet_in(line):
            lines[place] = ""
            return [Fact("alphabet", code)], "\n".join(lines)
    return [], text


def in_table(part: Part) -> list[Part]:
    """What a table's top rows state, and then the table without them or any empty row."""
    if not isinstance(part, Table):
        return [part]
    records = filled(part.records)
    top = [(record, _in_cells([*filter(None, record[1])])) for record in islice(records, _WITHIN)]
    kept = [record for record, fact in top if not fact]
    return [*(fact for _, fact in top if fact), part._replace(records=chain(kept, records))]


def _in_cells(cells: list[str]) -> Fact | None:
    if len(cells) == 2 and cells[0] == TITLE_LABEL:
        return Fact("title", cells[1])
    if len(cells) <= 2 and (code := _alphabet_in(" ".join(cells))):
        return Fact("alphabet", code)
    return None
